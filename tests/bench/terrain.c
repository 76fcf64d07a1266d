#include "terrain.h"

#include "measure.h"

#include <foe/space.h>

#include <stdlib.h>

enum { WALL_PERCENT = 6, PLACES_PER_TILE = 256 };

static const int STEP_X[STEP_COUNT] = {0, 1, -1, 0, 0, 1, 1, -1, -1};
static const int STEP_Y[STEP_COUNT] = {0, 0, 0, 1, -1, 1, -1, 1, -1};

static size_t area_of(const terrain *map)
{
    return (size_t)map->side * (size_t)map->side;
}

static void place_walls(const terrain *map, uint64_t *random)
{
    const int last = map->side - 1;
    for (int y = 0; y <= last; y++) {
        for (int x = 0; x <= last; x++) {
            const bool is_border = x == 0 || y == 0 || x == last || y == last;
            map->is_wall[y * map->side + x] = is_border || next_random(random) % 100 < WALL_PERCENT;
        }
    }
    map->is_wall[map->middle_tile] = false;
}

static foe_vec2 pick_start(const terrain *map, uint64_t *random)
{
    const uint64_t places = PLACES_PER_TILE * (uint64_t)map->side;
    foe_vec2 start;
    do {
        start.x = (float)(next_random(random) % places) / PLACES_PER_TILE;
        start.y = (float)(next_random(random) % places) / PLACES_PER_TILE;
    } while (map->is_wall[tile_at(map, start.x, start.y)]);
    return start;
}

terrain create_terrain(bench_options options)
{
    const double side = floor(sqrt(options.enemies / options.per_tile)) + 2;
    if (side < 3 || side > FOE_MAX_GRID_SIDE)
        fail("--enemies and --per-tile must give a map of 3 to %d tiles a side", FOE_MAX_GRID_SIDE);
    terrain map = {.side = (int)side, .enemy_count = (int)options.enemies};
    map.middle_tile = map.side / 2 * (map.side + 1);
    map.is_wall = allocate(area_of(&map), sizeof *map.is_wall);
    map.starts = allocate(options.enemies, sizeof *map.starts);

    uint64_t random = options.seed;
    place_walls(&map, &random);
    for (int i = 0; i < map.enemy_count; i++)
        map.starts[i] = pick_start(&map, &random);
    return map;
}

void destroy_terrain(const terrain *map)
{
    free(map->is_wall);
    free(map->starts);
}

int stride_of(const terrain *map, int step)
{
    return STEP_X[step] + STEP_Y[step] * map->side;
}

static bool can_step(const terrain *map, int tile, int step)
{
    const int next = tile + stride_of(map, step);
    return !map->is_wall[next] && !map->is_wall[tile + STEP_X[step]] &&
           !map->is_wall[next - STEP_X[step]];
}

uint8_t *flood_from(const terrain *map, int source)
{
    uint8_t *steps = allocate(area_of(map), sizeof *steps);
    int *queue = allocate(area_of(map), sizeof *queue);
    int queued = 0;
    queue[queued++] = source;
    for (int head = 0; head < queued; head++) {
        for (int step = 1; step < STEP_COUNT; step++) {
            const int next = queue[head] + stride_of(map, step);
            if (next != source && steps[next] == NO_STEP && can_step(map, queue[head], step)) {
                steps[next] = (uint8_t)step;
                queue[queued++] = next;
            }
        }
    }
    free(queue);
    return steps;
}
