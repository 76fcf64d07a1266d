/*
 * Alarms that cost nothing while they wait. Those due within a turn of the wheel lie in a bucket
 * for their tick, and later ones in a heap. An alarm is never taken back: its owner keeps the true
 * deadline, and ignores an alarm that no longer matches it.
 */
#ifndef FOE_CORE_WHEEL_H
#define FOE_CORE_WHEEL_H

#include "heap.h"

enum { FOE_WHEEL_BUCKETS = 256, FOE_WHEEL_BATCH = 30 };

/* Buckets share one pool of chunks, linked by index plus one, so a burst is paid for only once. */
typedef struct foe_wheel_chunk {
    uint32_t next, count;
    uint32_t alarms[FOE_WHEEL_BATCH];
} foe_wheel_chunk;

typedef struct foe_far_alarm {
    uint32_t due, alarm;
} foe_far_alarm;

typedef struct foe_wheel {
    size_t room; /* alarms that can surely be added without allocating */
    struct {
        uint32_t first, last;
    } buckets[FOE_WHEEL_BUCKETS];
    foe_wheel_chunk *chunks;
    size_t chunks_made, chunks_in_use, chunk_capacity;
    uint32_t first_spare;
    foe_far_alarm *far;
    size_t far_count, far_capacity;
} foe_wheel;

typedef bool foe_alarm_test(const foe_world *world, uint32_t alarm, uint32_t due);

/* Makes `room` at least `count`. Drops the far alarms that fail `is_live` rather than grow. */
bool foe_wheel_reserve(foe_wheel *wheel, const foe_heap *heap, size_t count,
                       foe_alarm_test *is_live, const foe_world *world);

void foe_wheel_add_slowly(foe_wheel *wheel, uint32_t now, uint32_t due, uint32_t alarm);

/* There must be room, and `due` must be later than `now`. */
static inline void foe_wheel_add(foe_wheel *wheel, uint32_t now, uint32_t due, uint32_t alarm)
{
    wheel->room--;
    const uint32_t last = wheel->buckets[due % FOE_WHEEL_BUCKETS].last;
    if (due - now < FOE_WHEEL_BUCKETS && last && wheel->chunks[last - 1].count < FOE_WHEEL_BATCH) {
        foe_wheel_chunk *chunk = &wheel->chunks[last - 1];
        chunk->alarms[chunk->count++] = alarm;
    } else {
        foe_wheel_add_slowly(wheel, now, due, alarm);
    }
}

/* Removes up to FOE_WHEEL_BATCH of the alarms due now, and returns how many. Call it every tick. */
size_t foe_wheel_take(foe_wheel *wheel, uint32_t now, uint32_t *alarms);

void foe_wheel_free(foe_wheel *wheel, const foe_heap *heap);

#endif
