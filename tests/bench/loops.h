/* The rounds that the players run: one in each quarter of the map, through open tiles. */
#ifndef FOE_BENCH_LOOPS_H
#define FOE_BENCH_LOOPS_H

#include "terrain.h"

typedef struct loop {
    foe_vec2 *points; /* the middles of neighbouring tiles, in pixels */
    size_t count, capacity;
    size_t next; /* the point that the runner is heading for */
    foe_vec2 runner;
} loop;

/* `quarter` is from 0 to 3. The caller frees the points. */
loop plan_loop(const terrain *map, int quarter);

/* Moves the runner on by that many pixels. */
void run_loop(loop *self, float stride);

#endif
