/* Worlds in which any error ends the program, so that none can pass for speed. */
#ifndef FOE_BENCH_WORLDS_H
#define FOE_BENCH_WORLDS_H

#include "terrain.h"

#include <foe/controllers.h>

enum { TILE_PIXELS = 32 };

foe_error_callback fail_on_error;
foe_world_def strict_world_def(uint32_t capacity);

/* With the stock systems, on a grid that has no walls yet. */
foe_world *create_grid_world(const foe_world_def *def, int columns, int rows);

/* The same, with the walls of a map. */
foe_world *create_world_on(const terrain *map, const foe_world_def *def);

/* A heavy one, with as much health as there can be. */
foe_id spawn_player(foe_world *world, foe_vec2 position);

static inline foe_vec2 middle_of_tile(int column, int row)
{
    return foe_scale(foe_xy((float)column + 0.5f, (float)row + 0.5f), TILE_PIXELS);
}

#endif
