/* Putting enemies into a fight. Each call reports a failure to the world. */
#ifndef FOE_SIM_SPAWNING_H
#define FOE_SIM_SPAWNING_H

#include "fight.h"

/* The groups of the level that come in that wave. */
bool spawn_wave(fight *game, uint32_t wave);

bool spawn_extras(fight *game, const fight_extra *extra);

/* One enemy that faces the player, and has it as its target if the two are hostile. */
foe_id spawn_at(fight *game, foe_archetype_id archetype, foe_team team, foe_vec2 position);

/* How far from its place a group of that many is scattered. */
float spawn_spread(int count);

#endif
