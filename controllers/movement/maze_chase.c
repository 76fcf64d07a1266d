#include "maze.h"

/* It aims off by at most this share of its distance, so that it closes in at the last. */
static const float AIM_OFF_SHARE = 0.6f;

typedef struct chase_settings {
    float speed, ahead, aside, shy_distance;
} chase_settings;

static const foe_setting settings_table[] = {
    FOE_SPEED_SETTING(chase_settings, 125),
    FOE_SETTING(chase_settings, ahead, FOE_UNIT_LENGTH, 0, FOE_MAX_LENGTH, 0,
                "It heads for a place this far in front of its target."),
    FOE_SETTING(chase_settings, aside, FOE_UNIT_LENGTH, 0, FOE_MAX_LENGTH, 0,
                "It heads for a place this far to its target's right."),
    FOE_SETTING(chase_settings, shy_distance, FOE_UNIT_LENGTH, 0, FOE_MAX_LENGTH, 0,
                "Inside this, it turns away from a target that faces it."),
    {0},
};

static float cost(const foe_control *control, foe_vec2 tile)
{
    const chase_settings *settings = control->settings;
    const foe_facts *facts = foe_facts_of(control->enemy);
    const foe_body *target = foe_get_body(control->world, facts->target);
    if (!target || !facts->target_visible)
        return foe_maze_cost_toward(control, tile, foe_get_focus(control->world, control->id));

    const foe_vec2 offset =
        foe_subtract(foe_get_body(control->world, control->id)->position, target->position);
    if (foe_length(offset) < settings->shy_distance && foe_dot(offset, target->facing) > 0)
        return -foe_distance(tile, target->position);

    const foe_vec2 aim_off =
        foe_limit(foe_rotate(foe_xy(settings->ahead, settings->aside), target->facing),
                  foe_length(offset) * AIM_OFF_SHARE);
    return foe_maze_cost_toward(control, tile, foe_add(target->position, aim_off));
}

static void walk(const foe_control *control)
{
    const chase_settings *settings = control->settings;
    foe_maze_walk(control, settings->speed, cost);
}

const foe_controller foe_maze_chase_controller = {
    .name = "maze_chase",
    .help = "Follows corridors to its target, or to a place ahead of it or beside it.",
    .role = FOE_ROLE_MOVEMENT,
    .settings = settings_table,
    .memory_size = sizeof(foe_maze_walker),
    .enter = foe_maze_reverse,
    .tick = walk,
    .exit = foe_maze_stop,
};
