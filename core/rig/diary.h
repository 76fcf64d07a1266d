/* What a diary has noted, for the files that turn it into a test. */
#ifndef FOE_RIG_DIARY_H
#define FOE_RIG_DIARY_H

#include "cues.h"

#include <foe/diary.h>

/* A moment at which something reached the enemy from outside, or what it knew changed. */
typedef struct foe_moment {
    foe_cue cue;           /* on the world's clock, and with the event's own source */
    foe_relation relation; /* of that source */
    foe_relation target_relation;
    foe_facts facts; /* once the brain had dealt with it */
    float health, target_health;
    bool was_offered; /* a token */
    bool ends_turn, tells_of_health;
} foe_moment;

typedef struct foe_change {
    uint32_t tick;
    const foe_state *state;
    const char *attack;
} foe_change;

typedef struct foe_tuning {
    struct foe_tuning *next;
    char setting[FOE_SETTING_PATH_SIZE];
} foe_tuning;

struct foe_diary {
    foe_world *world;
    foe_id id;
    foe_listener_id listener;
    uint64_t cursor;
    const char *archetype; /* at birth; null until then */
    uint32_t seed, last_tick;
    foe_moment latest;
    foe_moment *moments;
    size_t moment_count, moment_capacity;
    foe_change *changes; /* the first is its birth */
    size_t change_count, change_capacity;
    foe_tuning *tunings; /* which hold the cues' texts */
    bool is_cut_short;   /* memory ran out */
};

#endif
