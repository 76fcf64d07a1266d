/* Writes a recording as the fight goes. After a failure, which it reports, it writes no more. */
#ifndef FOE_SIM_RECORDER_H
#define FOE_SIM_RECORDER_H

#include "chronicle.h"
#include "recording.h"

typedef struct recorder recorder;

/* A file that is there already is first renamed to PATH.1, or the next number that is free. */
recorder *recorder_open(const char *path, const fight_def *def, const dossier *archetypes);

/* Returns whether all of it was written. `world` is null unless it stands at the recording's end.
 */
bool recorder_close(recorder *self, const foe_world *world);

/* Every call accepts a null recorder. */

/* Just before a step. */
void recorder_note_step(recorder *self, const foe_world *world, const player_input *input);

/* Just after a step or an entry: writes the decisions that are new in the chronicle. */
void recorder_note_decisions(recorder *self, const foe_world *world, const chronicle *events);

void recorder_note_entry(recorder *self, const journal_entry *entry);

/* Steps do this twice a second. What has been flushed outlives a crash. */
void recorder_flush(recorder *self);

/* All that came after the tick is undone, and the chronicle has been cut to match. */
void recorder_note_rewind(recorder *self, uint32_t tick, const chronicle *events);

#endif
