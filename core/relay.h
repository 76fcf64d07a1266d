/* All that a state does with its controllers: pass each call on. */
#ifndef FOE_CORE_RELAY_H
#define FOE_CORE_RELAY_H

#include "world.h"

/* Whom an enemy's calls go to. It holds until the enemy's state, attack or archetype changes. */
typedef struct foe_relay {
    foe_world *world;
    foe_enemy *enemy;
    const foe_archetype *archetype;
    const foe_bound_state *state;
    const foe_bound_attack *attack; /* null if it has none */
} foe_relay;

FOE_INLINE foe_relay foe_relay_within(foe_world *world, foe_enemy *enemy,
                                      const foe_archetype *archetype)
{
    return (foe_relay){
        .world = world,
        .enemy = enemy,
        .archetype = archetype,
        .state = &archetype->states[archetype->state_index[enemy->state]],
        .attack = enemy->attack == FOE_NO_ATTACK ? NULL : &archetype->attacks[enemy->attack],
    };
}

FOE_INLINE foe_relay foe_relay_for(foe_world *world, foe_enemy *enemy)
{
    return foe_relay_within(world, enemy, foe_archetype_for(world, enemy));
}

void foe_relay_enter(foe_relay relay, foe_role role);
void foe_relay_exit(foe_relay relay, foe_role role);
void foe_relay_wake(foe_relay relay, foe_role role);

/* These go to the attack controller, and then to the movement controller. */
void foe_relay_phase(foe_relay relay);
void foe_relay_cancel(foe_relay relay);
void foe_relay_tick(foe_relay relay);

/* Whether the hit goes through, perhaps changed. */
bool foe_relay_defend(foe_world *world, foe_enemy *victim, foe_hit *hit);

/* Reports that a controller or a system's hook tried something that only brains and the game may.
 */
FOE_COLD foe_result foe_relay_refuse(foe_world *world, const char *attempt);

/* Refuses to go deeper into callbacks that call each other, as two spawners or defences can. */
foe_result foe_relay_check_depth(foe_world *world);

#endif
