#include "moves.h"

typedef struct stand_settings {
    bool watch;
} stand_settings;

static const foe_setting settings_table[] = {
    FOE_SETTING(stand_settings, watch, FOE_UNIT_FLAG, 0, 1, 1,
                "It turns toward its target, or its lead, if it has one."),
    {0},
};

static void enter(const foe_control *control)
{
    const stand_settings *settings = control->settings;
    const foe_facts *facts = foe_facts_of(control->enemy);
    const bool has_focus = facts->target_visible || facts->has_lead || facts->awareness > 0;
    if (settings->watch && has_focus)
        foe_steer(control->world, control->id, (foe_order){.kind = FOE_ORDER_WATCH});
}

const foe_controller foe_stand_controller = {
    .name = "stand",
    .help = "Stays where it is.",
    .role = FOE_ROLE_MOVEMENT,
    .settings = settings_table,
    .enter = enter,
    .exit = foe_halt,
};
