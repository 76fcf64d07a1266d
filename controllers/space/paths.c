/* Turns a search into the next place to walk to. */
#include "space.h"

#include <float.h>

typedef struct journey {
    foe_vec2 from, to;
    float radius;
    int span;
    foe_tile start, goal;
} journey;

/* A node that the body can walk to from the point; or, if it has no room there, one in sight. */
static inline bool find_end(const foe_world *world, const foe_grid *grid, const journey *trip,
                            foe_vec2 point, foe_tile *node)
{
    *node = (foe_tile){foe_grid_index(grid, point.x), foe_grid_index(grid, point.y)};
    if (trip->span == 1 && foe_grid_room(grid, node->column, node->row) > 0)
        return true;

    const foe_node_query walkable = {point, trip->span, 2 * trip->span - 1, trip->radius};
    const foe_node_query visible = {point, trip->span, FOE_MAX_SPAN, 0};
    return foe_space_holds(point) &&
           ((trip->span > 1 && foe_space_find_node(world, grid, walkable, node)) ||
            foe_space_find_node(world, grid, visible, node));
}

static foe_vec2 pick_waypoint(const foe_space *space, const foe_trail *trail, const journey *trip)
{
    const foe_grid *grid = &space->grid;

    /* From about the middle of its own node, the next is near enough to slide to. */
    const foe_vec2 own = foe_grid_middle(grid, trip->start, trip->span);
    const int surest = trail->count > 1 && foe_distance(trip->from, own) < trip->radius ? 1 : 0;
    for (int last = trail->count - 1;; last = last * 2 / 3) {
        const foe_vec2 ahead = foe_grid_middle(grid, trail->nodes[last], trip->span);
        if (last <= surest || foe_space_fits_between(space, trip->from, ahead, trip->radius))
            return ahead;
    }
}

static bool find_ends(const foe_world *world, const foe_grid *grid, journey *trip)
{
    trip->span = foe_grid_span(grid, trip->radius);
    return find_end(world, grid, trip, trip->from, &trip->start) &&
           find_end(world, grid, trip, trip->to, &trip->goal);
}

foe_way foe_find_way(foe_world *world, foe_vec2 from, foe_vec2 to, float radius)
{
    foe_space *space = foe_space_in(world);
    if (!space || !space->grid.room)
        return (foe_way){to, foe_distance(from, to), true};

    journey trip = {.from = from, .to = to, .radius = radius};
    foe_trail trail;
    if (!find_ends(world, &space->grid, &trip) ||
        !foe_jumper_find(&space->jumper, world, trip.start, trip.goal, trip.span, &trail))
        return (foe_way){.waypoint = from};
    return (foe_way){
        .waypoint = pick_waypoint(space, &trail, &trip),
        .length = (float)((double)trail.cost / FOE_STRAIGHT_COST) * space->grid.tile_size,
        .exists = true,
    };
}

foe_way foe_space_follow_flow(foe_world *world, foe_space *space, foe_vec2 from, foe_vec2 to,
                              float radius, foe_id actor)
{
    const foe_grid *grid = &space->grid;
    if (!grid->room)
        return (foe_way){.waypoint = to, .exists = true};

    journey trip = {.from = from, .to = to, .radius = radius};
    if (!find_ends(world, grid, &trip))
        return (foe_way){.waypoint = trip.from};

    /* Every id is larger than any tile's number, so the two kinds of key cannot meet. */
    const uint64_t key =
        actor ? actor : (uint64_t)(trip.goal.row * grid->stride + trip.goal.column);
    foe_anchor *anchor = actor ? &space->anchors[foe_slot_of(actor)] : NULL;
    foe_flow_goal goal = {trip.goal, anchor ? (foe_tile){anchor->column, anchor->row} : trip.goal,
                          trip.span, space->walls->print};
    foe_tile node = trip.start;
    const bool exists = foe_flows_look_ahead(&space->flows, world, key, &goal, &node);
    if (anchor)
        *anchor = (foe_anchor){(uint16_t)goal.anchor.column, (uint16_t)goal.anchor.row};
    if (!exists)
        return (foe_way){.waypoint = trip.from};
    const foe_vec2 ahead = foe_grid_middle(grid, node, trip.span);
    return (foe_way){ahead, foe_same_tile(trip.start, trip.goal) ? 0 : FLT_MAX, true};
}
