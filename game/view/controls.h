/* From the keyboard, the mouse and a gamepad to actions. Keys go by position, not by letter. */
#ifndef FOE_VIEW_CONTROLS_H
#define FOE_VIEW_CONTROLS_H

#include "../sim/player.h"

#include <SDL.h>

typedef enum action {
    /* These four are the player's moves, in their order. */
    ACTION_SWING,
    ACTION_SHOOT,
    ACTION_DASH,
    ACTION_THROW,

    ACTION_SNEAK,
    ACTION_UP,
    ACTION_LEFT,
    ACTION_DOWN,
    ACTION_RIGHT,
    ACTION_CONFIRM,
    ACTION_BACK,
    ACTION_CLICK,
    ACTION_RIGHT_CLICK,
    ACTION_ERASE,

    ACTION_MENU,
    ACTION_HELP,
    ACTION_RESTART,
    ACTION_ZOOM_IN,
    ACTION_ZOOM_OUT,
    ACTION_MUTE,
    ACTION_FULL_SCREEN,

    ACTION_TOOLS,
    ACTION_FIGHT_TOOL,
    ACTION_DRAG_TOOL,
    ACTION_KILL_TOOL,
    ACTION_WALL_TOOL,
    ACTION_TEAM,
    ACTION_INVULNERABLE,
    ACTION_INVISIBLE,
    ACTION_SAVE,
    ACTION_OPEN,
    ACTION_FREEZE,
    ACTION_SLOW,
    ACTION_STEP,

    ACTION_STEP_BACK,
    ACTION_LAST_DECISION,
    ACTION_NEXT_DECISION,
    ACTION_NEXT_ENEMY,
    ACTION_EXPORT,
    ACTION_INSPECT,
    ACTION_COUNT
} action;

/* Anything that can be down or up. The first are the keys, by scancode. */
enum {
    SIGNAL_MOUSE = SDL_NUM_SCANCODES, /* plus a button */
    SIGNAL_WHEEL = SIGNAL_MOUSE + 8,  /* up, then down */
    SIGNAL_PAD = SIGNAL_WHEEL + 2,    /* plus a button */
    SIGNAL_AXIS =
        SIGNAL_PAD + SDL_CONTROLLER_BUTTON_MAX, /* plus twice an axis, and 1 if positive */
    SIGNAL_COUNT = SIGNAL_AXIS + 2 * SDL_CONTROLLER_AXIS_MAX
};

typedef struct controls {
    bool is_held[SIGNAL_COUNT];
    bool was_pressed[SIGNAL_COUNT], has_repeated[SIGNAL_COUNT]; /* in this frame */
    bool is_owed[PLAYER_MOVE_COUNT]; /* a press counts for the next step, even if it is let go first
                                      */
    float axes[SDL_CONTROLLER_AXIS_MAX];
    char typed[SDL_TEXTINPUTEVENT_TEXT_SIZE]; /* in this frame */

    foe_vec2 cursor;       /* in points */
    float points_per_unit; /* of the window's own coordinates */
    bool has_cursor_moved; /* in this frame */
    bool is_mouse_aiming, is_pad_in_use;
} controls;

/* Opens gamepads as they are plugged in. Returns true for a fresh press. */
bool controls_take_event(controls *self, const SDL_Event *event);

/* Forgets this frame's presses. */
void controls_end_frame(controls *self);

/* The same, and lets go of the player's moves, so that a menu's click is no swing. */
void controls_drop_moves(controls *self);

/* A held key repeats for the second of these, as in a menu. */
bool controls_pressed(const controls *self, action which);
bool controls_nudged(const controls *self, action which);
bool controls_held(const controls *self, action which);

/* The digit that was pressed in this frame, or -1. */
int controls_digit(const controls *self);

/*
 * Call it on each frame. It leaves the aim to the caller. Unless `has_mouse`, the buttons are busy
 * with something else.
 */
player_input controls_read(controls *self, bool has_mouse);

/* Call it once a step has seen the input. */
void controls_settle(controls *self);

/* Zero while the right stick is at rest. */
foe_vec2 controls_aiming_stick(const controls *self);

/* What to press, on this keyboard's layout or on a gamepad; or "". It lasts until the next call. */
const char *controls_name(action which, bool on_pad);

#endif
