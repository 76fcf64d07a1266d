#include "settings.h"
#include "world.h"

static const foe_running_system *find_running(const foe_world *world, const foe_system *system)
{
    for (int i = 0; world && i < world->systems.count; i++)
        if (world->systems.items[i].system == system)
            return &world->systems.items[i];
    return NULL;
}

static foe_result check_new_system(foe_world *world, const foe_system *system)
{
    const foe_result result = foe_world_check_at_rest(world, "foe_add_system");
    if (result != FOE_OK)
        return result;
    if (find_running(world, system))
        return foe_errors_invalid(world, system->name, "this system has been added already");
    if (foe_next_actor(world, FOE_NO_ID))
        return foe_errors_invalid(world, "foe_add_system", "add systems before spawning anyone");
    if (world->systems.count == FOE_MAX_SYSTEMS)
        return foe_report_error(world, FOE_ERROR_LIMIT, "a world runs at most %d systems",
                                FOE_MAX_SYSTEMS);
    return foe_register_system(world, system);
}

foe_result foe_add_system(foe_world *world, const foe_system *system, void *context)
{
    foe_result result = check_new_system(world, system);
    if (result != FOE_OK)
        return result;

    foe_systems *systems = &world->systems;
    if (system->locate && !systems->found)
        systems->found = foe_allocate_scratch(world, world->def.capacity * sizeof(foe_id));
    void *defaults = foe_allocate_scratch(world, foe_settings_size(system->settings));
    if (!defaults || (system->locate && !systems->found))
        return FOE_ERROR_MEMORY;
    result = foe_settings_fill(world, system->name, system->settings, NULL, defaults);
    if (result != FOE_OK)
        return result;

    foe_running_system *running = &systems->items[systems->count++];
    *running = (foe_running_system){system, context, defaults};
    if (system->locate)
        systems->locator = running;
    return FOE_OK;
}

void *foe_system_context(const foe_world *world, const foe_system *system)
{
    const foe_running_system *running = find_running(world, system);
    return running ? running->context : NULL;
}

const void *foe_system_settings(const foe_enemy *enemy, const foe_system *system)
{
    if (!foe_is_enemy(enemy))
        return NULL;
    const foe_world *world = foe_world_of(enemy);
    const foe_archetype *archetype = foe_archetype_for(world, enemy);
    for (int i = 0; i < archetype->system_count; i++)
        if (archetype->systems[i].system == system)
            return archetype->systems[i].settings;
    const foe_running_system *running = find_running(world, system);
    return running ? running->defaults : NULL;
}

bool foe_has_hitbox(const foe_world *world, foe_id id)
{
    for (int i = 0; foe_exists(world, id) && i < world->systems.count; i++) {
        const foe_running_system *running = &world->systems.items[i];
        if (running->system->has_hitbox && running->system->has_hitbox(world, running->context, id))
            return true;
    }
    return false;
}

void foe_systems_run(foe_world *world)
{
    for (int i = 0; i < world->systems.count; i++) {
        const foe_running_system *running = &world->systems.items[i];
        if (running->system->run) {
            if (foe_is_tracing(world))
                foe_trace_blame(world, -1 - i);
            running->system->run(world, running->context);
            foe_bus_drain(world);
        }
    }
}

void foe_systems_spawned(foe_world *world, foe_id id, const foe_spawn_def *def)
{
    world->callback_depth++;
    for (int i = 0; i < world->systems.count; i++) {
        const foe_running_system *running = &world->systems.items[i];
        if (running->system->spawned)
            running->system->spawned(world, running->context, id, def);
    }
    world->callback_depth--;
}

void foe_systems_changed(foe_world *world, foe_id id)
{
    world->callback_depth++;
    for (int i = 0; i < world->systems.count; i++) {
        const foe_running_system *running = &world->systems.items[i];
        if (running->system->changed)
            running->system->changed(world, running->context, id);
    }
    world->callback_depth--;
}

/* In reverse, so that a system can still use those that it was built on. */
void foe_systems_despawned(foe_world *world, foe_id id)
{
    world->callback_depth++;
    for (int i = world->systems.count - 1; i >= 0; i--) {
        const foe_running_system *running = &world->systems.items[i];
        if (running->system->despawned)
            running->system->despawned(world, running->context, id);
    }
    world->callback_depth--;
}

void foe_systems_cleared(foe_world *world)
{
    world->callback_depth++;
    for (int i = world->systems.count - 1; i >= 0; i--) {
        const foe_running_system *running = &world->systems.items[i];
        if (running->system->cleared)
            running->system->cleared(world, running->context);
    }
    world->callback_depth--;
}

size_t foe_systems_locate(foe_world *world, const foe_vicinity *vicinity)
{
    const foe_running_system *locator = world->systems.locator;
    if (!locator)
        return 0;
    world->callback_depth++;
    const size_t count =
        locator->system->locate(world, locator->context, vicinity, world->systems.found);
    world->callback_depth--;
    return count < world->def.capacity ? count : world->def.capacity;
}
