#include "registry.h"

uint8_t foe_registry_add(foe_registry *registry, const void *descriptor)
{
    if (registry->count == FOE_CODE_COUNT - 1)
        return FOE_NO_CODE;

    size_t at = foe_registry_bucket(descriptor);
    while (registry->buckets[at] != FOE_NO_CODE)
        at = (at + 1) % FOE_REGISTRY_BUCKETS;
    const uint8_t code = ++registry->count;
    registry->buckets[at] = code;
    registry->descriptors[code] = descriptor;
    return code;
}
