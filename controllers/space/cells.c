#include "space.h"

#include <string.h>

enum { CELLS_PER_BODY = 2, SMALLEST_SIDE = 8, NO_TEAM = -1 };

static uint32_t side_for(uint32_t bodies)
{
    uint32_t side = SMALLEST_SIDE;
    while ((uint64_t)side * side < (uint64_t)bodies * CELLS_PER_BODY)
        side *= 2;
    return side;
}

bool foe_cells_init(foe_cells *cells, foe_world *world, float cell_size)
{
    const size_t capacity = foe_world_def_of(world)->capacity;
    const size_t side = side_for((uint32_t)capacity);
    cells->cell_size = cell_size;
    cells->by_cell = foe_allocate_scratch(world, capacity * sizeof(foe_spot));
    cells->by_team = foe_allocate_scratch(world, capacity * sizeof(foe_spot));
    cells->cell_start = foe_allocate_scratch(world, (side * side + 2) * sizeof(uint32_t));
    return cells->by_cell && cells->by_team && cells->cell_start;
}

/* Counted from far out, so that it can be rounded by a cast. It has yet to be wrapped. */
static uint32_t cell_index(const foe_cells *cells, float coordinate)
{
    const double far_out = 1 << 30;
    const double index = (double)(coordinate / cells->cell_size) + far_out;
    if (index > 2 * far_out)
        return (uint32_t)(2 * far_out);
    return index > 0 ? (uint32_t)index : 0;
}

static uint32_t wrap(const foe_cells *cells, uint32_t column, uint32_t row)
{
    return (row & (cells->side - 1)) * cells->side + (column & (cells->side - 1));
}

static uint32_t cell_of(const foe_cells *cells, foe_vec2 position)
{
    return wrap(cells, cell_index(cells, position.x), cell_index(cells, position.y));
}

static void accumulate(uint32_t *counts, size_t length)
{
    for (size_t i = 1; i < length; i++)
        counts[i] += counts[i - 1];
}

/* Two counting sorts. Counting two places ahead lets start[n + 1] serve as n's write cursor. */
void foe_cells_sort(foe_cells *cells, const foe_body *bodies, uint32_t slots)
{
    cells->side = side_for(slots);
    const size_t starts = (size_t)cells->side * cells->side + 2;
    memset(cells->cell_start, 0, starts * sizeof *cells->cell_start);
    memset(cells->team_start, 0, sizeof cells->team_start);
    cells->count = 0;
    cells->largest_radius = 0;
    for (const foe_body *body = bodies; body < bodies + slots; body++) {
        if (!body->is_alive)
            continue;
        cells->count++;
        cells->cell_start[cell_of(cells, body->position) + 2]++;
        cells->team_start[body->team + 2]++;
        if (body->radius > cells->largest_radius)
            cells->largest_radius = body->radius;
    }

    accumulate(cells->cell_start, starts);
    accumulate(cells->team_start, FOE_TEAM_COUNT + 2);
    for (const foe_body *body = bodies; body < bodies + slots; body++) {
        if (!body->is_alive)
            continue;
        const foe_spot spot = {body->position, body->radius, foe_slot_of(body->id)};
        cells->by_cell[cells->cell_start[cell_of(cells, body->position) + 1]++] = spot;
        cells->by_team[cells->team_start[body->team + 1]++] = spot;
    }
    cells->is_current = true;
}

static uint32_t cells_across(const foe_cells *cells, float middle, float reach, uint32_t *first)
{
    *first = cell_index(cells, middle - reach);
    const uint32_t count = cell_index(cells, middle + reach) - *first + 1;
    return count < cells->side ? count : cells->side;
}

foe_query foe_query_bodies(foe_world *world, foe_vec2 centre, float radius)
{
    foe_space *space = foe_space_in(world);
    foe_query query = {.centre = centre, .radius = radius, .skipped_team = NO_TEAM};
    if (!space || !foe_space_holds(centre) || !(radius >= 0))
        return query;
    const foe_cells *cells = foe_space_sorted(world, space);
    const float reach = radius + cells->largest_radius;
    query.space = space;
    query.columns = cells_across(cells, centre.x, reach, &query.first_column);
    query.cell_count = query.columns * cells_across(cells, centre.y, reach, &query.first_row);
    return query;
}

/* With a few players among a horde, it is quicker to look at each of them than at the cells. */
foe_query foe_query_hostiles(foe_world *world, foe_team team, foe_vec2 centre, float radius)
{
    foe_query query = foe_query_bodies(world, centre, radius);
    query.skipped_team = team;
    if (!query.space)
        return query;
    const foe_cells *cells = &query.space->cells;
    const uint32_t allies = cells->team_start[team + 1] - cells->team_start[team];
    if (cells->count - allies <= query.cell_count) {
        query.by_team = true;
        query.cell_count = 2;
    }
    return query;
}

/* Moves on to the next run of spots: the teams before or after the skipped one, or some cells. */
static void open_next_run(foe_query *query, const foe_cells *cells)
{
    if (query->by_team) {
        const bool is_first = query->cell++ == 0;
        query->next = is_first ? 0 : cells->team_start[query->skipped_team + 1];
        query->end = is_first ? cells->team_start[query->skipped_team] : cells->count;
        return;
    }
    const uint32_t across = query->cell % query->columns;
    const uint32_t first =
        wrap(cells, query->first_column + across, query->first_row + query->cell / query->columns);
    const uint32_t before_wrap = cells->side - (first & (cells->side - 1));
    const uint32_t left = query->columns - across;
    const uint32_t length = left < before_wrap ? left : before_wrap;
    query->next = cells->cell_start[first];
    query->end = cells->cell_start[first + length];
    query->cell += length;
}

const foe_spot *foe_cells_next(foe_query *query)
{
    const foe_cells *cells = &query->space->cells;
    const foe_spot *spots = query->by_team ? cells->by_team : cells->by_cell;
    for (;;) {
        while (query->next < query->end) {
            const foe_spot *spot = &spots[query->next++];
            const foe_vec2 offset = foe_subtract(spot->position, query->centre);
            const float reach = query->radius + spot->radius;
            if (foe_dot(offset, offset) <= reach * reach)
                return spot;
        }
        if (query->cell == query->cell_count)
            return NULL;
        open_next_run(query, cells);
    }
}

const foe_body *foe_next_body(foe_query *query)
{
    for (const foe_spot *spot; query && query->space && (spot = foe_cells_next(query));) {
        const foe_body *body = &query->space->bodies[spot->slot];
        if (body->is_alive && body->team != query->skipped_team)
            return body;
    }
    return NULL;
}
