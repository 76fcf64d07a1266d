/* All that a state does with its controllers: pass each call on. */
#ifndef FOE_CORE_RELAY_H
#define FOE_CORE_RELAY_H

#include "world.h"

/* The binding in a role now. Its controller may be null. */
FOE_INLINE const foe_binding *foe_relay_binding(const foe_world *world, const foe_enemy *enemy,
                                                foe_role role)
{
    static const foe_binding unbound = {0};
    const foe_archetype *archetype = foe_archetype_for(world, enemy);
    if (role == FOE_ROLE_MOVEMENT)
        return &archetype->states[archetype->state_index[enemy->state]].movement;
    if (role == FOE_ROLE_DEFENCE)
        return &archetype->defence;
    return enemy->attack == FOE_NO_ATTACK ? &unbound : &archetype->attacks[enemy->attack].binding;
}

void foe_relay_enter(foe_world *world, foe_enemy *enemy, foe_role role);
void foe_relay_exit(foe_world *world, foe_enemy *enemy, foe_role role);
void foe_relay_wake(foe_world *world, foe_enemy *enemy, foe_role role);

/* These go to the attack controller, and then to the movement controller. */
void foe_relay_phase(foe_world *world, foe_enemy *enemy);
void foe_relay_cancel(foe_world *world, foe_enemy *enemy);
void foe_relay_tick(foe_world *world, foe_enemy *enemy);

/* Whether the hit goes through, perhaps changed. */
bool foe_relay_defend(foe_world *world, foe_enemy *victim, foe_hit *hit);

/* Reports that a controller or a system's hook tried something that only brains and the game may.
 */
FOE_COLD foe_result foe_relay_refuse(foe_world *world, const char *attempt);

/* Refuses to go deeper into callbacks that call each other, as two spawners or defences can. */
foe_result foe_relay_check_depth(foe_world *world);

#endif
