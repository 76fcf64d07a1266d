/*
 * What an actor can spot besides hostiles: all round it, within a range, and not through a wall.
 * The senses report these as events, and a controller asks again at the moment when it acts.
 * Each gives null if there is nothing to spot, for a stale id, and without the stock systems.
 */
#ifndef FOE_SIGHT_H
#define FOE_SIGHT_H

#include <foe/space.h>

FOE_BEGIN_C

/* The enemy of its team that died last, within the past day. */
const foe_body *foe_spot_corpse(foe_world *world, foe_id id, float range);

/* The other member of its team with the least share of its health, if any is hurt. */
const foe_body *foe_spot_hurt_ally(foe_world *world, foe_id id, float range);

/* The nearest hostile shot that would hit it if it stood still. Borrowed until the next step. */
const foe_shot *foe_spot_shot(foe_world *world, foe_id id, float range);

FOE_END_C

#endif
