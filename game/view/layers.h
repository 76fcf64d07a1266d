/* The layers of a frame, from the bottom up. */
#ifndef FOE_VIEW_LAYERS_H
#define FOE_VIEW_LAYERS_H

#include "view.h"

typedef struct frame {
    view *view;
    canvas *canvas;
    const fight *game;
    foe_world *world;
    float blend;
} frame;

enum {
    COLOR_VOID = 0x0B0D12,
    COLOR_PLAYER = 0x5CD6FF,
    COLOR_DANGER = 0xFF4D4D,
    COLOR_HEALTH = 0x6FE08A,
    COLOR_TEXT = 0xE6EAF2,
    COLOR_FAINT_TEXT = 0x8E98AB,
    COLOR_WHITE = 0xFFFFFF
};

/* Where a body is drawn, between its last two steps. */
foe_vec2 frame_position(const frame *self, const foe_body *body);
bool frame_shows(const frame *self, foe_vec2 place, float radius);

void draw_floor(const frame *self);
void draw_strikes(const frame *self);
void draw_walls(const frame *self);
void draw_actors(const frame *self);
void draw_shots(const frame *self);
void draw_labels(const frame *self);
void draw_hud(const frame *self);

#endif
