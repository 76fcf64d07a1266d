/* The start and end of a life, which every module has a part in. */
#ifndef FOE_CORE_LIFE_H
#define FOE_CORE_LIFE_H

#include "actors.h"

/* Makes room for an operation that also reaches everyone whose target the actor is. */
foe_result foe_life_make_room(foe_world *world, const foe_enemy *actor);

/* The actor is dead: an enemy has entered Dead, or an actor with no brain was given DIED. */
void foe_life_end(foe_world *world, foe_enemy *actor);

#endif
