/* A run of bytes that is written from the start, and read back in the same order. */
#ifndef FOE_CORE_TAPE_H
#define FOE_CORE_TAPE_H

#include <stddef.h>
#include <string.h>

/* With no bytes, writing only measures. */
typedef struct foe_tape {
    unsigned char *bytes;
    size_t at;
} foe_tape;

static inline void foe_tape_write(foe_tape *tape, const void *from, size_t size)
{
    if (tape->bytes && size > 0)
        memcpy(tape->bytes + tape->at, from, size);
    tape->at += size;
}

/* Returns the bytes that it passes over, which are not aligned. */
static inline const unsigned char *foe_tape_skip(foe_tape *tape, size_t size)
{
    tape->at += size;
    return tape->bytes + tape->at - size;
}

static inline void foe_tape_read(foe_tape *tape, void *to, size_t size)
{
    if (size > 0)
        memcpy(to, foe_tape_skip(tape, size), size);
}

#endif
