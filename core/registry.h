/*
 * Gives each descriptor (a state, or an event type) a one-byte code when a world first meets it.
 * Records and queued events hold codes, which keeps them small and free of pointers.
 */
#ifndef FOE_CORE_REGISTRY_H
#define FOE_CORE_REGISTRY_H

#include "hints.h"

#include <stddef.h>
#include <stdint.h>

enum { FOE_NO_CODE = 0, FOE_CODE_COUNT = 256, FOE_REGISTRY_BUCKETS = 2048 };

typedef struct foe_registry {
    const void *descriptors[FOE_CODE_COUNT];
    uint8_t buckets[FOE_REGISTRY_BUCKETS];
    uint8_t count;
} foe_registry;

/* Descriptors that lie side by side, as the stock ones do, never share a bucket. */
static inline size_t foe_registry_bucket(const void *descriptor)
{
    return (uintptr_t)descriptor / sizeof(void *) % FOE_REGISTRY_BUCKETS;
}

/* The descriptor's code, or FOE_NO_CODE if it is null or has not been added. */
static inline uint8_t foe_registry_find(const foe_registry *registry, const void *descriptor)
{
    size_t at = foe_registry_bucket(descriptor);
    while (FOE_RARELY(registry->descriptors[registry->buckets[at]] != descriptor) &&
           registry->buckets[at] != FOE_NO_CODE)
        at = (at + 1) % FOE_REGISTRY_BUCKETS;
    return registry->buckets[at];
}

/* Codes are handed out from 1. FOE_NO_CODE when they have run out. */
uint8_t foe_registry_add(foe_registry *registry, const void *descriptor);

/* Gives one descriptor's code to another, if the first has a code and the second has none. */
void foe_registry_move(foe_registry *registry, const void *from, const void *to);

#endif
