/*
 * foe's horde: stock grunts and ranged, four to one, hunting four players who run their loops and
 * cannot die. Each enemy starts on the hunt for the nearest. The one setting that is not stock is
 * senses.give_up_delay, so that none gives up on a player that it cannot see.
 */
#ifndef FOE_BENCH_SIEGE_H
#define FOE_BENCH_SIEGE_H

#include "loops.h"

#include <foe/foe.h>

enum { PLAYERS = 4 };

typedef struct siege {
    foe_world *world;
    foe_id players[PLAYERS];
    loop loops[PLAYERS];
    foe_id *enemies;
} siege;

/* `def` must have room for the map's enemies and the players. */
siege create_siege(const terrain *map, const foe_world_def *def);
void destroy_siege(const siege *self);

/* Moves the players, and steps the world. */
void step_siege(siege *self);

#endif
