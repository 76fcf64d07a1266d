/*
 * A first-come line of actors behind each actor: those who target it, or who wait for its tokens.
 * An actor stands in at most one line of a kind, and can leave from the middle at once.
 */
#ifndef FOE_CORE_LINES_H
#define FOE_CORE_LINES_H

#include <stdint.h>

/* Each number is a slot plus one, so that zeroed memory is an empty line. */
typedef struct foe_line_node {
    uint32_t first;          /* of the line behind this actor */
    uint32_t previous, next; /* in the line where it stands; the first's previous is the last */
} foe_line_node;

static inline void foe_line_join(foe_line_node *nodes, uint32_t owner, uint32_t slot)
{
    const uint32_t first = nodes[owner].first;
    if (!first) {
        nodes[owner].first = nodes[slot].previous = slot + 1;
        return;
    }
    const uint32_t last = nodes[slot].previous = nodes[first - 1].previous;
    nodes[last - 1].next = nodes[first - 1].previous = slot + 1;
}

static inline void foe_line_leave(foe_line_node *nodes, uint32_t owner, uint32_t slot)
{
    const uint32_t first = nodes[owner].first;
    const uint32_t previous = nodes[slot].previous;
    const uint32_t next = nodes[slot].next;
    *(first == slot + 1 ? &nodes[owner].first : &nodes[previous - 1].next) = next;
    nodes[(next ? next : first) - 1].previous = previous;
    nodes[slot].previous = nodes[slot].next = 0;
}

#endif
