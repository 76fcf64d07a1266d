#include "preferences.h"

#include "../sim/keys.h"
#include "../sim/store.h"

#include <SDL.h>

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { MESSAGE_SIZE = 3 * PATH_MAX };

static const foe_setting option_settings[] = {
    FOE_SETTING(player_options, volume, FOE_UNIT_FRACTION, 0, 1, 0.7f, ""),
    FOE_SETTING(player_options, mute, FOE_UNIT_FLAG, 0, 1, 0, ""),
    FOE_SETTING(player_options, shake, FOE_UNIT_FLAG, 0, 1, 1, ""),
    FOE_SETTING(player_options, full_screen, FOE_UNIT_FLAG, 0, 1, 0, ""),
    {0},
};

static const foe_setting score_settings[] = {
    FOE_SETTING(high_score, scene, FOE_UNIT_NAME, 1, 0, 0, ""),
    FOE_SETTING(high_score, score, FOE_UNIT_COUNT, 0, 1e7f, 0, ""),
    FOE_SETTING(high_score, level, FOE_UNIT_COUNT, 1, 1000, 1, ""),
    FOE_SETTING(high_score, date, FOE_UNIT_NAME, 0, 0, 0, ""),
    {0},
};

static void complain(const preferences *self, const char *format, ...) FOE_PRINTF(2, 3);
static void complain(const preferences *self, const char *format, ...)
{
    char message[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    self->on_error(FOE_ERROR_INVALID, message, self->context);
}

/* One of the two files. With a null root, `read` gives the defaults. */
typedef struct kept_file {
    const char *name;
    void (*read)(preferences *self, const foe_node *root, foe_report *report);
    void (*write)(const preferences *self, store *file);
} kept_file;

static void read_options(preferences *self, const foe_node *root, foe_report *report)
{
    static const char *const keys[] = {"version", NULL};
    keys_read(root ? root : &(foe_node){0}, option_settings, keys, &self->options, report);
}

static void write_options(const preferences *self, store *file)
{
    for (const foe_setting *row = option_settings; row->name; row++)
        store_value(file, row, foe_read_setting(row, &self->options));
}

/* Returns its index. An older score stays ahead of an equal one. */
static size_t insert_score(preferences *self, const high_score *added)
{
    size_t at = self->score_count++;
    for (; at > 0 && self->scores[at - 1].score < added->score; at--)
        self->scores[at] = self->scores[at - 1];
    self->scores[at] = *added;
    return at;
}

static void read_scores(preferences *self, const foe_node *root, foe_report *report)
{
    static const char *const keys[] = {"version", "scores", NULL};
    static const char *const no_keys[] = {NULL};
    self->score_count = 0;
    if (!root)
        return;

    keys_read(root, NULL, keys, self, report);
    const foe_node *list = keys_require(root, "scores", FOE_NODE_LIST, "[]", report);
    if (keys_count(list, SCORES_MOST, report) == 0)
        return;
    for (const foe_node *item = list->first; item; item = item->next) {
        high_score each = {0};
        if (foe_node_expect(item, FOE_NODE_MAP, report)) {
            keys_read(item, score_settings, no_keys, &each, report);
            keys_require(item, "scene", FOE_NODE_TEXT, "arcade", report);
            insert_score(self, &each);
        }
    }
}

static void write_scores(const preferences *self, store *file)
{
    store_begin_list(file, "scores", false);
    for (size_t i = 0; i < self->score_count; i++) {
        store_begin_map(file, NULL, true);
        store_fields(file, score_settings, &self->scores[i]);
        store_end_map(file);
    }
    store_end_list(file);
}

static const kept_file options_file = {"options.yaml", read_options, write_options};
static const kept_file scores_file = {"scores.yaml", read_scores, write_scores};

static bool set_aside(const preferences *self, const char *path)
{
    char aside[PATH_MAX];
    const bool is_moved = store_set_aside(path, ".damaged-", aside);
    if (is_moved)
        complain(self, "%s is damaged, and is now %s", path, aside);
    else
        complain(self, "%s is damaged, and cannot be set aside; nothing will be saved in it", path);
    return is_moved;
}

static int version_of(const foe_node *root, foe_report *report)
{
    static const foe_setting row = {.unit = FOE_UNIT_COUNT, .min = 1, .max = 1e6f};
    const foe_node *node = keys_require(root, "version", FOE_NODE_TEXT, "1", report);
    foe_value value = {0};
    return node && foe_node_read(node, &row, report, &value) ? (int)value.number : 0;
}

/* Takes up what the file holds, if it is sound. Returns whether it may be written. */
static bool load(preferences *self, const kept_file *kept, char path[PATH_MAX])
{
    if (!self->folder)
        return false;
    (void)snprintf(path, PATH_MAX, "%s%s", self->folder, kept->name);
    if (access(path, R_OK) != 0) {
        const int error = errno;
        if (error != ENOENT)
            complain(self, "%s: cannot be read: %s", path, strerror(error));
        return error == ENOENT;
    }

    foe_report report = {.on_error = self->on_error, .context = self->context};
    foe_document *document = foe_document_load(path, &report);
    const foe_node *root = foe_document_root(document);
    const int version = root ? version_of(root, &report) : 0;
    if (version > PREFERENCES_VERSION)
        complain(self, "%s is from a newer foe, so this one neither reads nor changes it", path);
    else if (root)
        kept->read(self, root, &report);
    foe_document_destroy(document);

    if (report.error_count == 0)
        return version <= PREFERENCES_VERSION;
    kept->read(self, NULL, &report);
    return report.last_result != FOE_ERROR_MEMORY && set_aside(self, path);
}

static void save(const preferences *self, const kept_file *kept, const char *path)
{
    store file;
    store_open(&file);
    store_number(&file, "version", PREFERENCES_VERSION);
    kept->write(self, &file);
    const int error = store_close(&file, path, true);
    if (error)
        complain(self, "%s: cannot be written: %s", path, strerror(error));
}

void preferences_open(preferences *self, foe_error_callback *on_error, void *context)
{
    char path[PATH_MAX];
    *self = (preferences){SDL_GetPrefPath(NULL, "foe"), on_error, context, .score_count = 0};
    if (!self->folder)
        complain(self, "scores and options will not be kept: %s", SDL_GetError());
    foe_reset_settings(option_settings, &self->options);
    load(self, &options_file, path);
    load(self, &scores_file, path);
}

void preferences_close(preferences *self)
{
    SDL_free(self->folder);
    self->folder = NULL;
}

/* Each file is read again before it is written, since another program may have changed it. */
void preferences_save_options(preferences *self)
{
    char path[PATH_MAX];
    const player_options wanted = self->options;
    const bool may_write = load(self, &options_file, path);
    self->options = wanted;
    if (may_write)
        save(self, &options_file, path);
}

static void remove_score(preferences *self, size_t at)
{
    memmove(&self->scores[at], &self->scores[at + 1],
            (--self->score_count - at) * sizeof(high_score));
}

int preferences_add_score(preferences *self, const char *scene_name, int score, int level)
{
    char path[PATH_MAX];
    const bool may_write = load(self, &scores_file, path);
    high_score added = {.score = score, .level = level};
    const time_t now = time(NULL);
    SDL_strlcpy(added.scene, scene_name, sizeof added.scene);
    (void)strftime(added.date, sizeof added.date, "%Y-%m-%d", localtime_r(&now, &(struct tm){0}));

    const size_t index = insert_score(self, &added);
    int place = 0;
    int seen = 0;
    size_t worst = 0;
    for (size_t i = 0; i < self->score_count; i++) {
        if (foe_same_name(self->scores[i].scene, scene_name)) {
            worst = i;
            seen++;
            place = i == index ? seen : place;
        }
    }
    const bool is_crowded = seen > SCORES_PER_SCENE || self->score_count > SCORES_MOST;
    if (is_crowded)
        remove_score(self, worst);
    if (is_crowded && worst == index)
        return 0;
    if (may_write)
        save(self, &scores_file, path);
    return place;
}
