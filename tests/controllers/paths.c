/* foe_find_way jumps, and a field settles every node. They must agree on every length. */
#include "support/yard.h"

TestSuite(paths, .fini = stage_close, .timeout = TEST_TIMEOUT);

enum { WIDEST_SPAN = 8 };

typedef struct survey {
    uint64_t dice;
    int columns, rows;
    int reached, cut_off;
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

static foe_vec2 pick_point(survey *self)
{
    const int column = roll(&self->dice, self->columns);
    return tile(column, roll(&self->dice, self->rows));
}

static void compare_ways(survey *self, int span, int count)
{
    const float radius = 16 * (float)span - 2;
    const foe_vec2 to = pick_point(self);
    for (int i = 0; i < count; i++) {
        const foe_vec2 from = foe_find_room(stage.world, pick_point(self), radius);
        const foe_way way = foe_find_way(stage.world, from, to, radius);
        const foe_way field = foe_follow_field(stage.world, from, to, radius);
        if (way.exists != field.exists || way.length != field.length)
            cr_assert_fail("span %d, %d by %d: %g, but the field says %g", span, self->columns,
                           self->rows, (double)way.length, (double)field.length);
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
            compare_ways(&self, span, 20);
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
