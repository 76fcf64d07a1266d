#include "controls.h"

/* Shares of a stick's travel: where it starts to count, and where it counts as a press. */
static const float DEAD_ZONE = 0.22f;
static const float PRESS_ZONE = 0.55f;

enum { MAX_SIGNALS = 4 };

#define KEY(name) SDL_SCANCODE_##name
#define MOUSE(name) (SIGNAL_MOUSE + SDL_BUTTON_##name)
#define PAD(name) (SIGNAL_PAD + SDL_CONTROLLER_BUTTON_##name)
#define AXIS(name, is_positive) (SIGNAL_AXIS + 2 * SDL_CONTROLLER_AXIS_##name + (is_positive))

static const int bindings[ACTION_COUNT][MAX_SIGNALS] = {
    [ACTION_SWING] = {MOUSE(LEFT), KEY(J), PAD(X), PAD(RIGHTSHOULDER)},
    [ACTION_SHOOT] = {MOUSE(RIGHT), KEY(K), AXIS(TRIGGERRIGHT, 1)},
    [ACTION_DASH] = {KEY(SPACE), PAD(A), PAD(LEFTSHOULDER)},
    [ACTION_THROW] = {KEY(Q), MOUSE(MIDDLE), PAD(Y)},
    [ACTION_SNEAK] = {KEY(LSHIFT), KEY(RSHIFT), AXIS(TRIGGERLEFT, 1)},
    [ACTION_UP] = {KEY(W), KEY(UP), PAD(DPAD_UP), AXIS(LEFTY, 0)},
    [ACTION_LEFT] = {KEY(A), KEY(LEFT), PAD(DPAD_LEFT), AXIS(LEFTX, 0)},
    [ACTION_DOWN] = {KEY(S), KEY(DOWN), PAD(DPAD_DOWN), AXIS(LEFTY, 1)},
    [ACTION_RIGHT] = {KEY(D), KEY(RIGHT), PAD(DPAD_RIGHT), AXIS(LEFTX, 1)},
    [ACTION_CONFIRM] = {KEY(RETURN), KEY(KP_ENTER), KEY(SPACE), PAD(A)},
    [ACTION_BACK] = {KEY(ESCAPE), PAD(B)},
    [ACTION_CLICK] = {MOUSE(LEFT)},
    [ACTION_RIGHT_CLICK] = {MOUSE(RIGHT)},
    [ACTION_ERASE] = {KEY(BACKSPACE)},
    [ACTION_MENU] = {KEY(ESCAPE), PAD(START)},
    [ACTION_HELP] = {KEY(F1), PAD(BACK)},
    [ACTION_RESTART] = {KEY(R)},
    [ACTION_ZOOM_IN] = {SIGNAL_WHEEL, KEY(EQUALS), KEY(KP_PLUS), PAD(RIGHTSTICK)},
    [ACTION_ZOOM_OUT] = {SIGNAL_WHEEL + 1, KEY(MINUS), KEY(KP_MINUS), PAD(LEFTSTICK)},
    [ACTION_MUTE] = {KEY(M)},
    [ACTION_FULL_SCREEN] = {KEY(F11)},
    [ACTION_TOOLS] = {KEY(B)},
    [ACTION_FIGHT_TOOL] = {KEY(F)},
    [ACTION_DRAG_TOOL] = {KEY(G)},
    [ACTION_KILL_TOOL] = {KEY(X)},
    [ACTION_WALL_TOOL] = {KEY(C)},
    [ACTION_TEAM] = {KEY(T)},
    [ACTION_INVULNERABLE] = {KEY(I)},
    [ACTION_INVISIBLE] = {KEY(V)},
    [ACTION_FREEZE] = {KEY(P)},
    [ACTION_STEP] = {KEY(PERIOD)},
    [ACTION_SLOW] = {KEY(O)},
    [ACTION_SAVE] = {KEY(F5)},
    [ACTION_OPEN] = {KEY(F9)},
    [ACTION_STEP_BACK] = {KEY(COMMA)},
    [ACTION_LAST_DECISION] = {KEY(LEFTBRACKET)},
    [ACTION_NEXT_DECISION] = {KEY(RIGHTBRACKET)},
    [ACTION_NEXT_ENEMY] = {KEY(N)},
    [ACTION_EXPORT] = {KEY(E)},
    [ACTION_INSPECT] = {KEY(TAB)},
};

static bool is_of_mouse(int signal)
{
    return signal >= SIGNAL_MOUSE && signal < SIGNAL_PAD;
}

/* Returns whether that is a fresh press. */
static bool set_signal(controls *self, int signal, bool is_down)
{
    const bool is_fresh = is_down && !self->is_held[signal];
    self->is_held[signal] = is_down;
    self->was_pressed[signal] |= is_fresh;
    if (!is_fresh)
        return false;

    self->is_pad_in_use = signal >= SIGNAL_PAD;
    if (is_of_mouse(signal) || self->is_pad_in_use || signal == KEY(J) || signal == KEY(K))
        self->is_mouse_aiming = is_of_mouse(signal);
    return true;
}

static bool take_key(controls *self, const SDL_KeyboardEvent *event)
{
    const SDL_Scancode key = event->keysym.scancode;
    self->has_repeated[key] |= event->repeat != 0;
    return !event->repeat && set_signal(self, (int)key, event->state == SDL_PRESSED);
}

static void move_cursor(controls *self, int x, int y)
{
    self->cursor = foe_scale(foe_xy((float)x, (float)y), self->points_per_unit);
}

static bool take_axis(controls *self, const SDL_ControllerAxisEvent *event)
{
    if (event->axis >= SDL_CONTROLLER_AXIS_MAX)
        return false;
    const float value = (float)event->value / SDL_JOYSTICK_AXIS_MAX;
    const int signal = SIGNAL_AXIS + 2 * event->axis;
    self->axes[event->axis] = value;

    /* A press lets go only well short of where it began, so that a shaky thumb makes just one. */
    const bool is_low =
        set_signal(self, signal, -value > (self->is_held[signal] ? DEAD_ZONE : PRESS_ZONE));
    return set_signal(self, signal + 1,
                      value > (self->is_held[signal + 1] ? DEAD_ZONE : PRESS_ZONE)) ||
           is_low;
}

static void unplug(controls *self, SDL_JoystickID pad)
{
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(pad));
    SDL_memset(&self->is_held[SIGNAL_PAD], 0, SIGNAL_COUNT - SIGNAL_PAD);
    SDL_zeroa(self->axes);
    self->is_pad_in_use = false;
}

bool controls_take_event(controls *self, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return take_key(self, &event->key);
    case SDL_TEXTINPUT:
        SDL_strlcpy(self->typed, event->text.text, sizeof self->typed);
        return true;
    case SDL_MOUSEMOTION:
        move_cursor(self, event->motion.x, event->motion.y);
        self->has_cursor_moved = self->is_mouse_aiming = true;
        return false;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        move_cursor(self, event->button.x, event->button.y);
        return SIGNAL_MOUSE + event->button.button < SIGNAL_WHEEL &&
               set_signal(self, SIGNAL_MOUSE + event->button.button,
                          event->button.state == SDL_PRESSED);
    case SDL_MOUSEWHEEL:
        self->was_pressed[SIGNAL_WHEEL + (event->wheel.y < 0)] |= event->wheel.y != 0;
        return false;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return event->cbutton.button < SDL_CONTROLLER_BUTTON_MAX &&
               set_signal(self, SIGNAL_PAD + event->cbutton.button,
                          event->cbutton.state == SDL_PRESSED);
    case SDL_CONTROLLERAXISMOTION:
        return take_axis(self, &event->caxis);
    case SDL_CONTROLLERDEVICEADDED:
        SDL_GameControllerOpen(event->cdevice.which);
        return false;
    case SDL_CONTROLLERDEVICEREMOVED:
        unplug(self, event->cdevice.which);
        return false;
    default:
        return false;
    }
}

void controls_end_frame(controls *self)
{
    SDL_zeroa(self->was_pressed);
    SDL_zeroa(self->has_repeated);
    self->typed[0] = '\0';
    self->has_cursor_moved = false;
}

void controls_drop_moves(controls *self)
{
    controls_end_frame(self);
    controls_settle(self);
    for (int move = 0; move < PLAYER_MOVE_COUNT; move++)
        for (int i = 0; i < MAX_SIGNALS; i++)
            self->is_held[bindings[move][i]] = false;
}

/* Whether any of an action's signals is set, but for those from `first_left_out` to the last. */
static bool any_of(const bool *signals, action which, int first_left_out, int last_left_out)
{
    for (const int *signal = bindings[which]; signal < bindings[which] + MAX_SIGNALS; signal++)
        if (*signal && signals[*signal] && (*signal < first_left_out || *signal > last_left_out))
            return true;
    return false;
}

bool controls_pressed(const controls *self, action which)
{
    return any_of(self->was_pressed, which, 0, 0);
}

bool controls_nudged(const controls *self, action which)
{
    return controls_pressed(self, which) || any_of(self->has_repeated, which, 0, 0);
}

bool controls_held(const controls *self, action which)
{
    return any_of(self->is_held, which, 0, 0);
}

int controls_digit(const controls *self)
{
    for (int key = KEY(1); key <= KEY(0); key++)
        if (self->was_pressed[key])
            return key == KEY(0) ? 0 : key - KEY(1) + 1;
    return -1;
}

static foe_vec2 read_stick(const controls *self, SDL_GameControllerAxis first)
{
    const foe_vec2 tilt = {self->axes[first], self->axes[first + 1]};
    const float push = (foe_length(tilt) - DEAD_ZONE) / (1 - DEAD_ZONE);
    return foe_scale(foe_normalize(tilt, tilt), SDL_clamp(push, 0.0f, 1.0f));
}

foe_vec2 controls_aiming_stick(const controls *self)
{
    return read_stick(self, SDL_CONTROLLER_AXIS_RIGHTX);
}

static float pull_of(const controls *self, action which)
{
    return any_of(self->is_held, which, SIGNAL_AXIS, SIGNAL_COUNT) ? 1 : 0;
}

player_input controls_read(controls *self, bool has_mouse)
{
    const foe_vec2 keys = {pull_of(self, ACTION_RIGHT) - pull_of(self, ACTION_LEFT),
                           pull_of(self, ACTION_DOWN) - pull_of(self, ACTION_UP)};
    player_input input = {
        .move = foe_limit(foe_add(keys, read_stick(self, SDL_CONTROLLER_AXIS_LEFTX)), 1),
        .sneak = controls_held(self, ACTION_SNEAK),
    };
    const int last_left_out = has_mouse ? 0 : SIGNAL_PAD - 1;
    for (action move = 0; move < (action)PLAYER_MOVE_COUNT; move++) {
        self->is_owed[move] |= any_of(self->was_pressed, move, SIGNAL_MOUSE, last_left_out);
        input.wants[move] =
            self->is_owed[move] || any_of(self->is_held, move, SIGNAL_MOUSE, last_left_out);
    }
    return input;
}

void controls_settle(controls *self)
{
    SDL_zeroa(self->is_owed);
}

static const char *name_of_signal(int signal)
{
    static const char *const names[SIGNAL_COUNT] = {
        [MOUSE(LEFT)] = "Left click",
        [MOUSE(MIDDLE)] = "Middle click",
        [MOUSE(RIGHT)] = "Right click",
        [SIGNAL_WHEEL] = "Wheel",
        [SIGNAL_WHEEL + 1] = "Wheel",
        [PAD(A)] = "A",
        [PAD(B)] = "B",
        [PAD(X)] = "X",
        [PAD(Y)] = "Y",
        [PAD(BACK)] = "Back",
        [PAD(START)] = "Start",
        [PAD(LEFTSTICK)] = "Stick clicks",
        [PAD(RIGHTSTICK)] = "Stick clicks",
        [AXIS(TRIGGERLEFT, 1)] = "Left trigger",
        [AXIS(TRIGGERRIGHT, 1)] = "Right trigger",
        [KEY(RETURN)] = "Enter",
        [KEY(ESCAPE)] = "Esc",
        [KEY(LSHIFT)] = "Shift",
    };
    if (names[signal] || signal >= SIGNAL_MOUSE)
        return names[signal] ? names[signal] : "";
    return SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)signal));
}

const char *controls_name(action which, bool on_pad)
{
    for (int i = 0; i < MAX_SIGNALS && bindings[which][i]; i++)
        if ((bindings[which][i] >= SIGNAL_PAD) == on_pad)
            return name_of_signal(bindings[which][i]);
    return "";
}
