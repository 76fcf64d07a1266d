#include "grid.h"

#include <float.h>

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

static void measure_room(const foe_grid *grid, int column, int row)
{
    const int beside =
        smaller(foe_grid_room(grid, column + 1, row), foe_grid_room(grid, column, row + 1));
    const int room = 1 + smaller(beside, foe_grid_room(grid, column + 1, row + 1));
    grid->room[row * grid->columns + column] = (uint8_t)smaller(room, FOE_MAX_SPAN);
}

bool foe_grid_init(foe_grid *grid, foe_world *world, const foe_space_def *def)
{
    *grid = (foe_grid){.columns = def->columns,
                       .rows = def->rows,
                       .tile_size = def->tile_size * foe_world_def_of(world)->units_per_pixel};
    if (def->columns == 0)
        return true;
    grid->room = foe_allocate_state(world, (size_t)def->columns * (size_t)def->rows);
    for (int row = def->rows - 1; grid->room && row >= 0; row--)
        for (int column = def->columns - 1; column >= 0; column--)
            measure_room(grid, column, row);
    return grid->room != NULL;
}

/* No open square reaches the tile past another wall, so each wall that is met narrows the work. */
void foe_grid_set_wall(const foe_grid *grid, foe_tile tile, bool is_wall)
{
    grid->room[tile.row * grid->columns + tile.column] = is_wall ? 0 : 1;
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

int foe_grid_span(const foe_grid *grid, float radius)
{
    const float span = ceilf(2 * radius / grid->tile_size);
    if (span > FOE_MAX_SPAN)
        return FOE_MAX_SPAN;
    return span > 1 ? (int)span : 1;
}

foe_vec2 foe_grid_middle(const foe_grid *grid, foe_tile node, int span)
{
    const float half = (float)span / 2;
    return foe_scale(foe_xy((float)node.column + half, (float)node.row + half), grid->tile_size);
}

/* Along one axis of a ray: the tile that it is in, and the share of the way to the next edge. */
typedef struct crossing {
    int index, step;
    float start, span, next;
} crossing;

static void aim_at_next_edge(crossing *axis, float tile_size)
{
    const float edge = (float)(axis->index + (axis->step > 0)) * tile_size;
    axis->next = axis->span == 0 ? FLT_MAX : (edge - axis->start) / axis->span;
}

static crossing start_crossing(const foe_grid *grid, float from, float to)
{
    crossing axis = {foe_grid_index(grid, from), to > from ? 1 : -1, from, to - from, 0};
    aim_at_next_edge(&axis, grid->tile_size);
    return axis;
}

/* One axis at a time, so that no ray slips between two walls that meet at a corner. */
float foe_grid_cast(const foe_grid *grid, foe_vec2 from, foe_vec2 to)
{
    if (!grid->room)
        return 1;
    crossing x = start_crossing(grid, from.x, to.x);
    crossing y = start_crossing(grid, from.y, to.y);
    float share = 0;
    while (foe_grid_room(grid, x.index, y.index) > 0) {
        crossing *axis = x.next < y.next ? &x : &y;
        if (!(axis->next < 1))
            return 1;
        share = axis->next > 0 ? axis->next : 0;
        axis->index += axis->step;
        aim_at_next_edge(axis, grid->tile_size);
    }
    return share;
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
