#include "mix.h"
#include "world.h"

#include <string.h>

/* Room to start with, so that an array in a small fight never grows. */
enum { FIRST_ARRAY_ROOM = 64, LONGEST_ARRAY = 1 << 24 };

static void *allocate_store(foe_world *world, foe_store_kind kind, size_t size)
{
    if (!world)
        return NULL;
    foe_stores *stores = &world->stores;
    foe_store *items = foe_heap_grow(&world->heap, stores->items, &stores->capacity,
                                     stores->count + 1, sizeof *items);
    if (items)
        stores->items = items;

    const bool is_column = kind == FOE_STORE_COLUMN && size > 0;
    const size_t count = is_column ? world->def.capacity + FOE_CACHE_LINE / size + 1 : 1;
    const size_t each = kind == FOE_STORE_ARRAY ? sizeof(foe_growing_array) : size;
    unsigned char *block = items ? foe_heap_allocate(&world->heap, count, each) : NULL;
    if (!block) {
        foe_report_error(world, FOE_ERROR_MEMORY, "out of memory for %zu x %zu bytes", count, size);
        return NULL;
    }
    unsigned char *bytes = block + (is_column ? (0 - (uintptr_t)block) % FOE_CACHE_LINE : 0);
    items[stores->count++] = (foe_store){block, bytes, size, kind};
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

static bool hold_items(foe_growing_array *array, const foe_heap *heap, size_t count)
{
    void *items =
        foe_heap_grow(heap, array->shown.items, &array->capacity, count, array->item_size);
    array->shown.items = items ? items : array->shown.items;
    return items;
}

foe_array *foe_allocate_array(foe_world *world, size_t item_size)
{
    if (item_size == 0) {
        foe_errors_invalid(world, __func__, "the item size must be at least 1");
        return NULL;
    }
    foe_growing_array *array = allocate_store(world, FOE_STORE_ARRAY, item_size);
    if (!array)
        return NULL;
    array->item_size = item_size;
    if (hold_items(array, &world->heap, FIRST_ARRAY_ROOM))
        return &array->shown;
    foe_errors_memory(world, "a system's array");
    return NULL;
}

void *foe_extend_array(foe_world *world, foe_array *array, size_t count)
{
    foe_growing_array *whole = (foe_growing_array *)array;
    if (!world || !array)
        return NULL;
    if (count > LONGEST_ARRAY - array->count) {
        foe_report_error(world, FOE_ERROR_LIMIT, "a system's array holds at most %d items",
                         LONGEST_ARRAY);
        return NULL;
    }
    if (!hold_items(whole, &world->heap, array->count + count)) {
        foe_errors_memory(world, "a system's array");
        return NULL;
    }
    unsigned char *added = (unsigned char *)array->items + array->count * whole->item_size;
    array->count += (uint32_t)count;
    return memset(added, 0, count * whole->item_size);
}

void foe_note_configuration(foe_world *world, float number)
{
    if (world)
        world->stores.configuration_print =
            foe_fold(world->stores.configuration_print, foe_hash_bytes(&number, sizeof number));
}

/* Null for any other kind of store. */
static foe_growing_array *array_in(const foe_store *store)
{
    return store->kind == FOE_STORE_ARRAY ? store->bytes : NULL;
}

void foe_stores_free(foe_stores *stores, const foe_heap *heap)
{
    for (const foe_store *store = stores->items; stores->count > 0; stores->count--, store++) {
        if (array_in(store))
            foe_heap_free(heap, array_in(store)->shown.items);
        foe_heap_free(heap, store->block);
    }
    foe_heap_free(heap, stores->items);
}

void foe_stores_zero_slot(const foe_stores *stores, uint32_t slot)
{
    for (size_t i = 0; i < stores->count; i++) {
        const foe_store *store = &stores->items[i];
        if (store->kind == FOE_STORE_COLUMN)
            memset((unsigned char *)store->bytes + slot * store->size, 0, store->size);
    }
}

/* The bytes of a store that are part of the simulation. */
typedef struct extent {
    void *bytes;
    size_t size;
} extent;

static extent extent_of(const foe_store *store, uint32_t slots_used)
{
    const foe_growing_array *array = array_in(store);
    if (array)
        return (extent){array->shown.items, array->shown.count * store->size};
    if (store->kind == FOE_STORE_COLUMN)
        return (extent){store->bytes, slots_used * store->size};
    return (extent){store->bytes, store->kind == FOE_STORE_STATE ? store->size : 0};
}

uint64_t foe_stores_hash(const foe_stores *stores, uint32_t slots_used, uint64_t hash)
{
    for (const foe_store *store = stores->items; store < stores->items + stores->count; store++) {
        const extent part = extent_of(store, slots_used);
        if (array_in(store))
            hash = foe_fold(hash, array_in(store)->shown.count);
        if (store->kind != FOE_STORE_SCRATCH)
            hash = foe_fold(hash, foe_hash_bytes(part.bytes, part.size));
    }
    return hash;
}

void foe_stores_write_lengths(const foe_stores *stores, foe_tape *tape)
{
    for (size_t i = 0; i < stores->count; i++)
        if (array_in(&stores->items[i]))
            foe_tape_write(tape, &array_in(&stores->items[i])->shown.count, sizeof(uint32_t));
}

void foe_stores_write(const foe_stores *stores, uint32_t slots_used, foe_tape *tape)
{
    for (size_t i = 0; i < stores->count; i++) {
        const extent part = extent_of(&stores->items[i], slots_used);
        foe_tape_write(tape, part.bytes, part.size);
    }
}

bool foe_stores_make_room(const foe_stores *stores, const foe_heap *heap, foe_tape tape)
{
    for (size_t i = 0; i < stores->count; i++) {
        foe_growing_array *array = array_in(&stores->items[i]);
        uint32_t count = 0;
        foe_tape_read(&tape, &count, array ? sizeof count : 0);
        if (array && !hold_items(array, heap, count))
            return false;
    }
    return true;
}

void foe_stores_read_lengths(const foe_stores *stores, foe_tape *tape)
{
    for (size_t i = 0; i < stores->count; i++)
        if (array_in(&stores->items[i]))
            foe_tape_read(tape, &array_in(&stores->items[i])->shown.count, sizeof(uint32_t));
}

void foe_stores_read(const foe_stores *stores, uint32_t slots_used, foe_tape *tape)
{
    for (size_t i = 0; i < stores->count; i++) {
        const extent part = extent_of(&stores->items[i], slots_used);
        foe_tape_read(tape, part.bytes, part.size);
    }
}
