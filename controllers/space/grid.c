#include "grid.h"

#include <float.h>
#include <stdlib.h>

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

static void measure_room(const foe_grid *grid, int column, int row)
{
    const int beside =
        smaller(foe_grid_room(grid, column + 1, row), foe_grid_room(grid, column, row + 1));
    const int room = 1 + smaller(beside, foe_grid_room(grid, column + 1, row + 1));
    grid->room[row * grid->stride + column] = (uint8_t)smaller(room, FOE_MAX_SPAN);
}

bool foe_grid_init(foe_grid *grid, foe_world *world, const foe_space_def *def)
{
    const float tile_size = def->tile_size * foe_world_def_of(world)->units_per_pixel;
    *grid = (foe_grid){NULL, def->columns, def->rows, def->columns + 2, tile_size, 1 / tile_size};
    if (def->columns == 0)
        return true;
    uint8_t *ringed = foe_allocate_state(world, (size_t)grid->stride * (size_t)(def->rows + 2));
    if (!ringed)
        return false;
    grid->room = ringed + grid->stride + 1;
    for (int row = def->rows - 1; row >= 0; row--)
        for (int column = def->columns - 1; column >= 0; column--)
            measure_room(grid, column, row);
    return true;
}

/* No open square reaches the tile past another wall, so each wall that is met narrows the work. */
void foe_grid_set_wall(const foe_grid *grid, foe_tile tile, bool is_wall)
{
    grid->room[tile.row * grid->stride + tile.column] = is_wall ? 0 : 1;
    int width = FOE_MAX_SPAN;
    for (int up = 0; up < FOE_MAX_SPAN && width > 0; up++) {
        for (int left = up == 0 && is_wall; left < width; left++) {
            if (foe_grid_room(grid, tile.column - left, tile.row - up) > 0)
                measure_room(grid, tile.column - left, tile.row - up);
            else
                width = left;
        }
    }
}

/* A ray is followed in whole numbers, with this many to a tile. */
enum { FINE = 1 << 20 };

/* Along one axis of a ray. */
typedef struct crossing {
    int64_t length, to_edge; /* the whole way, and that to the first edge of a tile */
    int edges, step;
} crossing;

static inline crossing plan_crossing(const foe_grid *grid, float from, float to, int step)
{
    const int64_t start = (int64_t)(from * grid->tiles_per_unit * FINE);
    const int64_t span = (int64_t)(to * grid->tiles_per_unit * FINE) - start;
    const int64_t goes_up = span > 0;
    const int64_t within = start & (FINE - 1);
    const int64_t to_edge = within + goes_up * (FINE - 2 * within);
    return (crossing){llabs(span), to_edge,
                      (int)((uint64_t)(llabs(span) - to_edge + FINE - 1) / FINE),
                      (int)(2 * goes_up - 1) * step};
}

/* One axis at a time, so that no ray slips between two walls that meet at a corner. */
static float cast_nearby(const foe_grid *grid, const uint8_t *tile, foe_vec2 from, foe_vec2 to)
{
    const crossing x = plan_crossing(grid, from.x, to.x, 1);
    const crossing y = plan_crossing(grid, from.y, to.y, grid->stride);

    /* Negative while the next edge along x comes first. A mask stands in for a branch on that. */
    int64_t lead = y.edges > 0 ? x.to_edge * y.length - y.to_edge * x.length : INT64_MIN;
    int64_t columns = 0;
    for (int edges = 0; edges < x.edges + y.edges; edges++) {
        const int64_t is_x = -(int64_t)(lead < 0);
        lead += (is_x & (x.length + y.length) * FINE) - x.length * FINE;
        tile += (is_x & (x.step - y.step)) + y.step;
        if (*tile == 0) {
            const int64_t way =
                is_x ? x.to_edge + columns * FINE : y.to_edge + (edges - columns) * FINE;
            return foe_min((float)way / (float)(is_x ? x.length : y.length), 1 - FLT_EPSILON);
        }
        columns -= is_x;
    }
    return 1;
}

float foe_grid_cast(const foe_grid *grid, foe_vec2 from, foe_vec2 to)
{
    if (!grid->room)
        return 1;
    const foe_tile start = {foe_grid_index(grid, from.x), foe_grid_index(grid, from.y)};
    if (foe_grid_room(grid, start.column, start.row) == 0)
        return 0;

    /* Any ray that is longer than this meets the ring of walls before then. */
    const float longest = 2 * FOE_MAX_GRID_SIDE * grid->tile_size;
    const float length = foe_max(fabsf(to.x - from.x), fabsf(to.y - from.y));
    const float share = length > longest ? longest / length : 1;
    return share * cast_nearby(grid, &grid->room[start.row * grid->stride + start.column], from,
                               length > longest ? foe_between(from, to, share) : to);
}

foe_vec2 foe_grid_confine(const foe_grid *grid, foe_vec2 centre, float radius)
{
    if (!grid->room)
        return centre;
    const foe_vec2 far = foe_grid_middle(grid, (foe_tile){grid->columns, grid->rows}, 0);
    return foe_xy(foe_max(radius, foe_min(centre.x, far.x - radius)),
                  foe_max(radius, foe_min(centre.y, far.y - radius)));
}

static float clamp_to_tile(const foe_grid *grid, float coordinate, int index)
{
    const float low = (float)index * grid->tile_size;
    const float high = low + grid->tile_size;
    if (coordinate < low)
        return low;
    return coordinate < high ? coordinate : high;
}

foe_vec2 foe_grid_escape(const foe_grid *grid, foe_vec2 centre, float radius)
{
    foe_vec2 escape = {0, 0};
    if (!grid->room)
        return escape;
    const int first_column = foe_grid_index(grid, centre.x - radius);
    const int last_column = smaller(foe_grid_index(grid, centre.x + radius), grid->columns);
    const int first_row = foe_grid_index(grid, centre.y - radius);
    const int last_row = smaller(foe_grid_index(grid, centre.y + radius), grid->rows);
    const int room = foe_grid_room(grid, first_column, first_row);
    if (room > 0 && room > last_column - first_column && room > last_row - first_row)
        return escape;
    if (foe_grid_room(grid, foe_grid_index(grid, centre.x), foe_grid_index(grid, centre.y)) == 0)
        return foe_xy(radius, 0);

    float deepest = 0;
    for (int row = first_row; row <= last_row; row++) {
        for (int column = first_column; column <= last_column; column++) {
            if (foe_grid_room(grid, column, row) > 0)
                continue;
            const foe_vec2 touch = {clamp_to_tile(grid, centre.x, column),
                                    clamp_to_tile(grid, centre.y, row)};
            const float depth = radius - foe_distance(touch, centre);
            if (depth > deepest) {
                deepest = depth;
                escape = foe_scale(foe_normalize(foe_subtract(centre, touch), foe_xy(1, 0)), depth);
            }
        }
    }
    return escape;
}
