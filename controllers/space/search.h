/*
 * A field: one shortest-path search over the grid's nodes, outward from a goal. It settles nodes
 * only until the one asked about, and can be asked again, so it serves any number. Where it stops
 * never changes what it finds, so it is scratch.
 */
#ifndef FOE_SPACE_SEARCH_H
#define FOE_SPACE_SEARCH_H

#include "frontier.h"
#include "grid.h"

typedef struct foe_search {
    uint32_t *costs;
    uint8_t *marks; /* 0 if not reached; else the step that reached it, and whether it is settled */
    foe_frontier frontier;
    size_t frontier_capacity;
    foe_tile goal, first_marked, last_marked;
    int span; /* 0 while it holds no search */
    uint64_t walls_print, last_use;
} foe_search;

bool foe_search_init(foe_search *search, foe_world *world, const foe_grid *grid);

void foe_search_start(foe_search *search, const foe_grid *grid, foe_tile goal, int span);

/* Whether the node has a path to the goal, and if so its cost. */
bool foe_search_reach(foe_search *search, foe_world *world, const foe_grid *grid, foe_tile node,
                      uint32_t *cost);

/* One step toward the goal from a node that has been reached. The goal leads to itself. */
foe_tile foe_search_next(const foe_search *search, const foe_grid *grid, foe_tile node);

#endif
