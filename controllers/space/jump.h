/*
 * One shortest path, by jump point search (Harabor and Grastien). Among paths that are equally
 * short it follows only those that take their diagonals first, so it need stop only where the end
 * of a wall opens a new way. Those are its jump points, and the lanes find them many tiles at once.
 * Each search starts from nothing, so all that is here is scratch.
 */
#ifndef FOE_SPACE_JUMP_H
#define FOE_SPACE_JUMP_H

#include "frontier.h"
#include "lanes.h"

/* One arrival at a jump point. A cheaper one at the same node is added after it. */
typedef struct foe_jump {
    uint16_t column, row;
    uint32_t cost;
    uint32_t parent;   /* the index of the jump that it came from */
    uint32_t earlier;  /* the index of the one before it in its bucket, or 0 */
    unsigned headings; /* a bit for each that is worth following from here */
} foe_jump;

typedef struct foe_jumps {
    foe_jump *items;   /* counted from 1 */
    uint32_t *buckets; /* by the hash of a node: the index of the latest there, or 0 */
    foe_frontier frontier;
    uint32_t count, capacity;
} foe_jumps;

typedef struct foe_jumper {
    foe_lanes lanes[FOE_HEADINGS];
    foe_jumps from_goal, from_start;
} foe_jumper;

bool foe_jumper_init(foe_jumper *jumper, foe_world *world, const foe_grid *grid);

/* Both ends must have room for the span. False if there is no path, or no memory to find it. */
bool foe_jumper_find(foe_jumper *jumper, foe_world *world, foe_tile start, foe_tile goal, int span,
                     foe_trail *trail);

#endif
