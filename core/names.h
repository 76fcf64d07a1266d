/*
 * One copy of each name that a definition brought, with a two-byte code. A copy never moves and
 * outlives its archetype, so events and the trace can point at it.
 */
#ifndef FOE_CORE_NAMES_H
#define FOE_CORE_NAMES_H

#include "heap.h"

enum { FOE_NO_NAME = 0, FOE_MAX_NAMES = 65535 };

typedef struct foe_name {
    char text[FOE_NAME_SIZE];
    foe_archetype_id archetype; /* the one that goes by this name, if any */
} foe_name;

typedef struct foe_names {
    foe_name **items; /* by code, less one */
    size_t count, capacity;
    uint16_t *buckets;
    size_t bucket_count;
} foe_names;

/* FOE_NO_NAME if the name is null or unknown; or, when adding, if there is no room. */
uint16_t foe_names_find(const foe_names *names, const char *text);
uint16_t foe_names_add(foe_names *names, const foe_heap *heap, const char *text);

static inline foe_name *foe_names_at(const foe_names *names, uint16_t code)
{
    return names->items[code - 1];
}

static inline const char *foe_names_text(const foe_names *names, uint16_t code)
{
    return code == FOE_NO_NAME ? NULL : foe_names_at(names, code)->text;
}

void foe_names_free(foe_names *names, const foe_heap *heap);

#endif
