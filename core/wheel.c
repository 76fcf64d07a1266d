#include "wheel.h"

#include <string.h>

/* Room made beyond what was asked for, so that most reservations are one comparison. */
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

FOE_APART bool foe_wheel_reserve(foe_wheel *wheel, const foe_heap *heap, size_t count)
{
    /* At worst, every bucket starts a new chunk for a single alarm. */
    const size_t room = count + SPARE_ROOM;
    const size_t chunks =
        wheel->state.chunks_in_use + FOE_WHEEL_BUCKETS + room / FOE_WHEEL_BATCH + 1;
    if (!foe_wheel_hold(wheel, heap, chunks, wheel->state.far_count + room))
        return false;
    wheel->room = room;
    return true;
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

FOE_APART void foe_wheel_add_slowly(foe_wheel *wheel, uint32_t now, uint32_t due, uint32_t alarm)
{
    if (due - now >= FOE_WHEEL_BUCKETS) {
        push_far(wheel, (foe_far_alarm){due, alarm});
        return;
    }
    const uint32_t bucket = due % FOE_WHEEL_BUCKETS;
    const uint32_t last = wheel->state.buckets[bucket].last;
    const uint32_t added = take_chunk(wheel);
    foe_wheel_chunk *chunk = &wheel->chunks[added - 1];
    chunk->next = 0;
    chunk->count = 1;
    chunk->alarms[0] = alarm;
    *(last ? &wheel->chunks[last - 1].next : &wheel->state.buckets[bucket].first) = added;
    wheel->state.buckets[bucket].last = added;
}

size_t foe_wheel_take(foe_wheel *wheel, uint32_t now, uint32_t *alarms)
{
    size_t count = 0;
    while (count < FOE_WHEEL_BATCH && wheel->state.far_count > 0 && wheel->far[0].due == now)
        alarms[count++] = pop_far(wheel);

    const uint32_t bucket = now % FOE_WHEEL_BUCKETS;
    const uint32_t first = wheel->state.buckets[bucket].first;
    if (count > 0 || !first)
        return count;

    foe_wheel_chunk *chunk = &wheel->chunks[first - 1];
    memcpy(alarms, chunk->alarms, sizeof chunk->alarms);
    wheel->state.buckets[bucket].first = chunk->next;
    if (!chunk->next)
        wheel->state.buckets[bucket].last = 0;
    chunk->next = wheel->state.first_spare;
    wheel->state.first_spare = first;
    wheel->state.chunks_in_use--;
    return chunk->count;
}

void foe_wheel_free(foe_wheel *wheel, const foe_heap *heap)
{
    foe_heap_free(heap, wheel->chunks);
    foe_heap_free(heap, wheel->far);
}
