#include "store.h"

#include <foe/document.h>

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void emit_event(store *self, yaml_event_t *event, int is_made)
{
    if (is_made && self->has_failed)
        yaml_event_delete(event);
    else if (!is_made || !yaml_emitter_emit(&self->emitter, event))
        self->has_failed = true;
}

static void emit_scalar(store *self, const char *text, yaml_scalar_style_t style)
{
    yaml_event_t event;
    emit_event(self, &event,
               yaml_scalar_event_initialize(&event, NULL, NULL, (const yaml_char_t *)text, -1, true,
                                            true, style));
}

/* Only a plain word goes without quotes, so that no text can be taken for anything else. */
static yaml_scalar_style_t style_for(const char *text)
{
    if (strchr(text, '\n'))
        return YAML_LITERAL_SCALAR_STYLE;
    const bool is_word =
        text[0] != '\0' && text[strspn(text, "abcdefghijklmnopqrstuvwxyz_")] == '\0';
    return is_word && strcmp(text, "null") != 0 ? YAML_PLAIN_SCALAR_STYLE
                                                : YAML_DOUBLE_QUOTED_SCALAR_STYLE;
}

static void emit_key(store *self, const char *key)
{
    if (key)
        emit_scalar(self, key, style_for(key));
}

void store_open(store *self)
{
    *self = (store){0};
    self->stream = open_memstream(&self->text, &self->size);
    self->has_failed = !yaml_emitter_initialize(&self->emitter) || !self->stream;
    if (self->has_failed)
        return;
    yaml_emitter_set_output_file(&self->emitter, self->stream);
    yaml_emitter_set_unicode(&self->emitter, true);
    yaml_emitter_set_width(&self->emitter, -1);

    yaml_event_t event;
    emit_event(self, &event, yaml_stream_start_event_initialize(&event, YAML_UTF8_ENCODING));
    emit_event(self, &event, yaml_document_start_event_initialize(&event, NULL, NULL, NULL, true));
    store_begin_map(self, NULL, false);
}

void store_begin_map(store *self, const char *key, bool is_inline)
{
    const yaml_mapping_style_t style =
        is_inline ? YAML_FLOW_MAPPING_STYLE : YAML_BLOCK_MAPPING_STYLE;
    yaml_event_t event;
    emit_key(self, key);
    emit_event(self, &event, yaml_mapping_start_event_initialize(&event, NULL, NULL, true, style));
}

void store_begin_list(store *self, const char *key, bool is_inline)
{
    const yaml_sequence_style_t style =
        is_inline ? YAML_FLOW_SEQUENCE_STYLE : YAML_BLOCK_SEQUENCE_STYLE;
    yaml_event_t event;
    emit_key(self, key);
    emit_event(self, &event, yaml_sequence_start_event_initialize(&event, NULL, NULL, true, style));
}

void store_end_map(store *self)
{
    yaml_event_t event;
    emit_event(self, &event, yaml_mapping_end_event_initialize(&event));
}

void store_end_list(store *self)
{
    yaml_event_t event;
    emit_event(self, &event, yaml_sequence_end_event_initialize(&event));
}

void store_text(store *self, const char *key, const char *text)
{
    emit_key(self, key);
    emit_scalar(self, text, style_for(text));
}

void store_number(store *self, const char *key, double number)
{
    char text[sizeof "-1.234567e+123"];
    (void)snprintf(text, sizeof text, "%.7g", number);
    emit_key(self, key);
    emit_scalar(self, text, YAML_PLAIN_SCALAR_STYLE);
}

void store_value(store *self, const foe_setting *row, foe_value value)
{
    if (row->unit == FOE_UNIT_NAME)
        store_text(self, row->name, value.text ? value.text : "");
    else if (row->unit == FOE_UNIT_FLAG)
        store_text(self, row->name, value.number != 0 ? "true" : "false");
    else
        store_number(self, row->name, (double)value.number);
}

void store_fields(store *self, const foe_setting *table, const void *fields)
{
    for (const foe_setting *row = table; row->name; row++) {
        const foe_value value = foe_read_setting(row, fields);
        if (row->unit == FOE_UNIT_NAME || value.number != row->initial)
            store_value(self, row, value);
    }
}

int store_close(store *self, const char *path, bool may_replace)
{
    yaml_event_t event;
    store_end_map(self);
    emit_event(self, &event, yaml_document_end_event_initialize(&event, true));
    emit_event(self, &event, yaml_stream_end_event_initialize(&event));
    yaml_emitter_delete(&self->emitter);

    const bool is_whole = self->stream && fclose(self->stream) == 0 && !self->has_failed;
    int error = self->size > FOE_MAX_FILE_SIZE ? EFBIG : 0;
    if (!error)
        error = is_whole ? store_write(path, self->text, self->size, may_replace) : ENOMEM;
    free(self->text);
    return error;
}

/* Where there are no hard links, an empty file holds the name until the whole one takes it over. */
static bool publish(const char *draft, const char *path, bool may_replace)
{
    if (may_replace)
        return rename(draft, path) == 0;
    if (link(draft, path) == 0)
        return true;
    FILE *holder = errno == EEXIST ? NULL : fopen(path, "wx");
    return holder && fclose(holder) == 0 && rename(draft, path) == 0;
}

bool store_set_aside(const char *path, const char *mark, char aside[PATH_MAX])
{
    for (int number = 1; snprintf(aside, PATH_MAX, "%s%s%d", path, mark, number) < PATH_MAX;
         number++)
        if (access(aside, F_OK) != 0)
            return rename(path, aside) == 0;
    errno = ENAMETOOLONG;
    return false;
}

int store_write(const char *path, const char *text, size_t size, bool may_replace)
{
    char draft[PATH_MAX + sizeof ".4294967295.part"];
    (void)snprintf(draft, sizeof draft, "%s.%u.part", path, (unsigned)getpid());
    FILE *file = fopen(draft, "wb");
    if (!file)
        return errno;

    bool is_done =
        fwrite(text, 1, size, file) == size && fflush(file) == 0 && fsync(fileno(file)) == 0;
    is_done = fclose(file) == 0 && is_done && publish(draft, path, may_replace);
    const int error = is_done ? 0 : errno;
    (void)remove(draft);
    return error;
}
