/*
 * The blocks of memory that last as long as the world. Core's modules and the systems both keep
 * their state here, so that one loop can zero a slot, or hash, copy or free it all.
 */
#ifndef FOE_CORE_STORES_H
#define FOE_CORE_STORES_H

#include "heap.h"

typedef enum foe_store_kind { FOE_STORE_STATE, FOE_STORE_COLUMN, FOE_STORE_SCRATCH } foe_store_kind;

typedef struct foe_store {
    unsigned char *bytes;
    size_t size; /* of one item, in a column */
    foe_store_kind kind;
} foe_store;

typedef struct foe_stores {
    foe_store *items;
    size_t count, capacity;
    uint64_t configuration_print;
} foe_stores;

/* How many of a store's bytes are part of the simulation. */
static inline size_t foe_stores_extent(const foe_store *store, uint32_t slots_used)
{
    if (store->kind == FOE_STORE_SCRATCH)
        return 0;
    return store->kind == FOE_STORE_COLUMN ? store->size * slots_used : store->size;
}

void foe_stores_free(foe_stores *stores, const foe_heap *heap);
void foe_stores_zero_slot(const foe_stores *stores, uint32_t slot);

#endif
