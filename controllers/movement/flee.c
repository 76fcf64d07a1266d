#include "moves.h"

static const float CHECK_SECONDS = 0.1f;

typedef struct flee_settings {
    float speed, safe_distance;
} flee_settings;

static const foe_setting settings_table[] = {
    FOE_SPEED_SETTING(flee_settings, 170),
    FOE_SETTING(flee_settings, safe_distance, FOE_UNIT_LENGTH, 0, FOE_MAX_LENGTH, 320,
                "It has got away once it is this far off."),
    {0},
};

static void finish_if_safe(const foe_control *control)
{
    const flee_settings *settings = control->settings;
    const foe_body *body = foe_get_body(control->world, control->id);
    const foe_vec2 threat = foe_get_focus(control->world, control->id);
    if (!body || foe_distance(body->position, threat) >= settings->safe_distance)
        foe_finish_state(control->world, control->id, control->entry);
    else
        foe_wake_controller(control->world, control->id, FOE_ROLE_MOVEMENT, CHECK_SECONDS);
}

static void run(const foe_control *control)
{
    const flee_settings *settings = control->settings;
    const foe_order order = {
        .kind = FOE_ORDER_FLEE,
        .speed = settings->speed,
        .nearest = settings->safe_distance,
    };
    if (foe_steer(control->world, control->id, order) == FOE_OK)
        foe_wake_controller(control->world, control->id, FOE_ROLE_MOVEMENT, CHECK_SECONDS);
}

const foe_controller foe_flee_controller = {
    .name = "flee",
    .help = "Runs from its target, or its lead, and finishes the state when it is safe.",
    .role = FOE_ROLE_MOVEMENT,
    .settings = settings_table,
    .enter = run,
    .wake = finish_if_safe,
    .exit = foe_halt,
};
