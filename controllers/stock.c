/* Puts the stock controllers and systems into a world. */
#include "attack/strikes.h"
#include "movement/steering.h"
#include "senses/senses.h"
#include "space/space.h"

#include <foe/controllers.h>

static const foe_controller *const controllers[] = {
    &foe_stand_controller,
    &foe_patrol_controller,
    &foe_wander_controller,
    &foe_pursue_controller,
    &foe_keep_distance_controller,
    &foe_circle_controller,
    &foe_search_controller,
    &foe_flee_controller,
    &foe_return_controller,
    &foe_melee_controller,
    &foe_projectile_controller,
    &foe_charge_controller,
    &foe_dive_controller,
    &foe_slam_controller,
    &foe_beam_controller,
    &foe_summon_controller,
    NULL,
};

static const foe_system *const systems[] = {&foe_body_system, &foe_senses_system,
                                            &foe_steering_system, NULL};

const foe_kit foe_stock_controllers = {
    .controllers = controllers,
    .systems = systems,
};

foe_result foe_add_stock_systems(foe_world *world, const foe_space_def *def)
{
    foe_result result = world ? foe_space_add(world, def) : FOE_ERROR_INVALID;
    if (result == FOE_OK)
        result = foe_senses_add(world);
    if (result == FOE_OK)
        result = foe_steering_add(world);
    if (result == FOE_OK && !def->ray_cast)
        result = foe_add_system(world, &foe_motion_system, foe_space_in(world));
    if (result == FOE_OK)
        result = foe_strikes_add(world);
    if (result == FOE_OK && !def->ray_cast)
        result = foe_add_system(world, &foe_shots_system, foe_space_in(world));
    return result;
}
