/* foe_find_way jumps, and a field settles every node. They must agree on every length. */
#include "../../controllers/space/space.h"
#include "support/yard.h"

TestSuite(paths, .fini = stage_close, .timeout = TEST_TIMEOUT);

enum { WIDEST_SPAN = 8 };

typedef struct survey {
    uint64_t dice;
    int columns, rows;
    int reached, cut_off;
    foe_field field;
} survey;

static void open_survey(survey *self, int columns, int rows)
{
    self->columns = columns;
    self->rows = rows;
    self->field = (foe_field){0};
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

/* In tiles, by the waypoints that a crowd would be given. */
static double length_by_field(const foe_field *field, const foe_grid *grid, foe_tile from)
{
    double length = 0;
    while (!foe_same_tile(from, field->goal.node)) {
        const foe_tile next = foe_field_look_ahead(field, grid, from);
        const int across = abs(next.column - from.column);
        const int down = abs(next.row - from.row);
        length += abs(across - down) + sqrt(2) * (across < down ? across : down);
        from = next;
    }
    return length;
}

static void compare_ways(survey *self, int span, int count)
{
    const foe_space *space = foe_space_in(stage.world);
    const foe_grid *grid = &space->grid;
    foe_field_goal goal = {.span = span, .walls_print = space->walls->print};
    if (!pick_node(self, grid, span, &goal.node))
        return;
    cr_assert(foe_field_aim(&self->field, stage.world, grid, goal));
    for (int i = 0; i < count; i++) {
        foe_tile from;
        if (!pick_node(self, grid, span, &from))
            continue;
        const foe_way way =
            foe_find_way(stage.world, foe_grid_middle(grid, from, span),
                         foe_grid_middle(grid, goal.node, span), 16 * (float)span - 2);
        if (way.exists != foe_field_reaches(&self->field, stage.world, grid, from) ||
            (way.exists &&
             fabs((double)way.length / 32 - length_by_field(&self->field, grid, from)) > 0.01))
            cr_assert_fail("span %d, %d by %d: they disagree", span, self->columns, self->rows);
        self->reached += way.exists;
        self->cut_off += !way.exists;
    }
}

Test(paths, a_way_is_as_short_as_the_fields_while_walls_change_and_are_restored)
{
    survey self = {.dice = 1};
    for (int map = 0; map < 120; map++) {
        const int span = map % 10 ? 1 + map % 3 : 4 + map / 10 % (WIDEST_SPAN - 3);
        const int columns = 1 + roll(&self.dice, 150);
        open_survey(&self, columns, 1 + roll(&self.dice, 150));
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
