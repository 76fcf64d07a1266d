#include "space.h"

/* With no more hostiles than this, as with players among a horde, a query looks at each. */
enum { FEW_HOSTILES = 8 };

/* Bodies of up to this many times the mean radius fit in a cell. */
static const float SMALL_RADII = 1.5f;

/* Corpses and shots are looked for from afar, so their cells are wide. */
static const float WIDE_CELL_PIXELS = 96;

bool foe_census_init(foe_census *census, foe_world *world)
{
    const uint32_t capacity = foe_world_def_of(world)->capacity;
    census->by_team = foe_allocate_scratch(world, capacity * sizeof *census->by_team);
    return census->by_team && foe_cells_reserve(&census->living, world, capacity);
}

/* A counting sort by team, as that by cell is. */
static void take_census(foe_space *space, const foe_world *world)
{
    foe_census *census = &space->census;
    const foe_body *const end = space->bodies + foe_slots_used(world);
    memset(census->team_start, 0, sizeof census->team_start);
    float largest = 0;
    double sum = 0;
    uint32_t present = 0;
    for (const foe_body *body = space->bodies; body < end; body++) {
        present += body->id != FOE_NO_ID;
        if (body->is_alive) {
            census->team_start[body->team + 2]++;
            largest = foe_max(largest, body->radius);
            sum += (double)body->radius;
        }
    }
    foe_accumulate(census->team_start, FOE_TEAM_COUNT + 2);
    for (const foe_body *body = space->bodies; body < end; body++)
        if (body->is_alive)
            census->by_team[census->team_start[body->team + 1]++] = foe_slot_of(body->id);

    const uint32_t living = census->team_start[FOE_TEAM_COUNT];
    census->small_radius = living > 0 ? foe_min(largest, SMALL_RADII * (float)(sum / living)) : 1;
    census->living.largest_radius = largest;
    foe_cells_lay_out(&census->living, living, 2 * census->small_radius);
    census->corpse_count = present - living;
    census->corpses.is_sorted = census->shots.is_sorted = false;
    census->taken_at_restore = foe_restore_count(world);
    census->is_taken = true;
}

static inline foe_census *current_census(foe_space *space, const foe_world *world)
{
    if (!space->census.is_taken || space->census.taken_at_restore != foe_restore_count(world))
        take_census(space, world);
    return &space->census;
}

static inline bool read_living(const foe_space *space, uint32_t slot, foe_spot *spot)
{
    const foe_body *body = &space->bodies[slot];
    *spot = foe_spot_at(body->position, body->radius, body->team, slot);
    return body->is_alive;
}

static bool read_corpse(const foe_space *space, uint32_t slot, foe_spot *spot)
{
    const foe_body *body = &space->bodies[slot];
    *spot = foe_spot_at(body->position, 0, body->team, slot);
    return body->id && !body->is_alive;
}

static bool read_shot(const foe_space *space, uint32_t index, foe_spot *spot)
{
    const foe_shot *shot = (const foe_shot *)space->shots->items + index;
    *spot = foe_spot_at(shot->position, 0, shot->team, index);
    return true;
}

const foe_cells *foe_census_of_living(foe_space *space, const foe_world *world)
{
    foe_cells *cells = &current_census(space, world)->living;
    if (!cells->is_sorted)
        foe_cells_sort(cells, space, foe_slots_used(world), read_living);
    return cells;
}

static const foe_cells *sort_widely(foe_cells *cells, const foe_space *space, foe_world *world,
                                    uint32_t count, uint32_t end, foe_spot_reader *read)
{
    if (count == 0 || !foe_cells_reserve(cells, world, count))
        return NULL;
    if (!cells->is_sorted) {
        foe_cells_lay_out(cells, count,
                          WIDE_CELL_PIXELS * foe_world_def_of(world)->units_per_pixel);
        foe_cells_sort(cells, space, end, read);
    }
    return cells;
}

const foe_cells *foe_census_of_corpses(foe_space *space, foe_world *world)
{
    foe_census *census = current_census(space, world);
    return sort_widely(&census->corpses, space, world, census->corpse_count, foe_slots_used(world),
                       read_corpse);
}

const foe_cells *foe_census_of_shots(foe_space *space, foe_world *world)
{
    const uint32_t count = space->shots->count;
    return sort_widely(&current_census(space, world)->shots, space, world, count, count, read_shot);
}

static inline foe_query start_query(foe_world *world, int skipped_team, foe_vec2 centre,
                                    float radius)
{
    foe_space *space = foe_space_in(world);
    foe_query query = {.centre = centre, .radius = radius, .skipped_team = skipped_team};
    if (!space || !foe_space_holds(centre) || !(radius >= 0))
        return query;

    const foe_census *census = current_census(space, world);
    const uint32_t *starts = census->team_start;
    const uint32_t hostiles =
        skipped_team == FOE_NO_TEAM
            ? UINT32_MAX
            : starts[FOE_TEAM_COUNT] - (starts[skipped_team + 1] - starts[skipped_team]);
    if (hostiles > FEW_HOSTILES)
        foe_cells_cover(&census->living, &query);
    query.by_team = hostiles <= FEW_HOSTILES + query.columns * query.rows_left;
    if (!query.by_team)
        foe_census_of_living(space, world);
    query.space = space;
    return query;
}

foe_query foe_query_bodies(foe_world *world, foe_vec2 centre, float radius)
{
    return start_query(world, FOE_NO_TEAM, centre, radius);
}

foe_query foe_query_hostiles(foe_world *world, foe_team team, foe_vec2 centre, float radius)
{
    return start_query(world, team, centre, radius);
}

static const foe_body *next_by_team(foe_query *query)
{
    const foe_census *census = &query->space->census;
    const uint32_t *allies = &census->team_start[query->skipped_team];
    for (uint32_t next = query->next;; next++) {
        next = next == allies[0] ? allies[1] : next;
        if (next >= census->team_start[FOE_TEAM_COUNT])
            return NULL;
        const foe_body *body = &query->space->bodies[census->by_team[next]];
        if (foe_query_touches(query, body->position, body->radius) && body->is_alive &&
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
    const foe_space *space = query->space;
    for (const foe_spot *spot; (spot = foe_cells_next(&space->census.living, query));)
        if (space->bodies[foe_spot_index(spot)].is_alive)
            return &space->bodies[foe_spot_index(spot)];
    return NULL;
}
