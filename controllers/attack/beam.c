#include "blows.h"

typedef struct beam_settings {
    foe_blow blow;
    float width, overshoot, repeat;
} beam_settings;

static const foe_setting settings_table[] = {
    FOE_BLOW_SETTINGS(6, 60),
    FOE_SETTING(beam_settings, width, FOE_UNIT_LENGTH, 0, 1000, 18, "How wide the beam is."),
    FOE_SETTING(beam_settings, overshoot, FOE_UNIT_LENGTH, 0, FOE_MAX_LENGTH, 120,
                "How far it shines past the attack's range."),
    FOE_SETTING(beam_settings, repeat, FOE_UNIT_SECONDS, 0, FOE_MAX_SECONDS, 0.15f,
                "It hurts again this often; 0 for only once."),
    {0},
};

static void aim(const foe_control *control)
{
    const beam_settings *settings = control->settings;
    foe_blow_aim(control, (foe_strike_def){.shape = FOE_SHAPE_LANE,
                                           .reach = control->attack->range + settings->overshoot,
                                           .radius = settings->width / 2,
                                           .repeat = settings->repeat});
}

const foe_controller foe_beam_controller = {
    .name = "beam",
    .help = "Shines a beam up to the first wall, hurting everyone in it.",
    .role = FOE_ROLE_ATTACK,
    .settings = settings_table,
    .enter = aim,
    .phase = foe_blow_open_while_active,
    .cancel = foe_blow_drop,
    .exit = foe_blow_drop,
};
