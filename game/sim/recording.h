/* A fight in a file: compressed JSON Lines. docs/recordings.md gives the format. */
#ifndef FOE_SIM_RECORDING_H
#define FOE_SIM_RECORDING_H

#include "journal.h"

enum {
    RECORDING_FORMAT = 1,
    RECORDING_MOST_BYTES = 256 << 20, /* before compression */
    RECORDING_LONGEST_LINE = 32 << 20,
    RECORDING_MOST_TICKS = 24 * 60 * 60 * FIGHT_TICK_RATE
};

/* An enemy entered a state. `attack` is null unless that is Attack. */
typedef struct recording_decision {
    uint32_t tick;
    foe_id id;
    const char *archetype, *state, *attack;
} recording_decision;

/* Of the world after that tick, and after all that was done to it then. */
typedef struct recording_hash {
    uint32_t tick;
    uint64_t hash;
} recording_hash;

/* Only the way that the fight finally went: what a rewind undid is left out. */
typedef struct recording {
    char version[FOE_NAME_SIZE]; /* of the foe that made it */
    uint64_t seed;
    const foe_file *scene;
    const dossier *archetypes;
    fight_extra *extras;
    size_t extra_count;
    journal journal;
    recording_decision *decisions;
    size_t decision_count, decision_capacity;
    recording_hash *hashes;
    size_t hash_count, hash_capacity;
    bool is_whole; /* its recorder was closed, and did not crash */

    dossier *dossiers;
    struct json_t *names;
} recording;

/* Null, with the error reported, for a file that is missing, damaged, too large or too new. */
recording *recording_read(const char *path, foe_report *report);
void recording_destroy(recording *self);

/* The words of the format; null after the last. */
const char *recording_poke_name(int kind);
const char *recording_move_name(int move);

#endif
