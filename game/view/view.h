/* Draws a fight. It only reads the simulation. */
#ifndef FOE_VIEW_VIEW_H
#define FOE_VIEW_VIEW_H

#include "effects.h"

/* At most this many actors are drawn in full. The rest of a crowd are plain shapes. */
enum { VIEW_MAX_FIGURES = 96 };

typedef struct view {
    canvas canvas;
    camera camera;
    effects effects;
    const fight *game;
    unsigned overlays;
    foe_id followed; /* by the camera, if it is there; otherwise the player is */
    bool is_steady;  /* it never shakes */
    float blend;     /* from 0, as things stood before the latest step, to 1, as they stand now */
    float undrawn_seconds; /* of the fight, since the last frame */

    const foe_body **in_sight; /* room for every actor */
} view;

/* Null on failure, and SDL_GetError says why. Destroy it before the renderer. */
view *view_create(SDL_Renderer *renderer);
void view_destroy(view *self);

/* Turns to another fight, with its scene's zoom and overlays. */
bool view_watch(view *self, const fight *game);

/* The screen, less the heads-up display. The camera's stage is this, less any panels. */
box view_whole_stage(const view *self);

/* Moves the camera on by real seconds, and the effects by the seconds that the fight has had. */
void view_advance(view *self, float real_seconds, float fight_seconds);

/* The arena alone; and what a player needs to know over it. */
void view_draw(view *self);
void view_draw_hud(view *self);

/* The living actor at a point on the screen, or FOE_NO_ID. */
foe_id view_actor_at(const view *self, foe_vec2 point);

/* Where a body is drawn, between its last two steps. */
foe_vec2 view_place_of(const view *self, const foe_body *body);

static inline bool view_shows(const view *self, overlay which)
{
    return self->overlays >> which & 1;
}

#endif
