/* From the keyboard and the mouse to the player's input. Keys go by position, not by letter. */
#ifndef FOE_VIEW_CONTROLS_H
#define FOE_VIEW_CONTROLS_H

#include "view.h"

typedef struct controls {
    bool held_keys[SDL_NUM_SCANCODES];
    bool held_moves[PLAYER_MOVE_COUNT];
    /* A press counts for the next step even if it was let go before that. */
    bool pressed_moves[PLAYER_MOVE_COUNT];
    foe_vec2 cursor; /* on the canvas */
} controls;

void controls_take_event(controls *self, const SDL_Event *event);

/* `camera` is the place in the arena at the top left of the canvas. */
player_input controls_read(const controls *self, foe_vec2 camera);

/* Call it once a step has seen the presses. */
void controls_forget_presses(controls *self);

#endif
