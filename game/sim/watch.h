/* Notices when the files and plugins of a roster have been written. */
#ifndef FOE_SIM_WATCH_H
#define FOE_SIM_WATCH_H

#include "roster.h"

/* A change is told at the second look that finds it, by when its writer has most likely finished.
 */
enum { WATCH_INTERVAL_MS = 150 };

typedef struct watch {
    const roster_sources *sources;
    uint64_t told, seen; /* stamps */
} watch;

/* Start it before the roster is loaded, so that no change falls in between. */
watch watch_start(const roster_sources *sources);

/* True once for each change. */
bool watch_look(watch *self);

#endif
