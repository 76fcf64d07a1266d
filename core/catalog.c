#include "world.h"

#include <string.h>

const char *foe_part_kind_name(foe_part_kind kind)
{
    static const char *const names[] = {"brain", "controller", "system", "state", "input"};
    return (unsigned)kind <= FOE_PART_INPUT ? names[kind] : "part";
}

const foe_part *foe_part_at(const foe_world *world, size_t index)
{
    return world && index < world->catalog.count ? &world->catalog.parts[index] : NULL;
}

const foe_part *foe_find_part(const foe_world *world, foe_part_kind kind, const char *name)
{
    const foe_part *part = NULL;
    for (size_t i = 0; (part = foe_part_at(world, i)); i++)
        if (part->kind == kind && foe_same_name(part->name, name))
            break;
    return part;
}

static foe_result register_part(foe_world *world, foe_part part)
{
    const char *kind = foe_part_kind_name(part.kind);
    if (!world || !part.name)
        return foe_report_error(world, FOE_ERROR_INVALID,
                                "cannot register a %s that is null or has no name", kind);
    const foe_part *known = foe_find_part(world, part.kind, part.name);
    if (known && memcmp(&known->as, &part.as, sizeof part.as) == 0)
        return FOE_OK;
    if (known)
        return foe_report_error(world, FOE_ERROR_INVALID,
                                "another %s is named \"%s\" already; rename one of them", kind,
                                part.name);

    foe_catalog *catalog = &world->catalog;
    foe_part *parts = foe_heap_grow(&world->heap, catalog->parts, &catalog->capacity,
                                    catalog->count + 1, sizeof *parts);
    if (!parts)
        return foe_errors_memory(world, "the catalog");
    catalog->parts = parts;
    parts[catalog->count++] = part;
    return FOE_OK;
}

static foe_result register_one_brain(foe_world *world, const foe_brain *brain)
{
    foe_result result = register_part(
        world,
        (foe_part){FOE_PART_BRAIN, brain->name, brain->help, brain->settings, {.brain = brain}});
    for (const foe_state *const *state = brain->states; result == FOE_OK && state && *state;
         state++)
        result = foe_register_state(world, *state);
    return result;
}

foe_result foe_register_brain(foe_world *world, const foe_brain *brain)
{
    if (!brain)
        return register_part(world, (foe_part){.kind = FOE_PART_BRAIN});
    foe_result result = FOE_OK;
    for (int depth = 0; result == FOE_OK && brain; brain = brain->base, depth++)
        result = depth < FOE_MAX_BRAIN_DEPTH
                     ? register_one_brain(world, brain)
                     : foe_errors_invalid(world, __func__, "a brain can have at most 7 bases");
    return result;
}

foe_result foe_register_controller(foe_world *world, const foe_controller *controller)
{
    if (!controller)
        return register_part(world, (foe_part){.kind = FOE_PART_CONTROLLER});
    return register_part(world, (foe_part){FOE_PART_CONTROLLER,
                                           controller->name,
                                           controller->help,
                                           controller->settings,
                                           {.controller = controller}});
}

foe_result foe_register_system(foe_world *world, const foe_system *system)
{
    if (!system)
        return register_part(world, (foe_part){.kind = FOE_PART_SYSTEM});
    return register_part(
        world,
        (foe_part){
            FOE_PART_SYSTEM, system->name, system->help, system->settings, {.system = system}});
}

foe_result foe_register_state(foe_world *world, const foe_state *state)
{
    const char *name = state ? state->name : NULL;
    return register_part(world, (foe_part){FOE_PART_STATE, name, NULL, NULL, {.state = state}});
}

foe_result foe_register_input(foe_world *world, const foe_input *input)
{
    if (!input)
        return register_part(world, (foe_part){.kind = FOE_PART_INPUT});
    return register_part(
        world, (foe_part){FOE_PART_INPUT, input->name, input->help, NULL, {.input = input}});
}

foe_result foe_register_kit(foe_world *world, const foe_kit *kit)
{
    if (!kit)
        return foe_errors_invalid(world, __func__, "the kit is null");
    foe_result result = FOE_OK;
    for (size_t i = 0; result == FOE_OK && kit->brains && kit->brains[i]; i++)
        result = foe_register_brain(world, kit->brains[i]);
    for (size_t i = 0; result == FOE_OK && kit->controllers && kit->controllers[i]; i++)
        result = foe_register_controller(world, kit->controllers[i]);
    for (size_t i = 0; result == FOE_OK && kit->systems && kit->systems[i]; i++)
        result = foe_register_system(world, kit->systems[i]);
    for (size_t i = 0; result == FOE_OK && kit->inputs && kit->inputs[i]; i++)
        result = foe_register_input(world, kit->inputs[i]);
    return result;
}

bool foe_catalog_init(foe_world *world)
{
    static const foe_brain *const brains[] = {&foe_base_brain, NULL};
    static const foe_input *const inputs[] = {
        FOE_INPUT_DISTANCE,    FOE_INPUT_HEALTH,  FOE_INPUT_TARGET_HEALTH, FOE_INPUT_TIME_SINCE_USE,
        FOE_INPUT_ALLIES_NEAR, FOE_INPUT_MINIONS, FOE_INPUT_LINE_OF_SIGHT, NULL,
    };
    foe_result result = foe_register_kit(world, &(foe_kit){.brains = brains, .inputs = inputs});
    for (int code = 1; result == FOE_OK && code < FOE_STOCK_STATES_END; code++)
        result = foe_register_state(world, foe_state_for(world, (uint8_t)code));
    return result == FOE_OK;
}
