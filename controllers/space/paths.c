/* Turns a search into the next place to walk to. */
#include "space.h"

/* How many nodes ahead a waypoint may be. */
enum { LOOKAHEAD = 16 };

typedef struct journey {
    foe_vec2 from, to;
    float radius;
    int span;
    foe_tile start, goal;
} journey;

static bool same_tile(foe_tile a, foe_tile b)
{
    return a.column == b.column && a.row == b.row;
}

/* A node that the body can walk to from the point; or, if it has no room there, one in sight. */
static bool find_end(const foe_world *world, const foe_grid *grid, const journey *trip,
                     foe_vec2 point, foe_tile *node)
{
    const foe_node_query walkable = {point, trip->span, 2 * trip->span - 1, trip->radius};
    const foe_node_query visible = {point, trip->span, FOE_MAX_SPAN, 0};
    return foe_space_holds(point) &&
           ((trip->span > 1 && foe_space_find_node(world, grid, walkable, node)) ||
            foe_space_find_node(world, grid, visible, node));
}

static foe_vec2 pick_waypoint(const foe_world *world, const foe_grid *grid,
                              const foe_search *search, const journey *trip)
{
    foe_vec2 ahead[LOOKAHEAD + 1];
    foe_tile node = trip->start;
    int last = 0;
    ahead[0] = foe_grid_middle(grid, node, trip->span);
    while (last < LOOKAHEAD && !same_tile(node, trip->goal)) {
        node = foe_search_next(search, grid, node);
        ahead[++last] = foe_grid_middle(grid, node, trip->span);
    }

    /* From about the middle of its own node, the next is near enough to slide to. */
    const int surest = last > 0 && foe_distance(trip->from, ahead[0]) < trip->radius ? 1 : 0;
    for (; last > surest; last = last * 2 / 3)
        if (foe_cast_strip(world, trip->from, ahead[last], trip->radius) == 1)
            break;
    return ahead[last];
}

static foe_way read_way(foe_world *world, const foe_grid *grid, foe_search *search,
                        const journey *trip)
{
    uint32_t cost = 0;
    if (!foe_search_reach(search, world, grid, trip->start, &cost))
        return (foe_way){.waypoint = trip->from};
    return (foe_way){
        .waypoint = pick_waypoint(world, grid, search, trip),
        .length = (float)((double)cost / FOE_STRAIGHT_COST) * grid->tile_size,
        .exists = true,
    };
}

/* The field for this goal and size, or else the one that has gone longest unused, started anew. */
static foe_search *field_for(foe_space *space, const journey *trip)
{
    foe_search *field = &space->fields[0];
    bool is_known = false;
    for (int i = 0; i < FOE_FIELD_COUNT && !is_known; i++) {
        foe_search *other = &space->fields[i];
        is_known = other->span == trip->span && same_tile(other->goal, trip->goal) &&
                   other->walls_print == space->walls->print;
        if (is_known || other->last_use < field->last_use)
            field = other;
    }
    if (!is_known)
        foe_search_start(field, &space->grid, trip->goal, trip->span, NULL);
    field->walls_print = space->walls->print;
    field->last_use = ++space->field_uses;
    return field;
}

static foe_way find_way(foe_world *world, journey trip, bool is_shared)
{
    foe_space *space = foe_space_in(world);
    if (!space || !space->grid.room)
        return (foe_way){trip.to, foe_distance(trip.from, trip.to), true};
    trip.span = foe_grid_span(&space->grid, trip.radius);
    if (!find_end(world, &space->grid, &trip, trip.from, &trip.start) ||
        !find_end(world, &space->grid, &trip, trip.to, &trip.goal))
        return (foe_way){.waypoint = trip.from};
    if (is_shared)
        return read_way(world, &space->grid, field_for(space, &trip), &trip);
    foe_search_start(&space->single, &space->grid, trip.goal, trip.span, &trip.start);
    return read_way(world, &space->grid, &space->single, &trip);
}

foe_way foe_find_way(foe_world *world, foe_vec2 from, foe_vec2 to, float radius)
{
    return find_way(world, (journey){.from = from, .to = to, .radius = radius}, false);
}

foe_way foe_follow_field(foe_world *world, foe_vec2 from, foe_vec2 to, float radius)
{
    return find_way(world, (journey){.from = from, .to = to, .radius = radius}, true);
}
