#include "blows.h"

typedef struct dive_settings {
    foe_blow blow;
    float radius;
} dive_settings;

static const foe_setting settings_table[] = {
    FOE_BLOW_SETTINGS(18, 360),
    FOE_SETTING(dive_settings, radius, FOE_UNIT_LENGTH, 0, FOE_MAX_LENGTH, 48,
                "The size of the blast where it lands."),
    {0},
};

static void aim(const foe_control *control)
{
    const dive_settings *settings = control->settings;
    foe_blow_aim(control, (foe_strike_def){.shape = FOE_SHAPE_DISC,
                                           .reach = control->attack->range,
                                           .radius = settings->radius,
                                           .carries = true});
}

static void leap_and_land(const foe_control *control)
{
    const foe_strike *strike = foe_get_strike(control->world, control->id);
    if (strike && control->phase == FOE_PHASE_ACTIVE)
        foe_blow_launch(control, strike->length);
    else if (control->phase == FOE_PHASE_RECOVERY)
        foe_close_strike(control->world, control->id);
}

const foe_controller foe_dive_controller = {
    .name = "dive",
    .help = "Leaps over other bodies for the active phase, and bursts where the target stood.",
    .role = FOE_ROLE_ATTACK,
    .settings = settings_table,
    .enter = aim,
    .phase = leap_and_land,
    .cancel = foe_blow_drop,
    .exit = foe_blow_drop,
};
