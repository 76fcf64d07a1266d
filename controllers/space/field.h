/*
 * A field: one shortest-path search over the grid's nodes, outward from a goal, which leaves at
 * each the step that leads back. It goes only as far as it is asked to, and can be asked again.
 * Where it stops never changes what it finds, so it is scratch.
 */
#ifndef FOE_SPACE_FIELD_H
#define FOE_SPACE_FIELD_H

#include "grid.h"

/* In tiles: how far the goal's neighbourhood reaches, and how far apart landmarks are. */
enum { FOE_NEAR_TILES = 24, FOE_LANDMARK_TILES = 15 };

typedef struct foe_field_goal {
    foe_tile node;
    int span; /* 0 for none */
    uint64_t walls_print;
} foe_field_goal;

typedef struct foe_arrival {
    uint32_t cost;
    int32_t place; /* the node's index in the grid, times 8, plus the step that reached it */
} foe_arrival;

/* A ring. Its capacity is a power of two. */
typedef struct foe_arrivals {
    foe_arrival *items;
    uint32_t first, end, capacity;
} foe_arrivals;

/* Starts as zero. */
typedef struct foe_field {
    foe_field_goal goal;
    uint8_t *marks; /* laid out as the grid's room is */
    int first_marked, last_marked;

    /* There are only two lengths of step, so a queue for each is always in order of cost. */
    foe_arrivals queues[2];

    /* Of the nodes on a coarse lattice, the one that is nearest to the goal, if any is near. */
    foe_tile landmark;
    bool has_landmark;
} foe_field;

/* Takes the memory that a search starts with, unless it has it. */
bool foe_field_reserve(foe_field *field, foe_world *world, const foe_grid *grid);

/* Starts the search again, unless it has that goal already. False if memory runs out. */
bool foe_field_aim(foe_field *field, foe_world *world, const foe_grid *grid, foe_field_goal goal);

/* Whether the node has a way to the goal; and whether it has one within the neighbourhood. */
bool foe_field_reaches(foe_field *field, foe_world *world, const foe_grid *grid, foe_tile node);
bool foe_field_is_near(foe_field *field, foe_world *world, const foe_grid *grid, foe_tile node);

/* Searches until `has_landmark` is known, and returns it. */
bool foe_field_find_landmark(foe_field *field, foe_world *world, const foe_grid *grid);

/* From a node that has been reached: the farthest on its way that is plainly in the clear. */
foe_tile foe_field_look_ahead(const foe_field *field, const foe_grid *grid, foe_tile node);

#endif
