/* The walls, and how much room there is between them. */
#ifndef FOE_SPACE_GRID_H
#define FOE_SPACE_GRID_H

#include <foe/space.h>

/* The widest body that paths are found for, in tiles. */
enum { FOE_MAX_SPAN = 8 };

/*
 * Each tile holds the side of the largest open square that has it as its first corner, up to
 * FOE_MAX_SPAN; so a wall holds 0. A body that spans n tiles fits at the middle of such a square of
 * side n, and the tile that anchors it is its node.
 */
typedef struct foe_grid {
    uint8_t *room; /* of the first tile, with a ring of walls round the grid; null if endless */
    int columns, rows;
    int stride; /* from one row to the next */
    float tile_size, tiles_per_unit;
} foe_grid;

typedef struct foe_tile {
    int column, row;
} foe_tile;

/* Whole costs make ties exact. Their ratio is within two millionths of the root of two. */
enum { FOE_STRAIGHT_COST = 408, FOE_DIAGONAL_COST = 577 };

/* The cost of a whole path, and its first nodes from the start on, among which a waypoint lies. */
enum { FOE_TRAIL_NODES = 17 };
typedef struct foe_trail {
    uint32_t cost;
    int count;
    foe_tile nodes[FOE_TRAIL_NODES];
} foe_trail;

static inline bool foe_same_tile(foe_tile a, foe_tile b)
{
    return a.column == b.column && a.row == b.row;
}

bool foe_grid_init(foe_grid *grid, foe_world *world, const foe_space_def *def);
void foe_grid_set_wall(const foe_grid *grid, foe_tile tile, bool is_wall);

static inline int foe_grid_room(const foe_grid *grid, int column, int row)
{
    const bool is_inside =
        (unsigned)column < (unsigned)grid->columns && (unsigned)row < (unsigned)grid->rows;
    return is_inside ? grid->room[row * grid->stride + column] : 0;
}

/* The column or row that holds a coordinate, or one just outside the largest grid. */
static inline int foe_grid_index(const foe_grid *grid, float coordinate)
{
    const float index = coordinate * grid->tiles_per_unit;
    if (index >= FOE_MAX_GRID_SIDE)
        return FOE_MAX_GRID_SIDE;
    return index >= 0 ? (int)index : -1;
}

static inline int foe_grid_span(const foe_grid *grid, float radius)
{
    const float span = 2 * radius / grid->tile_size;
    if (!(span > 1))
        return 1;
    return span < FOE_MAX_SPAN ? (int)ceilf(span) : FOE_MAX_SPAN;
}

static inline foe_vec2 foe_grid_middle(const foe_grid *grid, foe_tile node, int span)
{
    const float half = (float)span / 2;
    return foe_scale(foe_xy((float)node.column + half, (float)node.row + half), grid->tile_size);
}

/* The share of the way that is free of walls. */
float foe_grid_cast(const foe_grid *grid, foe_vec2 from, foe_vec2 to);

/* The nearest place at which a circle is inside the grid's edge, whatever the walls. */
foe_vec2 foe_grid_confine(const foe_grid *grid, foe_vec2 centre, float radius);

/* The shortest move that frees a circle from the wall that it is deepest in; zero if none. */
foe_vec2 foe_grid_escape(const foe_grid *grid, foe_vec2 centre, float radius);

#endif
