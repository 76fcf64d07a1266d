#include "maze.h"

typedef struct return_settings {
    float speed;
} return_settings;

static const foe_setting settings_table[] = {
    FOE_SPEED_SETTING(return_settings, 240),
    {0},
};

static float cost(const foe_control *control, foe_vec2 tile)
{
    return foe_maze_cost_toward(control, tile, foe_get_home(control->world, control->id));
}

static void walk(const foe_control *control)
{
    const return_settings *settings = control->settings;
    if (foe_is_finished(control->enemy) || !foe_maze_walk(control, settings->speed, cost))
        return;
    const foe_way way = foe_maze_way(control, foe_get_body(control->world, control->id)->position,
                                     foe_get_home(control->world, control->id));
    if (way.exists && way.length >= foe_maze_tile_size(control) / 2)
        return;

    foe_maze_stop(control);
    if (way.exists)
        foe_finish_state(control->world, control->id, control->entry);
    else
        foe_fail_state(control->world, control->id, control->entry);
}

const foe_controller foe_maze_return_controller = {
    .name = "maze_return",
    .help = "Follows corridors home and finishes the state; or fails it, if there is no way.",
    .role = FOE_ROLE_MOVEMENT,
    .settings = settings_table,
    .memory_size = sizeof(foe_maze_walker),
    .enter = foe_maze_reverse,
    .tick = walk,
    .exit = foe_maze_stop,
};
