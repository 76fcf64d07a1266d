#include "history.h"

#include <math.h>
#include <string.h>

/* Stops this many ticks old lie twice as far apart as the newest. */
enum { RECENT_TICKS = 3600 };

size_t history_size(const history *self)
{
    size_t size = 0;
    for (int i = 0; i < self->count; i++)
        size += foe_snapshot_size(self->stops[i].snapshot);
    return size;
}

/* Takes out the stop that leaves the smallest gap for its age, and hands its snapshot over. */
static foe_snapshot *thin_out(history *self, uint32_t now)
{
    int least = 1;
    double smallest = HUGE_VAL;
    for (int i = 1; i < self->count; i++) {
        const uint32_t next = i + 1 < self->count ? self->stops[i + 1].tick : now;
        const double age = (double)(now - self->stops[i].tick) / RECENT_TICKS;
        const double gap = (next - self->stops[i - 1].tick) / (1 + age * age);
        least = gap < smallest ? i : least;
        smallest = gap < smallest ? gap : smallest;
    }
    foe_snapshot *spare = self->stops[least].snapshot;
    self->count--;
    memmove(&self->stops[least], &self->stops[least + 1],
            (size_t)(self->count - least) * sizeof *self->stops);
    return spare;
}

void history_offer(history *self, foe_world *world, size_t entries)
{
    const uint32_t now = foe_world_tick(world);
    const history_stop *last = self->count > 0 ? &self->stops[self->count - 1] : NULL;
    if (last && now < last->tick + HISTORY_INTERVAL)
        return;

    /* A snapshot keeps an eighth more memory than it fills, and the next may be a little larger. */
    const size_t needed = last ? foe_snapshot_size(last->snapshot) : 0;
    const size_t room = (size_t)HISTORY_BUDGET / 5 * 4;
    foe_snapshot *snapshot = NULL;
    while (self->count > 1 && (self->count == HISTORY_MOST || history_size(self) + needed > room)) {
        foe_snapshot_destroy(snapshot);
        snapshot = thin_out(self, now);
    }
    if (history_size(self) + needed <= room && !snapshot)
        snapshot = foe_snapshot_create(world);
    else if (snapshot && foe_snapshot_update(snapshot, world) != FOE_OK) {
        foe_snapshot_destroy(snapshot);
        snapshot = NULL;
    }
    if (snapshot)
        self->stops[self->count++] = (history_stop){snapshot, now, entries};
}

const history_stop *history_find(const history *self, uint32_t tick)
{
    int count = self->count;
    while (count > 0 && self->stops[count - 1].tick > tick)
        count--;
    return count > 0 ? &self->stops[count - 1] : NULL;
}

void history_cut(history *self, uint32_t tick)
{
    while (self->count > 0 && self->stops[self->count - 1].tick > tick)
        foe_snapshot_destroy(self->stops[--self->count].snapshot);
}

void history_free(history *self)
{
    while (self->count > 0)
        foe_snapshot_destroy(self->stops[--self->count].snapshot);
}
