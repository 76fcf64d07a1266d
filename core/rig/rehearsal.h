/* A script of cues being tried on a rig, against the changes that the enemy made in its fight. */
#ifndef FOE_RIG_REHEARSAL_H
#define FOE_RIG_REHEARSAL_H

#include "diary.h"

/* How far a rig has got: through its own records, the fight's changes, and the script's tunings. */
typedef struct foe_standing {
    size_t records, changes, tunings;
    bool has_strayed;
} foe_standing;

typedef struct foe_rehearsal {
    const foe_diary *diary;
    const foe_world *untuned;
    foe_rig *rig;
    foe_id cast[FOE_CAST_SIZE];
    foe_standing standing;

    foe_cue *cues;
    size_t count, capacity;
    size_t prelude;      /* the first cues, which tune archetypes before the enemy is spawned */
    bool is_seeded;      /* as the enemy was */
    size_t change_count; /* of the fight's, that are to be made */
    uint32_t last_tick;  /* of the rig's clock */
    bool is_cut_short;   /* memory ran out */
} foe_rehearsal;

/* Starts again with a new rig, and runs the prelude. */
void foe_rehearsal_begin(foe_rehearsal *self);

/* Each returns whether the rig has made the fight's changes so far, and no other. */
bool foe_rehearsal_wait(foe_rehearsal *self, uint32_t tick);
bool foe_rehearsal_perform(foe_rehearsal *self, const foe_cue *cue);

/* The same, and whether it has made them all. */
bool foe_rehearsal_finish(foe_rehearsal *self);

/* Turns the diary's moments into a script, as far as the rig can follow it. */
void foe_rehearsal_compose(foe_rehearsal *self);

/* Takes out each cue, and each part of one, that makes no difference. */
void foe_rehearsal_trim(foe_rehearsal *self);

#endif
