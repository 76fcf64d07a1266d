/* The world's allocator, and the shapes of request that core makes of it. */
#ifndef FOE_CORE_HEAP_H
#define FOE_CORE_HEAP_H

#include <foe/world.h>

typedef struct foe_heap {
    foe_allocator *allocator;
    void *context;
} foe_heap;

foe_heap foe_heap_for(const foe_world_def *def);

/* Zeroed; null on failure or overflow. */
void *foe_heap_allocate(const foe_heap *heap, size_t count, size_t item_size);

/* Makes room for `needed` items, by doubling. On failure returns null and changes nothing. */
void *foe_heap_grow(const foe_heap *heap, void *items, size_t *capacity, size_t needed,
                    size_t item_size);

/* As realloc; the size must not be 0. */
void *foe_heap_resize(const foe_heap *heap, void *block, size_t size);

void foe_heap_free(const foe_heap *heap, void *block);

#endif
