/*
 * The blocks of memory that last as long as the world. Core's modules and the systems both keep
 * their state here, so that one loop can zero a slot, or hash, copy or free it all.
 */
#ifndef FOE_CORE_STORES_H
#define FOE_CORE_STORES_H

#include "heap.h"
#include "tape.h"

#include <foe/system.h>

typedef enum foe_store_kind {
    FOE_STORE_STATE,
    FOE_STORE_COLUMN,
    FOE_STORE_ARRAY,
    FOE_STORE_SCRATCH
} foe_store_kind;

/* What the bytes of an array's store are. The system is given its first member. */
typedef struct foe_growing_array {
    foe_array shown;
    size_t capacity, item_size;
} foe_growing_array;

typedef struct foe_store {
    void *block;
    void *bytes; /* within the block; a column's are at the start of a cache line */
    size_t size; /* of one item, in a column or an array */
    foe_store_kind kind;
} foe_store;

typedef struct foe_stores {
    foe_store *items;
    size_t count, capacity;
    uint64_t configuration_print;
} foe_stores;

void foe_stores_free(foe_stores *stores, const foe_heap *heap);
void foe_stores_zero_slot(const foe_stores *stores, uint32_t slot);
uint64_t foe_stores_hash(const foe_stores *stores, uint32_t slots_used, uint64_t hash);

/* A snapshot has the lengths of the arrays, and later the contents of every store. */
void foe_stores_write_lengths(const foe_stores *stores, foe_tape *tape);
void foe_stores_write(const foe_stores *stores, uint32_t slots_used, foe_tape *tape);

/* Makes room for the lengths that come next on the tape, which it does not move on. */
bool foe_stores_make_room(const foe_stores *stores, const foe_heap *heap, foe_tape tape);
void foe_stores_read_lengths(const foe_stores *stores, foe_tape *tape);
void foe_stores_read(const foe_stores *stores, uint32_t slots_used, foe_tape *tape);

#endif
