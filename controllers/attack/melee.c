#include "blows.h"

typedef struct melee_settings {
    foe_blow blow;
    float arc;
} melee_settings;

static const foe_setting settings_table[] = {
    FOE_BLOW_SETTINGS(10, 220),
    FOE_SETTING(melee_settings, arc, FOE_UNIT_DEGREES, 0, 360, 110, "How wide the swing is."),
    {0},
};

static void aim(const foe_control *control)
{
    const melee_settings *settings = control->settings;
    foe_blow_aim(control, (foe_strike_def){.shape = FOE_SHAPE_ARC,
                                           .reach = control->attack->range,
                                           .angle = settings->arc});
}

const foe_controller foe_melee_controller = {
    .name = "melee",
    .help = "Swings in an arc as long as the attack's range.",
    .role = FOE_ROLE_ATTACK,
    .settings = settings_table,
    .enter = aim,
    .phase = foe_blow_open_while_active,
    .cancel = foe_blow_drop,
    .exit = foe_blow_drop,
};
