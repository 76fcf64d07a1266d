/* Snapshots to rewind to. Within a budget, the recent ones lie closest together. */
#ifndef FOE_SIM_HISTORY_H
#define FOE_SIM_HISTORY_H

#include <foe/foe.h>

enum { HISTORY_BUDGET = 256 << 20, HISTORY_MOST = 128, HISTORY_INTERVAL = 30 };

typedef struct history_stop {
    foe_snapshot *snapshot;
    uint32_t tick;
    size_t entries; /* of the journal, that had been applied */
} history_stop;

/* Starts as zero. The first stop is kept whatever its size. */
typedef struct history {
    history_stop stops[HISTORY_MOST]; /* in order of time */
    int count;
} history;

/* Takes a snapshot if one is due. */
void history_offer(history *self, foe_world *world, size_t entries);

/* The last stop on or before a tick; or null. */
const history_stop *history_find(const history *self, uint32_t tick);

/* Forgets what came after a tick. */
void history_cut(history *self, uint32_t tick);

size_t history_size(const history *self);
void history_free(history *self);

#endif
