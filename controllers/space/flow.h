/*
 * The way of a crowd to one goal, which may move. In the sectors round the goal, the crowd follows
 * a field to its very tile. Farther off, each sector has a field that leads out of it along a rough
 * course. A field is made when it is first asked for, so the work falls where there are enemies
 * and is spread over the ticks on which they plan. All of it is scratch.
 */
#ifndef FOE_SPACE_FLOW_H
#define FOE_SPACE_FLOW_H

#include "course.h"

enum { FOE_FIELDS_PER_SECTOR = 4 };

typedef struct foe_flow_goal {
    foe_tile node;
    foe_tile anchor; /* where the goal lately was, and the course leads */
    int span;        /* 0 for none */
    uint64_t walls_print;
} foe_flow_goal;

/* All that a course depends on, and so the fields along it. */
typedef struct foe_bound {
    uint64_t walls_print;
    foe_region region;
    int span;
} foe_bound;

typedef struct foe_flow {
    foe_flow_goal goal;
    foe_bound bound, plotted; /* the anchor's, and the course's */
    foe_course course;
    bool has_near;
    foe_step near[FOE_FIELD_SIDE * FOE_FIELD_SIDE];
} foe_flow;

/* Whom a flow is for. */
typedef struct foe_flow_claim {
    uint64_t key;
    int span;
    uint32_t used_at;
    foe_flow *flow;
} foe_flow_claim;

/* The latest fields of one sector. */
typedef struct foe_exits {
    foe_bound bounds[FOE_FIELDS_PER_SECTOR];
    uint32_t made;
    foe_step steps[FOE_FIELDS_PER_SECTOR][FOE_SECTOR_SIDE * FOE_SECTOR_SIDE];
} foe_exits;

/* Starts as zero. */
typedef struct foe_flows {
    const foe_grid *grid;
    const foe_lanes *lanes;
    foe_atlas atlases[FOE_MAX_SPAN];
    foe_plotter plotter;
    foe_exits *exits; /* by sector */
    foe_flow_claim *claims;
    uint32_t count, capacity;
    uint16_t *guesses; /* by a key's hash: the claim that it had last */
} foe_flows;

/* `lanes` run east. */
bool foe_flows_init(foe_flows *flows, foe_world *world, const foe_grid *grid,
                    const foe_lanes *lanes);

/* The flow that the key had last for the atlas's span, or else one that is now its own. */
foe_flow *foe_flows_claim(foe_flows *flows, foe_world *world, const foe_atlas *atlas, uint64_t key);

/*
 * Moves an open node on to the farthest on its way that is plainly in the clear. False if there is
 * no way, or no memory to find it. `key` stands for the goal, wherever that is. Moves the goal's
 * anchor up to it, if that has become too far behind.
 */
bool foe_flows_look_ahead(foe_flows *flows, foe_world *world, uint64_t key, foe_flow_goal *goal,
                          foe_tile *node);

#endif
