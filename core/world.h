/* The world holds one struct for each module, which only that module writes, and the clock. */
#ifndef FOE_CORE_WORLD_H
#define FOE_CORE_WORLD_H

#include "actors.h"
#include "archetypes.h"
#include "bus.h"
#include "catalog.h"
#include "errors.h"
#include "health.h"
#include "listeners.h"
#include "memories.h"
#include "names.h"
#include "stock.h"
#include "stores.h"
#include "systems.h"
#include "targets.h"
#include "timers.h"
#include "tokens.h"
#include "trace.h"

struct foe_world {
    uint32_t tick;
    int callback_depth; /* of controllers' callbacks and systems' hooks */
    double unspent_ticks;
    uint64_t restore_count;
    foe_world_def def;
    foe_heap heap;

    foe_actors actors;
    foe_archetypes archetypes;
    foe_bus bus;
    foe_listeners listeners;
    foe_trace trace;
    foe_memories memories;
    foe_targets targets;
    foe_tokens tokens;
    foe_vitals *vitals;
    uint32_t (*random_streams)[2]; /* the brain's, and the controllers' */
    foe_timers timers;
    foe_registry states, event_types;
    foe_names names;
    foe_systems systems;
    foe_catalog catalog;
    foe_stores stores;
    foe_errors errors;
};

/* Null for a null world or a stale id. */
static inline foe_enemy *foe_actor_at(const foe_world *world, foe_id id)
{
    return world ? foe_actors_find(&world->actors, id) : NULL;
}

/* Null for an actor with no brain. */
static inline const foe_archetype *foe_archetype_for(const foe_world *world, const foe_enemy *actor)
{
    return world->archetypes.items[actor->archetype];
}

static inline const foe_state *foe_state_for(const foe_world *world, uint8_t code)
{
    return world->states.descriptors[code];
}

static inline uint8_t foe_code_for_state(foe_world *world, const foe_state *state)
{
    const uint8_t code = foe_registry_find(&world->states, state);
    return code ? code : foe_stock_meet_state(world, state);
}

static inline uint8_t foe_code_for_event_type(foe_world *world, const foe_event_type *type)
{
    const uint8_t code = foe_registry_find(&world->event_types, type);
    return code ? code : foe_stock_meet_event_type(world, type);
}

static inline bool foe_is_tracing(const foe_world *world)
{
    return FOE_RARELY(world->trace.records != NULL);
}

static inline float foe_seconds_since(const foe_world *world, uint32_t tick)
{
    return (float)(world->tick - tick) / (float)world->def.tick_rate;
}

/* The result of a call on a borrowed pointer that is null, or whose enemy has been despawned. */
static inline foe_result foe_absent(const foe_enemy *enemy, const char *call)
{
    return enemy ? foe_errors_stale(foe_world_of(enemy), call) : FOE_ERROR_INVALID;
}

/* Refuses, and reports, a call that may be made only between steps and outside every callback. */
foe_result foe_world_check_at_rest(foe_world *world, const char *call);

#endif
