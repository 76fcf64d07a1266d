/* The things that the shaker does to a rig, each of which is one line of a test. */
#ifndef FOE_RIG_STIMULI_H
#define FOE_RIG_STIMULI_H

#include "rig.h"

typedef enum foe_stimulus_kind {
    FOE_STIMULUS_EVENT,    /* with `number` as its amount */
    FOE_STIMULUS_DISTANCE, /* in the game's unit */
    FOE_STIMULUS_WAIT,     /* in ticks */
    FOE_STIMULUS_HOLD_TOKEN,
    FOE_STIMULUS_GRANT_TOKEN,
    FOE_STIMULUS_REVIVE
} foe_stimulus_kind;

typedef struct foe_stimulus {
    foe_stimulus_kind kind;
    const foe_event_type *type;
    uint32_t number;
    uint32_t tag;
} foe_stimulus;

enum { FOE_MAX_OWN_EVENTS = 64 };

/* Picks stimuli for one brain, and counts the events that are thrown. */
typedef struct foe_thrower {
    foe_rig *rig;
    uint64_t dice;
    uint64_t events;
    const foe_event_type *own_events[FOE_MAX_OWN_EVENTS];
    uint32_t own_event_count;
    uint32_t farthest, health; /* that distances and amounts run up to */
} foe_thrower;

foe_thrower foe_thrower_for(foe_rig *rig, uint64_t seed);

/* Whether a state of the user's has no duration, so that there is no telling if it ever finishes.
 */
bool foe_is_own_untimed_state(const foe_rig *rig, const foe_state *state);

/* A whole number from 0 up to `count`. */
uint32_t foe_thrower_roll(foe_thrower *thrower, uint32_t count);

/* Something that could really happen to the enemy as it is now. */
foe_stimulus foe_thrower_pick(foe_thrower *thrower);

void foe_thrower_throw(foe_thrower *thrower, foe_stimulus stimulus);
void foe_thrower_send(foe_thrower *thrower, const foe_event_type *type);

/* Throws each event that it knows once, plausible or not. */
void foe_thrower_sweep(foe_thrower *thrower);

/* Adds the line of C that does the same. */
void foe_stimulus_write(foe_stimulus stimulus, const char *indent, foe_text *text);

/* The C expression for an event type. */
void foe_stimulus_write_type(const foe_event_type *type, foe_text *text);

#endif
