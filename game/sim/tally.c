#include "tally.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* This and the next make what they do not find, and give null when out of memory. */
static tally_count *count_for(tally_row *row, const char *name, bool is_attack)
{
    for (size_t i = 0; row && i < row->length; i++)
        if (row->counts[i].is_attack == is_attack && strcmp(row->counts[i].name, name) == 0)
            return &row->counts[i];

    tally_count *counts = row ? realloc(row->counts, (row->length + 1) * sizeof *counts) : NULL;
    if (!counts)
        return NULL;
    row->counts = counts;
    counts[row->length] = (tally_count){.is_attack = is_attack};
    (void)snprintf(counts[row->length].name, FOE_NAME_SIZE, "%s", name);
    return &counts[row->length++];
}

static tally_row *row_for(tally *self, size_t archetype, const char *name)
{
    if (archetype >= self->length) {
        tally_row *rows = realloc(self->rows, (archetype + 1) * sizeof *rows);
        if (!rows)
            return NULL;
        for (self->rows = rows; self->length <= archetype; self->length++)
            rows[self->length] = (tally_row){0};
    }
    tally_row *row = &self->rows[archetype];
    if (row->archetype[0] == '\0')
        (void)snprintf(row->archetype, FOE_NAME_SIZE, "%s", name);
    return row;
}

static tally_row *row_of(tally *self, foe_world *world, const foe_enemy *enemy)
{
    const foe_archetype_id archetype = foe_archetype_of(enemy);
    return row_for(self, archetype, foe_archetype_name(world, archetype));
}

static bool add_to_row(tally_row *row, const char *name, const tally_count *more)
{
    tally_count *count = count_for(row, name, more->is_attack);
    if (!count)
        return false;
    count->count += more->count;
    count->hits += more->hits;
    count->damage += more->damage;
    return true;
}

static void add_count(foe_world *world, tally_row *row, const char *name, tally_count more)
{
    if (!add_to_row(row, name, &more))
        foe_report_error(world, FOE_ERROR_MEMORY, "out of memory for the tally");
}

static void count_entry(foe_world *world, const foe_event *event, void *context)
{
    tally *self = context;
    const foe_enemy *enemy = foe_find(world, event->subject);
    if (!enemy || self->is_paused)
        return;

    tally_row *row = row_of(self, world, enemy);
    add_count(world, row, event->state->name, (tally_count){.count = 1});
    if (event->attack)
        add_count(world, row, event->attack, (tally_count){.is_attack = true, .count = 1});

    tally_wound *wound = &self->first_wounds[foe_slot_of(event->subject)];
    if (row && event->state == FOE_STATE_DEAD && wound->id == event->subject) {
        row->kills++;
        row->dying_ticks += foe_world_tick(world) - wound->tick;
        wound->id = FOE_NO_ID;
    }
}

static void count_damage(foe_world *world, const foe_event *event, void *context)
{
    tally *self = context;
    tally_wound *wound = &self->first_wounds[foe_slot_of(event->subject)];
    if (self->is_paused)
        return;
    if (wound->id != event->subject)
        *wound = (tally_wound){event->subject, foe_world_tick(world)};

    const foe_enemy *attacker = foe_find(world, event->source);
    if (attacker && event->attack && !foe_find(world, event->subject))
        add_count(world, row_of(self, world, attacker), event->attack,
                  (tally_count){.is_attack = true, .hits = 1, .damage = (double)event->amount});
}

bool tally_start(tally *self, foe_world *world)
{
    const size_t slots = foe_world_def_of(world)->capacity;
    *self = (tally){.first_wounds = foe_allocate_scratch(world, slots * sizeof(tally_wound))};
    return self->first_wounds && foe_listen(world, FOE_EVENT_STATE_ENTERED, count_entry, self) &&
           foe_listen(world, FOE_EVENT_DAMAGED, count_damage, self);
}

bool tally_add(tally *total, const tally *other)
{
    for (size_t id = 0; id < other->length; id++) {
        const tally_row *from = &other->rows[id];
        tally_row *row = row_for(total, id, from->archetype);
        if (!row)
            return false;
        row->kills += from->kills;
        row->dying_ticks += from->dying_ticks;
        for (size_t i = 0; i < from->length; i++)
            if (!add_to_row(row, from->counts[i].name, &from->counts[i]))
                return false;
    }
    return true;
}

void tally_free(tally *self)
{
    for (size_t i = 0; i < self->length; i++)
        free(self->rows[i].counts);
    free(self->rows);
    *self = (tally){0};
}
