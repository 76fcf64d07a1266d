/* Letting a kit's parts take over from those of the same names, as when a plugin is rebuilt. */
#include "world.h"

#include <string.h>

/* Takes a part out of the catalog. Archetypes that use it still point at it. */
static void retire(foe_world *world, const foe_part *part)
{
    foe_catalog *catalog = &world->catalog;
    if (!part)
        return;
    const size_t index = (size_t)(part - catalog->parts);
    memmove(&catalog->parts[index], part + 1, (--catalog->count - index) * sizeof *part);
}

static void hand_over_state(foe_world *world, const foe_state *state)
{
    const foe_part *old = foe_find_part(world, FOE_PART_STATE, state->name);
    const uint8_t code = old ? foe_registry_find(&world->states, old->as.state) : FOE_NO_CODE;
    if (!old || (code != FOE_NO_CODE && code < FOE_STOCK_STATES_END))
        return;
    foe_registry_move(&world->states, old->as.state, state);
    retire(world, old);
}

static void hand_over_event_type(foe_world *world, const foe_brain *old, const foe_event_type *type)
{
    for (const foe_subscription *row = old->subscriptions; row && row->type; row++)
        if (foe_same_name(row->type->name, type->name))
            foe_registry_move(&world->event_types, row->type, type);
}

static void hand_over_brain(foe_world *world, const foe_brain *brain)
{
    for (const foe_state *const *state = brain->states; state && *state; state++)
        hand_over_state(world, *state);

    const foe_part *old = foe_find_part(world, FOE_PART_BRAIN, brain->name);
    if (!old || old->as.brain == brain)
        return;
    for (const foe_subscription *row = brain->subscriptions; row && row->type; row++)
        hand_over_event_type(world, old->as.brain, row->type);
    retire(world, old);
}

foe_result foe_replace_kit(foe_world *world, const foe_kit *kit)
{
    if (!kit)
        return foe_errors_invalid(world, __func__, "the kit is null");
    const foe_result result = foe_world_check_at_rest(world, __func__);
    if (result != FOE_OK)
        return result;
    for (size_t i = 0; kit->brains && kit->brains[i]; i++) {
        const foe_brain *brain = kit->brains[i];
        for (int depth = 0; brain && depth < FOE_MAX_BRAIN_DEPTH; brain = brain->base, depth++)
            hand_over_brain(world, brain);
    }
    for (size_t i = 0; kit->controllers && kit->controllers[i]; i++)
        retire(world, foe_find_part(world, FOE_PART_CONTROLLER, kit->controllers[i]->name));
    for (size_t i = 0; kit->systems && kit->systems[i]; i++)
        retire(world, foe_find_part(world, FOE_PART_SYSTEM, kit->systems[i]->name));
    for (size_t i = 0; kit->inputs && kit->inputs[i]; i++)
        retire(world, foe_find_part(world, FOE_PART_INPUT, kit->inputs[i]->name));
    return foe_register_kit(world, kit);
}
