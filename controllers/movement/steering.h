/* What steering keeps for each enemy, shared by its orders, its routes and its pass. */
#ifndef FOE_MOVEMENT_STEERING_H
#define FOE_MOVEMENT_STEERING_H

#include <foe/steering.h>

/* What an enemy is doing about its order. */
typedef enum foe_gait {
    FOE_GAIT_UNPLANNED,
    FOE_GAIT_STRAIGHT, /* to the goal, with nothing in the way */
    FOE_GAIT_DETOUR,   /* to a waypoint */
    FOE_GAIT_RETREAT,  /* to a waypoint away from the focus */
    FOE_GAIT_HOLD
} foe_gait;

typedef struct foe_mover {
    foe_id focus; /* the target that it had when it last planned, if visible */
    foe_order order;
    foe_vec2 waypoint;
    foe_vec2 checkpoint; /* where it was when it last checked its progress */
    foe_vec2 home;
    foe_vec2 turn; /* the most that it turns in a tick, as a unit vector */
    uint32_t route;
    uint32_t ticks_to_plan;
    uint16_t ticks_since_check, stalls;
    uint8_t gait;
    bool has_line, is_cut_off, is_hemmed_in;
} foe_mover;

/* A route's id is the place of its first point plus one; `counts` has its length in that place. */
typedef struct foe_routes {
    foe_vec2 *points;
    uint32_t *counts;
    uint32_t *used;
} foe_routes;

typedef struct foe_steering {
    foe_mover *movers;
    foe_routes routes;
} foe_steering;

foe_result foe_steering_add(foe_world *world);

/* One tick of one order. */
void foe_steering_move(foe_world *world, foe_id id, foe_mover *mover);

#endif
