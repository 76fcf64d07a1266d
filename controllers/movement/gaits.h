/* One enemy as the steering pass sees it, and the plans that it can make. */
#ifndef FOE_MOVEMENT_GAITS_H
#define FOE_MOVEMENT_GAITS_H

#include "steering.h"

/* In body radii: how far it looks ahead. */
#define FOE_FEELER_RADII 2.5f

enum { FOE_DEMAND_SIZE = 61 };

/* How many have asked for a way to a tile in this pass. A tile can take another's place. */
typedef struct foe_demand {
    uint32_t tile, count;
} foe_demand;

typedef struct foe_walk {
    foe_world *world;
    foe_space *space;
    foe_body *body;
    foe_mover *mover;
    foe_demand *demands;    /* FOE_DEMAND_SIZE of them */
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
