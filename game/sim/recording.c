#include "recording.h"

#include "json_lines.h"
#include "list.h"

#include <stdio.h>
#include <string.h>

enum { MOST_EXTRAS = 4096, HASH_DIGITS = 16 };

const char *recording_poke_name(int kind)
{
    static const char *const names[POKE_KIND_COUNT + 1] = {
        "spawn", "move", "kill",  "wall",   "invulnerable",  "invisible",
        "tune",  "send", "force", "health", "swap_movement", "swap_attack"};
    return names[kind];
}

const char *recording_move_name(int move)
{
    static const char *const names[PLAYER_MOVE_COUNT + 2] = {"swing", "shoot", "dash", "throw",
                                                             "sneak"};
    return names[move];
}

typedef struct reader {
    recording *into;
    json_lines *lines;
} reader;

static int value_of_digit(char digit)
{
    static const char digits[] = "0123456789abcdef";
    const char *found = digit != '\0' ? strchr(digits, digit | ' ') : NULL;
    return found ? (int)(found - digits) : -1;
}

/* A string, or {"hex": ...}. Free the result. */
static char *read_bytes(reader *self, json_t *json, size_t *size)
{
    const bool is_hex = json_is_object(json);
    const char *text = NULL;
    if (is_hex ? !json_lines_unpack(self->lines, json, "{s:s%}", "hex", &text, size)
               : !json_lines_unpack(self->lines, json, "s%", &text, size))
        return NULL;
    char *bytes = strdup(text);
    *size /= is_hex ? 2 : 1;
    for (size_t i = 0; is_hex && bytes && i < *size; i++) {
        const int high = value_of_digit(text[2 * i]);
        const int low = value_of_digit(text[2 * i + 1]);
        if (high < 0 || low < 0)
            json_lines_damaged(self->lines, "\"hex\" holds something else");
        bytes[i] = (char)(16 * high + low);
    }
    json_lines_have_memory(self->lines, bytes);
    if (bytes)
        bytes[*size] = '\0';
    return bytes;
}

static bool read_file(reader *self, json_t *json, dossier *into)
{
    json_t *name = NULL;
    json_t *text = NULL;
    if (!json_lines_unpack(self->lines, json, "{s:o, s:o}", "file", &name, "text", &text))
        return false;
    foe_file file = {0};
    char *name_bytes = read_bytes(self, name, &file.size);
    char *text_bytes = read_bytes(self, text, &file.size);
    file.name = name_bytes;
    file.text = text_bytes;
    if (!self->lines->has_failed && !dossier_add(into, &file))
        json_lines_have_memory(self->lines, NULL);
    free(name_bytes);
    free(text_bytes);
    return !self->lines->has_failed;
}

static const dossier *read_dossier(reader *self, json_t *list)
{
    dossier *files = dossier_create(&self->into->dossiers);
    if (json_lines_have_memory(self->lines, files) &&
        (!json_is_array(list) || json_array_size(list) > FOE_MAX_ARCHETYPES))
        json_lines_damaged(self->lines, "the archetypes are no list, or too long a one");
    for (size_t i = 0; !self->lines->has_failed && i < json_array_size(list); i++)
        read_file(self, json_array_get(list, i), files);
    return self->lines->has_failed ? NULL : files;
}

/* A copy that lasts as long as the recording, and is shared by all who have that name. */
static const char *keep_name(reader *self, const char *name)
{
    json_t *names = self->into->names;
    if (!name)
        return NULL;
    if (!json_object_get(names, name))
        json_object_set_new(names, name, json_string(name));
    const char *kept = json_string_value(json_object_get(names, name));
    json_lines_have_memory(self->lines, kept);
    return kept;
}

static bool read_extras(reader *self, json_t *list)
{
    recording *into = self->into;
    if (!json_is_array(list) || json_array_size(list) > MOST_EXTRAS)
        return json_lines_damaged(self->lines, "\"spawn\" is no list, or too long a one");
    into->extras = calloc(json_array_size(list) + 1, sizeof *into->extras);
    json_int_t total = 0;
    while (json_lines_have_memory(self->lines, into->extras) &&
           into->extra_count < json_array_size(list)) {
        const char *name = NULL;
        json_int_t count = 0;
        if (!json_lines_unpack(self->lines, json_array_get(list, into->extra_count), "{s:s, s:I}",
                               "archetype", &name, "count", &count))
            return false;
        if (count < 0 || count > LEVEL_MAX_ENEMIES - total)
            return json_lines_damaged(self->lines,
                                      "it spawns more than a million enemies, or fewer than none");
        total += count;
        into->extras[into->extra_count++] = (fight_extra){keep_name(self, name), (int)count};
    }
    return !self->lines->has_failed;
}

static bool read_header(reader *self, json_t *header)
{
    recording *into = self->into;
    const json_int_t format = json_integer_value(json_object_get(header, "foe_recording"));
    if (format < 1)
        return json_lines_refuse(
            self->lines,
            "this is no recording, or it ends before its first line does; make one with --record");
    if (format > RECORDING_FORMAT)
        return json_lines_refuse(
            self->lines,
            "the recording is in format %lld, and this foe reads up to format %d; use a newer foe",
            (long long)format, RECORDING_FORMAT);

    const char *version = NULL;
    json_int_t seed = 0;
    json_t *extras = NULL;
    json_t *stage = NULL;
    json_t *archetypes = NULL;
    dossier *scene_holder = dossier_create(&into->dossiers);
    if (!json_lines_have_memory(self->lines, scene_holder) ||
        !json_lines_unpack(self->lines, header, "{s:s, s:I, s:o, s:o, s:o}", "version", &version,
                           "seed", &seed, "spawn", &extras, "scene", &stage, "archetypes",
                           &archetypes) ||
        !read_extras(self, extras) || !read_file(self, stage, scene_holder))
        return false;
    (void)snprintf(into->version, sizeof into->version, "%s", version);
    into->seed = (uint64_t)seed;
    into->scene = scene_holder->files;
    into->archetypes = read_dossier(self, archetypes);
    return into->archetypes;
}

static bool read_number(reader *self, double given, float *number)
{
    if (!(fabs(given) <= (double)FOE_MAX_COORDINATE))
        return json_lines_damaged(self->lines, "a number is beyond a thousand million");
    *number = (float)given;
    return true;
}

static bool read_vector(reader *self, json_t *json, foe_vec2 *vector)
{
    double x = 0;
    double y = 0;
    return json_lines_unpack(self->lines, json, "[F, F!]", &x, &y) &&
           read_number(self, x, &vector->x) && read_number(self, y, &vector->y);
}

static int index_of(reader *self, const char *word, const char *(*word_at)(int))
{
    for (int index = 0; word_at(index); index++)
        if (foe_same_name(word_at(index), word))
            return index;
    json_lines_damaged(self->lines, "it names a move or a poke that there is not");
    return 0;
}

static void read_input(reader *self, uint32_t tick, json_t *json)
{
    player_input input = {0};
    json_t *move = NULL;
    json_t *aim = NULL;
    json_t *held = NULL;
    if (!json_lines_unpack(self->lines, json, "{s:o, s:o, s:o}", "move", &move, "aim", &aim, "hold",
                           &held) ||
        !read_vector(self, move, &input.move) || !read_vector(self, aim, &input.aim))
        return;
    for (size_t i = 0; i < json_array_size(held); i++) {
        const int index =
            index_of(self, json_string_value(json_array_get(held, i)), recording_move_name);
        *(index < PLAYER_MOVE_COUNT ? &input.wants[index] : &input.sneak) = true;
    }
    if (!journal_add_input(&self->into->journal, tick, &input))
        json_lines_have_memory(self->lines, NULL);
}

static bool read_poke(reader *self, json_t *json, poke *change)
{
    const char *kind = NULL;
    const char *name = NULL;
    const char *detail = NULL;
    json_int_t subject = 0;
    json_t *place = NULL;
    double number = 0;
    if (!json_lines_unpack(self->lines, json, "{s:s, s:I, s:o, s:F, s:s, s:s}", "do", &kind,
                           "subject", &subject, "place", &place, "number", &number, "name", &name,
                           "detail", &detail))
        return false;
    *change = poke_named(
        (poke){(poke_kind)index_of(self, kind, recording_poke_name), .subject = (foe_id)subject},
        name, detail);
    if (change->kind == POKE_SPAWN && !(number >= 0 && number <= UINT8_MAX))
        return json_lines_damaged(self->lines, "a team is not from 0 to 255");
    return read_vector(self, place, &change->place) && read_number(self, number, &change->number);
}

static void read_entry(reader *self, uint32_t tick, json_t *change, json_t *reload)
{
    journal_entry entry = {.tick = tick};
    if (reload)
        entry.recorded = read_dossier(self, reload);
    else
        read_poke(self, change, &entry.change);
    if (!self->lines->has_failed && !journal_add_entry(&self->into->journal, &entry))
        json_lines_have_memory(self->lines, NULL);
}

static void read_decisions(reader *self, uint32_t tick, json_t *list)
{
    recording *into = self->into;
    for (size_t i = 0; !self->lines->has_failed && i < json_array_size(list); i++) {
        json_t *item = json_array_get(list, i);
        json_int_t id = 0;
        const char *archetype = NULL;
        const char *state = NULL;
        recording_decision *decisions = list_grow(into->decisions, into->decision_count,
                                                  &into->decision_capacity, sizeof *decisions);
        into->decisions = decisions ? decisions : into->decisions;
        if (json_lines_have_memory(self->lines, decisions) &&
            json_lines_unpack(self->lines, item, "[I, s, s]", &id, &archetype, &state))
            into->decisions[into->decision_count++] = (recording_decision){
                tick, (foe_id)id, keep_name(self, archetype), keep_name(self, state),
                keep_name(self, json_string_value(json_array_get(item, 3)))};
    }
}

static void read_hash(reader *self, uint32_t tick, const char *text)
{
    recording *into = self->into;
    recording_hash *hashes =
        list_grow(into->hashes, into->hash_count, &into->hash_capacity, sizeof *hashes);
    into->hashes = hashes ? hashes : into->hashes;
    if (strlen(text) != HASH_DIGITS || strspn(text, "0123456789abcdefABCDEF") != HASH_DIGITS)
        json_lines_damaged(self->lines, "a hash is not 16 hexadecimal digits");
    else if (json_lines_have_memory(self->lines, hashes))
        into->hashes[into->hash_count++] = (recording_hash){tick, strtoull(text, NULL, 16)};
}

static void undo_after(recording *into, uint32_t tick)
{
    journal_cut_inputs(&into->journal, tick);
    journal_cut_entries(&into->journal, tick);
    while (into->decision_count > 0 && into->decisions[into->decision_count - 1].tick > tick)
        into->decision_count--;
    while (into->hash_count > 0 && into->hashes[into->hash_count - 1].tick >= tick)
        into->hash_count--;
}

static void read_tick(reader *self, json_t *line)
{
    recording *into = self->into;
    json_int_t tick = 0;
    json_t *input = NULL;
    json_t *change = NULL;
    json_t *reload = NULL;
    json_t *decisions = NULL;
    const char *hash = NULL;
    int rewinds = false;
    int ends = false;
    if (!json_lines_unpack(self->lines, line, "{s:I, s?o, s?o, s?o, s?o, s?s, s?b, s?b !}", "tick",
                           &tick, "input", &input, "poke", &change, "reload", &reload, "decisions",
                           &decisions, "hash", &hash, "rewind", &rewinds, "end", &ends))
        return;
    if (tick > RECORDING_MOST_TICKS)
        json_lines_refuse(self->lines, "the recording is longer than a day, which none can be");
    else if (tick < 0 || (rewinds ? tick > into->journal.length : tick < into->journal.length))
        json_lines_damaged(self->lines, "its ticks are out of order");
    if (self->lines->has_failed)
        return;

    const uint32_t now = (uint32_t)tick;
    into->journal.length = now;
    into->is_whole = ends;
    if (rewinds)
        undo_after(into, now);
    if (input)
        read_input(self, now, input);
    if (change || reload)
        read_entry(self, now, change, reload);
    if (hash)
        read_hash(self, now, hash);
    read_decisions(self, now, decisions);
}

/* A crash can come between a tick's lines, so the last tick of such a recording is not trusted. */
static void read_all(reader *self)
{
    json_t *line = json_lines_next(self->lines);
    for (read_header(self, line); !self->lines->has_failed; read_tick(self, line)) {
        json_decref(line);
        line = json_lines_next(self->lines);
        if (!line)
            break;
    }
    json_decref(line);
    if (!self->into->is_whole && self->into->journal.length > 0)
        undo_after(self->into, self->into->journal.length - 1);
}

recording *recording_read(const char *path, foe_report *report)
{
    json_lines lines;
    reader self = {calloc(1, sizeof(recording)), &lines};
    if (json_lines_open(&lines, path, report) && json_lines_have_memory(&lines, self.into) &&
        self.into) {
        self.into->names = json_object();
        read_all(&self);
    }
    json_lines_close(&lines);
    if (!lines.has_failed)
        return self.into;
    recording_destroy(self.into);
    return NULL;
}

void recording_destroy(recording *self)
{
    if (!self)
        return;
    journal_free(&self->journal);
    dossier_free_all(self->dossiers);
    json_decref(self->names);
    free(self->extras);
    free(self->decisions);
    free(self->hashes);
    free(self);
}
