/* The stock states and event types, and the codes that they have in every world. */
#ifndef FOE_CORE_STOCK_H
#define FOE_CORE_STOCK_H

#include "hints.h"
#include "registry.h"

#include <foe/event.h>

typedef enum foe_state_code {
    FOE_IN_IDLE = 1,
    FOE_IN_PATROL,
    FOE_IN_ALERT,
    FOE_IN_CHASE,
    FOE_IN_ATTACK,
    FOE_IN_SEARCH,
    FOE_IN_FLEE,
    FOE_IN_RETURN,
    FOE_IN_STUNNED,
    FOE_IN_DEAD,
    FOE_STOCK_STATES_END
} foe_state_code;

typedef enum foe_event_code {
    FOE_ON_SPAWNED = 1,
    FOE_ON_REVIVED,
    FOE_ON_TRANSFORMED,
    FOE_ON_DESPAWNED,
    FOE_ON_SUSPICIOUS,
    FOE_ON_TARGET_ACQUIRED,
    FOE_ON_TARGET_CHANGED,
    FOE_ON_TARGET_LOST,
    FOE_ON_LINE_BLOCKED,
    FOE_ON_LINE_CLEARED,
    FOE_ON_NOISE_HEARD,
    FOE_ON_ALLY_CALLED,
    FOE_ON_TARGET_IN_RANGE,
    FOE_ON_TARGET_OUT_OF_RANGE,
    FOE_ON_TARGET_NEAR,
    FOE_ON_TARGET_FAR,
    FOE_ON_TARGET_HEALTH_LOW,
    FOE_ON_TARGET_HEALTH_RECOVERED,
    FOE_ON_DAMAGED,
    FOE_ON_HEALED,
    FOE_ON_STAGGERED,
    FOE_ON_HEALTH_LOW,
    FOE_ON_HEALTH_RECOVERED,
    FOE_ON_DIED,
    FOE_ON_MINION_DIED,
    FOE_ON_ATTACK_READY,
    FOE_ON_ATTACK_PHASE,
    FOE_ON_ATTACK_CANCELLED,
    FOE_ON_ATTACK_HIT,
    FOE_ON_ATTACK_MISSED,
    FOE_ON_ATTACK_BLOCKED,
    FOE_ON_STATE_ENTERED,
    FOE_ON_STATE_EXITED,
    FOE_ON_STATE_FINISHED,
    FOE_ON_TIMER,
    FOE_ON_CHOICE_UNLOCKED,
    FOE_ON_CORPSE_SEEN,
    FOE_ON_ALLY_HURT,
    FOE_ON_SHOT_INCOMING,
    FOE_STOCK_EVENTS_END
} foe_event_code;

/* Gives the stock descriptors their codes, in a world that has met no others. */
void foe_stock_register(foe_registry *states, foe_registry *event_types);

/* Check and register a descriptor that is new to the world. FOE_NO_CODE, reported, on failure. */
FOE_COLD uint8_t foe_stock_meet_state(foe_world *world, const foe_state *state);
FOE_COLD uint8_t foe_stock_meet_event_type(foe_world *world, const foe_event_type *type);

#endif
