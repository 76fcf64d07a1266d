/* foe_find_way jumps, and a flow goes by sectors. Both are held to a search of every node. */
#include "../../controllers/space/space.h"
#include "support/yard.h"

TestSuite(paths, .fini = stage_close, .timeout = TEST_TIMEOUT);

enum { WIDEST_SPAN = 8, LONGEST_SIDE = 150 };

typedef struct survey {
    uint64_t dice;
    int columns, rows;
    int reached, cut_off;
    double shortest, flowed; /* in tiles, over all the ways */
} survey;

static void open_survey(survey *self, int columns, int rows)
{
    self->columns = columns;
    self->rows = rows;
    yard_open_room(columns, rows);
}

/* Puts up or takes down straight walls, of up to `longest` tiles each. */
static void change_walls(survey *self, int count, int longest, bool is_wall)
{
    for (int i = 0; i < count; i++) {
        int column = roll(&self->dice, self->columns);
        int row = roll(&self->dice, self->rows);
        int left = 1 + roll(&self->dice, longest);
        for (; left > 0 && column < self->columns && row < self->rows; left--) {
            foe_set_wall(stage.world, column, row, is_wall);
            column += i % 2;
            row += 1 - i % 2;
        }
    }
}

/* Returns false if the node has no room for that span. */
static bool pick_node(survey *self, const foe_grid *grid, int span, foe_tile *node)
{
    node->column = roll(&self->dice, self->columns);
    node->row = roll(&self->dice, self->rows);
    return foe_grid_room(grid, node->column, node->row) >= span;
}

static bool can_step(const foe_grid *grid, int span, foe_tile from, foe_tile to)
{
    return foe_grid_room(grid, to.column, to.row) >= span &&
           foe_grid_room(grid, from.column, to.row) >= span &&
           foe_grid_room(grid, to.column, from.row) >= span;
}

static double tiles_between(foe_tile a, foe_tile b)
{
    const int across = abs(a.column - b.column);
    const int down = abs(a.row - b.row);
    return abs(across - down) + sqrt(2) * (across < down ? across : down);
}

/* Each node's way to the goal, in tiles. */
static double lengths[LONGEST_SIDE][LONGEST_SIDE];

/* A node is looked at again whenever its way has become shorter. */
static void measure_every_node(const foe_grid *grid, foe_flow_goal goal)
{
    enum { NODES = LONGEST_SIDE * LONGEST_SIDE };
    static foe_tile queue[NODES];
    static bool is_queued[LONGEST_SIDE][LONGEST_SIDE];
    for (int i = 0; i < NODES; i++)
        lengths[i / LONGEST_SIDE][i % LONGEST_SIDE] = INFINITY;
    lengths[goal.node.row][goal.node.column] = 0;
    queue[0] = goal.node;
    for (int first = 0, end = 1; first < end; first++) {
        const foe_tile from = queue[first % NODES];
        is_queued[from.row][from.column] = false;
        for (int i = 0; i < 9; i++) {
            const foe_tile to = {from.column + i % 3 - 1, from.row + i / 3 - 1};
            const double length = lengths[from.row][from.column] + tiles_between(from, to);
            if (!can_step(grid, goal.span, from, to) || length >= lengths[to.row][to.column] - 1e-9)
                continue;
            lengths[to.row][to.column] = length;
            if (!is_queued[to.row][to.column])
                queue[end++ % NODES] = to;
            is_queued[to.row][to.column] = true;
        }
    }
}

/* In tiles, by the waypoints that a crowd would be given; infinite if there is no way. */
static double length_by_flow(foe_space *space, foe_flow_goal goal, foe_tile from)
{
    const foe_grid *grid = &space->grid;
    double length = 0;
    for (foe_tile next = from; !foe_same_tile(from, goal.node); from = next) {
        if (!foe_flows_look_ahead(&space->flows, stage.world, 1, &goal, &next))
            return length == 0 ? INFINITY : NAN;
        length += tiles_between(from, next);
        if (length > grid->columns * grid->rows ||
            !foe_space_fits_between(space, foe_grid_middle(grid, from, goal.span),
                                    foe_grid_middle(grid, next, goal.span),
                                    16 * (float)goal.span - 2))
            return NAN;
    }
    return length;
}

static void compare_ways(survey *self, int span, int count)
{
    foe_space *space = foe_space_in(stage.world);
    const foe_grid *grid = &space->grid;
    foe_flow_goal goal = {.span = span, .walls_print = space->walls->print};
    if (!pick_node(self, grid, span, &goal.node))
        return;
    /* The anchor is wherever the goal may lately have been, which may be a wall by now. */
    goal.anchor.column = abs(goal.node.column - roll(&self->dice, 16)) % self->columns;
    goal.anchor.row = abs(goal.node.row - roll(&self->dice, 16)) % self->rows;
    measure_every_node(grid, goal);
    for (int i = 0; i < count; i++) {
        foe_tile from;
        if (!pick_node(self, grid, span, &from))
            continue;
        const double shortest = lengths[from.row][from.column];
        const double flowed = length_by_flow(space, goal, from);
        const foe_way way =
            foe_find_way(stage.world, foe_grid_middle(grid, from, span),
                         foe_grid_middle(grid, goal.node, span), 16 * (float)span - 2);
        const bool agree = way.exists
                               ? fabs((double)way.length / 32 - shortest) < 0.01 && isfinite(flowed)
                               : isinf(shortest) && isinf(flowed);
        if (!agree)
            cr_assert_fail("span %d, %d by %d: %g tiles, but %g by jumps and %g by flow", span,
                           self->columns, self->rows, shortest, (double)way.length / 32, flowed);
        self->reached += way.exists;
        self->cut_off += !way.exists;
        self->shortest += way.exists ? shortest : 0;
        self->flowed += way.exists ? flowed : 0;
    }
}

Test(paths, a_way_is_the_shortest_and_a_flow_nearly_so_while_walls_change_and_are_restored)
{
    survey self = {.dice = 1};
    for (int map = 0; map < 120; map++) {
        const int span = map % 10 ? 1 + map % 3 : 4 + map / 10 % (WIDEST_SPAN - 3);
        const int columns = 1 + roll(&self.dice, LONGEST_SIDE);
        open_survey(&self, columns, 1 + roll(&self.dice, LONGEST_SIDE));
        const int longest = map % 2 ? 1 : 20;
        const int most_walls = self.columns * self.rows / (span * span * (2 + longest));
        change_walls(&self, roll(&self.dice, 1 + most_walls), longest, true);
        foe_snapshot *snapshot = foe_snapshot_create(stage.world);

        for (int round = 0; round < 6; round++) {
            compare_ways(&self, span, 100);
            if (round == 3)
                cr_assert_eq(foe_world_restore(stage.world, snapshot), FOE_OK);
            else
                change_walls(&self, 10, 30, round % 2 == 0);
        }
        foe_snapshot_destroy(snapshot);
        stage_close();
    }
    cr_assert(self.reached > 5000 && self.cut_off > 1000, "%d, %d", self.reached, self.cut_off);
    cr_assert_lt(self.flowed, 1.03 * self.shortest);
}

Test(paths, on_open_ground_a_flow_is_within_two_hundredths_of_the_shortest_way)
{
    survey self = {.dice = 2};
    open_survey(&self, LONGEST_SIDE, LONGEST_SIDE);

    for (int goal = 0; goal < 20; goal++)
        compare_ways(&self, 1, 100);

    cr_assert_eq(self.reached, 2000);
    cr_assert_lt(self.flowed, 1.02 * self.shortest, "%g", self.flowed / self.shortest);
}

/* A pillar on every fourth tile, and a wall with one gap, far from the straight line. */
static void open_forest(int side)
{
    yard_open_room(side, side);
    for (int i = 0; i < side * side; i++)
        foe_set_wall(stage.world, i % side, i / side,
                     (i % side % 2 && i / side % 2) || (i % side == side / 2 && i / side > 0));
}

Test(paths, a_search_that_outgrows_its_memory_gives_the_same_way_as_the_next)
{
    open_forest(201);

    const foe_way first = foe_find_way(stage.world, tile(0, 200), tile(200, 200), 12);
    const foe_way second = foe_find_way(stage.world, tile(0, 200), tile(200, 200), 12);

    cr_assert(first.length == 600 * 32 && second.length == first.length);
    cr_assert_eq(foe_distance(first.waypoint, second.waypoint), 0);
}

Test(paths, there_is_no_way_into_or_out_of_a_pocket_on_a_large_map)
{
    open_forest(201);

    foe_set_wall(stage.world, 0, 197, true);
    foe_set_wall(stage.world, 1, 198, true);
    foe_set_wall(stage.world, 1, 200, true);

    cr_assert_not(foe_find_way(stage.world, tile(0, 200), tile(200, 200), 12).exists);
    cr_assert_not(foe_find_way(stage.world, tile(200, 200), tile(0, 200), 12).exists);
}

Test(paths, a_way_crosses_the_largest_grid_and_follows_its_edge)
{
    enum { LAST = FOE_MAX_GRID_SIDE - 1 };
    yard_open_room(FOE_MAX_GRID_SIDE, FOE_MAX_GRID_SIDE);

    const foe_way aslant = foe_find_way(stage.world, tile(LAST, 0), tile(0, LAST), 12);
    const foe_way straight = foe_find_way(stage.world, tile(0, LAST), tile(LAST, LAST), 12);

    assert_near(aslant.length / 32, LAST * sqrt(2), 0.01);
    cr_assert_eq(straight.length, LAST * 32);
    cr_assert_eq(foe_distance(aslant.waypoint, tile(LAST - 16, 16)), 0);
}
