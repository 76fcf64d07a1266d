#include "recorder.h"

#include "store.h"

#include <errno.h>
#include <inttypes.h>
#include <jansson.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <zlib.h>

enum { FLUSH_TICKS = 30, HASH_TICKS = 60, DECISIONS_PER_LINE = 1000, FLOAT_DIGITS = 9 };

struct recorder {
    gzFile file;
    foe_report report;
    char path[PATH_MAX];
    size_t size;
    uint32_t tick;
    player_input input;
    bool knows_input;
    uint64_t decisions_written; /* as the number of a chronicle's entry */
    bool has_failed;
};

static void fail(recorder *self, const char *problem)
{
    char message[2 * PATH_MAX];
    (void)snprintf(message, sizeof message, "%s: cannot record%s: %s", self->path,
                   self->size > 0 ? " any further" : "", problem);
    if (!self->has_failed)
        self->report.on_error(FOE_ERROR_INVALID, message, self->report.context);
    self->has_failed = true;
}

/* Takes the line over. */
static void write_line(recorder *self, json_t *line)
{
    char *text = self->has_failed
                     ? NULL
                     : json_dumps(line, JSON_COMPACT | JSON_REAL_PRECISION(FLOAT_DIGITS));
    const size_t size = text ? strlen(text) + 1 : 0;
    if (!text)
        fail(self, "out of memory");
    else if (size > RECORDING_LONGEST_LINE || self->size + size > RECORDING_MOST_BYTES ||
             self->tick > RECORDING_MOST_TICKS)
        fail(self, "it is as large as a recording can be");
    else if (gzputs(self->file, text) < 0 || gzputc(self->file, '\n') < 0)
        fail(self, strerror(errno));
    self->size += size;
    free(text);
    json_decref(line);
}

void recorder_flush(recorder *self)
{
    if (self && !self->has_failed && gzflush(self->file, Z_SYNC_FLUSH) != Z_OK)
        fail(self, strerror(errno));
}

/* A string if it is UTF-8, and otherwise {"hex": ...}. */
static json_t *bytes_as_json(const char *bytes, size_t size)
{
    json_t *text = memchr(bytes, '\0', size) ? NULL : json_stringn(bytes, size);
    char *hex = text ? NULL : calloc(2 * size + 1, 1);
    for (size_t i = 0; hex && i < size; i++)
        (void)snprintf(&hex[2 * i], 3, "%02x", (unsigned char)bytes[i]);
    text = text ? text : json_pack("{s:s}", "hex", hex);
    free(hex);
    return text;
}

static json_t *file_as_json(const foe_file *file)
{
    return json_pack("{s:o, s:o}", "file", bytes_as_json(file->name, strlen(file->name)), "text",
                     bytes_as_json(file->text, file->size));
}

/* Gives null, having freed the list, if the item could not be added. */
static json_t *with_item(json_t *list, json_t *item)
{
    if (json_array_append_new(list, item) == 0)
        return list;
    json_decref(list);
    return NULL;
}

static json_t *dossier_as_json(const dossier *archetypes)
{
    json_t *files = json_array();
    for (size_t i = 0; i < archetypes->count; i++)
        files = with_item(files, file_as_json(&archetypes->files[i]));
    return files;
}

static json_t *header_of(const fight_def *def, const dossier *archetypes)
{
    json_t *extras = json_array();
    for (size_t i = 0; i < def->extra_count; i++)
        extras = with_item(extras, json_pack("{s:s, s:i}", "archetype", def->extras[i].archetype,
                                             "count", def->extras[i].count));
    return json_pack("{s:i, s:s, s:I, s:o, s:o, s:o}", "foe_recording", RECORDING_FORMAT, "version",
                     FOE_VERSION, "seed", (json_int_t)def->seed, "spawn", extras, "scene",
                     file_as_json(foe_document_file(def->scene)), "archetypes",
                     dossier_as_json(archetypes));
}

recorder *recorder_open(const char *path, const fight_def *def, const dossier *archetypes)
{
    recorder *self = calloc(1, sizeof *self);
    foe_report report = {.on_error = def->on_error, .context = def->context};
    if (!self) {
        foe_report_no_memory(&report, path);
        return NULL;
    }
    self->report = report;
    (void)snprintf(self->path, sizeof self->path, "%s", path);

    struct stat old;
    char aside[PATH_MAX];
    const bool is_in_the_way = stat(path, &old) == 0 && S_ISREG(old.st_mode) && old.st_size > 0;
    if (!is_in_the_way || store_set_aside(path, ".", aside))
        self->file = gzopen(path, "wb");
    if (self->file)
        write_line(self, header_of(def, archetypes));
    else
        fail(self, strerror(errno));
    recorder_flush(self);
    if (!self->has_failed)
        return self;
    recorder_close(self, NULL);
    return NULL;
}

static void write_hash(recorder *self, const foe_world *world)
{
    char hash[sizeof "0123456789abcdef"];
    (void)snprintf(hash, sizeof hash, "%016" PRIx64, foe_world_hash(world));
    write_line(self, json_pack("{s:I, s:s}", "tick", (json_int_t)self->tick, "hash", hash));
}

bool recorder_close(recorder *self, const foe_world *world)
{
    if (!self)
        return true;
    if (world)
        write_hash(self, world);
    write_line(self, json_pack("{s:I, s:b}", "tick", (json_int_t)self->tick, "end", true));
    if (self->file && gzclose(self->file) != Z_OK)
        fail(self, strerror(errno));
    const bool is_whole = !self->has_failed;
    free(self);
    return is_whole;
}

static json_t *vector_as_json(foe_vec2 vector)
{
    return json_pack("[f, f]", (double)vector.x, (double)vector.y);
}

static json_t *input_as_json(const player_input *input)
{
    json_t *held = json_array();
    for (int move = 0; recording_move_name(move); move++)
        if (move < PLAYER_MOVE_COUNT ? input->wants[move] : input->sneak)
            held = with_item(held, json_string(recording_move_name(move)));
    return json_pack("{s:o, s:o, s:o}", "move", vector_as_json(input->move), "aim",
                     vector_as_json(input->aim), "hold", held);
}

void recorder_note_step(recorder *self, const foe_world *world, const player_input *input)
{
    if (!self)
        return;
    if (self->tick % HASH_TICKS == 0)
        write_hash(self, world);
    else if (self->tick % FLUSH_TICKS == 0)
        write_line(self, json_pack("{s:I}", "tick", (json_int_t)self->tick));
    if (self->tick % FLUSH_TICKS == 0)
        recorder_flush(self);

    self->tick++;
    if (!self->knows_input || !journal_same_input(input, &self->input))
        write_line(self, json_pack("{s:I, s:o}", "tick", (json_int_t)self->tick, "input",
                                   input_as_json(input)));
    self->input = *input;
    self->knows_input = true;
}

void recorder_note_decisions(recorder *self, const foe_world *world, const chronicle *events)
{
    while (self && self->decisions_written < events->last) {
        json_t *list = json_array();
        while (json_array_size(list) < DECISIONS_PER_LINE &&
               self->decisions_written < events->last) {
            const chronicle_entry *entry = chronicle_at(events, ++self->decisions_written);
            const char *archetype = entry ? foe_archetype_name(world, entry->archetype) : NULL;
            if (entry && entry->phase == FOE_PHASE_NONE)
                list = with_item(list, json_pack("[I, s, s, s*]", (json_int_t)entry->id,
                                                 archetype ? archetype : "", entry->state,
                                                 entry->attack));
        }
        if (list && json_array_size(list) == 0)
            json_decref(list);
        else
            write_line(self,
                       json_pack("{s:I, s:o}", "tick", (json_int_t)self->tick, "decisions", list));
    }
}

static json_t *poke_as_json(const poke *change)
{
    return json_pack("{s:s, s:I, s:o, s:f, s:s, s:s}", "do", recording_poke_name((int)change->kind),
                     "subject", (json_int_t)change->subject, "place", vector_as_json(change->place),
                     "number", (double)change->number, "name", change->name, "detail",
                     change->detail);
}

void recorder_note_entry(recorder *self, const journal_entry *entry)
{
    if (!self)
        return;
    const bool is_reload = journal_is_reload(entry);
    write_line(
        self,
        json_pack("{s:I, s:o}", "tick", (json_int_t)entry->tick, is_reload ? "reload" : "poke",
                  is_reload ? dossier_as_json(entry->loaded) : poke_as_json(&entry->change)));
}

void recorder_note_rewind(recorder *self, uint32_t tick, const chronicle *events)
{
    if (!self)
        return;
    self->tick = tick;
    self->knows_input = false;
    self->decisions_written = events->last;
    write_line(self, json_pack("{s:I, s:b}", "tick", (json_int_t)tick, "rewind", true));
}
