/*
 * The hash of a world. Codes depend on the order in which the world met things, which files and
 * listeners affect, so names stand in for them.
 */
#include "mix.h"
#include "world.h"

static uint64_t hash_state(const foe_world *world, uint8_t code)
{
    return code ? foe_hash_name(foe_state_for(world, code)->name) : 0;
}

static uint64_t hash_facts(const foe_facts *facts)
{
    return foe_hash_bytes(facts, offsetof(foe_facts, health_low) + sizeof facts->health_low);
}

static uint64_t hash_record(const foe_world *world, const foe_enemy *actor)
{
    const uint32_t words[] = {
        actor->entry,    actor->entered_at, actor->deadline, actor->attack,       actor->phase,
        actor->in_range, actor->cooling,    actor->ready,    actor->tokens,       actor->finished,
        actor->dead,     actor->dying,      actor->pinned,   actor->invulnerable,
    };
    const foe_archetype *archetype = foe_archetype_for(world, actor);
    const char *name = archetype ? foe_names_text(&world->names, archetype->name) : NULL;

    uint64_t hash = foe_fold(foe_hash_bytes(words, sizeof words), hash_facts(&actor->facts));
    hash = foe_fold(hash, foe_hash_name(name));
    if (archetype && archetype->family != actor->archetype)
        hash = foe_fold(hash, archetype->bindings_print);
    hash = foe_fold(hash, hash_state(world, actor->state));
    return foe_fold(hash, hash_state(world, actor->previous_state));
}

static uint64_t hash_actor(const foe_world *world, const foe_enemy *actor)
{
    const uint32_t slot = foe_slot(actor);
    uint64_t hash = hash_record(world, actor);
    for (foe_memory_kind kind = 0; kind < FOE_MEMORY_KINDS; kind++)
        hash = foe_fold(hash, foe_hash_bytes(foe_memories_at(&world->memories, kind, slot),
                                             world->memories.width[kind]));
    return hash;
}

/* Only what was posted: which of core's own news is queued depends on who listens. */
static uint64_t hash_pending_posts(const foe_world *world)
{
    const foe_queue *queue = &world->bus.queue;
    const foe_parcel *parcel = queue->parcels + queue->next_parcel;
    uint64_t hash = 0;
    for (size_t i = queue->next_letter; i < queue->letter_count; i++) {
        const foe_letter *letter = &queue->letters[i];
        const bool has_parcel = letter->marks & FOE_MARK_PARCEL;
        if (letter->marks & FOE_MARK_POSTED) {
            const foe_event_type *type = world->event_types.descriptors[letter->type];
            hash = foe_fold(foe_fold(hash, letter->to), foe_hash_name(type->name));
            hash = foe_fold(hash,
                            has_parcel ? foe_hash_bytes(parcel, offsetof(foe_parcel, attack)) : 0);
        }
        parcel += has_parcel;
    }
    return hash;
}

uint64_t foe_world_hash(const foe_world *world)
{
    if (!world)
        return 0;
    uint64_t hash = foe_fold(world->tick, hash_pending_posts(world));
    for (uint32_t slot = 0; slot < world->actors.used; slot++) {
        const foe_enemy *actor = &world->actors.records[slot];
        hash = foe_fold(hash, actor->id);
        if (foe_is_present(actor))
            hash = foe_fold(hash, hash_actor(world, actor));
    }
    for (uint32_t i = 0; i < world->actors.vacant_count; i++)
        hash = foe_fold(hash, *foe_actors_vacancy(&world->actors, i));
    return foe_mix(foe_stores_hash(&world->stores, world->actors.used, hash));
}
