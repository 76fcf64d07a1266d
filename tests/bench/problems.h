/* Reads a map and its problems, in the formats of the Moving AI grid benchmarks. */
#ifndef FOE_BENCH_PROBLEMS_H
#define FOE_BENCH_PROBLEMS_H

#include <stdbool.h>
#include <stddef.h>

typedef struct point {
    int x, y;
} point;

/* Kept with a closed border, so that looking at a neighbour needs no check. */
typedef struct path_map {
    int width, height, stride;
    bool *is_open;
} path_map;

typedef struct problem {
    point start, goal;
    double shortest;
} problem;

typedef struct scenario {
    problem *problems;
    size_t count, capacity;
} scenario;

/* A file that is wrong ends the program. The caller frees the array in each. */
path_map load_map(const char *path);
scenario load_scenario(const char *path, const path_map *map);

static inline size_t tile_count(const path_map *map)
{
    return (size_t)map->stride * (size_t)(map->height + 2);
}

static inline int tile_of(const path_map *map, point place)
{
    return (place.y + 1) * map->stride + place.x + 1;
}

#endif
