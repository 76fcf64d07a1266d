/*
 * An archetype is data: a brain, controllers and numbers. It never holds a transition. Whatever an
 * archetype file can say, a definition can say too; to extend a definition, copy it.
 */
#ifndef FOE_ARCHETYPE_H
#define FOE_ARCHETYPE_H

#include <foe/brain.h>
#include <foe/controller.h>
#include <foe/system.h>
#include <foe/utility.h>

FOE_BEGIN_C

#define FOE_MAX_ARCHETYPES 65535
#define FOE_MAX_STATE_DEFS 32

/* What one state means for an archetype. A state with no def has no controller. */
typedef struct foe_state_def {
    const foe_state *state;
    const foe_controller *controller;
    const foe_value *values; /* for the controller's settings */
    float duration;
} foe_state_def;

typedef struct foe_system_def {
    const foe_system *system;
    const foe_value *values;
} foe_system_def;

/*
 * Start from foe_default_archetype_def, which has no name yet, the base brain and one plain attack,
 * "strike". foe_archetype_settings gives each number's range and meaning. Each array ends at the
 * first item whose first field is null.
 */
typedef struct foe_archetype_def {
    const char *name;
    const foe_brain *brain;
    const foe_value *values; /* for the settings of the brain and its bases */

    float health;
    float low_health;
    float poise;
    float poise_recovery;
    int tokens;
    float near_range;
    float far_range;
    float choice_margin;
    float choice_stay;

    const foe_controller *defence;
    const foe_value *defence_values;

    foe_state_def states[FOE_MAX_STATE_DEFS];
    foe_attack_def attacks[FOE_MAX_ATTACKS];
    foe_option options[FOE_MAX_OPTIONS];
    foe_system_def systems[FOE_MAX_SYSTEMS];
} foe_archetype_def;

extern const foe_setting foe_archetype_settings[];
extern const foe_setting foe_state_settings[];

foe_archetype_def foe_default_archetype_def(void);

/* Finds a state's def, adding one with the state's own duration if need be. Null if it is full. */
foe_state_def *foe_define_state(foe_archetype_def *def, const foe_state *state);

/* Checks and copies a definition, between steps. FOE_NO_ARCHETYPE on failure. */
foe_archetype_id foe_add_archetype(foe_world *world, const foe_archetype_def *def);

/*
 * Replaces the archetype of the same name, between steps. Its enemies take it up as in foe_become.
 * A running state gets its new duration, and fails if the brain no longer has it. On failure
 * nothing changes.
 */
foe_result foe_reload_archetype(foe_world *world, const foe_archetype_def *def);

/*
 * Reloads an archetype with one setting changed. The value's name is the keys that a file would
 * give, joined by dots: "health", "senses.hearing", "attacks.swing.windup", "states.chase.speed",
 * "options.slam.considerations.distance.to". A consideration goes by its input, or by its number
 * from 1. Enemies keep their choices, and a running attack goes on unless its own timing has
 * changed.
 */
foe_result foe_tune_archetype(foe_world *world, foe_archetype_id archetype, foe_value value);

/* The definition that it was made from, until it is reloaded; null for an unknown id. */
const foe_archetype_def *foe_archetype_def_of(const foe_world *world, foe_archetype_id archetype);

/* FOE_NO_ARCHETYPE if there is none, which is not an error. */
foe_archetype_id foe_find_archetype(const foe_world *world, const char *name);

/* Walks the archetypes as they were added: start with FOE_NO_ARCHETYPE, and stop on it. */
foe_archetype_id foe_next_archetype(const foe_world *world, foe_archetype_id after);

/* Lasts as long as the world. Null for an unknown id. */
const char *foe_archetype_name(const foe_world *world, foe_archetype_id archetype);

foe_archetype_id foe_archetype_of(const foe_enemy *enemy);

FOE_END_C

#endif
