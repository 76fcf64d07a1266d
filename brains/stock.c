#include <foe/brains.h>

foe_result foe_register_stock_brains(foe_world *world)
{
    static const foe_brain *const brains[] = {&foe_grunt_brain, &foe_ranged_brain, &foe_boss_brain,
                                              NULL};
    foe_result result = FOE_OK;
    for (const foe_brain *const *brain = brains; result == FOE_OK && *brain; brain++)
        result = foe_register_brain(world, *brain);
    return result;
}
