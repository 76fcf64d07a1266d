/* What a search has yet to look at: a binary heap of numbers, with the lowest first. */
#ifndef FOE_SPACE_FRONTIER_H
#define FOE_SPACE_FRONTIER_H

#include <stddef.h>
#include <stdint.h>

/* Its owner sees to it that there is room. */
typedef struct foe_frontier {
    uint64_t *heap;
    size_t count;
} foe_frontier;

static inline void foe_frontier_raise(uint64_t *heap, size_t hole, uint64_t entry)
{
    for (; hole > 0 && entry < heap[(hole - 1) / 2]; hole = (hole - 1) / 2)
        heap[hole] = heap[(hole - 1) / 2];
    heap[hole] = entry;
}

/* Of two that cost the same, the lower item comes first. */
static inline void foe_frontier_push(foe_frontier *frontier, uint32_t cost, uint32_t item)
{
    foe_frontier_raise(frontier->heap, frontier->count++, (uint64_t)cost << 32 | item);
}

/* The cost of what will be popped next. */
static inline uint32_t foe_frontier_lowest(const foe_frontier *frontier)
{
    return (uint32_t)(frontier->heap[0] >> 32);
}

/* Sinks the hole to a leaf and lets the last rise from there, which takes fewer comparisons. */
static inline uint32_t foe_frontier_pop(foe_frontier *frontier)
{
    uint64_t *heap = frontier->heap;
    const uint32_t first = (uint32_t)heap[0];
    const size_t count = --frontier->count;
    size_t hole = 0;
    for (size_t child = 1; child < count; hole = child, child = 2 * hole + 1) {
        child += heap[child + 1] < heap[child];
        heap[hole] = heap[child];
    }
    foe_frontier_raise(heap, hole, heap[count]);
    return first;
}

#endif
