#include "blows.h"

typedef struct charge_settings {
    foe_blow blow;
    float overshoot;
} charge_settings;

static const foe_setting settings_table[] = {
    FOE_BLOW_SETTINGS(20, 420),
    FOE_SETTING(charge_settings, overshoot, FOE_UNIT_LENGTH, 0, FOE_MAX_LENGTH, 40,
                "How far it runs past the attack's range."),
    {0},
};

static float run_length(const foe_control *control)
{
    const charge_settings *settings = control->settings;
    return control->attack->range + settings->overshoot;
}

static void aim(const foe_control *control)
{
    const foe_body *body = foe_get_body(control->world, control->id);
    if (body)
        foe_blow_aim(control, (foe_strike_def){.shape = FOE_SHAPE_LANE,
                                               .reach = run_length(control),
                                               .radius = body->radius,
                                               .carries = true});
}

static void run_while_active(const foe_control *control)
{
    if (control->phase == FOE_PHASE_ACTIVE)
        foe_blow_launch(control, run_length(control));
    foe_blow_open_while_active(control);
}

const foe_controller foe_charge_controller = {
    .name = "charge",
    .help = "Runs straight for the active phase, or up to a wall, hitting all in its way.",
    .role = FOE_ROLE_ATTACK,
    .settings = settings_table,
    .enter = aim,
    .phase = run_while_active,
    .cancel = foe_blow_drop,
    .exit = foe_blow_drop,
};
