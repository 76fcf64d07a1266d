#include "mix.h"
#include "world.h"

#include <string.h>

static void *allocate_store(foe_world *world, foe_store_kind kind, size_t size)
{
    if (!world)
        return NULL;
    foe_stores *stores = &world->stores;
    foe_store *items = foe_heap_grow(&world->heap, stores->items, &stores->capacity,
                                     stores->count + 1, sizeof *items);
    if (items)
        stores->items = items;

    const size_t count = kind == FOE_STORE_COLUMN ? world->def.capacity : 1;
    unsigned char *bytes = items ? foe_heap_allocate(&world->heap, count, size) : NULL;
    if (!bytes) {
        foe_report_error(world, FOE_ERROR_MEMORY, "out of memory for %zu x %zu bytes", count, size);
        return NULL;
    }
    items[stores->count++] = (foe_store){bytes, size, kind};
    return bytes;
}

void *foe_allocate_state(foe_world *world, size_t size)
{
    return allocate_store(world, FOE_STORE_STATE, size);
}

void *foe_allocate_column(foe_world *world, size_t item_size)
{
    return allocate_store(world, FOE_STORE_COLUMN, item_size);
}

void *foe_allocate_scratch(foe_world *world, size_t size)
{
    return allocate_store(world, FOE_STORE_SCRATCH, size);
}

void foe_note_configuration(foe_world *world, float number)
{
    if (world)
        world->stores.configuration_print =
            foe_fold(world->stores.configuration_print, foe_hash_bytes(&number, sizeof number));
}

void foe_stores_free(foe_stores *stores, const foe_heap *heap)
{
    for (size_t i = 0; i < stores->count; i++)
        foe_heap_free(heap, stores->items[i].bytes);
    foe_heap_free(heap, stores->items);
}

void foe_stores_zero_slot(const foe_stores *stores, uint32_t slot)
{
    for (size_t i = 0; i < stores->count; i++) {
        const foe_store *store = &stores->items[i];
        if (store->kind == FOE_STORE_COLUMN)
            memset(store->bytes + slot * store->size, 0, store->size);
    }
}
