#include "registry.h"

#include <string.h>

static void file_code(foe_registry *registry, uint8_t code)
{
    size_t at = foe_registry_bucket(registry->descriptors[code]);
    while (registry->buckets[at] != FOE_NO_CODE)
        at = (at + 1) % FOE_REGISTRY_BUCKETS;
    registry->buckets[at] = code;
}

uint8_t foe_registry_add(foe_registry *registry, const void *descriptor)
{
    if (registry->count == FOE_CODE_COUNT - 1)
        return FOE_NO_CODE;

    const uint8_t code = ++registry->count;
    registry->descriptors[code] = descriptor;
    file_code(registry, code);
    return code;
}

void foe_registry_move(foe_registry *registry, const void *from, const void *to)
{
    const uint8_t moved = foe_registry_find(registry, from);
    if (moved == FOE_NO_CODE || foe_registry_find(registry, to) != FOE_NO_CODE)
        return;
    registry->descriptors[moved] = to;
    memset(registry->buckets, FOE_NO_CODE, sizeof registry->buckets);
    for (int code = 1; code <= registry->count; code++)
        file_code(registry, (uint8_t)code);
}
