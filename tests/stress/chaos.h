/* Random calls of the whole public API, with arguments that are as often bad as not. */
#ifndef FOE_STRESS_CHAOS_H
#define FOE_STRESS_CHAOS_H

#include "stress.h"

#include <foe/brains.h>
#include <foe/controllers.h>

enum { CHAOS_MEMORY = 16, CHAOS_ARCHETYPES = 4 };

/* What the callbacks have seen of one actor. It is a column, so that it rolls back with the world.
 */
typedef struct chaos_witness {
    int32_t open_controllers[2]; /* enters less exits, by role */
    uint32_t phase;
    uint32_t sees_target;
} chaos_witness;

typedef struct chaos_state {
    foe_world *world;
    uint64_t dice, calls;
    int calls_left; /* that callbacks may yet make, before the outermost call returns */
    int depth;      /* of calls made by callbacks */
    chaos_witness *witnesses;

    /* Handles that were good once. */
    foe_id ids[CHAOS_MEMORY];
    foe_enemy *enemies[CHAOS_MEMORY];
    foe_listener_id listeners[CHAOS_MEMORY];
    foe_snapshot *snapshot;
    uint64_t snapshot_hash;
} chaos_state;

extern chaos_state chaos;

/* One draw of each kind of argument. */
typedef struct chaos_arguments {
    foe_world *world;
    foe_enemy *enemy;
    foe_id id, other;
    const foe_state *state;
    const char *attack;
    foe_archetype_id archetype;
    float number, second_number;
    int whole;
    foe_vec2 point, vector;
    foe_event event;
} chaos_arguments;

uint32_t chaos_roll(uint32_t count);
chaos_arguments chaos_draw_arguments(void);

void chaos_read_enemy(const chaos_arguments *given);
void chaos_read_world(const chaos_arguments *given);
void chaos_read_tables(const chaos_arguments *given);
void chaos_call(void);

/* Sometimes makes a call; for callbacks. */
void chaos_meddle(void);

/* A random archetype under one of the fixed names, made of the parts below. It may be a bad one. */
foe_archetype_def chaos_archetype(uint32_t index);
const char *chaos_archetype_name(uint32_t index);
const foe_controller *chaos_controller(foe_role role);
const foe_state *chaos_state_or_null(void);
const foe_event_type *chaos_event_type_or_null(void);
float chaos_number(void);

extern const foe_system chaos_system;
foe_listener chaos_listen;

/* Rule 1: each controller that has entered, and no other, is owed an exit. */
void chaos_check_witnesses(void);

#endif
