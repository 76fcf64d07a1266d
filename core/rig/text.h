/* A string that grows. */
#ifndef FOE_RIG_TEXT_H
#define FOE_RIG_TEXT_H

#include <foe/types.h>

typedef struct foe_text {
    char *bytes;
    size_t length, capacity;
    bool is_cut_short; /* memory ran out */
} foe_text;

void foe_text_add(foe_text *text, const char *format, ...) FOE_PRINTF(2, 3);

/* Adds any text as a C string literal. */
void foe_text_add_literal(foe_text *text, const char *string);

/* Never null. */
const char *foe_text_read(const foe_text *text);

void foe_text_free(foe_text *text);

#endif
