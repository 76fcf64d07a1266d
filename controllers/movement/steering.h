/* What steering keeps for each enemy, shared by its orders, its routes and its pass. */
#ifndef FOE_MOVEMENT_STEERING_H
#define FOE_MOVEMENT_STEERING_H

#include "../space/space.h"

#include <foe/steering.h>

/* What an enemy is doing about its order. */
typedef enum foe_gait {
    FOE_GAIT_UNPLANNED,
    FOE_GAIT_STRAIGHT, /* to the goal, with nothing in the way */
    FOE_GAIT_DETOUR,   /* to a waypoint */
    FOE_GAIT_RETREAT,  /* to a waypoint away from the focus */
    FOE_GAIT_HOLD
} foe_gait;

/* One cache line, with what the pass always needs. */
typedef struct foe_mover {
    foe_id focus; /* the target that it had when it last planned, if visible */
    foe_order order;
    foe_vec2 waypoint;
    foe_vec2 turn; /* the most that it turns in a tick, as a unit vector */
    uint32_t ticks_to_plan;
    uint8_t gait;
    bool has_line, is_hemmed_in;
    bool is_in_crowd; /* many others had the same focus, or point */
} foe_mover;

/* The rest. */
typedef struct foe_bearings {
    foe_vec2 home;
    foe_vec2 checkpoint; /* where it was when it last checked its progress */
    uint32_t route;
    uint32_t followers; /* the enemies whose focus this actor is */
    uint16_t ticks_since_check;
    uint8_t stalls;
    bool is_cut_off;
} foe_bearings;

typedef struct foe_steering {
    foe_space *space;
    foe_mover *movers;
    foe_bearings *bearings;
    uint8_t *ticks_to_steer; /* by slot; 0 for one that stands */

    /* A route's id is the place of its first point plus one, and that place has its length. */
    foe_array *route_points, *route_lengths;
} foe_steering;

foe_result foe_steering_add(foe_world *world);

/* The system's pass. */
void foe_steering_run(foe_world *world, void *context);

void foe_steering_set_focus(const foe_steering *steering, uint32_t slots_used, foe_mover *mover,
                            foe_id focus);

#endif
