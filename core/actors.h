/*
 * The slots that actors live in, and the record that each has. A record is one cache line, holds no
 * pointer, and has all that an ordinary decision touches; the rest is in the modules' own columns.
 */
#ifndef FOE_CORE_ACTORS_H
#define FOE_CORE_ACTORS_H

#include "heap.h"
#include "hints.h"

#include <foe/facts.h>
#include <foe/system.h>

#include <assert.h>

enum { FOE_CACHE_LINE = 64, FOE_NO_ATTACK = 0xFF };

/* Actors with no brain have a record too, with no archetype. */
struct foe_enemy {
    foe_id id; /* a generation above the slot; the generation is odd while the slot is taken */
    foe_facts facts;

    foe_entry entry;
    uint32_t entered_at;
    uint32_t deadline; /* of the state, or of its attack's phase */
    uint16_t archetype;
    uint8_t state, previous_state;

    uint8_t attack, phase;
    uint8_t in_range, cooling, ready; /* one bit for each attack */
    uint8_t tokens;                   /* held, or kept for it */

    uint8_t actions; /* changes and posts in this turn */
    bool finished : 1;
    bool committed : 1;
    bool dead : 1;
    bool dying : 1;   /* the DIED of a fatal hit is on its way */
    bool newborn : 1; /* SPAWNED is on its way, and whatever is ahead of it is for an older life */
    bool ready_queued : 1;
    bool pinned : 1;
    bool invulnerable : 1;
};

static_assert(sizeof(foe_enemy) == FOE_CACHE_LINE, "a record is one cache line");

typedef struct foe_identity {
    foe_id owner;
    uint64_t user;
} foe_identity;

typedef struct foe_actors {
    foe_enemy *records; /* the world's address is stored just before the first */
    uint32_t used, capacity;
    foe_identity *identities;
    foe_team *teams;

    /* Each slot's generation, or UINT8_MAX past that. It stays in the cache when records cannot. */
    uint8_t *generations;

    /* A ring of vacant slots, oldest first. The last `cooling` were freed in this turn. */
    uint32_t *vacant;
    uint32_t first_vacant, vacant_count, cooling;
} foe_actors;

bool foe_actors_init(foe_world *world);

/* A blank record with a new id, or null if none is free. Cooling slots are the last resort. */
foe_enemy *foe_actors_take(foe_actors *actors, bool may_take_cooling);
void foe_actors_vacate(foe_actors *actors, foe_enemy *actor);

/* A place in the ring of vacant slots, counted from the oldest. */
static inline uint32_t *foe_actors_vacancy(const foe_actors *actors, uint32_t index)
{
    return &actors->vacant[(actors->first_vacant + index) % actors->capacity];
}

static inline bool foe_actors_is_taken(foe_id id)
{
    return id >> 32 & 1;
}

static inline foe_enemy *foe_actors_find(const foe_actors *actors, foe_id id)
{
    const uint32_t slot = foe_slot_of(id);
    const bool found =
        slot < actors->used && foe_actors_is_taken(id) && actors->records[slot].id == id;
    return found ? &actors->records[slot] : NULL;
}

/* As a rule, this does not have to wait for the record. */
static inline bool foe_actors_has(const foe_actors *actors, foe_id id)
{
    const uint32_t slot = foe_slot_of(id);
    const uint64_t generation = id >> 32;
    if (FOE_RARELY(generation >= UINT8_MAX))
        return foe_actors_find(actors, id);
    return slot < actors->used && foe_actors_is_taken(id) &&
           actors->generations[slot] == generation;
}

/* Call it whenever a record's id has changed. */
static inline void foe_actors_note_generation(const foe_actors *actors, foe_id id)
{
    actors->generations[foe_slot_of(id)] = id >> 32 < UINT8_MAX ? (uint8_t)(id >> 32) : UINT8_MAX;
}

/* A loop over scattered records sends for each of them this many turns before it needs it. */
enum { FOE_LOOKAHEAD = 6 };

static inline void foe_actors_send_for(const foe_actors *actors, uint32_t slot)
{
    FOE_PREFETCH(&actors->records[slot]);
}

static inline uint32_t foe_slot(const foe_enemy *actor)
{
    return foe_slot_of(actor->id);
}

static inline foe_world *foe_world_of(const foe_enemy *actor)
{
    return ((foe_world *const *)(const void *)(actor - foe_slot(actor)))[-1];
}

static inline bool foe_is_present(const foe_enemy *actor)
{
    return actor && foe_actors_is_taken(actor->id);
}

/* Whether a borrowed pointer still points at an actor with a brain. */
static inline bool foe_is_enemy(const foe_enemy *enemy)
{
    return foe_is_present(enemy) && enemy->archetype;
}

#endif
