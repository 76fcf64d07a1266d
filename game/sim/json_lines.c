#include "json_lines.h"

#include "recording.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { FIRST_LINE_ROOM = 4096 };

bool json_lines_refuse(json_lines *self, const char *format, ...)
{
    char message[2 * JSON_ERROR_TEXT_LENGTH];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    if (!self->has_failed)
        foe_node_error(&self->place, self->report, "%s", message);
    self->has_failed = true;
    return false;
}

bool json_lines_damaged(json_lines *self, const char *what)
{
    return json_lines_refuse(self, "the recording is damaged: %s", what);
}

bool json_lines_have_memory(json_lines *self, const void *block)
{
    return block || json_lines_refuse(self, "out of memory for the recording");
}

bool json_lines_unpack(json_lines *self, json_t *json, const char *format, ...)
{
    json_error_t error;
    va_list arguments;
    va_start(arguments, format);
    const bool fits = json_vunpack_ex(json, &error, 0, format, arguments) == 0;
    va_end(arguments);
    return fits || json_lines_damaged(self, error.text);
}

static bool widen_line(json_lines *self)
{
    if (self->room >= RECORDING_LONGEST_LINE)
        return json_lines_refuse(self, "the line is longer than 32 MiB, which no recording's is");
    const size_t room = self->room ? 2 * self->room : FIRST_LINE_ROOM;
    char *line = realloc(self->line, room + 1);
    self->line = line ? line : self->line;
    self->room = line ? room : self->room;
    return json_lines_have_memory(self, line);
}

/* Returns its length with its end, if it has one; or 0 after the last. */
static size_t read_line(json_lines *self)
{
    size_t length = 0;
    self->place.line++;
    for (int byte = 0; byte != '\n' && (byte = gzgetc(self->file)) >= 0;) {
        if (length == self->room && !widen_line(self))
            return 0;
        self->line[length++] = (char)byte;
    }

    int status = Z_OK;
    const char *problem = gzerror(self->file, &status);
    self->bytes_read += length;
    if (status == Z_ERRNO)
        json_lines_refuse(self, "cannot be read: %s", strerror(errno));
    else if (status != Z_OK && status != Z_BUF_ERROR)
        json_lines_damaged(self, strrchr(problem, ':') ? strrchr(problem, ':') + 2 : problem);
    else if (self->bytes_read > RECORDING_MOST_BYTES)
        json_lines_refuse(self, "it unpacks to more than 256 MiB, which no recording does");
    return self->has_failed ? 0 : length;
}

json_t *json_lines_next(json_lines *self)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    for (size_t length; (length = read_line(self)) > 0;) {
        self->line[length] = '\0';
        const size_t start = strncmp(self->line, byte_order_mark, 3) == 0 ? 3 : 0;
        if (start + strspn(self->line + start, " \t\r\n") == length)
            continue;

        json_error_t error;
        json_t *json = json_loadb(self->line + start, length - start, 0, &error);
        if (!json && self->has_begun && self->line[length - 1] == '\n')
            json_lines_damaged(self, error.text);
        self->has_begun = true;
        return json;
    }
    return NULL;
}

bool json_lines_open(json_lines *self, const char *path, foe_report *report)
{
    *self = (json_lines){gzopen(path, "rb"), .place.file = path, .report = report};
    return self->file || json_lines_refuse(self, "cannot be read: %s", strerror(errno));
}

void json_lines_close(json_lines *self)
{
    if (self->file)
        gzclose(self->file);
    free(self->line);
}
