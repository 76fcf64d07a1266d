#include "moves.h"

typedef struct search_settings {
    float speed, pause, radius;
} search_settings;

static const foe_setting settings_table[] = {
    FOE_SPEED_SETTING(search_settings, 110),
    FOE_SETTING(search_settings, pause, FOE_UNIT_SECONDS, 0, FOE_MAX_SECONDS, 0.4f,
                "How long it looks at each place."),
    FOE_SETTING(search_settings, radius, FOE_UNIT_LENGTH, 0, FOE_MAX_LENGTH, 96,
                "How far round the lead it looks."),
    {0},
};

static void go_to_lead(const foe_control *control)
{
    const search_settings *settings = control->settings;
    foe_move_to(control, foe_to_vec2(foe_lead_of(control->enemy)), settings->speed,
                settings->pause);
}

static void look_nearby(const foe_control *control)
{
    const search_settings *settings = control->settings;
    if (foe_is_cut_off(control->world, control->id))
        foe_fail_state(control->world, control->id, control->entry);
    else
        foe_move_about(control, foe_to_vec2(foe_lead_of(control->enemy)), settings->radius,
                       settings->speed, settings->pause);
}

const foe_controller foe_search_controller = {
    .name = "search",
    .help = "Goes to the lead and looks round it. Fails the state if there is no way there.",
    .role = FOE_ROLE_MOVEMENT,
    .settings = settings_table,
    .enter = go_to_lead,
    .wake = look_nearby,
    .exit = foe_halt,
};
