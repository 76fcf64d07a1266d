/* The inside of a rig, for the files that make it, act on it, read it and shake it. */
#ifndef FOE_RIG_PRIVATE_H
#define FOE_RIG_PRIVATE_H

#include "text.h"

#include <foe/rig.h>

enum { FOE_RIG_MESSAGE_SIZE = 512 };

/* The part of a rig that a checkpoint puts back, beside its world. */
typedef struct foe_rig_progress {
    size_t record_count, records_told; /* the last by foe_rig_next_states */
    bool has_looped, has_erred;
} foe_rig_progress;

struct foe_rig {
    foe_world *world;
    foe_id enemy, target;
    uint32_t seed;
    bool has_seed;
    bool has_lacked_memory;

    /* The enemy's whole trace, copied out of the world's ring. */
    foe_trace_record *records;
    size_t record_capacity;
    uint64_t trace_cursor;
    foe_rig_progress progress;

    char error[FOE_RIG_MESSAGE_SIZE]; /* what spoiled it */
    foe_text path, next_states, calls, sent, story, errors;
};

/* Copies the records that are new. Call it after every turn, before the ring can wrap. */
void foe_rig_catch_up(foe_rig *rig);

/* Delivers what has been posted, and catches up. */
void foe_rig_deliver(foe_rig *rig);

/* Spoils the rig with the world's latest error, if a call that the test made has failed. */
void foe_rig_check(foe_rig *rig, foe_result result);

/* Makes room in an array for one more item. Null if it cannot, and then the array is as it was. */
void *foe_rig_grow(void *items, size_t count, size_t *capacity, size_t item_size);

foe_archetype_def foe_rig_without_controllers(const foe_archetype_def *def);

const foe_archetype_def *foe_rig_def(const foe_rig *rig);

/* Null if the archetype says nothing of the state. */
const foe_state_def *foe_rig_state_def(const foe_rig *rig, const foe_state *state);

/* Whether the state has a controller other than the rig's recording one. */
bool foe_rig_has_real_controller(const foe_rig *rig, const foe_state *state);

typedef struct foe_checkpoint {
    foe_snapshot *snapshot; /* null until the first save; destroy it afterwards */
    foe_rig_progress progress;
} foe_checkpoint;

/* Both spoil the rig on failure. */
void foe_rig_save(foe_rig *rig, foe_checkpoint *checkpoint);
void foe_rig_rewind(foe_rig *rig, const foe_checkpoint *checkpoint);

#endif
