#include "memories.h"

#include <string.h>

bool foe_memories_widen(foe_memories *memories, const foe_heap *heap, uint32_t slots,
                        foe_memory_kind kind, size_t size)
{
    const size_t old_width = memories->width[kind];
    const size_t width = kind == FOE_MEMORY_COOLDOWNS ? size : foe_memories_align(size);
    if (width <= old_width)
        return true;

    unsigned char *bytes = foe_heap_allocate(heap, slots, width);
    if (!bytes)
        return false;
    for (uint32_t slot = 0; old_width > 0 && slot < slots; slot++)
        memcpy(bytes + slot * width, memories->bytes[kind] + slot * old_width, old_width);
    foe_heap_free(heap, memories->bytes[kind]);
    memories->bytes[kind] = bytes;
    memories->width[kind] = width;
    return true;
}

void foe_memories_zero(const foe_memories *memories, foe_memory_kind kind, uint32_t slot)
{
    void *memory = foe_memories_at(memories, kind, slot);
    if (memory)
        memset(memory, 0, memories->width[kind]);
}

void foe_memories_zero_all(const foe_memories *memories, uint32_t slot)
{
    for (foe_memory_kind kind = 0; kind < FOE_MEMORY_KINDS; kind++)
        foe_memories_zero(memories, kind, slot);
}

void foe_memories_free(foe_memories *memories, const foe_heap *heap)
{
    for (foe_memory_kind kind = 0; kind < FOE_MEMORY_KINDS; kind++)
        foe_heap_free(heap, memories->bytes[kind]);
}
