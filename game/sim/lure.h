/*
 * A decoy on the player's team that hovers in and out of the first enemy's sight, wherever the edge
 * of that lies. It shows what a gap between two ranges is for.
 */
#ifndef FOE_SIM_LURE_H
#define FOE_SIM_LURE_H

#include "fight.h"

/* Both do nothing unless the scene has a lure. */
bool lure_spawn(fight *game);
void lure_hover(fight *game);

#endif
