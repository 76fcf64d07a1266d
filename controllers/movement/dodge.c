#include "moves.h"

#include <foe/sight.h>

typedef struct dodge_settings {
    float speed, distance;
} dodge_settings;

static const foe_setting settings_table[] = {
    FOE_SPEED_SETTING(dodge_settings, 320),
    FOE_SETTING(dodge_settings, distance, FOE_UNIT_LENGTH, 0, FOE_MAX_LENGTH, 56,
                "How far aside it steps."),
    {0},
};

static void finish(const foe_control *control)
{
    foe_finish_state(control->world, control->id, control->entry);
}

static float room_toward(const foe_control *control, const foe_body *body, foe_vec2 step)
{
    return foe_cast_strip(control->world, body->position, foe_add(body->position, step),
                          body->radius);
}

/* To the side of the shot's line that it is on already, unless the other has more room. */
static void step_aside(const foe_control *control)
{
    const dodge_settings *settings = control->settings;
    const foe_body *body = foe_get_body(control->world, control->id);
    const foe_shot *shot = foe_spot_shot(control->world, control->id, INFINITY);
    if (!shot) {
        finish(control);
        return;
    }
    const foe_vec2 across = foe_across(foe_normalize(shot->velocity, body->facing));
    const float aside = foe_dot(foe_subtract(body->position, shot->position), across);
    const foe_vec2 step = foe_scale(across, aside < 0 ? -settings->distance : settings->distance);
    const float near_room = room_toward(control, body, step);
    const float far_room = room_toward(control, body, foe_scale(step, -1));
    foe_move_to(control,
                foe_along(body->position, step, near_room >= far_room ? near_room : -far_room),
                settings->speed, 0);
}

const foe_controller foe_dodge_controller = {
    .name = "dodge",
    .help = "Steps out of the way of the nearest shot that would hit it, and finishes the state.",
    .role = FOE_ROLE_MOVEMENT,
    .settings = settings_table,
    .enter = step_aside,
    .wake = finish,
    .exit = foe_halt,
};
