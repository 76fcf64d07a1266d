#include "heap.h"

#include <stdlib.h>
#include <string.h>

enum { SMALLEST_CAPACITY = 16 };

static void *standard_allocator(void *block, size_t size, void *context)
{
    (void)context;
    if (size == 0) {
        free(block);
        return NULL;
    }
    return realloc(block, size);
}

foe_heap foe_heap_for(const foe_world_def *def)
{
    return (foe_heap){def->allocator ? def->allocator : standard_allocator, def->context};
}

void *foe_heap_resize(const foe_heap *heap, void *block, size_t size)
{
    return heap->allocator(block, size, heap->context);
}

void *foe_heap_allocate(const foe_heap *heap, size_t count, size_t item_size)
{
    if (item_size != 0 && count > PTRDIFF_MAX / item_size)
        return NULL;
    const size_t size = count * item_size;
    void *block = foe_heap_resize(heap, NULL, size > 0 ? size : 1);
    return block ? memset(block, 0, size) : NULL;
}

void *foe_heap_grow(const foe_heap *heap, void *items, size_t *capacity, size_t needed,
                    size_t item_size)
{
    if (items && needed <= *capacity)
        return items;
    if (needed > PTRDIFF_MAX / 2 / item_size)
        return NULL;

    size_t larger = *capacity > 0 ? *capacity : SMALLEST_CAPACITY;
    while (larger < needed)
        larger *= 2;
    void *moved = foe_heap_resize(heap, items, larger * item_size);
    if (moved)
        *capacity = larger;
    return moved;
}

void foe_heap_free(const foe_heap *heap, void *block)
{
    if (block)
        heap->allocator(block, 0, heap->context);
}
