/* Adds the stock systems to a world, in the order in which they run. */
#include "attack/strikes.h"
#include "movement/steering.h"
#include "senses/senses.h"
#include "space/space.h"

#include <foe/controllers.h>

foe_result foe_add_stock_systems(foe_world *world, const foe_space_def *def)
{
    foe_result result = world ? foe_space_add(world, def) : FOE_ERROR_INVALID;
    if (result == FOE_OK)
        result = foe_senses_add(world);
    if (result == FOE_OK)
        result = foe_steering_add(world);
    if (result == FOE_OK)
        result = foe_add_system(world, &foe_motion_system, foe_space_in(world));
    if (result == FOE_OK)
        result = foe_strikes_add(world);
    if (result == FOE_OK)
        result = foe_add_system(world, &foe_shots_system, foe_space_in(world));
    return result;
}
