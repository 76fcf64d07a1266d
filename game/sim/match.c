#include "match.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_STEPS_AT_ONCE = 8 };

static foe_report report_of(const fight_def *def)
{
    return (foe_report){.on_error = def->on_error, .context = def->context};
}

match *match_create(const fight_def *def, const char *source)
{
    foe_report report = report_of(def);
    match *self = calloc(1, sizeof *self);
    if (self)
        *self = (match){.source = strdup(source), .def = *def, .speed = 1};
    if (!self || !self->source) {
        foe_report_no_memory(&report, source);
    } else {
        self->def.scene = self->document = scene_open(source, &report);
        self->game = self->document ? fight_create(&self->def) : NULL;
    }
    if (self && self->game)
        return self;
    match_destroy(self);
    return NULL;
}

void match_destroy(match *self)
{
    if (!self)
        return;
    fight_destroy(self->game);
    foe_document_destroy(self->document);
    free(self->source);
    free(self);
}

int match_steps_due(match *self, float seconds)
{
    if (self->is_frozen)
        return 0;
    self->lag = foe_min(self->lag + seconds * self->speed * FIGHT_TICK_RATE, MAX_STEPS_AT_ONCE);
    const int steps = (int)self->lag;
    self->lag -= (float)steps;
    return steps;
}

void match_step(match *self, const player_input *input)
{
    self->was_slowed |= self->is_frozen || self->speed < 1;
    fight_step(self->game, input);
}

void match_poke(match *self, poke change)
{
    poke_apply(self->game, &change);
}

bool match_reload(match *self)
{
    foe_report report = report_of(&self->def);
    return roster_reload(&self->game->roster, self->game->world, &self->def.enemies, &report);
}
