/* All that has been done to a fight from outside. With the fight's start, it gives the fight again.
 */
#ifndef FOE_SIM_JOURNAL_H
#define FOE_SIM_JOURNAL_H

#include "dossier.h"
#include "poke.h"

/* The input of the step that ends on `tick`, and of later ones until another. */
typedef struct journal_input {
    uint32_t tick;
    player_input input;
} journal_input;

/* What was done once the clock stood at `tick`: a reload if it has either dossier, or else a poke.
 */
typedef struct journal_entry {
    uint32_t tick;
    poke change;
    const dossier *recorded; /* as a recording has them, for other files to stand in for */
    const dossier *loaded;   /* what came of that */
} journal_entry;

/* Starts as zero. */
typedef struct journal {
    uint32_t length; /* in ticks */
    journal_input *inputs;
    size_t input_count, input_capacity;
    journal_entry *entries;
    size_t entry_count, entry_capacity;
} journal;

/* Each goes at the end. They return false when out of memory. */
bool journal_add_input(journal *self, uint32_t tick, const player_input *input);
bool journal_add_entry(journal *self, const journal_entry *entry);

player_input journal_input_at(const journal *self, uint32_t tick);

/* Forget the inputs, and the entries, that came after a tick. */
void journal_cut_inputs(journal *self, uint32_t tick);
void journal_cut_entries(journal *self, uint32_t tick);

void journal_free(journal *self);

bool journal_same_input(const player_input *a, const player_input *b);

static inline bool journal_is_reload(const journal_entry *entry)
{
    return entry->recorded || entry->loaded;
}

#endif
