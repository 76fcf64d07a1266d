/* Writing a YAML file so that it is whole or not there, whenever the program is stopped. */
#ifndef FOE_SIM_STORE_H
#define FOE_SIM_STORE_H

#include <foe/settings.h>

#include <limits.h>
#include <stdio.h>
#include <yaml.h>

/* A failure is kept until store_close. */
typedef struct store {
    yaml_emitter_t emitter;
    FILE *stream;
    char *text;
    size_t size;
    bool has_failed;
} store;

/* Starts a document, and its top map. */
void store_open(store *self);

/* In a list, `key` is null. A map or a list that is `inline` goes on one line. */
void store_begin_map(store *self, const char *key, bool is_inline);
void store_begin_list(store *self, const char *key, bool is_inline);
void store_end_map(store *self);
void store_end_list(store *self);

/* Text of several lines becomes a block. */
void store_text(store *self, const char *key, const char *text);
void store_number(store *self, const char *key, double number);
void store_value(store *self, const foe_setting *row, foe_value value);

/* Each field of the table that is not at its default. */
void store_fields(store *self, const foe_setting *table, const void *fields);

/* Ends the document and writes it as store_write does; or gives EFBIG, if it could not be read
 * back. */
int store_close(store *self, const char *path, bool may_replace);

/* Renames a file to its path, the mark and the first free number. False, with errno set, on
 * failure. */
bool store_set_aside(const char *path, const char *mark, char aside[PATH_MAX]);

/* Returns 0, or an errno: EEXIST if there is a file that it may not replace. */
int store_write(const char *path, const char *text, size_t size, bool may_replace);

#endif
