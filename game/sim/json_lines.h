/* Reading a recording's lines, compressed or not, within its limits. Only the first error is told.
 */
#ifndef FOE_SIM_JSON_LINES_H
#define FOE_SIM_JSON_LINES_H

#include <foe/document.h>

#include <jansson.h>
#include <zlib.h>

typedef struct json_lines {
    gzFile file;
    foe_node place; /* for errors */
    foe_report *report;
    char *line;
    size_t room, bytes_read;
    bool has_begun, has_failed;
} json_lines;

/* Close it either way. */
bool json_lines_open(json_lines *self, const char *path, foe_report *report);
void json_lines_close(json_lines *self);

/*
 * Null after the last, or on failure. A first line that is no JSON is no error here, and nor is a
 * last one that a crash has cut short.
 */
json_t *json_lines_next(json_lines *self);

/* Each of these returns false if it reports an error at the present line. */
bool json_lines_refuse(json_lines *self, const char *format, ...) FOE_PRINTF(2, 3);
bool json_lines_damaged(json_lines *self, const char *what);
bool json_lines_have_memory(json_lines *self, const void *block);
bool json_lines_unpack(json_lines *self, json_t *json, const char *format, ...);

#endif
