/* Times A* and foe_find_way on every problem of a map, and checks each length. */
#include "astar.h"
#include "commands.h"
#include "measure.h"
#include "worlds.h"

#include <stdio.h>
#include <stdlib.h>

enum { MAX_PASSES = 101 };

static const double ROW_SECONDS = 1;
static const double TOLERANCE_TILES = 0.01;
static const float BODY_PIXELS = 12;

typedef struct course {
    path_map map;
    scenario list;
    astar *search;
} course;

static bool is_wrong(const problem *asked, double length)
{
    return !(fabs(length - asked->shortest) <= TOLERANCE_TILES);
}

static size_t solve_with_astar(const course *self)
{
    size_t wrong = 0;
    for (size_t i = 0; i < self->list.count; i++) {
        const problem *asked = &self->list.problems[i];
        wrong += is_wrong(asked, astar_length(self->search, asked->start, asked->goal));
    }
    return wrong;
}

/* Each pass makes its world and puts up its walls, so that all preparation is counted. */
static size_t solve_with_foe(const course *self)
{
    const foe_world_def def = strict_world_def(1);
    foe_world *world = create_grid_world(&def, self->map.width, self->map.height);
    for (int y = 0; y < self->map.height; y++)
        for (int x = 0; x < self->map.width; x++)
            if (!self->map.is_open[tile_of(&self->map, (point){x, y})])
                foe_set_wall(world, x, y, true);

    size_t wrong = 0;
    for (size_t i = 0; i < self->list.count; i++) {
        const problem *asked = &self->list.problems[i];
        const foe_way way = foe_find_way(world, middle_of_tile(asked->start.x, asked->start.y),
                                         middle_of_tile(asked->goal.x, asked->goal.y), BODY_PIXELS);
        wrong += !way.exists || is_wrong(asked, (double)way.length / TILE_PIXELS);
    }
    foe_world_destroy(world);
    return wrong;
}

/* Prints the median pass, and returns whether every length was right. */
static bool measure(const char *name, size_t (*solve)(const course *), const course *self)
{
    double seconds[MAX_PASSES];
    size_t passes = 0;
    size_t wrong = 0;
    const double stop_at = clock_seconds() + ROW_SECONDS;
    do {
        const double start = clock_seconds();
        wrong = solve(self);
        seconds[passes++] = clock_seconds() - start;
    } while (wrong == 0 && passes < MAX_PASSES && clock_seconds() < stop_at);
    printf("{\"row\": \"%s\", \"paths\": %zu, \"wrong\": %zu, \"us_per_path\": %.2f}\n", name,
           self->list.count, wrong,
           percentile(seconds, passes, 50) * 1e6 / (double)self->list.count);
    return wrong == 0;
}

bool bench_paths(const char *map_path, const char *scenario_path)
{
    course self = {.map = load_map(map_path)};
    self.list = load_scenario(scenario_path, &self.map);
    self.search = create_astar(&self.map);
    const bool is_astar_right = measure("astar", solve_with_astar, &self);
    const bool is_foe_right = measure("foe", solve_with_foe, &self);
    destroy_astar(self.search);
    free(self.list.problems);
    free(self.map.is_open);
    return is_astar_right && is_foe_right;
}
