/*
 * Batch work belongs to systems. A system is a name, settings for each archetype, and one pass a
 * tick over everyone it concerns. A step runs the systems in the order in which they were added,
 * and drains the queue after each.
 *
 * A system keeps the state of the simulation in pointer-free memory that core hands out, and that
 * core copies and hashes without reading.
 */
#ifndef FOE_SYSTEM_H
#define FOE_SYSTEM_H

#include <foe/actor.h>
#include <foe/event.h>

FOE_BEGIN_C

#define FOE_MAX_SYSTEMS 16

/* Whom a system's `locate` hook is to find. */
typedef struct foe_vicinity {
    const foe_event *event;
    foe_id around; /* the centre is this actor; or, if FOE_NO_ID, the event's point */
    float radius;
} foe_vicinity;

/* Must outlive every world that uses it. Every hook is optional. */
typedef struct foe_system {
    const char *name; /* also the key of its settings in an archetype file */
    const char *help;
    const foe_setting *settings;

    void (*run)(foe_world *world, void *context);

    /* These are under a controller's rules: they may not change a state or despawn. */
    void (*spawned)(foe_world *world, void *context, foe_id id, const foe_spawn_def *def);
    /* The actor died, was revived, or has other settings now. */
    void (*changed)(foe_world *world, void *context, foe_id id);
    void (*despawned)(foe_world *world, void *context, foe_id id);
    void (*cleared)(foe_world *world, void *context);

    /* Whether it has a hitbox out for the actor. The shaker expects each to end with its attack.
     */
    bool (*has_hitbox)(const foe_world *world, const void *context, foe_id id);

    /* Lists each actor in the vicinity once, and returns how many. `found` has room for all. */
    size_t (*locate)(foe_world *world, void *context, const foe_vicinity *vicinity, foe_id *found);
} foe_system;

/* Add systems before the first actor. `context` is handed to each hook. */
foe_result foe_add_system(foe_world *world, const foe_system *system, void *context);

/* Whether any system has a hitbox out for the actor. */
bool foe_has_hitbox(const foe_world *world, foe_id id);

/* The context that a system was added with, or null if it is not in this world. */
void *foe_system_context(const foe_world *world, const foe_system *system);

/* The enemy's settings for a system in its world; the defaults if its archetype gave none. */
const void *foe_system_settings(const foe_enemy *enemy, const foe_system *system);

/*
 * Zeroed memory that stays where it is until the world is destroyed; null on failure.
 *
 * State and columns are part of the simulation: keep pointers and padding out of them. A column has
 * one item for each slot, zeroed when an actor takes the slot. Scratch is for pointers, and for
 * whatever can be worked out again from the state; see foe_restore_count.
 */
void *foe_allocate_state(foe_world *world, size_t size);
void *foe_allocate_column(foe_world *world, size_t item_size);
void *foe_allocate_scratch(foe_world *world, size_t size);

/* State whose length changes in play. To shorten it, lower `count`. */
typedef struct foe_array {
    void *items; /* they may move when it is extended, and when a snapshot is restored */
    uint32_t count;
} foe_array;

/* An empty array, which stays where it is until the world is destroyed; null on failure. */
foe_array *foe_allocate_array(foe_world *world, size_t item_size);

/* Adds zeroed items at the end, up to 16,777,216 in all. Gives the first; or null on failure. */
void *foe_extend_array(foe_world *world, foe_array *array, size_t count);

/*
 * Notes a number that shapes a system's work but is no part of its state, such as the size of a
 * grid. A snapshot fits only a world in which the same numbers were noted, in the same order.
 */
void foe_note_configuration(foe_world *world, float number);

/* An actor's index in every column. */
static inline uint32_t foe_slot_of(foe_id id)
{
    return (uint32_t)id;
}

/* The actor in a slot, or FOE_NO_ID. */
foe_id foe_id_in_slot(const foe_world *world, uint32_t slot);

/* Slots from this number on have never been used. */
uint32_t foe_slots_used(const foe_world *world);

FOE_END_C

#endif
