/* Readiness, phases and cooldowns: all that the Attack state does besides being a state. */
#ifndef FOE_CORE_ATTACKS_H
#define FOE_CORE_ATTACKS_H

#include "relay.h"

/* Works out which attacks are ready, and raises ATTACK_READY for a new one. */
void foe_attacks_settle(foe_world *world, foe_enemy *enemy);

/* The same, and then serves the token line. Call it whenever a condition of readiness changes. */
void foe_attacks_refresh(foe_world *world, foe_enemy *enemy);

/* Says which attacks have the target in range, one bit each. */
void foe_attacks_set_range(foe_world *world, foe_enemy *enemy, uint8_t attacks);

/* Ends the cooldown of some attacks, and puts a target that is visible in their range. */
void foe_attacks_make_ready(foe_world *world, foe_enemy *enemy, uint8_t attacks);

/* Finds the index of the enemy's attack of that name, or reports that there is none. */
foe_result foe_attacks_look_up(const foe_enemy *enemy, const char *name, int *attack);

/* Checks that an attack can start. With FOE_NO_ATTACK in `*attack`, picks the best one. */
foe_result foe_attacks_pick(const foe_world *world, const foe_enemy *enemy, int *attack);

/* Starts the wind-up of the attack whose controller has just entered. */
void foe_attacks_begin(foe_relay relay);

/* Runs the attack on through each phase up to `phase`. Past recovery, it finishes. */
void foe_attacks_advance(foe_relay relay, int phase);

/* Ends a running attack early. */
void foe_attacks_cancel(foe_world *world, foe_enemy *enemy);

/* Cancels a running attack, and finishes the state as failed. */
void foe_attacks_fail(foe_world *world, foe_enemy *enemy);

void foe_attacks_time_out(foe_world *world, foe_enemy *enemy);
void foe_attacks_start_cooldown(foe_world *world, foe_enemy *enemy, int attack, uint32_t ticks);
void foe_attacks_end_cooldown(foe_world *world, foe_enemy *enemy, int attack);

static inline int foe_attacks_first(unsigned attacks)
{
    int first = 0;
    while (!(attacks >> first & 1))
        first++;
    return first;
}

#endif
