/* Many with one target share a flow and hold their courses, which few never do. */
#include "support/yard.h"

TestSuite(flows, .fini = stage_close, .timeout = TEST_TIMEOUT);

enum { CROWD = 120, SIDE = 64 };

typedef struct crowd {
    foe_id ids[CROWD];
    foe_id player;
} crowd;

/* Three long walls with a gap at alternate ends, and some pillars between them. */
static void open_switchbacks(uint64_t *dice)
{
    yard_open_room(SIDE, SIDE);
    for (int wall = 1; wall <= 3; wall++)
        for (int column = 0; column < SIDE - 4; column++)
            foe_set_wall(stage.world, column + wall % 2 * 4, wall * SIDE / 4, true);
    for (int pillar = 0; pillar < 60; pillar++) {
        const int column = 6 + 2 * roll(dice, SIDE / 2 - 6);
        foe_set_wall(stage.world, column, 2 * roll(dice, SIDE / 2), true);
    }
}

static crowd gather(uint64_t *dice)
{
    const foe_archetype_def def = mover_def(&foe_pursue_controller, VALUES(SET("speed", 200)));
    const foe_archetype_id archetype = add(&def);
    crowd self = {.player = place_player(tile(SIDE - 3, SIDE - 3))};
    for (int i = 0; i < CROWD; i++) {
        const int column = roll(dice, SIDE);
        self.ids[i] = place(archetype, tile(column, roll(dice, SIDE / 2)));
        hunt(self.ids[i], self.player);
    }
    return self;
}

static void assert_all_come(const crowd *self, int seconds)
{
    for (int second = 0; second < seconds; second++) {
        run(60);
        for (int i = 0; i < CROWD; i++)
            assert_clear_of_walls(self->ids[i]);
    }
    for (int i = 0; i < CROWD; i++)
        cr_assert_lt(gap_between(self->ids[i], self->player), 12 * 32, "%d is at %g, %g", i,
                     (double)position_of(self->ids[i]).x, (double)position_of(self->ids[i]).y);
}

Test(flows, everyone_finds_the_way_to_a_far_target_and_back_when_it_moves)
{
    for (uint64_t seed = 1; seed <= 3; seed++) {
        uint64_t dice = seed;
        open_switchbacks(&dice);
        const crowd self = gather(&dice);

        assert_all_come(&self, 60);
        teleport(self.player, tile(3, 3));
        assert_all_come(&self, 60);
        stage_close();
    }
}

Test(flows, everyone_who_is_sent_to_one_place_gets_there)
{
    uint64_t dice = 7;
    open_switchbacks(&dice);
    const crowd self = gather(&dice);

    for (int i = 0; i < CROWD; i++)
        foe_steer(stage.world, self.ids[i],
                  (foe_order){FOE_ORDER_GO, 200, .point = tile(SIDE - 5, SIDE - 5)});

    assert_all_come(&self, 60);
}

Test(flows, a_crowd_takes_a_new_way_when_the_old_one_is_walled_up)
{
    uint64_t dice = 4;
    open_switchbacks(&dice);
    const crowd self = gather(&dice);
    run(60);

    for (int column = 0; column < 4; column++) {
        foe_set_wall(stage.world, column, 3 * SIDE / 4, true);
        foe_set_wall(stage.world, SIDE / 2 + column, 3 * SIDE / 4, false);
    }

    assert_all_come(&self, 60);
}

Test(flows, those_at_the_front_are_not_crushed_together)
{
    uint64_t dice = 5;
    yard_open_room(SIDE, SIDE);
    const crowd self = gather(&dice);

    assert_all_come(&self, 30);

    float sum = 0;
    for (int a = 0; a < CROWD; a++) {
        float nearest = INFINITY;
        for (int b = 0; b < CROWD; b++)
            nearest = a == b ? nearest : fminf(nearest, gap_between(self.ids[a], self.ids[b]));
        cr_assert_gt(nearest, 12, "two overlap by more than half");
        sum += nearest;
    }
    cr_assert_gt(sum / CROWD, 18, "on average they overlap by more than a quarter");
}

static uint64_t hash_after_a_run(foe_id player)
{
    foe_drive_body(stage.world, player, foe_xy(-150, 0));
    run(400);
    return foe_world_hash(stage.world);
}

Test(flows, what_the_flows_held_before_a_restore_makes_no_difference)
{
    uint64_t dice = 6;
    open_switchbacks(&dice);
    const crowd self = gather(&dice);
    run(45);
    foe_snapshot *snapshot = foe_snapshot_create(stage.world);
    const uint64_t first = hash_after_a_run(self.player);

    foe_set_wall(stage.world, 1, SIDE / 4, true);
    run(60);
    foe_world_restore(stage.world, snapshot);

    cr_assert_eq(hash_after_a_run(self.player), first);
    foe_snapshot_destroy(snapshot);
}

Test(flows, on_a_small_map_more_crowds_take_no_more_memory)
{
    enum { CROWDS = 4, MEMBERS = 100, SMALL = 32 };
    yard_open_room(SMALL, SMALL);
    for (int column = 0; column < SMALL - 4; column++)
        foe_set_wall(stage.world, column, SMALL / 2, true);
    const foe_archetype_def def = mover_def(&foe_pursue_controller, VALUES(SET("speed", 50)));
    const foe_archetype_id archetype = add(&def);
    foe_id players[CROWDS];
    foe_id ids[CROWDS * MEMBERS];
    for (int i = 0; i < CROWDS; i++)
        players[i] = place_player(tile(2 + 2 * i, SMALL - 3));
    for (int i = 0; i < CROWDS * MEMBERS; i++) {
        ids[i] = place(archetype, tile(1 + i % (SMALL - 2), 1 + i / (SMALL - 2)));
        hunt(ids[i], players[0]);
    }
    run(60);
    const long warm = stage.allocations;

    for (int i = 0; i < CROWDS * MEMBERS; i++)
        hunt(ids[i], players[i / MEMBERS]);
    run(60);

    cr_assert_eq(stage.allocations, warm);
}

Test(flows, each_of_many_groups_finds_its_own_target)
{
    enum { GROUPS = 48, MEMBERS = 6 };
    uint64_t dice = 8;
    open_switchbacks(&dice);
    const foe_archetype_def def = mover_def(&foe_pursue_controller, VALUES(SET("speed", 200)));
    const foe_archetype_id archetype = add(&def);
    foe_id targets[GROUPS];
    foe_id ids[GROUPS * MEMBERS];
    for (int i = 0; i < GROUPS; i++)
        targets[i] = place(archetype, tile(3 + i % 12 * 5, 5 + i / 12 * SIDE / 4));
    for (int i = 0; i < GROUPS * MEMBERS; i++) {
        const int column = roll(&dice, SIDE);
        ids[i] = place(archetype, tile(column, roll(&dice, SIDE)));
        hunt(ids[i], targets[i % GROUPS]);
    }

    /* Each leaves on arriving, so as not to stand in the way of the other groups. */
    int arrivals = 0;
    for (int tick = 0; tick < 60 * 60; tick++) {
        run(1);
        for (int i = 0; i < GROUPS * MEMBERS; i++)
            if (foe_exists(stage.world, ids[i]) &&
                gap_between(ids[i], targets[i % GROUPS]) < 2 * 32)
                arrivals += foe_despawn(stage.world, ids[i]) == FOE_OK;
    }

    cr_assert_eq(arrivals, GROUPS * MEMBERS, "%d have come", arrivals);
}

static int count_driven(const foe_id *ids, int count)
{
    int driven = 0;
    for (int i = 0; i < count; i++)
        driven += foe_length(foe_get_body(stage.world, ids[i])->drive) > 0;
    return driven;
}

Test(flows, a_host_that_gets_its_orders_at_once_sets_off_within_eight_ticks)
{
    enum { HOST = 900 };
    yard_open_room(SIDE, SIDE);
    const foe_archetype_def def = mover_def(&foe_pursue_controller, NULL);
    const foe_archetype_id archetype = add(&def);
    foe_id ids[HOST];
    for (int i = 0; i < HOST; i++)
        ids[i] = place(archetype, tile(2 + i % 30 * 2, 2 + i / 30));
    for (int i = 0; i < HOST; i++)
        foe_steer(stage.world, ids[i], (foe_order){FOE_ORDER_GO, 100, .point = tile(9, SIDE - 3)});

    run(1);
    const int at_once = count_driven(ids, HOST);
    run(7);

    cr_assert(at_once >= 256 && at_once < HOST / 2, "%d set off at once", at_once);
    cr_assert_eq(count_driven(ids, HOST), HOST);
}

Test(flows, a_target_that_paces_across_a_sectors_rim_does_not_turn_its_hunters_back)
{
    enum { WIDE = 128, HUNTERS = 6 };
    yard_open_room(WIDE, WIDE);
    for (int row = 0; row < WIDE; row++)
        foe_set_wall(stage.world, 64, row, abs(row - 22) > 1 && abs(row - 74) > 1);
    const foe_archetype_def def = mover_def(&foe_pursue_controller, VALUES(SET("speed", 130)));
    const foe_archetype_id archetype = add(&def);
    const foe_id player = place_player(tile(79, 46));
    foe_id ids[HUNTERS];
    for (int i = 0; i < HUNTERS; i++)
        hunt(ids[i] = place(archetype, tile(55 + i % 3, 46 + i / 3)), player);

    for (int turn = 0; turn < 40; turn++) {
        teleport(player, tile(79, turn % 2 ? 46 : 49));
        run(30);
    }

    for (int i = 0; i < HUNTERS; i++)
        cr_assert_lt(gap_between(ids[i], player), 6 * 32);
}

Test(flows, those_who_queue_for_a_doorway_do_not_give_up)
{
    enum { HOST = 400 };
    yard_open_room(SIDE, SIDE);
    for (int column = 0; column < SIDE; column++)
        foe_set_wall(stage.world, column, SIDE / 2, column != SIDE / 2);
    const foe_archetype_def def = mover_def(&foe_pursue_controller, NULL);
    const foe_archetype_id archetype = add(&def);
    foe_id ids[HOST];
    for (int i = 0; i < HOST; i++) {
        ids[i] = place(archetype, tile(22 + i % 20, 10 + i / 20));
        foe_steer(stage.world, ids[i],
                  (foe_order){FOE_ORDER_GO, 130, .point = tile(12, SIDE - 12)});
    }

    run(180 * 60);

    for (int i = 0; i < HOST; i++)
        cr_assert_gt(position_of(ids[i]).y, tile(0, SIDE / 2).y, "%d has not come through", i);
    cr_assert_eq(count_driven(ids, HOST), 0, "they settle round the point");
}
