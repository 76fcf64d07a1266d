/* The context that space's three systems share: bodies, motion and shots. */
#ifndef FOE_SPACE_SPACE_H
#define FOE_SPACE_SPACE_H

#include "cells.h"
#include "grid.h"
#include "jump.h"
#include "search.h"

enum { FOE_FIELD_COUNT = 8 };

typedef struct foe_magazine {
    uint64_t count;
    foe_shot shots[];
} foe_magazine;

/* A print is a hash of every wall, so that what was worked out for other walls is not trusted. */
typedef struct foe_wall_state {
    uint64_t print;
    uint64_t print_at_last_move;
} foe_wall_state;

typedef struct foe_space {
    foe_space_def def;
    foe_grid grid;
    foe_body *bodies;
    bool *is_flying;        /* by slot; kept apart so that a body fills one cache line */
    foe_magazine *magazine; /* null with the game's own physics */
    foe_cells cells;
    foe_vec2 *moves; /* by slot, for the tick that is being worked out */
    foe_jumper jumper;
    foe_search fields[FOE_FIELD_COUNT];
    uint64_t field_uses;
    foe_wall_state *walls;
    uint64_t sorted_at_restore; /* the world's restore count when the cells were sorted */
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

static inline const foe_cells *foe_space_sorted(const foe_world *world, foe_space *space)
{
    if (!space->cells.is_current || space->sorted_at_restore != foe_restore_count(world)) {
        foe_cells_sort(&space->cells, space->bodies, foe_slots_used(world));
        space->sorted_at_restore = foe_restore_count(world);
    }
    return &space->cells;
}

/* Where to look for a node with room for a span: near a point, and reached from it by a strip. */
typedef struct foe_node_query {
    foe_vec2 point;
    int span, rings;
    float half_width; /* of the strip; negative if walls in between do not matter */
} foe_node_query;

/* Finds the nearest such node, at most `rings` tiles off. */
bool foe_space_find_node(const foe_world *world, const foe_grid *grid, foe_node_query query,
                         foe_tile *node);

/* Whether a circle is clear of the walls, give or take rounding. */
bool foe_space_fits(const foe_space *space, foe_vec2 centre, float radius);

/* The nearest place where the body may be: clear of the walls, or within the grid if it flies. */
foe_vec2 foe_space_settle(const foe_world *world, const foe_space *space, const foe_body *body);

/* Pushes a circle out of the walls that it overlaps, and says whether it then fits. */
bool foe_space_ease_out(const foe_space *space, foe_vec2 *centre, float radius);

#endif
