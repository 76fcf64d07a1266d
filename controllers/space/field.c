/*
 * As in jump point search, only paths that take their diagonals first are followed, so most nodes
 * are arrived at once.
 */
#include "field.h"

#include <stdlib.h>
#include <string.h>

/*
 * Steps are numbered round the compass, so the odd ones are the diagonals. A mark is 0 until its
 * node is settled; then it is the step that reached it, with SETTLED and perhaps NEAR.
 */
enum { STEPS = 8, SETTLED = STEPS, NEAR = 2 * STEPS };
enum { NEAR_COST = FOE_NEAR_TILES * FOE_STRAIGHT_COST, FIRST_QUEUE_ROOM = 256, LOOK_AHEAD = 6 };

static const foe_tile steps[STEPS] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                      {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

static int index_of(const foe_grid *grid, foe_tile node)
{
    return node.row * grid->stride + node.column;
}

static bool widen_queue(foe_arrivals *queue, foe_world *world)
{
    const uint32_t capacity = queue->capacity ? 2 * queue->capacity : FIRST_QUEUE_ROOM;
    foe_arrival *items = foe_allocate_scratch(world, capacity * sizeof *items);
    if (!items)
        return false;
    for (uint32_t at = queue->first; at != queue->end; at++)
        items[at & (capacity - 1)] = queue->items[at & (queue->capacity - 1)];
    queue->items = items;
    queue->capacity = capacity;
    return true;
}

static inline bool has_room(const foe_arrivals *queue)
{
    return queue->end - queue->first + STEPS <= queue->capacity;
}

static bool make_room(foe_field *field, foe_world *world)
{
    return (has_room(&field->queues[0]) || widen_queue(&field->queues[0], world)) &&
           (has_room(&field->queues[1]) || widen_queue(&field->queues[1], world));
}

/* It is written down either way, and counts only if it is wanted. */
static inline void offer(foe_arrivals *queue, uint32_t cost, int index, int step, bool is_wanted)
{
    queue->items[queue->end & (queue->capacity - 1)] =
        (foe_arrival){cost, index * STEPS + step % STEPS};
    queue->end += is_wanted;
}

static void leave_goal(foe_field *field, const foe_grid *grid)
{
    const foe_tile goal = field->goal.node;
    for (int step = 0; step < STEPS; step++) {
        const foe_tile next = {goal.column + steps[step].column, goal.row + steps[step].row};
        offer(&field->queues[step % 2], step % 2 ? FOE_DIAGONAL_COST : FOE_STRAIGHT_COST,
              index_of(grid, next), step,
              foe_grid_room(grid, next.column, next.row) >= field->goal.span &&
                  foe_grid_room(grid, goal.column, next.row) >= field->goal.span &&
                  foe_grid_room(grid, next.column, goal.row) >= field->goal.span);
    }
}

static inline void note_if_landmark(foe_field *field, const foe_grid *grid, int index)
{
    const foe_tile node = {index % grid->stride, index / grid->stride};
    field->landmark = node;
    field->has_landmark = node.column % FOE_LANDMARK_TILES == FOE_LANDMARK_TILES / 2 &&
                          node.row % FOE_LANDMARK_TILES == FOE_LANDMARK_TILES / 2;
}

bool foe_field_reserve(foe_field *field, foe_world *world, const foe_grid *grid)
{
    if (!field->marks)
        field->marks = foe_allocate_scratch(world, (size_t)grid->stride * (size_t)grid->rows);
    return field->marks && make_room(field, world);
}

bool foe_field_aim(foe_field *field, foe_world *world, const foe_grid *grid, foe_field_goal goal)
{
    if (field->goal.span == goal.span && foe_same_tile(field->goal.node, goal.node) &&
        field->goal.walls_print == goal.walls_print)
        return true;
    field->goal.span = 0;
    field->queues[0].first = field->queues[0].end;
    field->queues[1].first = field->queues[1].end;
    if (!foe_field_reserve(field, world, grid))
        return false;

    memset(&field->marks[field->first_marked], 0,
           (size_t)field->last_marked - (size_t)field->first_marked + 1);
    field->goal = goal;
    field->first_marked = field->last_marked = index_of(grid, goal.node);
    field->marks[field->first_marked] = SETTLED | NEAR;
    note_if_landmark(field, grid, field->first_marked);
    leave_goal(field, grid);
    return true;
}

/*
 * A diagonal goes on, and also parts into its two straight steps. `turns` has the change of index
 * for each step, from a half turn before the node's own to a half turn after.
 */
static inline void go_on_aslant(foe_field *field, const uint8_t *here, const int *turns,
                                foe_arrival from)
{
    const int index = from.place / STEPS;
    const int step = from.place % STEPS + STEPS;
    bool may_go_on = here[turns[0]] >= field->goal.span;
    for (int side = -1; side <= 1; side += 2) {
        const bool is_open = here[turns[side]] >= field->goal.span;
        offer(&field->queues[0], from.cost + FOE_STRAIGHT_COST, index + turns[side], step + side,
              is_open);
        may_go_on &= is_open;
    }
    offer(&field->queues[1], from.cost + FOE_DIAGONAL_COST, index + turns[0], step, may_go_on);
}

/* A straight step goes on, and past the end of a wall also turns round it. */
static inline void go_straight_on(foe_field *field, const uint8_t *here, const int *turns,
                                  foe_arrival from)
{
    const int index = from.place / STEPS;
    const int step = from.place % STEPS + STEPS;
    const int span = field->goal.span;
    const bool is_open_ahead = here[turns[0]] >= span;
    offer(&field->queues[0], from.cost + FOE_STRAIGHT_COST, index + turns[0], step, is_open_ahead);
    for (int side = -1; side <= 1; side += 2) {
        const int across = 2 * side;
        if (here[turns[across + side]] >= span || here[turns[across]] < span)
            continue;
        offer(&field->queues[0], from.cost + FOE_STRAIGHT_COST, index + turns[across],
              step + across, true);
        offer(&field->queues[1], from.cost + FOE_DIAGONAL_COST, index + turns[side], step + side,
              is_open_ahead & (here[turns[side]] >= span));
    }
}

static inline void settle(foe_field *field, const foe_grid *grid, const int *turns,
                          foe_arrival arrival)
{
    const int index = arrival.place / STEPS;
    const int step = arrival.place % STEPS;
    const bool is_near = arrival.cost <= NEAR_COST;
    field->marks[index] = (uint8_t)(step + SETTLED + is_near * NEAR);
    field->first_marked = index < field->first_marked ? index : field->first_marked;
    field->last_marked = index > field->last_marked ? index : field->last_marked;
    if (is_near && !field->has_landmark)
        note_if_landmark(field, grid, index);
    if (step % 2)
        go_on_aslant(field, &grid->room[index], &turns[STEPS / 2 + step], arrival);
    else
        go_straight_on(field, &grid->room[index], &turns[STEPS / 2 + step], arrival);
}

static inline foe_arrival front_of(const foe_arrivals *queue)
{
    foe_arrival front = queue->items[queue->first & (queue->capacity - 1)];
    front.cost |= -(uint32_t)(queue->first == queue->end);
    return front;
}

enum { FOR_LANDMARK = -1 };

/*
 * Goes on until it has the node with that index or a landmark, or all that costs up to `limit`.
 * Returns false if a queue is full first. It works on copies, which can stay in registers.
 */
static bool search_in_room(foe_field *kept, foe_grid grid, int wanted, uint32_t limit)
{
    foe_field field = *kept;
    foe_arrivals *straight = &field.queues[0];
    foe_arrivals *diagonal = &field.queues[1];
    int turns[2 * STEPS];
    for (int i = 0; i < 2 * STEPS; i++)
        turns[i] = index_of(&grid, steps[(i + STEPS / 2) % STEPS]);

    bool is_done = false;
    while (!is_done && has_room(straight) && has_room(diagonal)) {
        const foe_arrival fronts[] = {front_of(straight), front_of(diagonal)};
        const bool is_diagonal = fronts[1].cost < fronts[0].cost;
        const foe_arrival next = fronts[is_diagonal];
        is_done = next.cost > limit;
        if (is_done)
            break;
        straight->first += !is_diagonal;
        diagonal->first += is_diagonal;
        if (!field.marks[next.place / STEPS])
            settle(&field, &grid, turns, next);
        is_done = wanted == FOR_LANDMARK ? field.has_landmark : next.place / STEPS == wanted;
    }
    *kept = field;
    return is_done;
}

static void search_for(foe_field *field, foe_world *world, const foe_grid *grid, int wanted,
                       uint32_t limit)
{
    while (make_room(field, world) && !search_in_room(field, *grid, wanted, limit))
        continue;
}

bool foe_field_reaches(foe_field *field, foe_world *world, const foe_grid *grid, foe_tile node)
{
    const uint8_t *mark = &field->marks[index_of(grid, node)];
    if (!*mark)
        search_for(field, world, grid, index_of(grid, node), UINT32_MAX - 1);
    return *mark;
}

bool foe_field_is_near(foe_field *field, foe_world *world, const foe_grid *grid, foe_tile node)
{
    const int across = node.column - field->goal.node.column;
    const int down = node.row - field->goal.node.row;
    if (across * across + down * down > FOE_NEAR_TILES * FOE_NEAR_TILES)
        return false;
    const uint8_t *mark = &field->marks[index_of(grid, node)];
    if (!*mark)
        search_for(field, world, grid, index_of(grid, node), NEAR_COST);
    return *mark & NEAR;
}

bool foe_field_find_landmark(foe_field *field, foe_world *world, const foe_grid *grid)
{
    if (!field->has_landmark)
        search_for(field, world, grid, FOR_LANDMARK, NEAR_COST);
    return field->has_landmark;
}

/* Whether one open square holds both nodes. */
static inline bool share_a_square(const foe_grid *grid, foe_tile a, foe_tile b, int span)
{
    const int across = abs(a.column - b.column);
    const int down = abs(a.row - b.row);
    const foe_tile corner = {a.column < b.column ? a.column : b.column,
                             a.row < b.row ? a.row : b.row};
    return grid->room[index_of(grid, corner)] >= span + (across > down ? across : down);
}

foe_tile foe_field_look_ahead(const foe_field *field, const foe_grid *grid, foe_tile node)
{
    const int first_step = field->marks[index_of(grid, node)] % STEPS;
    bool is_straight = true;
    foe_tile ahead = node;
    for (int taken = 0; taken < LOOK_AHEAD && !foe_same_tile(ahead, field->goal.node); taken++) {
        const int step = field->marks[index_of(grid, ahead)] % STEPS;
        const foe_tile next = {ahead.column - steps[step].column, ahead.row - steps[step].row};
        is_straight &= step == first_step;
        if (!(is_straight | share_a_square(grid, node, next, field->goal.span)))
            break;
        ahead = next;
    }
    return ahead;
}
