/* The rules: lives, score, waves and levels, and when a fight is won or lost. */
#ifndef FOE_SIM_REFEREE_H
#define FOE_SIM_REFEREE_H

#include "fight.h"

/* How long the portals of a wave stand before it comes. */
extern const float referee_wave_seconds;

/* Sets up the first level. */
bool referee_start(fight *game);

/* At the end of each tick. */
void referee_judge(fight *game);

/* Between steps: moves on to the next level, if that is due. */
void referee_change_level(fight *game);

void referee_award(fight *game, uint32_t points, foe_vec2 place);

#endif
