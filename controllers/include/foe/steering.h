/*
 * Steering carries out the orders that movement controllers write: it finds the way round walls,
 * sets each body's drive, and turns it. An enemy with no order costs it next to nothing.
 */
#ifndef FOE_STEERING_H
#define FOE_STEERING_H

#include <foe/space.h>

FOE_BEGIN_C

/* The settings of an enemy's steering: the `steering:` of an archetype file. */
extern const foe_system foe_steering_system;

typedef enum foe_order_kind {
    FOE_ORDER_STAND,
    /* Walks to `point`, stands, and wakes the movement controller `pause` seconds later. */
    FOE_ORDER_GO,
    /*
     * Stays from `nearest` to `farthest` from its focus, with a clear line to it. The focus is the
     * target while that is visible, and otherwise the lead.
     */
    FOE_ORDER_KEEP,
    /* Runs until it is `nearest` from its focus, whether it can see it or not. */
    FOE_ORDER_FLEE,
    /* Only turns toward its focus. */
    FOE_ORDER_WATCH
} foe_order_kind;

typedef struct foe_order {
    foe_order_kind kind;
    float speed;
    foe_vec2 point;
    float pause;
    float nearest, farthest;
    float strafe; /* speed round the focus, within those distances; its sign is the direction */
} foe_order;

/* Replaces the enemy's order. Without the stock systems it returns FOE_UNCHANGED. */
foe_result foe_steer(foe_world *world, foe_id id, foe_order order);

/* Orders the enemy to stand. It is the exit callback of most movement controllers. */
void foe_halt(const foe_control *control);

/*
 * Whether its last FOE_ORDER_GO ended short of the point: because there was no way, or because it
 * was held up for 3 s other than in a queue.
 */
bool foe_is_cut_off(const foe_world *world, foe_id id);

/* The target's position while it is visible, and otherwise the lead. */
foe_vec2 foe_get_focus(foe_world *world, foe_id id);

/* The home of its spawn definition. */
foe_vec2 foe_get_home(const foe_world *world, foe_id id);

/*
 * Copies a loop of points, for the `route` of a spawn definition. Routes last until the world is
 * cleared. The points must not be those of another route. Returns 0 on failure.
 */
uint32_t foe_add_route(foe_world *world, const foe_vec2 *points, size_t count);

/* The points of the enemy's route, and how many, until another is added; or null and 0. */
const foe_vec2 *foe_get_route(const foe_world *world, foe_id id, size_t *count);

FOE_END_C

#endif
