#include "tally.h"

#include <stdlib.h>
#include <string.h>

static void count_one(foe_world *world, tally_row *row, const char *name, bool is_attack)
{
    for (size_t i = 0; i < row->length; i++) {
        if (row->counts[i].is_attack == is_attack && strcmp(row->counts[i].name, name) == 0) {
            row->counts[i].count++;
            return;
        }
    }
    tally_count *counts = realloc(row->counts, (row->length + 1) * sizeof *counts);
    if (!counts) {
        foe_report_error(world, FOE_ERROR_MEMORY, "out of memory for the tally");
        return;
    }
    row->counts = counts;
    counts[row->length++] = (tally_count){name, is_attack, 1};
}

static bool make_row(tally *self, foe_world *world, foe_archetype_id archetype)
{
    if (archetype < self->length)
        return true;
    tally_row *rows = realloc(self->rows, ((size_t)archetype + 1) * sizeof *rows);
    if (!rows) {
        foe_report_error(world, FOE_ERROR_MEMORY, "out of memory for the tally");
        return false;
    }
    for (self->rows = rows; self->length <= archetype; self->length++)
        rows[self->length] = (tally_row){0};
    return true;
}

static void count_entry(foe_world *world, const foe_event *event, void *context)
{
    tally *self = context;
    const foe_archetype_id archetype = foe_archetype_of(foe_find(world, event->subject));
    if (!archetype || !make_row(self, world, archetype))
        return;
    count_one(world, &self->rows[archetype], event->state->name, false);
    if (event->attack)
        count_one(world, &self->rows[archetype], event->attack, true);
}

bool tally_start(tally *self, foe_world *world)
{
    *self = (tally){0};
    return foe_listen(world, FOE_EVENT_STATE_ENTERED, count_entry, self);
}

void tally_free(tally *self)
{
    for (size_t i = 0; i < self->length; i++)
        free(self->rows[i].counts);
    free(self->rows);
    *self = (tally){0};
}
