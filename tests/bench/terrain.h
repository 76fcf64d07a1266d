/*
 * The map and the starting places that the bare crowd and foe's horde share. Lengths are in tiles,
 * and random numbers are one stream.
 *
 * The map is a square of floor(sqrt(enemies / per_tile)) + 2 tiles a side. Its border is wall, and
 * each inner tile, in row order, is wall if random % 100 < 6; but the middle tile is always open.
 * An enemy starts at x then y = random % (256 * side) / 256, drawn again if that is in a wall.
 */
#ifndef FOE_BENCH_TERRAIN_H
#define FOE_BENCH_TERRAIN_H

#include "options.h"

#include <foe/vec2.h>

typedef struct terrain {
    int side, middle_tile;
    bool *is_wall;
    int enemy_count;
    foe_vec2 *starts;
} terrain;

terrain create_terrain(bench_options options);
void destroy_terrain(const terrain *map);

static inline int tile_at(const terrain *ground, float x, float y)
{
    return (int)y * ground->side + (int)x;
}

enum { NO_STEP, STEP_COUNT = 9 };

/* How far each step moves the number of a tile. */
int stride_of(const terrain *map, int step);

/*
 * Searches breadth first from a tile, to 8 neighbours and cutting no corner. Returns the step that
 * reached each tile, for the caller to free: NO_STEP at the source, and where none did.
 */
uint8_t *flood_from(const terrain *map, int source);

#endif
