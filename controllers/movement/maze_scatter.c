#include "maze.h"

typedef struct scatter_settings {
    float speed, across, down;
} scatter_settings;

static const foe_setting settings_table[] = {
    FOE_SPEED_SETTING(scatter_settings, 110),
    FOE_SETTING(scatter_settings, across, FOE_UNIT_FRACTION, 0, 1, 0,
                "Where its corner is, from the first column to the last."),
    FOE_SETTING(scatter_settings, down, FOE_UNIT_FRACTION, 0, 1, 0,
                "Where its corner is, from the first row to the last."),
    {0},
};

/* An endless floor has no corners, so there it keeps to its home. */
static foe_vec2 corner(const foe_control *control)
{
    const scatter_settings *settings = control->settings;
    const foe_space_def *space = foe_space_def_of(control->world);
    if (space->columns == 0)
        return foe_get_home(control->world, control->id);
    return foe_scale(
        foe_xy(settings->across * (float)space->columns, settings->down * (float)space->rows),
        foe_maze_tile_size(control));
}

static float cost(const foe_control *control, foe_vec2 tile)
{
    return foe_maze_cost_toward(control, tile, corner(control));
}

static void walk(const foe_control *control)
{
    const scatter_settings *settings = control->settings;
    foe_maze_walk(control, settings->speed, cost);
}

const foe_controller foe_maze_scatter_controller = {
    .name = "maze_scatter",
    .help = "Follows corridors to a corner of the map, and goes round and round there.",
    .role = FOE_ROLE_MOVEMENT,
    .settings = settings_table,
    .memory_size = sizeof(foe_maze_walker),
    .enter = foe_maze_reverse,
    .tick = walk,
    .exit = foe_maze_stop,
};
