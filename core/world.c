#include "world.h"

#include <math.h>

enum { MAX_TICK_RATE = 1000, MAX_ACTIONS = 250, MAX_TRACE_CAPACITY = 1 << 24 };

/* Forgives the rounding of a float, so that 1.0f / 60 is one whole tick at 60 a second. */
static const double TICK_TOLERANCE = 1e-5;

foe_world_def foe_default_world_def(void)
{
    return (foe_world_def){
        .seed = 1,
        .capacity = 1024,
        .tick_rate = 60,
        .units_per_pixel = 1,
        .max_posts = 1 << 20,
        .max_actions = 64,
        .max_steps = 8,
    };
}

static const char *problem_with(const foe_world_def *def)
{
    if (def->capacity < 1 || def->capacity > FOE_MAX_ACTORS)
        return "foe_world_def: capacity must be from 1 to 16777216";
    if (def->tick_rate < 1 || def->tick_rate > MAX_TICK_RATE)
        return "foe_world_def: tick_rate must be from 1 to 1000";
    if (!(def->units_per_pixel >= 1e-6f && def->units_per_pixel <= 1e6f))
        return "foe_world_def: units_per_pixel must be from 0.000001 to 1000000";
    if (def->max_posts < 1)
        return "foe_world_def: max_posts must be at least 1";
    if (def->max_actions < 1 || def->max_actions > MAX_ACTIONS)
        return "foe_world_def: max_actions must be from 1 to 250";
    if (def->max_steps < 1 || def->max_steps > INT16_MAX)
        return "foe_world_def: max_steps must be from 1 to 32767";
    if (def->trace_capacity > MAX_TRACE_CAPACITY)
        return "foe_world_def: trace_capacity must be at most 16777216";
    return NULL;
}

static foe_world *refuse_creation(const foe_world_def *def, foe_result result, const char *message)
{
    if (def->on_error)
        def->on_error(result, message, def->context);
    return NULL;
}

static bool init_modules(foe_world *world)
{
    foe_stock_register(&world->states, &world->event_types);
    world->vitals = foe_allocate_column(world, sizeof *world->vitals);
    world->random_streams = foe_allocate_column(world, sizeof *world->random_streams);
    if (!world->vitals || !world->random_streams)
        return false;
    if (!foe_archetypes_init(&world->archetypes, &world->heap)) {
        foe_errors_memory(world, "a world");
        return false;
    }
    return foe_actors_init(world) && foe_timers_init(world) && foe_bus_init(world) &&
           foe_targets_init(world) && foe_tokens_init(world) && foe_trace_init(world) &&
           foe_catalog_init(world);
}

static void free_world(foe_world *world)
{
    const foe_heap heap = world->heap;
    foe_archetypes_free(&world->archetypes, &heap);
    foe_queue_free(&world->bus.queue, &heap);
    foe_wheel_free(&world->timers.wheel, &heap);
    foe_memories_free(&world->memories, &heap);
    foe_names_free(&world->names, &heap);
    foe_stores_free(&world->stores, &heap);
    foe_heap_free(&heap, world->listeners.items);
    foe_heap_free(&heap, world->catalog.parts);
    foe_heap_free(&heap, world);
}

foe_world *foe_world_create(const foe_world_def *def)
{
    if (!def)
        return NULL;
    const char *problem = problem_with(def);
    if (problem)
        return refuse_creation(def, FOE_ERROR_INVALID, problem);

    const foe_heap heap = foe_heap_for(def);
    foe_world *world = foe_heap_allocate(&heap, 1, sizeof *world);
    if (!world)
        return refuse_creation(def, FOE_ERROR_MEMORY, "out of memory for a world");
    world->def = *def;
    world->heap = heap;
    if (init_modules(world))
        return world;
    free_world(world);
    return NULL;
}

foe_result foe_world_check_at_rest(foe_world *world, const char *call)
{
    if (!world)
        return FOE_ERROR_INVALID;
    if (world->bus.in_turn || world->callback_depth > 0)
        return foe_report_error(world, FOE_ERROR_NESTED,
                                "%s cannot be called from inside a step or a callback; call it "
                                "after the step",
                                call);
    return FOE_OK;
}

foe_result foe_world_clear(foe_world *world)
{
    const foe_result result = foe_world_check_at_rest(world, __func__);
    if (result != FOE_OK)
        return result;
    world->bus.is_closed = true;
    for (foe_id id = foe_next_actor(world, FOE_NO_ID); id; id = foe_next_actor(world, id))
        foe_despawn(world, id);
    foe_systems_cleared(world);
    foe_queue_clear(&world->bus.queue);
    if (foe_is_tracing(world))
        foe_trace_forget_letters(world);
    world->bus.is_closed = false;
    world->bus.posts = 0;
    world->actors.cooling = 0;
    return FOE_OK;
}

void foe_world_destroy(foe_world *world)
{
    if (foe_world_clear(world) == FOE_OK)
        free_world(world);
}

static void end_turn(foe_world *world)
{
    foe_bus_end_turn(world);
    foe_listeners_close_gaps(&world->listeners);
    world->actors.cooling = 0;
}

foe_result foe_world_flush(foe_world *world)
{
    foe_result result = foe_world_check_at_rest(world, __func__);
    if (result != FOE_OK)
        return result;
    foe_bus_begin_turn(world);
    result = foe_bus_drain(world);
    end_turn(world);
    return result;
}

foe_result foe_world_step(foe_world *world)
{
    const foe_result at_rest = foe_world_check_at_rest(world, __func__);
    if (at_rest != FOE_OK)
        return at_rest;

    world->tick++;
    foe_bus_begin_turn(world);
    foe_bus_drain(world);
    foe_timers_fire(world);
    foe_bus_drain(world);
    foe_systems_run(world);
    end_turn(world);

    /* A drain stops short only for want of memory, and the next one carries on from there. */
    return foe_queue_is_empty(&world->bus.queue) ? FOE_OK : FOE_ERROR_MEMORY;
}

int foe_world_advance(foe_world *world, float seconds)
{
    if (foe_world_check_at_rest(world, __func__) != FOE_OK)
        return 0;
    if (!(seconds >= 0 && isfinite(seconds))) {
        foe_errors_invalid(world, __func__, "seconds must be finite, and 0 or more");
        return 0;
    }
    const double ticks = world->unspent_ticks + (double)seconds * world->def.tick_rate;
    const double whole = floor(ticks + TICK_TOLERANCE);
    world->unspent_ticks = ticks > whole ? ticks - whole : 0;

    const int steps = whole < world->def.max_steps ? (int)whole : (int)world->def.max_steps;
    for (int i = 0; i < steps; i++)
        foe_world_step(world);
    return steps;
}

float foe_world_blend(const foe_world *world)
{
    return world ? (float)world->unspent_ticks : 0;
}

uint32_t foe_world_tick(const foe_world *world)
{
    return world ? world->tick : 0;
}

const foe_world_def *foe_world_def_of(const foe_world *world)
{
    return world ? &world->def : NULL;
}

uint32_t foe_ticks(const foe_world *world, float seconds)
{
    if (!world || !(seconds > 0))
        return 0;
    const double bounded = (double)(seconds < FOE_MAX_SECONDS ? seconds : FOE_MAX_SECONDS);
    const uint32_t ticks = (uint32_t)(bounded * world->def.tick_rate + 0.5);
    return ticks > 0 ? ticks : 1;
}
