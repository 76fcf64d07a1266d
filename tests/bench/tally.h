/*
 * The entry and exit actions that every contender must perform. Each file that includes this has a
 * tally of its own, so that the compiler can see every use of it.
 */
#ifndef FOE_BENCH_TALLY_H
#define FOE_BENCH_TALLY_H

#include "decide.h"

#include <string.h>

/* For the few lines of a transition, which a hand-written brain would spell out in place. */
#define ALWAYS_INLINE static inline __attribute__((always_inline))

static uint32_t current_tick;

static struct {
    uint64_t entries[STAGE_COUNT];
    uint64_t chases_ended, strikes_ended, damage;
    uint64_t trace; /* who entered what and when, whatever the order within a tick */
} tally;

ALWAYS_INLINE void tally_entry(uint32_t id, stage entered)
{
    tally.entries[entered]++;
    tally.trace += (uint64_t)(id + 1) * (8 * current_tick + entered + 1);
    if (entered == ACTIVE)
        tally.damage += 10 + (id & 3);
}

ALWAYS_INLINE void tally_exit(stage left)
{
    if (left == CHASE)
        tally.chases_ended++;
    if (left == ACTIVE)
        tally.strikes_ended++;
}

static inline void tally_clear(void)
{
    memset(&tally, 0, sizeof tally);
}

/* FNV-1a, a word at a time. */
static inline uint64_t tally_checksum(void)
{
    uint64_t words[sizeof tally / sizeof(uint64_t)];
    memcpy(words, &tally, sizeof words);
    uint64_t hash = 0xCBF29CE484222325;
    for (size_t i = 0; i < sizeof words / sizeof *words; i++)
        hash = (hash ^ words[i]) * 0x100000001B3;
    return hash;
}

#endif
