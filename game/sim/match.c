#include "match.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_STEPS_AT_ONCE = 8 };

static foe_report report_of(const match *self)
{
    return (foe_report){.on_error = self->def.on_error, .context = self->def.context};
}

static bool has_memory(const match *self, bool has_it)
{
    foe_report report = report_of(self);
    if (!has_it)
        foe_report_no_memory(&report, "the fight's journal");
    return has_it;
}

/* Notes the texts that the archetypes have just been loaded from. */
static const dossier *file_away(match *self)
{
    dossier *files = dossier_create(&self->dossiers);
    const bool is_kept = files && roster_fill_dossier(&self->game->roster, self->game->world,
                                                      &self->def.enemies, files);
    return self->files_in_force = has_memory(self, is_kept) ? files : NULL;
}

/* What has been lived through before is not counted, chronicled or recorded again. */
static recorder *begin_turn(match *self, bool is_new)
{
    self->game->tally.is_paused = self->chronicle.is_paused = !is_new;
    return is_new ? self->recorder : NULL;
}

static void end_turn(match *self, recorder *writer)
{
    recorder_note_decisions(writer, self->game->world, &self->chronicle);
    if (self->observer)
        self->observer(NULL, self->observer_context);
}

static bool start(match *self, const match_def *def)
{
    self->def.scene = self->document;
    self->game = self->document ? fight_create(&self->def) : NULL;
    if (!self->game)
        return false;

    const bool keeps_past = def->can_rewind || def->record_path;
    self->first_files = self->newest_files = keeps_past ? file_away(self) : NULL;
    if (keeps_past && (!self->first_files || !chronicle_start(&self->chronicle, self->game->world)))
        return false;
    if (def->record_path)
        self->recorder = recorder_open(def->record_path, &self->def, self->first_files);
    if (def->can_rewind)
        history_offer(&self->history, self->game->world, 0);
    if (def->record_path && !self->recorder)
        return false;

    foe_world_flush(self->game->world);
    end_turn(self, self->recorder);
    return true;
}

static match *allocate(const match_def *def, const char *source)
{
    match blank = {.source = strdup(source), .def = def->fight, .speed = 1};
    match *self = blank.source ? malloc(sizeof *self) : NULL;
    if (self)
        *self = blank;
    else
        free(blank.source);
    has_memory(&blank, self);
    return self;
}

match *match_create(const match_def *def, const char *source)
{
    match *self = allocate(def, source);
    if (!self)
        return NULL;
    foe_report report = report_of(self);
    self->document = scene_open(source, &report);
    if (start(self, def))
        return self;
    match_destroy(self);
    return NULL;
}

bool match_destroy(match *self)
{
    if (!self)
        return true;
    const bool is_at_end = self->game && match_tick(self) == self->frontier;
    const bool is_recorded = recorder_close(self->recorder, is_at_end ? self->game->world : NULL);
    history_free(&self->history);
    fight_destroy(self->game);
    foe_document_destroy(self->document);
    journal_free(&self->journal);
    dossier_free_all(self->dossiers);
    recording_destroy(self->recording);
    free(self->source);
    free(self);
    return is_recorded;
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

void match_slow_down(match *self)
{
    const float slowest = 0.125f;
    self->speed = self->speed > slowest ? self->speed / 2 : 1;
}

static void recall(match *self, const dossier *files)
{
    foe_report report = report_of(self);
    const roster_sources sources = roster_sources_of(files);
    roster_reload(&self->game->roster, self->game->world, &sources, &report);
    self->files_in_force = files;
}

/* The files that were given for a replay stand in for those that it reloaded, too. */
static void load_recorded(match *self, journal_entry *entry)
{
    foe_report report = report_of(self);
    roster_sources sources = self->def.enemies;
    sources.recalled = entry->recorded;
    if (roster_reload(&self->game->roster, self->game->world, &sources, &report))
        file_away(self);
    entry->loaded = self->newest_files = self->files_in_force;
}

static void apply_entries(match *self, bool are_new)
{
    journal *log = &self->journal;
    while (self->entries_applied < log->entry_count &&
           log->entries[self->entries_applied].tick <= match_tick(self)) {
        journal_entry *entry = &log->entries[self->entries_applied++];
        recorder *writer = begin_turn(self, are_new);
        if (self->observer && !journal_is_reload(entry))
            self->observer(&entry->change, self->observer_context);
        if (entry->loaded)
            recall(self, entry->loaded);
        else if (entry->recorded)
            load_recorded(self, entry);
        else
            poke_apply(self->game, &entry->change);
        recorder_note_entry(writer, entry);
        end_turn(self, writer);
    }
}

match *match_replay(const match_def *def, recording *played)
{
    match *self = allocate(def, played->scene->name);
    if (!self) {
        recording_destroy(played);
        return NULL;
    }
    foe_report report = report_of(self);
    self->recording = played;
    self->document = foe_document_parse(played->scene, &report);
    self->def.seed = played->seed;
    self->def.extras = played->extras;
    self->def.extra_count = played->extra_count;
    self->def.enemies.recalled = played->archetypes;
    self->journal = played->journal;
    played->journal = (journal){0};
    self->is_replaying = self->was_eased = true;
    if (!start(self, def)) {
        match_destroy(self);
        return NULL;
    }
    apply_entries(self, true);
    return self;
}

bool match_follow(match *self)
{
    const uint32_t next = match_tick(self) + 1;
    if (next > self->journal.length)
        return false;

    const bool is_new = next > self->frontier;
    const player_input input = journal_input_at(&self->journal, next);
    recorder *writer = begin_turn(self, is_new);
    recorder_note_step(writer, self->game->world, &input);
    fight_step(self->game, &input);
    end_turn(self, writer);
    self->frontier = is_new ? next : self->frontier;
    if (self->history.count > 0)
        history_offer(&self->history, self->game->world, self->entries_applied);
    apply_entries(self, is_new);
    return true;
}

static void add_entry(match *self, journal_entry entry)
{
    entry.tick = match_tick(self);
    if (has_memory(self, journal_add_entry(&self->journal, &entry)))
        apply_entries(self, true);
    recorder_flush(self->recorder);
}

/* Makes the present the end of the fight. */
static void branch(match *self)
{
    const uint32_t now = match_tick(self);
    journal_cut_entries(&self->journal, now);
    if (now == self->frontier)
        return;
    self->frontier = now;
    chronicle_cut(&self->chronicle, now);
    history_cut(&self->history, now);
    recorder_note_rewind(self->recorder, now, &self->chronicle);
}

/* Whoever goes back and plays on does so with the files that they saved last. */
static void take_over(match *self)
{
    branch(self);
    if (self->files_in_force != self->newest_files)
        add_entry(self, (journal_entry){.loaded = self->newest_files});
}

void match_step(match *self, const player_input *input)
{
    const uint32_t now = match_tick(self);
    self->was_eased |= self->is_frozen || self->speed < 1;
    self->is_replaying = false;
    take_over(self);
    journal_cut_inputs(&self->journal, now);
    if (has_memory(self, journal_add_input(&self->journal, now + 1, input)))
        match_follow(self);
}

void match_poke(match *self, poke change)
{
    take_over(self);
    add_entry(self, (journal_entry){.change = change});
}

bool match_reload(match *self)
{
    foe_report report = report_of(self);
    if (!roster_reload(&self->game->roster, self->game->world, &self->def.enemies, &report))
        return false;
    branch(self);
    const journal_entry entry = {match_tick(self), .loaded = self->newest_files = file_away(self)};
    if (entry.loaded && has_memory(self, journal_add_entry(&self->journal, &entry))) {
        self->entries_applied++;
        recorder_note_entry(self->recorder, &entry);
        recorder_flush(self->recorder);
    }
    return true;
}

size_t match_entries_since_load(const match *self, size_t applied)
{
    while (applied > 0 && !journal_is_reload(&self->journal.entries[applied - 1]))
        applied--;
    return applied;
}

static bool is_tuning(const journal_entry *entry)
{
    return !journal_is_reload(entry) && entry->change.kind == POKE_TUNE;
}

/* A slider leaves a run of tunings of one setting, of which only the last matters. */
static bool is_overwritten(const journal_entry *entry, const journal_entry *end)
{
    return entry + 1 < end && is_tuning(entry + 1) &&
           strcmp(entry[1].change.name, entry->change.name) == 0 &&
           strcmp(entry[1].change.detail, entry->change.detail) == 0;
}

/* A snapshot fits only the archetypes that it was taken with. */
static void restore_archetypes(match *self, size_t applied)
{
    const journal_entry *entries = self->journal.entries;
    const size_t low = applied < self->entries_applied ? applied : self->entries_applied;
    bool differ = false;
    for (size_t i = low; i < applied + self->entries_applied - low; i++)
        differ = differ || journal_is_reload(&entries[i]) || is_tuning(&entries[i]);
    if (!differ)
        return;

    const size_t first = match_entries_since_load(self, applied);
    recall(self, first > 0 ? entries[first - 1].loaded : self->first_files);
    for (size_t i = first; i < applied; i++)
        if (is_tuning(&entries[i]) && !is_overwritten(&entries[i], entries + applied))
            poke_tune(self->game->world, &entries[i].change);
}

void match_rewind(match *self, uint32_t tick)
{
    const history_stop *stop = history_find(&self->history, tick);
    if (!stop)
        return;
    begin_turn(self, false);
    restore_archetypes(self, stop->entries);
    if (foe_world_restore(self->game->world, stop->snapshot) == FOE_OK)
        self->entries_applied = stop->entries;
}

void match_catch_up(match *self, uint32_t tick)
{
    if (match_tick(self) == 0 && self->entries_applied == 0) {
        foe_world_flush(self->game->world);
        end_turn(self, NULL);
    }
    apply_entries(self, false);
    while (match_tick(self) < tick && match_follow(self))
        continue;
}

void match_seek(match *self, uint32_t tick)
{
    const history_stop *stop = history_find(&self->history, tick);
    if (stop && (tick < match_tick(self) || stop->tick > match_tick(self)))
        match_rewind(self, tick);
    match_catch_up(self, tick);
}
