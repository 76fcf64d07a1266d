/* The layers of a frame, from the bottom up. */
#ifndef FOE_VIEW_LAYERS_H
#define FOE_VIEW_LAYERS_H

#include "view.h"

typedef struct frame {
    view *view;
    canvas *canvas;
    const fight *game;
    foe_world *world;
    box sight;  /* the part of the arena that is on the screen */
    float time; /* in seconds, for things that bob and pulse */

    /* The actors in sight. Those that are drawn in full come first. */
    const foe_body **bodies;
    size_t figure_count, body_count;
} frame;

void draw_floor(const frame *self);
void draw_pickups(const frame *self);
void draw_portals(const frame *self);
void draw_senses(const frame *self);
void draw_strikes(const frame *self);
void draw_walls(const frame *self);
void draw_actors(const frame *self);
void draw_shots(const frame *self);
void draw_motes(const frame *self);
void draw_workings(const frame *self);
void draw_thoughts(const frame *self);

/* From -1 to 1, that many times a second. */
static inline float frame_wave(const frame *self, float rate, float offset)
{
    return sinf(6.2831853f * rate * self->time + offset);
}

#endif
