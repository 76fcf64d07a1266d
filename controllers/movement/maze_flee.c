#include "maze.h"

typedef struct flee_settings {
    float speed, panic;
} flee_settings;

static const foe_setting settings_table[] = {
    FOE_SPEED_SETTING(flee_settings, 75),
    FOE_SETTING(flee_settings, panic, FOE_UNIT_LENGTH, 0, FOE_MAX_LENGTH, 48,
                "It misjudges how far each way takes it from danger by up to this."),
    {0},
};

static float cost(const foe_control *control, foe_vec2 tile)
{
    const flee_settings *settings = control->settings;
    return foe_random(control->enemy, 0, settings->panic) -
           foe_distance(tile, foe_get_focus(control->world, control->id));
}

static void walk(const foe_control *control)
{
    const flee_settings *settings = control->settings;
    foe_maze_walk(control, settings->speed, cost);
}

const foe_controller foe_maze_flee_controller = {
    .name = "maze_flee",
    .help = "Follows corridors away from its target, or its lead, with some wrong turns.",
    .role = FOE_ROLE_MOVEMENT,
    .settings = settings_table,
    .memory_size = sizeof(foe_maze_walker),
    .enter = foe_maze_reverse,
    .tick = walk,
    .exit = foe_maze_stop,
};
