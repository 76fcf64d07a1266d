/*
 * Each enemy's memory for its brain, its controllers, its choice and its cooldowns. A column is as
 * wide as the hungriest archetype needs, so any enemy can become any other in place.
 */
#ifndef FOE_CORE_MEMORIES_H
#define FOE_CORE_MEMORIES_H

#include "heap.h"

#include <foe/controller.h>

typedef enum foe_memory_kind {
    FOE_MEMORY_MOVEMENT = FOE_ROLE_MOVEMENT,
    FOE_MEMORY_ATTACK = FOE_ROLE_ATTACK,
    FOE_MEMORY_DEFENCE = FOE_ROLE_DEFENCE,
    FOE_MEMORY_BRAIN,
    FOE_MEMORY_CHOICE,
    FOE_MEMORY_COOLDOWNS, /* a deadline for each attack */
    FOE_MEMORY_KINDS
} foe_memory_kind;

/* The most that one brain or controller may ask for, and the alignment that it gets. */
enum { FOE_MAX_MEMORY = 65536, FOE_MEMORY_ALIGNMENT = 8 };

typedef struct foe_memories {
    unsigned char *bytes[FOE_MEMORY_KINDS];
    size_t width[FOE_MEMORY_KINDS];
} foe_memories;

static inline size_t foe_memories_align(size_t size)
{
    return (size + FOE_MEMORY_ALIGNMENT - 1) / FOE_MEMORY_ALIGNMENT * FOE_MEMORY_ALIGNMENT;
}

/* Null if no archetype needs memory of that kind. */
static inline void *foe_memories_at(const foe_memories *memories, foe_memory_kind kind,
                                    uint32_t slot)
{
    return memories->bytes[kind] ? memories->bytes[kind] + slot * memories->width[kind] : NULL;
}

/* Moves the column if it is narrower than `size`, keeping what it holds. */
bool foe_memories_widen(foe_memories *memories, const foe_heap *heap, uint32_t slots,
                        foe_memory_kind kind, size_t size);
void foe_memories_zero(const foe_memories *memories, foe_memory_kind kind, uint32_t slot);
void foe_memories_zero_all(const foe_memories *memories, uint32_t slot);
void foe_memories_free(foe_memories *memories, const foe_heap *heap);

#endif
