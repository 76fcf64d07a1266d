#include "blows.h"

static const foe_setting settings_table[] = {
    FOE_BLOW_SETTINGS(25, 520),
    {0},
};

static void aim(const foe_control *control)
{
    foe_blow_aim(
        control,
        (foe_strike_def){.shape = FOE_SHAPE_ARC, .reach = control->attack->range, .angle = 360});
}

const foe_controller foe_slam_controller = {
    .name = "slam",
    .help = "Pounds the ground, hitting everyone within the attack's range.",
    .role = FOE_ROLE_ATTACK,
    .settings = settings_table,
    .enter = aim,
    .phase = foe_blow_open_while_active,
    .cancel = foe_blow_drop,
    .exit = foe_blow_drop,
};
