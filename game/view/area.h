/* A part of the floor, as a strike or a sight cone covers it. */
#ifndef FOE_VIEW_AREA_H
#define FOE_VIEW_AREA_H

#include "layers.h"

/* An outline, and a point that all of it is in sight of. */
typedef struct area {
    foe_vec2 centre;
    foe_vec2 outline[CANVAS_MAX_POINTS];
    int count;
} area;

/* Part of a circle, `degrees` wide about the end of `spoke`. Walls cut it short. */
area area_of_arc(const foe_world *world, foe_vec2 centre, foe_vec2 spoke, float degrees);

/* `share` of a strike, measured outward from `origin`. */
area area_of_strike(const foe_world *world, const foe_strike *strike, foe_vec2 origin, float share);

void area_fill(canvas *onto, const area *self, SDL_Color color);
void area_trace(canvas *onto, const area *self, float width, SDL_Color color);

#endif
