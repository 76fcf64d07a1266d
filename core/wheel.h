/*
 * Alarms that cost nothing while they wait. Those due within a turn of the wheel lie in a bucket
 * for their tick, and later ones in a heap. An alarm is never taken back: its owner keeps the true
 * deadline, and ignores an alarm that no longer matches it.
 */
#ifndef FOE_CORE_WHEEL_H
#define FOE_CORE_WHEEL_H

#include "heap.h"
#include "hints.h"

enum { FOE_WHEEL_BUCKETS = 256, FOE_WHEEL_CHUNK = 31, FOE_WHEEL_BATCH = 8 * FOE_WHEEL_CHUNK };

/* Buckets share one pool of chunks, linked by index plus one, so a burst is paid for only once. */
typedef struct foe_wheel_chunk {
    uint32_t next;
    uint32_t alarms[FOE_WHEEL_CHUNK];
} foe_wheel_chunk;

/* Every chunk but the last is full. */
typedef struct foe_wheel_bucket {
    uint32_t first, last;
    uint32_t space; /* in the last */
} foe_wheel_bucket;

typedef struct foe_far_alarm {
    uint32_t due, alarm;
} foe_far_alarm;

/* With the chunks made and the far alarms, this is what a snapshot holds. */
typedef struct foe_wheel_state {
    foe_wheel_bucket buckets[FOE_WHEEL_BUCKETS];
    size_t chunks_made, chunks_in_use;
    size_t far_count, far_kept; /* now, and after the last weeding */
    uint32_t first_spare;
} foe_wheel_state;

typedef struct foe_wheel {
    foe_wheel_chunk *chunks;
    foe_far_alarm *far;
    size_t chunk_capacity, far_capacity;
    foe_wheel_state state;
} foe_wheel;

/* Makes the arrays hold that many chunks and far alarms. */
bool foe_wheel_hold(foe_wheel *wheel, const foe_heap *heap, size_t chunk_count, size_t far_count);

/* Whether `count` more alarms can surely be added without allocating; and making that so. */
bool foe_wheel_has_room(const foe_wheel *wheel, size_t count);
bool foe_wheel_reserve(foe_wheel *wheel, const foe_heap *heap, size_t count);

typedef bool foe_alarm_test(const foe_world *world, uint32_t alarm, uint32_t due);

/*
 * Drops the far alarms that fail `is_live`, whenever their number has doubled. When that is must
 * not depend on capacity, since a dead alarm that comes back to life fires ahead of its bucket.
 */
void foe_wheel_weed(foe_wheel *wheel, foe_alarm_test *is_live, const foe_world *world);

/* There must be room, and `due` must be later than `now`. */
void foe_wheel_add(foe_wheel *wheel, uint32_t now, uint32_t due, uint32_t alarm);

/* Adds an alarm if its bucket's last chunk has space, which uses up none of the wheel's room. */
static inline bool foe_wheel_slip_in(foe_wheel *wheel, uint32_t now, uint32_t due, uint32_t alarm)
{
    foe_wheel_bucket *bucket = &wheel->state.buckets[due % FOE_WHEEL_BUCKETS];
    if (FOE_RARELY(due - now >= FOE_WHEEL_BUCKETS || bucket->space == 0))
        return false;
    wheel->chunks[bucket->last - 1].alarms[FOE_WHEEL_CHUNK - bucket->space--] = alarm;
    return true;
}

/* Removes up to FOE_WHEEL_BATCH of the alarms due now, and returns how many. Call it every tick. */
size_t foe_wheel_take(foe_wheel *wheel, uint32_t now, uint32_t *alarms);

void foe_wheel_free(foe_wheel *wheel, const foe_heap *heap);

#endif
