#include "export.h"

#include "setup.h"
#include "store.h"

#include <foe/diary.h>

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_TRIES = 1000, LONGEST_STEM = FOE_NAME_SIZE - sizeof "_tuned_1000" };

static void tell(export_result *result, const char *format, ...) FOE_PRINTF(2, 3);
static void tell(export_result *result, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(result->message, sizeof result->message, format, arguments);
    va_end(arguments);
}

/* From an archetype's name, which may hold anything, a word that is safe in a path. */
static void make_stem(char stem[FOE_NAME_SIZE], const char *name)
{
    size_t length = 0;
    for (; name[length] != '\0' && length < LONGEST_STEM; length++)
        stem[length] = isalnum((unsigned char)name[length]) ? name[length] : '_';
    stem[length] = '\0';
}

typedef struct witness {
    match *played;
    foe_diary *diary;
    size_t first_entry; /* a tuning before this one was undone by a reload */
} witness;

static void observe(const poke *coming, void *context)
{
    const witness *self = context;
    if (!coming)
        foe_diary_note(self->diary);
    else if (coming->kind == POKE_TUNE && self->played->entries_applied > self->first_entry)
        foe_diary_note_tuning(self->diary,
                              foe_find_archetype(self->played->game->world, coming->name),
                              (foe_value){.name = coming->detail, .number = coming->number});
}

/* Lives the fight again from its start, with a diary open. */
static foe_diary *keep_diary(match *played, foe_id id)
{
    const uint32_t now = match_tick(played);
    match_observer *const observer = played->observer;
    void *const context = played->observer_context;
    witness self = {played,
                    .first_entry = match_entries_since_load(played, played->entries_applied)};

    match_rewind(played, 0);
    self.diary = foe_diary_create(played->game->world, id);
    played->observer = observe;
    played->observer_context = &self;
    match_catch_up(played, now);
    played->observer = observer;
    played->observer_context = context;
    return self.diary;
}

/* Free the text. It is null if the archetypes cannot be loaded again. */
static foe_diary_test write_test(const match *played, const foe_diary *diary)
{
    foe_report report = {.on_error = played->def.on_error, .context = played->def.context};
    const roster_sources sources = roster_sources_of(played->files_in_force);
    foe_world_def def = foe_default_world_def();
    def.capacity = 1;
    foe_world *untuned = foe_world_create(&def);
    roster loaded = {0};
    char *load = NULL;
    size_t size = 0;
    FILE *stream = untuned && roster_load(&loaded, untuned, &sources, &report)
                       ? open_memstream(&load, &size)
                       : NULL;
    if (stream) {
        (void)fputs("foe_load_archetypes(foe_rig_world(rig), ", stream);
        setup_write_sources(stream, &loaded, &sources, foe_diary_archetype(diary));
        (void)fputs(");", stream);
        (void)fclose(stream);
    }
    const foe_diary_test test = foe_diary_write(diary, untuned, load);
    free(load);
    roster_free(&loaded);
    foe_world_destroy(untuned);
    return test;
}

static int save_test(const match *played, const char *body, const char *path)
{
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    if (!stream)
        return ENOMEM;
    (void)fputs(
        "/* What one enemy met in a fight, and the states that it entered. Written by foe. */\n"
        "#include <foe/brains.h>\n#include <foe/controllers.h>\n#include <foe/criterion.h>\n"
        "#include <foe/yaml.h>\n\n",
        stream);
    for (size_t i = 0; i < played->def.enemies.plugin_count; i++)
        (void)fprintf(stream, "extern const foe_kit %s;\n\n",
                      played->def.enemies.plugins[i].entry->kit_name);
    (void)fputs(body, stream);
    const int error = fclose(stream) == 0 ? store_write(path, text, size, false) : ENOMEM;
    free(text);
    return error;
}

static void name_test(export_result *result, const char *archetype, foe_id id, uint32_t tick)
{
    char stem[FOE_NAME_SIZE];
    make_stem(stem, archetype);
    for (int number = 1; number <= MOST_TRIES; number++) {
        (void)snprintf(result->path, sizeof result->path, "%s_%u_tick_%u%s%.0d.c", stem,
                       (unsigned)foe_slot_of(id), (unsigned)tick, number > 1 ? "_" : "",
                       number > 1 ? number : 0);
        if (access(result->path, F_OK) != 0)
            return;
    }
}

export_result export_test(match *played, foe_id id, const char *path)
{
    export_result result = {0};
    foe_diary *diary = keep_diary(played, id);
    const foe_diary_test test =
        foe_diary_archetype(diary) ? write_test(played, diary) : (foe_diary_test){0};
    if (path)
        (void)snprintf(result.path, sizeof result.path, "%s", path);
    else if (test.text)
        name_test(&result, foe_diary_archetype(diary), id, test.last_tick);
    foe_diary_destroy(diary);

    const int error = test.text ? save_test(played, test.text, result.path) : 0;
    result.is_written = test.text && !error;
    if (!test.text)
        tell(&result, "no test was written: a rig cannot follow this enemy from its first tick");
    else if (error)
        tell(&result, "%s: %s; no test was written", result.path, strerror(error));
    else
        tell(&result, "wrote %s (calls: %zu, changes of state: %zu), up to tick %u%s", result.path,
             test.calls, test.changes, (unsigned)test.last_tick,
             test.is_whole ? "" : ", after which a rig goes another way");
    free(test.text);
    return result;
}

bool export_is_tuned(const match *played, const char *archetype, const char *setting)
{
    for (size_t i = match_entries_since_load(played, played->entries_applied);
         i < played->entries_applied; i++) {
        const poke *change = &played->journal.entries[i].change;
        if (change->kind == POKE_TUNE && foe_same_name(change->name, archetype) &&
            (!setting || foe_same_name(change->detail, setting)))
            return true;
    }
    return false;
}

typedef struct scribe {
    const match *played;
    const char *archetype;
    store file;
    const char *open[OUTLINE_DEPTH]; /* the keys of the maps that have begun */
    int depth;
} scribe;

static void close_maps(scribe *self, int depth)
{
    for (; self->depth > depth; self->depth--)
        store_end_map(&self->file);
}

static void write_if_tuned(const outline_entry *entry, void *context)
{
    scribe *self = context;
    if (!entry->row || !export_is_tuned(self->played, self->archetype, entry->path))
        return;

    int shared = 0;
    while (shared < self->depth && shared < entry->depth &&
           strcmp(self->open[shared], entry->keys[shared]) == 0)
        shared++;
    for (close_maps(self, shared); self->depth < entry->depth; self->depth++) {
        self->open[self->depth] = entry->keys[self->depth];
        store_begin_map(&self->file, entry->keys[self->depth], false);
    }
    store_value(&self->file, entry->row, entry->value);
}

export_result export_tuning(const match *played, foe_archetype_id archetype)
{
    const foe_world *world = played->game->world;
    scribe self = {played, .archetype = foe_archetype_name(world, archetype)};
    export_result result = {0};
    char stem[FOE_NAME_SIZE];
    char name[2 * FOE_NAME_SIZE];
    make_stem(stem, self.archetype);
    for (int number = 1; number <= MOST_TRIES; number++) {
        (void)snprintf(name, sizeof name, "%s_tuned%s%.0d", stem, number > 1 ? "_" : "",
                       number > 1 ? number : 0);
        (void)snprintf(result.path, sizeof result.path, "%s.yaml", name);
        if (access(result.path, F_OK) != 0 && !foe_find_archetype(world, name))
            break;
    }

    store_open(&self.file);
    store_text(&self.file, "name", name);
    store_text(&self.file, "extends", self.archetype);
    outline_visit(world, archetype, foe_library_find(played->game->roster.library, self.archetype),
                  write_if_tuned, &self);
    close_maps(&self, 0);
    const int error = store_close(&self.file, result.path, false);
    result.is_written = !error;
    if (error)
        tell(&result, "%s: %s; the tuning was not saved", result.path, strerror(error));
    else
        tell(&result, "wrote %s, which extends %s; load it with --enemies", result.path,
             self.archetype);
    return result;
}
