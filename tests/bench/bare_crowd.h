/*
 * The bare crowd: points that walk toward the middle of the map and keep apart, with no decisions,
 * sight or shots. Lengths are in tiles and times in ticks. The flow is one flood, made beforehand.
 *
 * A tick sorts the enemies by tile. Then, for each, against the positions at the tick's start:
 *
 *     push     = sum of offset * (1 - |offset|^2) over all enemies within radius 1
 *     velocity = 0.8 * velocity + 0.012 * flow + 0.05 * push, at most 0.1 long
 *     move along x, then y; a move that would end in a wall zeroes that component
 *     note whether the enemy came into or left range 2 of the target
 */
#ifndef FOE_BENCH_BARE_CROWD_H
#define FOE_BENCH_BARE_CROWD_H

#include "terrain.h"

/* Runs that many ticks, with no warm-up, and gives the milliseconds that each took. */
void time_bare_crowd(const terrain *map, double *tick_ms, int ticks);

#endif
