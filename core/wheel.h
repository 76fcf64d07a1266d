/*
 * Alarms that cost nothing while they wait. Those due within a turn of the wheel lie in a bucket
 * for their tick, and later ones in a heap. An alarm is never taken back: its owner keeps the true
 * deadline, and ignores an alarm that no longer matches it.
 */
#ifndef FOE_CORE_WHEEL_H
#define FOE_CORE_WHEEL_H

#include "heap.h"
#include "hints.h"

enum { FOE_WHEEL_BUCKETS = 256, FOE_WHEEL_BATCH = 30 };

/* Buckets share one pool of chunks, linked by index plus one, so a burst is paid for only once. */
typedef struct foe_wheel_chunk {
    uint32_t next, count;
    uint32_t alarms[FOE_WHEEL_BATCH];
} foe_wheel_chunk;

typedef struct foe_far_alarm {
    uint32_t due, alarm;
} foe_far_alarm;

/* With the chunks made and the far alarms, this is what a snapshot holds. */
typedef struct foe_wheel_state {
    struct {
        uint32_t first, last;
    } buckets[FOE_WHEEL_BUCKETS];
    size_t chunks_made, chunks_in_use;
    size_t far_count, far_kept; /* now, and after the last weeding */
    uint32_t first_spare;
} foe_wheel_state;

typedef struct foe_wheel {
    size_t room; /* alarms that can surely be added without allocating */
    foe_wheel_chunk *chunks;
    foe_far_alarm *far;
    size_t chunk_capacity, far_capacity;
    foe_wheel_state state;
} foe_wheel;

/* Make the arrays hold that many chunks and far alarms; and make `room` at least `count`. */
bool foe_wheel_hold(foe_wheel *wheel, const foe_heap *heap, size_t chunk_count, size_t far_count);
bool foe_wheel_reserve(foe_wheel *wheel, const foe_heap *heap, size_t count);

typedef bool foe_alarm_test(const foe_world *world, uint32_t alarm, uint32_t due);

/*
 * Drops the far alarms that fail `is_live`, whenever their number has doubled. When that is must
 * not depend on capacity, since a dead alarm that comes back to life fires ahead of its bucket.
 */
void foe_wheel_weed(foe_wheel *wheel, foe_alarm_test *is_live, const foe_world *world);

void foe_wheel_add_slowly(foe_wheel *wheel, uint32_t now, uint32_t due, uint32_t alarm);

/* There must be room, and `due` must be later than `now`. */
static inline void foe_wheel_add(foe_wheel *wheel, uint32_t now, uint32_t due, uint32_t alarm)
{
    wheel->room--;
    const uint32_t last = wheel->state.buckets[due % FOE_WHEEL_BUCKETS].last;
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
