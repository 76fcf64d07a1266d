/*
 * Plays through the same input as a person, and about as well as one who has had a few goes: it
 * hunts the nearest enemy or prize, reacts a moment late, aims loosely, and notices only some of
 * the attacks that come for it.
 */
#ifndef FOE_SIM_BOT_H
#define FOE_SIM_BOT_H

#include "fight.h"

typedef struct bot {
    uint64_t dice;
    player_input input;
    foe_id quarry;
    foe_vec2 errand; /* a place that it would rather go to */
    bool has_errand;
    foe_vec2 dodge;
    uint32_t dodge_ticks;
} bot;

bot bot_create(uint64_t seed);

/* The input for the fight's next step. */
player_input bot_play(bot *self, const fight *game);

/* The living enemy that is nearest to a body and hostile to it, within a range; or null. */
const foe_body *bot_nearest_enemy(foe_world *world, const foe_body *me, float range);

#endif
