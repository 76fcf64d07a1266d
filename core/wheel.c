#include "wheel.h"

#include <string.h>

/* Room made beyond what was asked for, so that a late burst in a small fight allocates nothing. */
enum { SPARE_ROOM = 128 };

/* Compares by difference, so that the clock may wrap. */
static bool is_sooner(foe_far_alarm a, foe_far_alarm b)
{
    return a.due != b.due ? a.due - b.due > UINT32_MAX / 2 : a.alarm < b.alarm;
}

static void push_far(foe_wheel *wheel, foe_far_alarm alarm)
{
    size_t at = wheel->state.far_count++;
    for (; at > 0 && is_sooner(alarm, wheel->far[(at - 1) / 2]); at = (at - 1) / 2)
        wheel->far[at] = wheel->far[(at - 1) / 2];
    wheel->far[at] = alarm;
}

static uint32_t pop_far(foe_wheel *wheel)
{
    foe_far_alarm *far = wheel->far;
    const uint32_t soonest = far[0].alarm;
    const foe_far_alarm moved = far[--wheel->state.far_count];
    size_t at = 0;
    for (size_t child = 1; child < wheel->state.far_count; at = child, child = 2 * at + 1) {
        child += child + 1 < wheel->state.far_count && is_sooner(far[child + 1], far[child]);
        if (!is_sooner(far[child], moved))
            break;
        far[at] = far[child];
    }
    far[at] = moved;
    return soonest;
}

void foe_wheel_weed(foe_wheel *wheel, foe_alarm_test *is_live, const foe_world *world)
{
    const size_t count = wheel->state.far_count;
    if (count < 2 * wheel->state.far_kept + SPARE_ROOM)
        return;
    wheel->state.far_count = 0;
    for (size_t i = 0; i < count; i++)
        if (is_live(world, wheel->far[i].alarm, wheel->far[i].due))
            push_far(wheel, wheel->far[i]);
    wheel->state.far_kept = wheel->state.far_count;
}

bool foe_wheel_hold(foe_wheel *wheel, const foe_heap *heap, size_t chunk_count, size_t far_count)
{
    foe_wheel_chunk *chunks =
        foe_heap_grow(heap, wheel->chunks, &wheel->chunk_capacity, chunk_count, sizeof *chunks);
    if (!chunks)
        return false;
    wheel->chunks = chunks;
    foe_far_alarm *far =
        foe_heap_grow(heap, wheel->far, &wheel->far_capacity, far_count, sizeof *far);
    if (far)
        wheel->far = far;
    return far != NULL;
}

/* At worst, every bucket starts a new chunk for a single alarm. */
static size_t chunks_needed(const foe_wheel *wheel, size_t count)
{
    return wheel->state.chunks_in_use + FOE_WHEEL_BUCKETS + count / FOE_WHEEL_CHUNK + 1;
}

bool foe_wheel_has_room(const foe_wheel *wheel, size_t count)
{
    return chunks_needed(wheel, count) <= wheel->chunk_capacity &&
           wheel->state.far_count + count <= wheel->far_capacity;
}

bool foe_wheel_reserve(foe_wheel *wheel, const foe_heap *heap, size_t count)
{
    const size_t room = count + SPARE_ROOM;
    return foe_wheel_has_room(wheel, count) ||
           foe_wheel_hold(wheel, heap, chunks_needed(wheel, room), wheel->state.far_count + room);
}

static uint32_t take_chunk(foe_wheel *wheel)
{
    wheel->state.chunks_in_use++;
    const uint32_t spare = wheel->state.first_spare;
    if (!spare)
        return (uint32_t)++wheel->state.chunks_made;
    wheel->state.first_spare = wheel->chunks[spare - 1].next;
    return spare;
}

static void extend_bucket(foe_wheel *wheel, foe_wheel_bucket *bucket)
{
    const uint32_t added = take_chunk(wheel);
    wheel->chunks[added - 1].next = 0;
    *(bucket->last ? &wheel->chunks[bucket->last - 1].next : &bucket->first) = added;
    bucket->last = added;
    bucket->space = FOE_WHEEL_CHUNK;
}

void foe_wheel_add(foe_wheel *wheel, uint32_t now, uint32_t due, uint32_t alarm)
{
    if (due - now >= FOE_WHEEL_BUCKETS)
        push_far(wheel, (foe_far_alarm){due, alarm});
    else
        while (!foe_wheel_slip_in(wheel, now, due, alarm))
            extend_bucket(wheel, &wheel->state.buckets[due % FOE_WHEEL_BUCKETS]);
}

/* Empties the bucket's first chunk into `alarms`, and returns how many it held. */
static size_t shorten_bucket(foe_wheel *wheel, foe_wheel_bucket *bucket, uint32_t *alarms)
{
    const uint32_t first = bucket->first;
    foe_wheel_chunk *chunk = &wheel->chunks[first - 1];
    const size_t count = FOE_WHEEL_CHUNK - (chunk->next ? 0 : bucket->space);
    memcpy(alarms, chunk->alarms, sizeof chunk->alarms);
    bucket->first = chunk->next;
    if (!chunk->next)
        *bucket = (foe_wheel_bucket){0};
    chunk->next = wheel->state.first_spare;
    wheel->state.first_spare = first;
    wheel->state.chunks_in_use--;
    return count;
}

size_t foe_wheel_take(foe_wheel *wheel, uint32_t now, uint32_t *alarms)
{
    size_t count = 0;
    while (count < FOE_WHEEL_BATCH && wheel->state.far_count > 0 && wheel->far[0].due == now)
        alarms[count++] = pop_far(wheel);
    foe_wheel_bucket *bucket = &wheel->state.buckets[now % FOE_WHEEL_BUCKETS];
    while (bucket->first && count + FOE_WHEEL_CHUNK <= FOE_WHEEL_BATCH)
        count += shorten_bucket(wheel, bucket, alarms + count);
    return count;
}

void foe_wheel_free(foe_wheel *wheel, const foe_heap *heap)
{
    foe_heap_free(heap, wheel->chunks);
    foe_heap_free(heap, wheel->far);
}
