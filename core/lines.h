/*
 * A first-come line of actors behind each actor: those who target it, or who wait for its tokens.
 * An actor stands in at most one line of a kind, and can leave from the middle at once.
 */
#ifndef FOE_CORE_LINES_H
#define FOE_CORE_LINES_H

#include <stdint.h>

/* Each number is a slot plus one, so that zeroed memory is an empty line. */
typedef struct foe_line_node {
    uint32_t first, last;    /* of the line behind this actor */
    uint32_t previous, next; /* in the line where this actor stands */
} foe_line_node;

static inline void foe_line_join(foe_line_node *nodes, uint32_t owner, uint32_t slot)
{
    const uint32_t last = nodes[owner].last;
    nodes[slot].previous = last;
    nodes[slot].next = 0;
    *(last ? &nodes[last - 1].next : &nodes[owner].first) = slot + 1;
    nodes[owner].last = slot + 1;
}

static inline void foe_line_leave(foe_line_node *nodes, uint32_t owner, uint32_t slot)
{
    const uint32_t previous = nodes[slot].previous;
    const uint32_t next = nodes[slot].next;
    *(previous ? &nodes[previous - 1].next : &nodes[owner].first) = next;
    *(next ? &nodes[next - 1].previous : &nodes[owner].last) = previous;
    nodes[slot].previous = nodes[slot].next = 0;
}

#endif
