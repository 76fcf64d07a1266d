/*
 * The blocks of memory that last as long as the world. Core's modules and the systems both keep
 * their state here, so that one loop can zero a slot, hash it all or free it all.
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
} foe_stores;

void foe_stores_free(foe_stores *stores, const foe_heap *heap);
void foe_stores_zero_slot(const foe_stores *stores, uint32_t slot);

#endif
