#include "moves.h"

typedef struct return_settings {
    float speed;
} return_settings;

static const foe_setting settings_table[] = {
    FOE_SPEED_SETTING(return_settings, 85),
    {0},
};

static void go_home(const foe_control *control)
{
    const return_settings *settings = control->settings;
    foe_move_to(control, foe_get_home(control->world, control->id), settings->speed, 0);
}

static void finish(const foe_control *control)
{
    if (foe_is_cut_off(control->world, control->id))
        foe_fail_state(control->world, control->id, control->entry);
    else
        foe_finish_state(control->world, control->id, control->entry);
}

const foe_controller foe_return_controller = {
    .name = "return",
    .help = "Walks home and finishes the state; or fails it, if there is no way there.",
    .role = FOE_ROLE_MOVEMENT,
    .settings = settings_table,
    .enter = go_home,
    .wake = finish,
    .exit = foe_halt,
};
