/* Making the space, and asking about its walls. */
#include "space.h"

#include <float.h>
#include <stdlib.h>

/* How far into a wall a body may be, as a share of its radius, and still count as clear of it. */
static const float WALL_TOLERANCE = 0.02f;

enum { EASING_ROUNDS = 4 };

foe_space_def foe_default_space_def(void)
{
    return (foe_space_def){.tile_size = 32};
}

static const char *problem_with_space(const foe_space_def *def)
{
    if (!def)
        return "it is null; start from foe_default_space_def";
    const bool is_endless = def->columns == 0 && def->rows == 0;
    if (!is_endless && (def->columns < 1 || def->columns > FOE_MAX_GRID_SIDE || def->rows < 1 ||
                        def->rows > FOE_MAX_GRID_SIDE))
        return "columns and rows must be from 1 to 2048, or both 0";
    if (!(def->tile_size >= 1e-4f && def->tile_size <= 1e5f))
        return "tile_size must be from 0.0001 to 100000";
    return NULL;
}

foe_result foe_space_add(foe_world *world, const foe_space_def *def)
{
    const char *problem = problem_with_space(def);
    if (problem)
        return foe_report_error(world, FOE_ERROR_INVALID, "foe_space_def: %s", problem);
    foe_space *space = foe_allocate_scratch(world, sizeof *space);
    if (!space)
        return FOE_ERROR_MEMORY;
    space->def = *def;
    foe_note_configuration(world, (float)def->columns);
    foe_note_configuration(world, def->tile_size);
    space->bodies = foe_allocate_column(world, sizeof *space->bodies);
    space->is_flying = foe_allocate_column(world, sizeof *space->is_flying);
    space->anchors = foe_allocate_column(world, sizeof *space->anchors);
    space->walls = foe_allocate_state(world, sizeof *space->walls);
    space->shots = foe_allocate_array(world, sizeof(foe_shot));
    const size_t moved = def->ray_cast ? 0 : foe_world_def_of(world)->capacity;
    space->nudges = foe_allocate_scratch(world, moved * sizeof *space->nudges);
    const bool has_memory =
        space->bodies && space->is_flying && space->anchors && space->walls && space->shots &&
        space->nudges && foe_grid_init(&space->grid, world, def) &&
        foe_census_init(&space->census, world) &&
        (!space->grid.room ||
         (foe_jumper_init(&space->jumper, world, &space->grid) &&
          foe_flows_init(&space->flows, world, &space->grid, &space->jumper.lanes[FOE_EAST])));
    return has_memory ? foe_add_system(world, &foe_body_system, space) : FOE_ERROR_MEMORY;
}

const foe_space_def *foe_space_def_of(const foe_world *world)
{
    const foe_space *space = foe_space_in(world);
    return space ? &space->def : NULL;
}

static uint64_t print_of_tile(int column, int row)
{
    uint64_t print = (uint64_t)row * FOE_MAX_GRID_SIDE + (uint64_t)column + 1;
    for (int round = 0; round < 3; round++)
        print = (print ^ print >> 31) * UINT64_C(0x9E3779B97F4A7C15);
    return print;
}

foe_result foe_set_wall(foe_world *world, int column, int row, bool is_wall)
{
    foe_space *space = foe_space_in(world);
    if (!space)
        return FOE_UNCHANGED;
    if (column < 0 || row < 0 || column >= space->grid.columns || row >= space->grid.rows)
        return foe_report_error(world, FOE_ERROR_INVALID,
                                "foe_set_wall: tile %d, %d is outside the grid of %d by %d", column,
                                row, space->grid.columns, space->grid.rows);
    if (foe_is_wall(world, column, row) == is_wall)
        return FOE_UNCHANGED;

    foe_grid_set_wall(&space->grid, (foe_tile){column, row}, is_wall);
    foe_lanes_flip(space->jumper.lanes, (foe_tile){column, row});
    space->walls->print ^= print_of_tile(column, row);
    return FOE_OK;
}

bool foe_is_wall(const foe_world *world, int column, int row)
{
    const foe_space *space = foe_space_in(world);
    return space && space->grid.room && foe_grid_room(&space->grid, column, row) == 0;
}

float foe_space_cast(const foe_space *space, foe_vec2 from, foe_vec2 to)
{
    if (!space->def.ray_cast)
        return foe_grid_cast(&space->grid, from, to);
    const float share = space->def.ray_cast(from, to, space->def.context);
    return share > 0 ? foe_min(share, 1) : 0;
}

/* Parallel rays, less than a tile apart so that no wall fits between two. It stops below `enough`.
 */
static float cast_strip(const foe_space *space, foe_vec2 from, foe_vec2 to, float half_width,
                        float enough)
{
    /* Narrowed a little, since a body that touches a wall may still slide along it. */
    const float reach = half_width * (1 - WALL_TOLERANCE);
    const int pairs = foe_grid_span(&space->grid, half_width / 2);
    const bool needs_middle =
        space->def.ray_cast || 2 * reach >= (float)pairs * space->grid.tile_size;
    const foe_vec2 side = foe_across(foe_normalize(foe_subtract(to, from), foe_xy(1, 0)));
    float share = 1;
    for (int ray = -pairs; ray <= pairs && share >= enough;
         ray += ray == -1 && !needs_middle ? 2 : 1) {
        const foe_vec2 offset = foe_scale(side, reach * (float)ray / (float)pairs);
        share = foe_min(share, foe_space_cast(space, foe_add(from, offset), foe_add(to, offset)));
    }
    return share;
}

bool foe_space_fits_between(const foe_space *space, foe_vec2 from, foe_vec2 to, float half_width)
{
    return cast_strip(space, from, to, half_width, 1) == 1;
}

float foe_cast_strip(const foe_world *world, foe_vec2 from, foe_vec2 to, float half_width)
{
    const foe_space *space = foe_space_in(world);
    if (!space)
        return 1;
    if (!foe_space_holds(from) || !isfinite(to.x) || !isfinite(to.y))
        return 0;
    const float share = foe_space_cast(space, from, to);
    return half_width > 0
               ? foe_min(share, cast_strip(space, from, to, foe_min(half_width, FOE_MAX_COORDINATE),
                                           FLT_MIN))
               : share;
}

float foe_cast_ray(const foe_world *world, foe_vec2 from, foe_vec2 to)
{
    return foe_cast_strip(world, from, to, 0);
}

/* Whether a circle is clear of the walls, give or take rounding. */
static bool fits(const foe_space *space, foe_vec2 centre, float radius)
{
    return foe_length(foe_grid_escape(&space->grid, centre, radius)) <= radius * WALL_TOLERANCE;
}

bool foe_space_ease_out(const foe_space *space, foe_vec2 *centre, float radius)
{
    for (int round = 0; round < EASING_ROUNDS; round++) {
        const foe_vec2 escape = foe_grid_escape(&space->grid, *centre, radius);
        if (escape.x == 0 && escape.y == 0)
            return true;
        *centre = foe_add(*centre, escape);
    }
    return fits(space, *centre, radius);
}

static int nearest_index(const foe_grid *grid, float coordinate, int span, int count)
{
    const int index = foe_grid_index(grid, coordinate - (float)(span - 1) * grid->tile_size / 2);
    if (index < 0)
        return 0;
    return index < count ? index : count - 1;
}

bool foe_space_find_node(const foe_world *world, const foe_grid *grid, foe_node_query query,
                         foe_tile *node)
{
    const int column = nearest_index(grid, query.point.x, query.span, grid->columns);
    const int row = nearest_index(grid, query.point.y, query.span, grid->rows);
    float nearest = FLT_MAX;
    for (int ring = 0; ring <= query.rings && nearest == FLT_MAX; ring++) {
        for (int down = -ring; down <= ring; down++) {
            for (int across = -ring; across <= ring; across += abs(down) == ring ? 1 : 2 * ring) {
                const foe_tile tile = {column + across, row + down};
                const foe_vec2 middle = foe_grid_middle(grid, tile, query.span);
                if (foe_grid_room(grid, tile.column, tile.row) >= query.span &&
                    foe_distance(query.point, middle) < nearest &&
                    (query.half_width < 0 ||
                     foe_cast_strip(world, query.point, middle, query.half_width) == 1)) {
                    nearest = foe_distance(query.point, middle);
                    *node = tile;
                }
            }
        }
    }
    return nearest < FLT_MAX;
}

foe_vec2 foe_find_room(const foe_world *world, foe_vec2 point, float radius)
{
    const foe_space *space = foe_space_in(world);
    if (!space || !foe_space_holds(point) || !(radius > 0 && radius <= FOE_MAX_COORDINATE) ||
        fits(space, point, radius))
        return point;

    const foe_grid *grid = &space->grid;
    foe_vec2 eased = point;
    if (foe_space_ease_out(space, &eased, radius) && foe_grid_cast(grid, point, eased) == 1)
        return eased;

    const int span = foe_grid_span(grid, radius);
    const int rings = grid->columns > grid->rows ? grid->columns : grid->rows;
    foe_tile node;
    const bool found =
        foe_space_find_node(world, grid, (foe_node_query){point, span, span, 0}, &node) ||
        foe_space_find_node(world, grid, (foe_node_query){point, span, rings, -1}, &node);
    return found ? foe_grid_middle(grid, node, span) : point;
}

foe_vec2 foe_space_settle(const foe_world *world, const foe_space *space, const foe_body *body)
{
    return space->is_flying[foe_slot_of(body->id)]
               ? foe_grid_confine(&space->grid, body->position, body->radius)
               : foe_find_room(world, body->position, body->radius);
}
