#include "moves.h"

typedef struct wander_settings {
    float speed, pause, radius;
    bool roam;
} wander_settings;

static const foe_setting settings_table[] = {
    FOE_SPEED_SETTING(wander_settings, 60),
    FOE_SETTING(wander_settings, pause, FOE_UNIT_SECONDS, 0, FOE_MAX_SECONDS, 1.5f,
                "The longest that it waits between walks."),
    FOE_SETTING(wander_settings, radius, FOE_UNIT_LENGTH, 0, FOE_MAX_LENGTH, 128,
                "How far from home it goes."),
    FOE_SETTING(wander_settings, roam, FOE_UNIT_FLAG, 0, 1, 0,
                "It measures each walk from where it stands, and not from home."),
    {0},
};

static void set_off(const foe_control *control)
{
    const wander_settings *settings = control->settings;
    const foe_body *body = foe_get_body(control->world, control->id);
    const foe_vec2 centre =
        body && settings->roam ? body->position : foe_get_home(control->world, control->id);
    const float pause = foe_random(control->enemy, 0, settings->pause);
    foe_move_about(control, centre, settings->radius, settings->speed, pause);
}

const foe_controller foe_wander_controller = {
    .name = "wander",
    .help = "Strolls from one random place to another.",
    .role = FOE_ROLE_MOVEMENT,
    .settings = settings_table,
    .enter = set_off,
    .wake = set_off,
    .exit = foe_halt,
};
