/*
 * Plays through the same input as a person, and about as well as a new one: it hunts the nearest
 * enemy, reacts a moment late, aims loosely, and notices only some of the attacks that come for it.
 */
#ifndef FOE_SIM_BOT_H
#define FOE_SIM_BOT_H

#include "fight.h"

typedef struct bot {
    uint64_t dice;
    player_input input;
    foe_id quarry;
    foe_vec2 dodge;
    uint32_t dodge_ticks;
} bot;

bot bot_create(uint64_t seed);

/* The input for the fight's next step. */
player_input bot_play(bot *self, const fight *game);

#endif
