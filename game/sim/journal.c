#include "journal.h"

#include "list.h"

#include <string.h>

/* 0 and -0 are not the same here, since they can lead to other bits. */
static bool same_number(float a, float b)
{
    return a == b && signbit(a) == signbit(b);
}

bool journal_same_input(const player_input *a, const player_input *b)
{
    return same_number(a->move.x, b->move.x) && same_number(a->move.y, b->move.y) &&
           same_number(a->aim.x, b->aim.x) && same_number(a->aim.y, b->aim.y) &&
           memcmp(a->wants, b->wants, sizeof a->wants) == 0 && a->sneak == b->sneak;
}

bool journal_add_input(journal *self, uint32_t tick, const player_input *input)
{
    const player_input latest = journal_input_at(self, tick);
    if (!journal_same_input(&latest, input)) {
        journal_input *inputs =
            list_grow(self->inputs, self->input_count, &self->input_capacity, sizeof *inputs);
        if (!inputs)
            return false;
        self->inputs = inputs;
        inputs[self->input_count++] = (journal_input){tick, *input};
    }
    self->length = tick;
    return true;
}

bool journal_add_entry(journal *self, const journal_entry *entry)
{
    journal_entry *entries =
        list_grow(self->entries, self->entry_count, &self->entry_capacity, sizeof *entries);
    if (!entries)
        return false;
    self->entries = entries;
    entries[self->entry_count++] = *entry;
    return true;
}

/* How many of the inputs begin on that tick or before. */
static size_t count_inputs(const journal *self, uint32_t tick)
{
    size_t low = 0;
    for (size_t high = self->input_count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (self->inputs[middle].tick <= tick)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

player_input journal_input_at(const journal *self, uint32_t tick)
{
    const size_t count = count_inputs(self, tick);
    return count > 0 ? self->inputs[count - 1].input : (player_input){0};
}

void journal_cut_inputs(journal *self, uint32_t tick)
{
    self->input_count = count_inputs(self, tick);
    self->length = tick;
}

void journal_cut_entries(journal *self, uint32_t tick)
{
    while (self->entry_count > 0 && self->entries[self->entry_count - 1].tick > tick)
        self->entry_count--;
}

void journal_free(journal *self)
{
    free(self->inputs);
    free(self->entries);
    *self = (journal){0};
}
