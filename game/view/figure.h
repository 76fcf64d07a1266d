/* One creature, as the arena and the menus draw it. */
#ifndef FOE_VIEW_FIGURE_H
#define FOE_VIEW_FIGURE_H

#include "../sim/silhouettes.h"
#include "canvas.h"

typedef struct figure {
    const silhouette *shape;
    uint32_t color;
    foe_vec2 place;
    foe_vec2 facing, gaze; /* unit vectors */
    float radius;
    float stretch; /* along its facing; 0 leaves it as it is */
    bool is_angry;
} figure;

void figure_draw(canvas *onto, const figure *self);

/* Its parts, for a shadow, a corpse, or a ghost that has been eaten. */
void figure_draw_shape(canvas *onto, const figure *self, SDL_Color color);
void figure_draw_eyes(canvas *onto, const figure *self);

/* A hard-edged sketch of it, for one of thousands. */
void figure_sketch(canvas *onto, const figure *self);

#endif
