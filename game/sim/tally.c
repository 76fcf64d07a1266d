#include "tally.h"

#include <stdlib.h>

static void count_one(foe_world *world, tally_row *row, const char *name, bool is_attack)
{
    for (size_t i = 0; i < row->length; i++) {
        if (row->counts[i].name == name && row->counts[i].is_attack == is_attack) {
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

static void count_entry(foe_world *world, const foe_event *event, void *context)
{
    const tally *self = context;
    const foe_archetype_id archetype = foe_archetype_of(foe_find(world, event->subject));
    if (!archetype || archetype >= self->length)
        return;
    count_one(world, &self->rows[archetype], event->state->name, false);
    if (event->attack)
        count_one(world, &self->rows[archetype], event->attack, true);
}

bool tally_start(tally *self, foe_world *world)
{
    size_t length = 1;
    for (foe_archetype_id id = 0; (id = foe_next_archetype(world, id));)
        length = (size_t)id + 1;
    self->rows = calloc(length, sizeof *self->rows);
    self->length = self->rows ? length : 0;
    return self->rows && foe_listen(world, FOE_EVENT_STATE_ENTERED, count_entry, self);
}

void tally_free(tally *self)
{
    for (size_t i = 0; i < self->length; i++)
        free(self->rows[i].counts);
    free(self->rows);
    *self = (tally){0};
}
