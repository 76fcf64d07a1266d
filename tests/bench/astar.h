/*
 * Plain A* with a binary heap. Moves go to 8 neighbours and cut no corner. The heuristic is the
 * octile distance, ties go to the tile nearer the goal, and nothing is kept between searches.
 */
#ifndef FOE_BENCH_ASTAR_H
#define FOE_BENCH_ASTAR_H

#include "problems.h"

typedef struct astar astar;

astar *create_astar(const path_map *map);
void destroy_astar(astar *search);

/* The length of a shortest path in tiles, found by walking it back; or infinity. */
double astar_length(astar *search, point start, point goal);

#endif
