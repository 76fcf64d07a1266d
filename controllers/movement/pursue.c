#include "moves.h"

typedef struct pursue_settings {
    float speed, stop_distance;
} pursue_settings;

static const foe_setting settings_table[] = {
    FOE_SPEED_SETTING(pursue_settings, 145),
    FOE_SETTING(pursue_settings, stop_distance, FOE_UNIT_LENGTH, 0, FOE_MAX_LENGTH, 0,
                "It stops this near, given a clear line; or sooner, when the bodies touch."),
    {0},
};

static void enter(const foe_control *control)
{
    const pursue_settings *settings = control->settings;
    foe_steer(control->world, control->id,
              (foe_order){.kind = FOE_ORDER_KEEP,
                          .speed = settings->speed,
                          .farthest = settings->stop_distance});
}

const foe_controller foe_pursue_controller = {
    .name = "pursue",
    .help = "Runs at its target by the shortest way.",
    .role = FOE_ROLE_MOVEMENT,
    .settings = settings_table,
    .enter = enter,
    .exit = foe_halt,
};
