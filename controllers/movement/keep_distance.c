#include "moves.h"

typedef struct keep_distance_settings {
    float speed, nearest, farthest, strafe_speed, strafe_time;
} keep_distance_settings;

#define SETTING(...) FOE_SETTING(keep_distance_settings, __VA_ARGS__)

static const foe_setting settings_table[] = {
    FOE_SPEED_SETTING(keep_distance_settings, 120),
    SETTING(nearest, FOE_UNIT_LENGTH, 0, FOE_MAX_LENGTH, 160, "It backs away inside this."),
    SETTING(farthest, FOE_UNIT_LENGTH, 0, FOE_MAX_LENGTH, 240,
            "It closes in beyond this; at least nearest counts."),
    SETTING(strafe_speed, FOE_UNIT_SPEED, 0, 10000, 70, "How fast it sidesteps in between."),
    SETTING(strafe_time, FOE_UNIT_SECONDS, 0.1f, 600, 1.5f,
            "About how long it sidesteps before it picks a side again."),
    {0},
};

static void pick_side(const foe_control *control)
{
    const keep_distance_settings *settings = control->settings;
    const foe_order order = {
        .kind = FOE_ORDER_KEEP,
        .speed = settings->speed,
        .nearest = settings->nearest,
        .farthest = foe_max(settings->nearest, settings->farthest),
        .strafe = settings->strafe_speed * foe_pick_side(control),
    };
    if (foe_steer(control->world, control->id, order) == FOE_OK)
        foe_wake_controller(control->world, control->id, FOE_ROLE_MOVEMENT,
                            settings->strafe_time * foe_random(control->enemy, 0.5f, 1.5f));
}

const foe_controller foe_keep_distance_controller = {
    .name = "keep_distance",
    .help = "Stays at a distance from its target, with a clear line to it, and strafes.",
    .role = FOE_ROLE_MOVEMENT,
    .settings = settings_table,
    .enter = pick_side,
    .wake = pick_side,
    .exit = foe_halt,
};
