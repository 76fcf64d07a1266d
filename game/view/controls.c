#include "controls.h"

static void set_move(controls *self, player_move move, bool is_down)
{
    self->held_moves[move] = is_down;
    self->pressed_moves[move] |= is_down;
}

static void take_key(controls *self, SDL_Scancode key, bool is_down)
{
    self->held_keys[key] = is_down;
    if (key == SDL_SCANCODE_SPACE || key == SDL_SCANCODE_LSHIFT)
        set_move(self, PLAYER_DASH, is_down);
}

static void take_button(controls *self, const SDL_MouseButtonEvent *event)
{
    self->cursor = foe_xy((float)event->x, (float)event->y);
    if (event->button == SDL_BUTTON_LEFT || event->button == SDL_BUTTON_RIGHT)
        set_move(self, event->button == SDL_BUTTON_LEFT ? PLAYER_SWING : PLAYER_SHOOT,
                 event->state == SDL_PRESSED);
}

void controls_take_event(controls *self, const SDL_Event *event)
{
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP)
        take_key(self, event->key.keysym.scancode, event->type == SDL_KEYDOWN);
    else if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP)
        take_button(self, &event->button);
    else if (event->type == SDL_MOUSEMOTION)
        self->cursor = foe_xy((float)event->motion.x, (float)event->motion.y);
}

static float either_held(const controls *self, SDL_Scancode key, SDL_Scancode other)
{
    return self->held_keys[key] || self->held_keys[other] ? 1 : 0;
}

static bool wants(const controls *self, player_move move)
{
    return self->held_moves[move] || self->pressed_moves[move];
}

player_input controls_read(const controls *self, foe_vec2 camera)
{
    const foe_vec2 move = {
        either_held(self, SDL_SCANCODE_D, SDL_SCANCODE_RIGHT) -
            either_held(self, SDL_SCANCODE_A, SDL_SCANCODE_LEFT),
        either_held(self, SDL_SCANCODE_S, SDL_SCANCODE_DOWN) -
            either_held(self, SDL_SCANCODE_W, SDL_SCANCODE_UP),
    };
    return (player_input){
        .move = foe_limit(move, 1),
        .aim = foe_add(camera, self->cursor),
        .swing = wants(self, PLAYER_SWING),
        .shoot = wants(self, PLAYER_SHOOT),
        .dash = wants(self, PLAYER_DASH),
    };
}

void controls_forget_presses(controls *self)
{
    SDL_zeroa(self->pressed_moves);
}
