/* Archetypes as the runtime uses them: checked, in ticks and the game's units, and indexed by code.
 */
#ifndef FOE_CORE_ARCHETYPES_H
#define FOE_CORE_ARCHETYPES_H

#include "heap.h"
#include "memories.h"
#include "registry.h"

#include <foe/archetype.h>

enum { FOE_MAX_BRAIN_DEPTH = 8 };

typedef struct foe_binding {
    const foe_controller *controller;
    const void *settings;
} foe_binding;

typedef struct foe_bound_state {
    foe_binding movement;
    uint32_t ticks;
} foe_bound_state;

typedef struct foe_bound_attack {
    foe_attack_def def;
    foe_binding binding;
    uint32_t phase_ticks[FOE_PHASE_RECOVERY + 1];
    uint32_t cooldown_ticks, aim_ticks, limit_ticks;
    uint16_t name;
} foe_bound_attack;

typedef struct foe_bound_brain {
    const foe_brain *brain;
    const void *settings;
    size_t memory_offset;
} foe_bound_brain;

typedef struct foe_bound_handler {
    foe_handler *handler; /* null ends the handlers of one event type */
    const foe_brain *brain;
} foe_bound_handler;

typedef struct foe_bound_system {
    const foe_system *system;
    const void *settings;
} foe_bound_system;

/* The allocations that an archetype owns. */
typedef struct foe_holding foe_holding;

typedef struct foe_archetype {
    uint16_t first_handler[FOE_CODE_COUNT]; /* by event type; 0 if the brain does not listen */
    const foe_bound_handler *handlers;
    uint8_t state_index[FOE_CODE_COUNT]; /* by state; 0 if the archetype says nothing of it */
    foe_bound_state states[FOE_MAX_STATE_DEFS + 1];
    foe_bound_attack attacks[FOE_MAX_ATTACKS];
    foe_bound_brain brains[FOE_MAX_BRAIN_DEPTH];
    foe_bound_system systems[FOE_MAX_SYSTEMS];
    const foe_option *options;
    foe_binding defence;
    uint8_t state_count, attack_count, brain_count, system_count, option_count;

    float health, low_health, poise, near_range, far_range, choice_margin;
    uint32_t poise_ticks, stay_ticks;
    int tokens;

    const foe_archetype_def *def; /* as the game gave it */
    uint64_t bindings_print, rest_print;
    uint16_t name;
    uint16_t family;       /* the archetype that the game added */
    uint16_t next_variant; /* in that family */
    foe_holding *holdings;
} foe_archetype;

typedef struct foe_archetypes {
    foe_archetype **items; /* by id; null at 0, and where a reload dropped a variant */
    size_t count, capacity;
} foe_archetypes;

/* Checks and compiles a definition, and widens the enemies' memory to fit it. */
foe_result foe_archetype_build(foe_world *world, const foe_archetype_def *def,
                               foe_archetype **built);

/* Binds a controller, or none, keeping its settings in `owner`. `place` starts error messages. */
foe_result foe_archetype_bind(foe_world *world, foe_archetype *owner, const char *place,
                              foe_role role, const foe_controller *controller,
                              const foe_value *values, foe_binding *binding);

/* Keeps a deep copy of the definition that the archetype has just been built from. */
foe_result foe_archetype_keep_def(foe_world *world, foe_archetype *archetype,
                                  const foe_archetype_def *given);

/* Zeroed memory that is freed with the archetype. Null, reported, on failure. */
void *foe_archetype_hold(foe_world *world, foe_archetype *owner, size_t size);
void foe_archetype_free(const foe_heap *heap, foe_archetype *archetype);

/* The index of the attack of that name, or -1. */
int foe_archetype_attack(const foe_archetype *archetype, const char *name);

bool foe_archetypes_init(foe_archetypes *archetypes, const foe_heap *heap);

/* Takes the archetype over and gives it an id; frees it on failure. */
foe_result foe_archetypes_store(foe_world *world, foe_archetype *archetype, uint16_t *id);

/* Null unless the id is one that foe_add_archetype returned. */
const foe_archetype *foe_archetypes_find(const foe_archetypes *archetypes, foe_archetype_id id);

void foe_archetypes_free(foe_archetypes *archetypes, const foe_heap *heap);

#endif
