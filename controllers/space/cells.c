#include "space.h"

#include <string.h>

enum { FEWEST_CELLS = 64, NO_TEAM = -1 };

/* With no more hostiles than this, as with players among a horde, a query looks at each. */
enum { FEW_HOSTILES = 8 };

/* Bodies of up to this many times the mean radius fit in a cell. */
static const float SMALL_RADII = 1.5f;

static uint32_t cell_count_for(uint32_t bodies)
{
    uint32_t count = FEWEST_CELLS;
    while (count < 2 * bodies)
        count *= 2;
    return count;
}

bool foe_cells_init(foe_cells *cells, foe_world *world, const foe_body *bodies)
{
    const uint32_t capacity = foe_world_def_of(world)->capacity;
    cells->bodies = bodies;
    cells->by_team = foe_allocate_scratch(world, capacity * sizeof *cells->by_team);
    cells->spots = foe_allocate_scratch(world, capacity * sizeof *cells->spots);
    cells->starts =
        foe_allocate_scratch(world, ((size_t)cell_count_for(capacity) + 2) * sizeof *cells->starts);
    return cells->by_team && cells->spots && cells->starts;
}

static void accumulate(uint32_t *counts, size_t length)
{
    uint32_t sum = 0;
    for (size_t i = 0; i < length; i++)
        counts[i] = sum += counts[i];
}

static void size_cells(foe_cells *cells, float mean_radius)
{
    cells->small_radius = foe_min(cells->largest_radius, SMALL_RADII * mean_radius);
    cells->cells_per_unit = cells->count > 0 ? 1 / (2 * cells->small_radius) : 1;
    cells->mask = cell_count_for(cells->count) - 1;
    for (cells->columns = 1; cells->columns * cells->columns <= cells->mask;)
        cells->columns *= 2;
}

/* Both are counting sorts. Counting two places ahead lets start[n + 1] serve as n's cursor. */
static void take_census(foe_cells *cells, const foe_world *world)
{
    const foe_body *const end = cells->bodies + foe_slots_used(world);
    memset(cells->team_start, 0, sizeof cells->team_start);
    float largest = 0;
    double sum = 0;
    for (const foe_body *body = cells->bodies; body < end; body++) {
        if (body->is_alive) {
            cells->team_start[body->team + 2]++;
            largest = foe_max(largest, body->radius);
            sum += (double)body->radius;
        }
    }
    accumulate(cells->team_start, FOE_TEAM_COUNT + 2);
    for (const foe_body *body = cells->bodies; body < end; body++)
        if (body->is_alive)
            cells->by_team[cells->team_start[body->team + 1]++] = foe_slot_of(body->id);

    cells->count = cells->team_start[FOE_TEAM_COUNT];
    cells->largest_radius = largest;
    size_cells(cells, cells->count > 0 ? (float)(sum / cells->count) : 0);
    cells->counted_at_restore = foe_restore_count(world);
    cells->is_counted = true;
    cells->is_sorted = false;
}

static inline void count_bodies(foe_cells *cells, const foe_world *world)
{
    if (!cells->is_counted || cells->counted_at_restore != foe_restore_count(world))
        take_census(cells, world);
}

void foe_cells_sort(foe_cells *cells, const foe_world *world)
{
    count_bodies(cells, world);
    if (cells->is_sorted)
        return;

    const foe_cells fixed = *cells;
    const foe_body *const end = fixed.bodies + foe_slots_used(world);
    const size_t length = (size_t)fixed.mask + 3;
    memset(fixed.starts, 0, length * sizeof *fixed.starts);
    for (const foe_body *body = fixed.bodies; body < end; body++)
        fixed.starts[foe_cells_cell_at(&fixed, body->position) + 2] += body->is_alive;
    accumulate(fixed.starts, length);
    for (const foe_body *body = fixed.bodies; body < end; body++)
        if (body->is_alive)
            fixed.spots[fixed.starts[foe_cells_cell_at(&fixed, body->position) + 1]++] =
                (foe_spot){body->position, body->radius,
                           (uint32_t)body->team << FOE_SLOT_BITS | foe_slot_of(body->id)};
    cells->is_sorted = true;
}

static uint32_t cells_across(const foe_cells *cells, float middle, float reach, uint32_t most)
{
    const int64_t count =
        foe_cells_index(cells, middle + reach) - foe_cells_index(cells, middle - reach) + 1;
    return count < most ? (uint32_t)count : most;
}

static void cover_cells(foe_query *query, const foe_cells *cells)
{
    const foe_vec2 centre = query->centre;
    const float reach = foe_min(query->radius, 4 * FOE_MAX_COORDINATE) + cells->largest_radius;
    query->cell = foe_cells_cell_at(cells, foe_xy(centre.x - reach, centre.y - reach));
    query->columns_left = query->columns = cells_across(cells, centre.x, reach, cells->columns);
    query->rows_left = cells_across(cells, centre.y, reach, (cells->mask + 1) / cells->columns);
}

static inline foe_query start_query(foe_world *world, int skipped_team, foe_vec2 centre,
                                    float radius)
{
    foe_space *space = foe_space_in(world);
    foe_query query = {.centre = centre, .radius = radius, .skipped_team = skipped_team};
    if (!space || !foe_space_holds(centre) || !(radius >= 0))
        return query;

    foe_cells *cells = &space->cells;
    count_bodies(cells, world);
    const uint32_t *allies = &cells->team_start[skipped_team == NO_TEAM ? 0 : skipped_team];
    const uint32_t hostiles =
        skipped_team == NO_TEAM ? UINT32_MAX : cells->count - (allies[1] - allies[0]);
    if (hostiles > FEW_HOSTILES)
        cover_cells(&query, cells);
    query.by_team = hostiles <= FEW_HOSTILES + query.columns * query.rows_left;
    if (!query.by_team)
        foe_cells_sort(cells, world);
    query.space = space;
    return query;
}

foe_query foe_query_bodies(foe_world *world, foe_vec2 centre, float radius)
{
    return start_query(world, NO_TEAM, centre, radius);
}

foe_query foe_query_hostiles(foe_world *world, foe_team team, foe_vec2 centre, float radius)
{
    return start_query(world, team, centre, radius);
}

static bool is_within_query(const foe_query *query, foe_vec2 position, float radius)
{
    const foe_vec2 offset = foe_subtract(position, query->centre);
    const float reach = query->radius + radius;
    return foe_dot(offset, offset) <= reach * reach;
}

/* A row's cells are one run of spots, unless the numbers wrap round within it. */
static void open_next_run(foe_query *query, const foe_cells *cells)
{
    const uint32_t first = query->cell & cells->mask;
    const uint32_t before_wrap = cells->mask + 1 - first;
    const uint32_t length = query->columns_left < before_wrap ? query->columns_left : before_wrap;
    query->next = cells->starts[first];
    query->end = cells->starts[first + length];
    query->cell += length;
    query->columns_left -= length;
    if (query->columns_left == 0) {
        query->cell += cells->columns - query->columns;
        query->columns_left = query->columns;
        query->rows_left--;
    }
}

const foe_spot *foe_cells_next(foe_query *query)
{
    const foe_cells *cells = &query->space->cells;
    for (;; open_next_run(query, cells)) {
        for (uint32_t next = query->next; next < query->end; next++) {
            const foe_spot *spot = &cells->spots[next];
            if ((int)(spot->who >> FOE_SLOT_BITS) != query->skipped_team &&
                is_within_query(query, spot->position, spot->radius)) {
                query->next = next + 1;
                return spot;
            }
        }
        query->next = query->end;
        if (query->rows_left == 0)
            return NULL;
    }
}

static const foe_body *next_by_team(foe_query *query)
{
    const foe_cells *cells = &query->space->cells;
    const uint32_t *allies = &cells->team_start[query->skipped_team];
    for (uint32_t next = query->next;; next++) {
        next = next == allies[0] ? allies[1] : next;
        if (next >= cells->count)
            return NULL;
        const foe_body *body = &cells->bodies[cells->by_team[next]];
        if (is_within_query(query, body->position, body->radius) && body->is_alive &&
            body->team != query->skipped_team) {
            query->next = next + 1;
            return body;
        }
    }
}

const foe_body *foe_next_body(foe_query *query)
{
    if (!query || !query->space)
        return NULL;
    if (query->by_team)
        return next_by_team(query);
    for (const foe_spot *spot; (spot = foe_cells_next(query));)
        if (query->space->bodies[foe_spot_slot(spot)].is_alive)
            return &query->space->bodies[foe_spot_slot(spot)];
    return NULL;
}
