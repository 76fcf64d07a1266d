#include "search.h"

#include <string.h>

enum { FIRST_DIAGONAL = 5, NO_STEP = 9, STEP_BITS = 0x0F, SETTLED = 0x10 };

/* Numbered from 1, so that a mark of 0 is free to mean "not reached". */
static const foe_tile steps[NO_STEP + 1] = {
    {0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}, {0, 0},
};

static uint32_t index_of(const foe_grid *grid, foe_tile tile)
{
    return (uint32_t)(tile.row * grid->columns + tile.column);
}

bool foe_search_init(foe_search *search, foe_world *world, const foe_grid *grid)
{
    /* On open ground a frontier is a ring, with each node in it a few times. */
    enum { FRONTIER_PER_SIDE = 8 };
    const size_t tiles = (size_t)grid->columns * (size_t)grid->rows;
    search->frontier_capacity = FRONTIER_PER_SIDE * (size_t)(grid->columns + grid->rows);
    search->costs = foe_allocate_scratch(world, tiles * sizeof *search->costs);
    search->marks = foe_allocate_scratch(world, tiles);
    search->frontier.heap =
        foe_allocate_scratch(world, search->frontier_capacity * sizeof *search->frontier.heap);
    return search->costs && search->marks && search->frontier.heap;
}

static bool make_room_for_neighbours(foe_search *search, foe_world *world)
{
    if (search->frontier.count + NO_STEP <= search->frontier_capacity)
        return true;
    const size_t size = search->frontier_capacity * sizeof *search->frontier.heap;
    uint64_t *larger = foe_allocate_scratch(world, 2 * size);
    if (!larger)
        return false;
    search->frontier.heap = memcpy(larger, search->frontier.heap, size);
    search->frontier_capacity *= 2;
    return true;
}

static void stretch(int *first, int *last, int index)
{
    *first = index < *first ? index : *first;
    *last = index > *last ? index : *last;
}

static void offer(foe_search *search, const foe_grid *grid, foe_tile tile, uint32_t cost, int step)
{
    const uint32_t index = index_of(grid, tile);
    if (search->marks[index] && search->costs[index] <= cost)
        return;
    search->marks[index] = (uint8_t)step;
    search->costs[index] = cost;
    stretch(&search->first_marked.column, &search->last_marked.column, tile.column);
    stretch(&search->first_marked.row, &search->last_marked.row, tile.row);
    foe_frontier_push(&search->frontier, cost, index);
}

void foe_search_start(foe_search *search, const foe_grid *grid, foe_tile goal, int span)
{
    const size_t width = (size_t)search->last_marked.column - (size_t)search->first_marked.column;
    for (foe_tile tile = search->first_marked; tile.row <= search->last_marked.row; tile.row++)
        memset(&search->marks[index_of(grid, tile)], 0, width + 1);

    search->goal = search->first_marked = search->last_marked = goal;
    search->span = span;
    search->frontier.count = 0;
    offer(search, grid, goal, 0, NO_STEP);
}

static void settle(foe_search *search, const foe_grid *grid, uint32_t index)
{
    search->marks[index] |= SETTLED;
    const foe_tile from = {(int)index % grid->columns, (int)index / grid->columns};
    for (int step = 1; step < NO_STEP; step++) {
        const foe_tile to = {from.column + steps[step].column, from.row + steps[step].row};
        const bool is_diagonal = step >= FIRST_DIAGONAL;
        if (foe_grid_room(grid, to.column, to.row) < search->span ||
            (is_diagonal && (foe_grid_room(grid, to.column, from.row) < search->span ||
                             foe_grid_room(grid, from.column, to.row) < search->span)))
            continue;
        offer(search, grid, to,
              search->costs[index] + (is_diagonal ? FOE_DIAGONAL_COST : FOE_STRAIGHT_COST), step);
    }
}

bool foe_search_reach(foe_search *search, foe_world *world, const foe_grid *grid, foe_tile node,
                      uint32_t *cost)
{
    const uint32_t wanted = index_of(grid, node);
    while (!(search->marks[wanted] & SETTLED)) {
        if (search->frontier.count == 0 || !make_room_for_neighbours(search, world))
            return false;
        const uint32_t index = foe_frontier_pop(&search->frontier);
        if (!(search->marks[index] & SETTLED))
            settle(search, grid, index);
    }
    *cost = search->costs[wanted];
    return true;
}

foe_tile foe_search_next(const foe_search *search, const foe_grid *grid, foe_tile node)
{
    const foe_tile step = steps[search->marks[index_of(grid, node)] & STEP_BITS];
    return (foe_tile){node.column - step.column, node.row - step.row};
}
