#include "text.h"

#include <foe/shaker.h>

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static bool make_room(foe_text *text, size_t length)
{
    const size_t needed = text->length + length + 1;
    char *bytes = needed <= text->capacity ? text->bytes : realloc(text->bytes, 2 * needed);
    if (!bytes)
        return false;
    text->bytes = bytes;
    text->capacity = needed <= text->capacity ? text->capacity : 2 * needed;
    return true;
}

void foe_text_add(foe_text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length < 0 || !make_room(text, (size_t)length)) {
        text->is_cut_short = true;
        return;
    }
    va_start(arguments, format);
    (void)vsnprintf(text->bytes + text->length, (size_t)length + 1, format, arguments);
    va_end(arguments);
    text->length += (size_t)length;
}

/* A question mark is escaped since two of them can start a trigraph. */
void foe_text_add_literal(foe_text *text, const char *string)
{
    foe_text_add(text, "\"");
    for (; *string; string++) {
        const unsigned char byte = (unsigned char)*string;
        if (byte < ' ' || byte == 0x7F)
            foe_text_add(text, "\\%03o", byte);
        else
            foe_text_add(text, "%s%c", byte == '"' || byte == '\\' || byte == '?' ? "\\" : "",
                         byte);
    }
    foe_text_add(text, "\"");
}

size_t foe_quote(char *literal, size_t size, const char *text)
{
    foe_text quoted = {0};
    foe_text_add_literal(&quoted, text ? text : "");
    const int length = snprintf(literal, size, "%s", foe_text_read(&quoted));
    foe_text_free(&quoted);
    return (size_t)length;
}

const char *foe_text_read(const foe_text *text)
{
    if (text->is_cut_short)
        return "(out of memory)";
    return text->length > 0 ? text->bytes : "";
}

void foe_text_free(foe_text *text)
{
    free(text->bytes);
    *text = (foe_text){0};
}
