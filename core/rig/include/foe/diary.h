/*
 * A diary notes all that one enemy meets in a real fight, and writes it out as a Criterion test:
 * the events and facts as calls on a rig, and the states that it entered as assertions. It tries
 * the test on a rig as it writes, and leaves out each call that makes no difference.
 */
#ifndef FOE_DIARY_H
#define FOE_DIARY_H

#include <foe/rig.h>

FOE_BEGIN_C

typedef struct foe_diary foe_diary;

/*
 * The world must have a trace, long enough for all that happens in a tick. Open the diary before
 * the enemy's first event is delivered, or even before it is spawned. Null on failure.
 */
foe_diary *foe_diary_create(foe_world *world, foe_id id);

/* Before the world is destroyed. */
void foe_diary_destroy(foe_diary *diary);

/* The enemy's archetype at its birth; null until then. */
const char *foe_diary_archetype(const foe_diary *diary);

/* Call the first after each step or flush, and the second just before each foe_tune_archetype. */
void foe_diary_note(foe_diary *diary);
void foe_diary_note_tuning(foe_diary *diary, foe_archetype_id archetype, foe_value value);

typedef struct foe_diary_test {
    char *text; /* for free; null if the enemy was never spawned, or memory ran out */
    size_t calls, changes;

    /* The last tick that the test covers. It is early if the rig could not follow any further. */
    uint32_t last_tick;
    bool is_whole;
} foe_diary_test;

/*
 * `untuned` is any world with the archetypes as they were at first. `load` is the C statement that
 * loads the same into the world of `rig`. Include <foe/criterion.h> above the text.
 */
foe_diary_test foe_diary_write(const foe_diary *diary, const foe_world *untuned, const char *load);

FOE_END_C

#endif
