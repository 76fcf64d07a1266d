/* Turns a search into the next place to walk to. */
#include "space.h"

typedef struct journey {
    foe_vec2 from, to;
    float radius;
    int span;
    foe_tile start, goal;
} journey;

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

static foe_vec2 pick_waypoint(const foe_world *world, const foe_grid *grid, const foe_trail *trail,
                              const journey *trip)
{
    /* From about the middle of its own node, the next is near enough to slide to. */
    const foe_vec2 own = foe_grid_middle(grid, trip->start, trip->span);
    const int surest = trail->count > 1 && foe_distance(trip->from, own) < trip->radius ? 1 : 0;
    for (int last = trail->count - 1;; last = last * 2 / 3) {
        const foe_vec2 ahead = foe_grid_middle(grid, trail->nodes[last], trip->span);
        if (last <= surest || foe_cast_strip(world, trip->from, ahead, trip->radius) == 1)
            return ahead;
    }
}

/* The field for this goal and size, or else the one that has gone longest unused, started anew. */
static foe_search *field_for(foe_space *space, const journey *trip)
{
    foe_search *field = &space->fields[0];
    bool is_known = false;
    for (int i = 0; i < FOE_FIELD_COUNT && !is_known; i++) {
        foe_search *other = &space->fields[i];
        is_known = other->span == trip->span && foe_same_tile(other->goal, trip->goal) &&
                   other->walls_print == space->walls->print;
        if (is_known || other->last_use < field->last_use)
            field = other;
    }
    if (!is_known)
        foe_search_start(field, &space->grid, trip->goal, trip->span);
    field->walls_print = space->walls->print;
    field->last_use = ++space->field_uses;
    return field;
}

static bool read_field(foe_world *world, foe_space *space, const journey *trip, foe_trail *trail)
{
    foe_search *field = field_for(space, trip);
    if (!foe_search_reach(field, world, &space->grid, trip->start, &trail->cost))
        return false;
    foe_tile node = trail->nodes[0] = trip->start;
    for (trail->count = 1; trail->count < FOE_TRAIL_NODES && !foe_same_tile(node, trip->goal);)
        node = trail->nodes[trail->count++] = foe_search_next(field, &space->grid, node);
    return true;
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

    foe_trail trail;
    const bool exists = is_shared ? read_field(world, space, &trip, &trail)
                                  : foe_jumper_find(&space->jumper, world, trip.start, trip.goal,
                                                    trip.span, &trail);
    if (!exists)
        return (foe_way){.waypoint = trip.from};
    return (foe_way){
        .waypoint = pick_waypoint(world, &space->grid, &trail, &trip),
        .length = (float)((double)trail.cost / FOE_STRAIGHT_COST) * space->grid.tile_size,
        .exists = true,
    };
}

foe_way foe_find_way(foe_world *world, foe_vec2 from, foe_vec2 to, float radius)
{
    return find_way(world, (journey){.from = from, .to = to, .radius = radius}, false);
}

foe_way foe_follow_field(foe_world *world, foe_vec2 from, foe_vec2 to, float radius)
{
    return find_way(world, (journey){.from = from, .to = to, .radius = radius}, true);
}
