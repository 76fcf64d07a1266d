/* One enemy as the steering pass sees it, and the plans that it can make. */
#ifndef FOE_MOVEMENT_GAITS_H
#define FOE_MOVEMENT_GAITS_H

#include "steering.h"

/* In body radii: how far it looks ahead. */
#define FOE_FEELER_RADII 2.5f

enum { FOE_DEMAND_SETS = 61, FOE_DEMANDS_PER_SET = 4 };

typedef struct foe_demand {
    uint32_t tile, count;
} foe_demand;

/* How many have asked for a way to each tile in this pass. The least wanted are forgotten. */
typedef struct foe_demands {
    foe_demand sets[FOE_DEMAND_SETS][FOE_DEMANDS_PER_SET];
} foe_demands;

typedef struct foe_walk {
    foe_world *world;
    foe_space *space;
    const foe_bearings *bearings; /* of every slot */
    foe_body *body;
    foe_mover *mover;
    foe_demands *demands;
    const foe_body *target; /* or null */
    foe_vec2 goal;
    float distance; /* to the goal */
} foe_walk;

/* To come within `margin` of the goal. Returns false if there is no way. */
bool foe_plan_approach(const foe_walk *self, float margin);

void foe_plan_retreat(const foe_walk *self);
void foe_plan_hold(const foe_walk *self);

static inline foe_vec2 foe_walk_round_focus(const foe_walk *self)
{
    return foe_across(
        foe_normalize(foe_subtract(self->goal, self->body->position), self->body->facing));
}

#endif
