/*
 * What the maze controllers have in common. They go from the middle of one tile to the next,
 * through other bodies, and turn back only at a dead end or on entering a state. So they differ
 * only in which way they take at a junction. The body must fit in a tile.
 */
#ifndef FOE_MOVEMENT_MAZE_H
#define FOE_MOVEMENT_MAZE_H

#include "moves.h"

/* The memory of each such controller. */
typedef struct foe_maze_walker {
    foe_vec2 heading; /* along one axis */
    foe_vec2 next;    /* the middle of the tile that it is going to */
} foe_maze_walker;

/* How bad it would be to go on to the tile with that middle. */
typedef float foe_maze_cost(const foe_control *control, foe_vec2 tile);

/* The enter and exit callbacks. */
void foe_maze_reverse(const foe_control *control);
void foe_maze_stop(const foe_control *control);

/* One tick's walk. Returns whether it passes the middle of a tile. */
bool foe_maze_walk(const foe_control *control, float speed, foe_maze_cost *cost);

/* In the game's own unit. */
float foe_maze_tile_size(const foe_control *control);

/* The way to the floor nearest the goal. Its length is 0 from the goal's own tile. */
foe_way foe_maze_way(const foe_control *control, foe_vec2 from, foe_vec2 goal);

/* The cost of a tile to one who is making for that goal. */
float foe_maze_cost_toward(const foe_control *control, foe_vec2 tile, foe_vec2 goal);

#endif
