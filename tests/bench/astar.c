#include "astar.h"

#include "measure.h"

#include <math.h>
#include <stdlib.h>

/* Whole costs make ties exact. Their ratio is within 1e-7 of the root of two. */
enum { STRAIGHT_COST = 2378, DIAGONAL_COST = 3363, NO_TILE = -1 };

static const point STEPS[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};

typedef struct heap_entry {
    uint64_t priority; /* lowest first */
    int tile;
} heap_entry;

typedef struct heap {
    heap_entry *entries;
    size_t count, capacity;
} heap;

typedef struct node {
    uint32_t search_id; /* the rest is stale unless this is the current search */
    uint32_t cost;
    int parent;
    bool is_closed;
} node;

struct astar {
    const path_map *map;
    node *nodes;
    heap frontier;
    uint32_t id;
    point goal;
};

astar *create_astar(const path_map *map)
{
    astar *search = allocate(1, sizeof *search);
    search->map = map;
    search->nodes = allocate(tile_count(map), sizeof *search->nodes);
    return search;
}

void destroy_astar(astar *search)
{
    free(search->frontier.entries);
    free(search->nodes);
    free(search);
}

static void heap_push(heap *self, heap_entry entry)
{
    if (self->count == self->capacity)
        self->entries = grow(self->entries, &self->capacity, sizeof entry);
    size_t hole = self->count++;
    while (hole > 0) {
        const size_t parent = (hole - 1) / 2;
        if (self->entries[parent].priority <= entry.priority)
            break;
        self->entries[hole] = self->entries[parent];
        hole = parent;
    }
    self->entries[hole] = entry;
}

static int heap_pop(heap *self)
{
    heap_entry *entries = self->entries;
    const int best_tile = entries[0].tile;
    const size_t count = --self->count;
    const heap_entry last = entries[count];
    size_t hole = 0;
    for (size_t child = 1; child < count; child = 2 * hole + 1) {
        /* entries[count] still holds `last`, so child + 1 is always safe to read. */
        child += entries[child + 1].priority < entries[child].priority;
        if (last.priority <= entries[child].priority)
            break;
        entries[hole] = entries[child];
        hole = child;
    }
    entries[hole] = last;
    return best_tile;
}

static uint32_t octile_distance(point from, point to)
{
    const int dx = abs(from.x - to.x);
    const int dy = abs(from.y - to.y);
    const int diagonals = dx < dy ? dx : dy;
    return (uint32_t)(diagonals * DIAGONAL_COST + (dx + dy - 2 * diagonals) * STRAIGHT_COST);
}

/* Records a route to a place if it is the best so far. A worse entry stays in the heap. */
static inline void offer_route(astar *search, point place, int parent, uint32_t cost)
{
    const int tile = tile_of(search->map, place);
    node *known = &search->nodes[tile];
    if (known->search_id == search->id && known->cost <= cost)
        return;
    *known = (node){.search_id = search->id, .cost = cost, .parent = parent};
    const uint64_t remaining = octile_distance(place, search->goal);
    heap_push(&search->frontier, (heap_entry){((cost + remaining) << 32) | remaining, tile});
}

static bool can_step(const path_map *map, int tile, point step)
{
    const int down = step.y * map->stride;
    return map->is_open[tile + step.x + down] && map->is_open[tile + step.x] &&
           map->is_open[tile + down];
}

static void expand(astar *search, int tile)
{
    const point here = {tile % search->map->stride - 1, tile / search->map->stride - 1};
    const uint32_t cost = search->nodes[tile].cost;
    for (size_t i = 0; i < sizeof STEPS / sizeof *STEPS; i++) {
        const point step = STEPS[i];
        if (can_step(search->map, tile, step)) {
            const uint32_t step_cost = step.x && step.y ? DIAGONAL_COST : STRAIGHT_COST;
            offer_route(search, (point){here.x + step.x, here.y + step.y}, tile, cost + step_cost);
        }
    }
}

static double route_length(const astar *search, int tile)
{
    double length = 0;
    while (search->nodes[tile].parent != NO_TILE) {
        const int parent = search->nodes[tile].parent;
        const int gap = abs(tile - parent);
        length += gap == 1 || gap == search->map->stride ? 1 : sqrt(2);
        tile = parent;
    }
    return length;
}

double astar_length(astar *search, point start, point goal)
{
    const int goal_tile = tile_of(search->map, goal);
    search->id++;
    search->goal = goal;
    search->frontier.count = 0;
    offer_route(search, start, NO_TILE, 0);
    while (search->frontier.count > 0) {
        const int tile = heap_pop(&search->frontier);
        if (tile == goal_tile)
            return route_length(search, tile);
        if (!search->nodes[tile].is_closed) {
            search->nodes[tile].is_closed = true;
            expand(search, tile);
        }
    }
    return (double)INFINITY;
}
