/* The floor of a fight as it is now: its walls, its cage, and what lies about to be picked up. */
#ifndef FOE_SIM_TILES_H
#define FOE_SIM_TILES_H

#include "fight.h"

/* Lays out the level's map. */
void tiles_lay(fight *game);

/* Everything outside is wall. */
tile_kind tiles_at(const fight *game, int column, int row);
void tiles_set(fight *game, int column, int row, tile_kind kind);

/* Whether it must be picked up for the level to be won. */
static inline bool tiles_is_prize(tile_kind kind)
{
    return kind >= TILE_PELLET;
}

/* Health waits until it is needed, and treasure until nobody is after the player. */
bool tiles_can_take(const fight *game, tile_kind kind);

/* On each tick: the player picks up what it touches, eats frightened ghosts, and keeps out of
 * cages. */
void tiles_meet_player(fight *game);

#endif
