/* The context that space's three systems share: bodies, motion and shots. */
#ifndef FOE_SPACE_SPACE_H
#define FOE_SPACE_SPACE_H

#include "census.h"
#include "contacts.h"
#include "flow.h"
#include "grid.h"
#include "jump.h"
#include "wide.h"

/* A print is a hash of every wall, so that what was worked out for other walls is not trusted. */
typedef struct foe_wall_state {
    uint64_t print;
    uint64_t print_at_last_move;
} foe_wall_state;

/* See foe_flow_goal. */
typedef struct foe_anchor {
    uint16_t column, row;
} foe_anchor;

typedef struct foe_space {
    foe_space_def def;
    foe_grid grid;
    foe_body *bodies;
    bool *is_flying; /* by slot; kept apart so that a body fills one cache line */
    foe_array *shots;
    foe_census census;
    foe_nudge *nudges; /* by slot, for the tick that is being worked out; otherwise zero */
    foe_jumper jumper;
    foe_flows flows;
    foe_anchor *anchors; /* by slot, for those whom crowds follow */
    foe_wall_state *walls;
} foe_space;

extern const foe_system foe_motion_system, foe_shots_system;

/* Adds the body system. Motion and shots are added later, with the same context. */
foe_result foe_space_add(foe_world *world, const foe_space_def *def);

static inline foe_space *foe_space_in(const foe_world *world)
{
    return foe_system_context(world, &foe_body_system);
}

/* False for a vector that is not a number, or too long for the arithmetic to stay finite. */
static inline bool foe_space_holds(foe_vec2 vector)
{
    return fabsf(vector.x) <= FOE_MAX_COORDINATE && fabsf(vector.y) <= FOE_MAX_COORDINATE;
}

/* Enemies take turns at work that is not done on every tick. In a horde, neighbours in memory share
 * one. */
static inline uint32_t foe_space_turn_size(uint32_t slots_used)
{
    return slots_used < 4096 ? 1 : 64;
}

/* Null for a stale id. */
static inline foe_body *foe_space_body(const foe_space *space, uint32_t slots_used, foe_id id)
{
    const uint32_t slot = foe_slot_of(id);
    return id && slot < slots_used && space->bodies[slot].id == id ? &space->bodies[slot] : NULL;
}

/* foe_cast_ray, between two places that the space holds; and whether a whole strip is clear. */
float foe_space_cast(const foe_space *space, foe_vec2 from, foe_vec2 to);
bool foe_space_fits_between(const foe_space *space, foe_vec2 from, foe_vec2 to, float half_width);

/* Whether the grid is wider than one field. On any other, no search is long, and flows are exact.
 */
static inline bool foe_space_is_vast(const foe_space *space)
{
    return space->grid.columns > FOE_FIELD_SIDE || space->grid.rows > FOE_FIELD_SIDE;
}

/*
 * As foe_find_way, by a flow that is shared by all who go to that actor; or with no actor, to that
 * tile. The way's length is 0 or vast.
 */
foe_way foe_space_follow_flow(foe_world *world, foe_space *space, foe_vec2 from, foe_vec2 to,
                              float radius, foe_id actor);

/* Where to look for a node with room for a span: near a point, and reached from it by a strip. */
typedef struct foe_node_query {
    foe_vec2 point;
    int span, rings;
    float half_width; /* of the strip; negative if walls in between do not matter */
} foe_node_query;

/* Finds the nearest such node, at most `rings` tiles off. */
bool foe_space_find_node(const foe_world *world, const foe_grid *grid, foe_node_query query,
                         foe_tile *node);

/* The nearest place where the body may be: clear of the walls, or within the grid if it flies. */
foe_vec2 foe_space_settle(const foe_world *world, const foe_space *space, const foe_body *body);

/* Pushes a circle out of the walls that it overlaps, and says whether it then fits. */
bool foe_space_ease_out(const foe_space *space, foe_vec2 *centre, float radius);

#endif
