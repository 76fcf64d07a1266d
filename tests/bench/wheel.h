/*
 * A timing wheel for the baselines: a list of enemies for each coming tick. Entries are never
 * removed. An enemy keeps its own deadline, and an entry that no longer matches it is skipped.
 */
#ifndef FOE_BENCH_WHEEL_H
#define FOE_BENCH_WHEEL_H

#include "tally.h"

/* More than the longest duration. */
enum { WHEEL_SLOTS = 128 };

typedef struct wheel_slot {
    uint32_t *ids;
    size_t count, capacity;
} wheel_slot;

static wheel_slot wheel[WHEEL_SLOTS];

ALWAYS_INLINE wheel_slot *wheel_slot_at(uint32_t tick)
{
    return &wheel[tick % WHEEL_SLOTS];
}

/* Returns the deadline. A duration of 0 starts no timer, and returns 0. */
ALWAYS_INLINE uint16_t wheel_start_timer(uint32_t id, uint32_t duration)
{
    if (duration == 0)
        return 0;
    const uint32_t deadline = current_tick + duration;
    wheel_slot *slot = wheel_slot_at(deadline);
    if (slot->count == slot->capacity)
        slot->ids = (uint32_t *)grow(slot->ids, &slot->capacity, sizeof *slot->ids);
    slot->ids[slot->count++] = id;
    return (uint16_t)deadline;
}

/* It keeps its memory for the next episode. */
static inline void wheel_clear(void)
{
    for (int i = 0; i < WHEEL_SLOTS; i++)
        wheel[i].count = 0;
}

#endif
