/* Draws a fight. It only reads the simulation. */
#ifndef FOE_VIEW_VIEW_H
#define FOE_VIEW_VIEW_H

#include "../sim/fight.h"
#include "canvas.h"
#include "lettering.h"

/* The arena fills the canvas above a strip of this height. */
enum { VIEW_HUD_HEIGHT = 48, VIEW_SPAWN_KEYS = 9 };

typedef struct view {
    canvas canvas;
    lettering lettering;
    foe_vec2 camera; /* the place in the arena that the latest frame had at its top left */
    int spawn_page;  /* which nine archetypes the number keys spawn */
    bool is_paused;
    char notice[LETTERING_LONGEST]; /* shown in place of the scene's hint, unless empty */
} view;

/* Null on failure, and SDL_GetError says why. Destroy it before the renderer. */
view *view_create(SDL_Renderer *renderer);
void view_destroy(view *self);

/* `blend` runs from 0, as things stood before the latest step, to 1, as they stand now. */
void view_draw(view *self, const fight *game, float blend);

/* The archetype that a number key, counted from 0, spawns now; or FOE_NO_ARCHETYPE. */
foe_archetype_id view_archetype_on_key(const view *self, const fight *game, int key);

/* Draws the fight with no window, and saves it as a PNG. On failure, SDL_GetError says why. */
bool view_save_screenshot(const fight *game, const char *path);

#endif
