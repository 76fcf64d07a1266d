/*
 * The way of a crowd to one goal, which may move. Those near it follow a field to its very tile,
 * which is small and so is cheap to make again. The rest follow one to a landmark near it, which
 * seldom changes. The landmark is within the first field, so everyone arrives. All of it is
 * scratch.
 */
#ifndef FOE_SPACE_FLOW_H
#define FOE_SPACE_FLOW_H

#include "field.h"

enum { FOE_FLOW_COUNT = 32 };

typedef struct foe_flow {
    uint64_t key;
    uint32_t used_at;
    foe_field near, far;
} foe_flow;

/* Starts as zero. On a large map, most flows take their memory when they are first needed. */
typedef struct foe_flows {
    foe_flow items[FOE_FLOW_COUNT];
    uint8_t guesses[FOE_FLOW_COUNT]; /* by the key's low bits: the flow that it had last */
} foe_flows;

bool foe_flows_init(foe_flows *flows, foe_world *world, const foe_grid *grid);

/* A field that has reached the node; or null, if there is no way from there. */
const foe_field *foe_flows_field_for(foe_flows *flows, foe_world *world, const foe_grid *grid,
                                     uint64_t key, foe_field_goal goal, foe_tile node);

#endif
