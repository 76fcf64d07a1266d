/*
 * A snapshot is the whole simulation at one moment: actors, timers, pending events, tokens, random
 * streams and all the memory that core handed out. It is an object in memory, for rollback and
 * rewind, and not a file. Listeners, the trace and the catalog are no part of it.
 */
#ifndef FOE_SNAPSHOT_H
#define FOE_SNAPSHOT_H

#include <foe/types.h>

FOE_BEGIN_C

typedef struct foe_snapshot foe_snapshot;

/* Takes a new one, between steps; null on failure. It may outlive the world, but not its allocator.
 */
foe_snapshot *foe_snapshot_create(foe_world *world);
void foe_snapshot_destroy(foe_snapshot *snapshot);

/* Takes it again, reusing its memory. On failure it still holds what it did. */
foe_result foe_snapshot_update(foe_snapshot *snapshot, foe_world *world);

/* The bytes that it holds. */
size_t foe_snapshot_size(const foe_snapshot *snapshot);

/*
 * Puts a world back to the snapshot, between steps, and runs no callback. It may be another world,
 * if it has the same definition apart from its seed, trace and callbacks, the same systems, and the
 * same archetypes under the same ids. Otherwise it is refused, and the world stays as it was.
 *
 * Ids are given out again as they were the first time, so forget those of actors spawned since.
 */
foe_result foe_world_restore(foe_world *world, const foe_snapshot *snapshot);

/* How often the world has been restored. A system compares it to learn that its scratch is stale.
 */
uint64_t foe_restore_count(const foe_world *world);

FOE_END_C

#endif
