/* The parts that files can name, in the order in which they were registered. */
#ifndef FOE_CORE_CATALOG_H
#define FOE_CORE_CATALOG_H

#include <foe/catalog.h>

typedef struct foe_catalog {
    foe_part *parts;
    size_t count, capacity;
} foe_catalog;

/* Registers the stock states and inputs, and the base brain. */
bool foe_catalog_init(foe_world *world);

#endif
