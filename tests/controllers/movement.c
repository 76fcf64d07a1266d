#include "support/yard.h"

TestSuite(movement, .fini = stage_close, .timeout = TEST_TIMEOUT);
TestSuite(crowds, .fini = stage_close, .timeout = TEST_TIMEOUT);

static foe_id start_moving(const foe_controller *controller, const foe_value *values, foe_vec2 at)
{
    const foe_archetype_def def = mover_def(controller, values);
    return place_new(&def, at);
}

static void set_radius(foe_archetype_def *def, const foe_value *radius)
{
    def->systems[0] = (foe_system_def){&foe_body_system, radius};
}

static float speed_of(foe_id id)
{
    return foe_length(foe_get_body(stage.world, id)->velocity);
}

Test(movement, stand_stays_put_and_turns_to_watch_its_target)
{
    yard_open_room(10, 10);
    const foe_id id = start_moving(&foe_stand_controller, NULL, tile(5, 5));

    hunt(id, place_player(tile(5, 1)));
    run(30);

    cr_assert_eq(foe_distance(position_of(id), tile(5, 5)), 0);
    assert_near(foe_get_body(stage.world, id)->facing.y, -1, 1e-5);
}

Test(movement, patrol_visits_its_route_in_order_round_walls_and_again)
{
    YARD(".........", "....#....", "....#....", "....#....", ".........");
    const foe_vec2 points[] = {tile(1, 2), tile(7, 2), tile(7, 4)};
    const foe_archetype_def def = mover_def(&foe_patrol_controller, NULL);
    foe_spawn_def spawn_def = foe_default_spawn_def();
    spawn_def.position = foe_to_vec3(tile(6, 1));
    spawn_def.route = foe_add_route(stage.world, points, 3);
    const foe_id id = foe_spawn_with(stage.world, add(&def), &spawn_def);

    foe_change_state(enemy(id), FOE_STATE_CHASE);

    for (int leg = 1; leg < 8; leg++)
        run_until_near(id, points[leg % 3], 4, 260);
}

Test(movement, wander_and_a_patrol_with_no_route_keep_moving_near_home)
{
    const foe_controller *const controllers[] = {&foe_wander_controller, &foe_patrol_controller};
    for (int i = 0; i < 2; i++) {
        yard_open_room(20, 20);
        const foe_id id = start_moving(controllers[i], VALUES(SET("radius", 100)), tile(2, 10));
        foe_change_state(enemy(id), FOE_STATE_CHASE);

        float walked = 0;
        for (int tick = 0; tick < 3600; tick++) {
            run(1);
            walked += speed_of(id) / 60;
            cr_assert_leq(foe_distance(position_of(id), tile(2, 10)), 101);
        }

        cr_assert_gt(walked, 1500);
    }
}

Test(movement, pursue_runs_at_its_speed_and_stops_on_touching)
{
    yard_open_room(30, 3);
    const foe_id id = start_moving(&foe_pursue_controller, VALUES(SET("speed", 145)), tile(1, 1));
    const foe_id player = place_player(tile(25, 1));

    hunt(id, player);
    run(60);
    assert_near(speed_of(id), 145, 0.01);
    run(360);

    assert_near(gap_between(id, player), 25, 1.5);
    cr_assert_eq(speed_of(id), 0);
}

Test(movement, leaving_a_state_stops_the_body)
{
    yard_open_room(30, 3);
    const foe_id id = start_moving(&foe_pursue_controller, NULL, tile(1, 1));
    hunt(id, place_player(tile(25, 1)));
    run(60);

    tell(id, FOE_EVENT_STAGGERED);
    run(6);

    cr_assert_eq(speed_of(id), 0);
}

Test(movement, pursue_gets_out_of_a_trap_and_round_every_corner_without_slowing)
{
    YARD("...........", ".#########.", ".........#.", "########.#.", ".........#.", ".#########.",
         "...........");
    foe_set_wall(stage.world, 0, 5, true);
    const foe_id id = start_moving(&foe_pursue_controller, NULL, tile(0, 4));
    const foe_id player = place_player(tile(0, 6));

    hunt(id, player);

    const float tiles_to_walk = 8 + 2 + 8 + 2 + 10 + 6 + 10;
    run_until_near(id, tile(0, 6), 30, (int)(tiles_to_walk * 32 / 145 * 60));
}

Test(movement, a_wide_body_takes_the_wide_door_and_a_narrow_one_the_near_door)
{
    for (int is_wide = 0; is_wide < 2; is_wide++) {
        YARD("....#....", ".........", "....#....", "....#....", "....#....", ".........",
             ".........", "....#....");
        foe_archetype_def def = mover_def(&foe_pursue_controller, NULL);
        const foe_value radius[] = {SET("radius", is_wide ? 30 : 15), {0}};
        set_radius(&def, radius);
        const foe_id id = place_new(&def, tile(1, 1));

        hunt(id, place_player(tile(7, 1)));

        run_until_near(id, is_wide ? foe_xy(144, 192) : tile(4, 1), 8, 200);
        run_until_near(id, tile(7, 1), 50, 200);
    }
}

Test(movement, pursue_finds_a_new_way_when_a_door_shuts)
{
    YARD("....#....", ".........", "....#....", "....#....", ".........");
    const foe_id id = start_moving(&foe_pursue_controller, NULL, tile(0, 0));
    hunt(id, place_player(tile(8, 0)));
    run(20);

    foe_set_wall(stage.world, 4, 1, true);

    run_until_near(id, tile(8, 0), 30, 240);
}

Test(movement, on_random_maps_bodies_of_any_size_reach_whatever_can_be_reached)
{
    int journeys = 0;
    for (uint64_t seed = 1; seed <= 300; seed++) {
        uint64_t dice = seed;
        const float size = (float)(4 + roll(&dice, 44));
        yard_open_room(24, 24);
        for (int i = 0; i < 24 * 24 / (size > 16 ? 30 : 3); i++) {
            const int column = roll(&dice, 24);
            foe_set_wall(stage.world, column, roll(&dice, 24), true);
        }
        const float speed = (float)(60 + roll(&dice, 400));
        const foe_value pace[] = {SET("speed", speed), {0}};
        const foe_value radius[] = {SET("radius", size), {0}};
        foe_archetype_def def =
            mover_def(seed % 2 ? &foe_pursue_controller : &foe_return_controller, pace);
        set_radius(&def, radius);
        const foe_vec2 goal = foe_find_room(stage.world, tile(22, roll(&dice, 24)), size);
        foe_spawn_def start = foe_default_spawn_def();
        start.position = foe_to_vec3(tile(1, roll(&dice, 24)));
        start.home = foe_to_vec3(goal);
        start.has_home = true;
        const foe_id id = foe_spawn_with(stage.world, add(&def), &start);
        const foe_way way = foe_find_way(stage.world, position_of(id), goal, size);
        if (!way.exists)
            continue;

        hunt(id, seed % 2 ? place_player(goal) : FOE_NO_ID);
        run_until_near(id, goal, size * 1.2f + 14, 90 + (int)(way.length / speed * 60 * 1.5f));
        journeys++;
    }
    cr_assert_gt(journeys, 150);
}

Test(movement, keep_distance_closes_in_backs_off_and_strafes_in_between)
{
    yard_open_room(40, 40);
    const foe_id id = start_moving(&foe_keep_distance_controller, NULL, tile(2, 20));
    const foe_id player = place_player(tile(20, 20));
    hunt(id, player);
    run(200);

    float walked = 0;
    for (int tick = 0; tick < 600; tick++) {
        run(1);
        walked += speed_of(id) / 60;
        cr_assert(gap_between(id, player) >= 158 && gap_between(id, player) <= 242);
    }
    cr_assert_gt(walked, 600);

    teleport(player, foe_add(position_of(id), foe_xy(40, 0)));
    run(90);
    cr_assert_geq(gap_between(id, player), 158);
}

Test(movement, keep_distance_moves_until_it_has_a_clear_line)
{
    YARD("...........", "...........", ".....#.....", ".....#.....", ".....#.....", "...........");
    const foe_id id = start_moving(&foe_keep_distance_controller, NULL, tile(2, 3));
    const foe_id player = place_player(tile(8, 3));
    hunt(id, player);
    run(120);

    int clear = 0;
    for (int tick = 0; tick < 600; tick++) {
        run(1);
        clear += foe_cast_ray(stage.world, position_of(id), position_of(player)) == 1;
    }

    cr_assert_gt(clear, 500, "the line was clear for %d ticks", clear);
}

Test(movement, circle_goes_round_while_no_token_is_free_and_closes_in_when_one_is)
{
    yard_open_room(20, 20);
    const foe_id id = start_moving(&foe_circle_controller, NULL, tile(3, 10));
    const foe_id player = place_player(tile(10, 10));
    foe_set_tokens(stage.world, player, 0);
    hunt(id, player);
    run(90);

    const foe_vec2 before = position_of(id);
    for (int tick = 0; tick < 280; tick++) {
        run(1);
        cr_assert(gap_between(id, player) >= 73 && gap_between(id, player) <= 102);
    }
    cr_assert_gt(foe_distance(before, position_of(id)), 150, "it is on the far side");

    foe_set_tokens(stage.world, player, 1);
    run(60);
    cr_assert(foe_facts_of(enemy(id))->attack_ready);
}

Test(movement, search_goes_to_the_last_known_place_and_looks_round_it)
{
    YARD("............", ".....#......", ".....#......", ".....#......", "............");
    const foe_id id = start_moving(&foe_search_controller, NULL, tile(1, 2));
    foe_set_lead(enemy(id), foe_to_vec3(tile(9, 2)));

    foe_change_state(enemy(id), FOE_STATE_CHASE);
    run_until_near(id, tile(9, 2), 4, 200);

    float farthest = 0;
    for (int tick = 0; tick < 600; tick++) {
        run(1);
        farthest = fmaxf(farthest, foe_distance(position_of(id), tile(9, 2)));
    }
    cr_assert(farthest > 40 && farthest <= 97, "it went %g off", (double)farthest);
}

Test(movement, flee_gets_out_of_a_corner_and_finishes_when_it_is_safe)
{
    yard_open_room(20, 20);
    const foe_id id = start_moving(&foe_flee_controller, NULL, tile(0, 0));
    const foe_id player = place_player(tile(2, 2));

    hunt(id, player);
    run(240);

    cr_assert_geq(gap_between(id, player), 320);
    cr_assert_eq(told(FOE_EVENT_STATE_FINISHED), 1);
}

static void log_finish(foe_enemy *self, const foe_event *event)
{
    (void)self;
    if (event->type == FOE_EVENT_STATE_FINISHED)
        log_text(stage.calls, "%s", event->failed ? "failed " : "done ");
}

Test(movement, return_finishes_at_home_and_fails_when_walled_out)
{
    YARD("...#...", ".......", "...#...");
    stage.script = log_finish;
    const foe_id id = start_moving(&foe_return_controller, NULL, tile(0, 0));
    teleport(id, tile(6, 0));

    foe_change_state(enemy(id), FOE_STATE_CHASE);
    run(200);
    cr_assert_lt(foe_distance(position_of(id), tile(0, 0)), 4);

    teleport(id, tile(6, 0));
    foe_set_wall(stage.world, 3, 1, true);
    foe_change_state(enemy(id), FOE_STATE_CHASE);
    run(5);
    assert_text(stage.calls, "done failed ");
}

static float nearest_pair(const foe_id *ids, int count)
{
    float nearest = INFINITY;
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++)
            nearest = fminf(nearest, gap_between(ids[i], ids[j]));
    return nearest;
}

Test(crowds, forty_pursuers_of_one_target_keep_apart)
{
    yard_open_room(30, 30);
    const foe_archetype_def def = mover_def(&foe_pursue_controller, NULL);
    const foe_archetype_id archetype = add(&def);
    const foe_id player = place_player(tile(15, 15));
    foe_id ids[40];
    for (int i = 0; i < 40; i++)
        hunt(ids[i] = place(archetype, tile(1 + i % 8, 1 + i / 8)), player);
    run(300);

    float nearest = INFINITY;
    for (int tick = 0; tick < 300; tick++) {
        run(1);
        nearest = fminf(nearest, nearest_pair(ids, 40));
    }

    cr_assert_gt(nearest, 24 * 0.7f, "two were %g apart", (double)nearest);
}

static void open_doorway(void)
{
    yard_open_room(41, 15);
    for (int row = 0; row < 15; row++)
        foe_set_wall(stage.world, 15, row, row != 7);
}

static int count_beyond(const foe_id *ids, int count, float side)
{
    int beyond = 0;
    for (int i = 0; i < count; i++) {
        assert_clear_of_walls(ids[i]);
        beyond += (position_of(ids[i]).x - tile(15, 7).x) * side > 32;
    }
    return beyond;
}

Test(crowds, a_hundred_get_through_a_doorway_one_tile_wide)
{
    open_doorway();
    const foe_archetype_def def = mover_def(&foe_pursue_controller, NULL);
    const foe_archetype_id archetype = add(&def);
    const foe_id player = place_player(tile(38, 2));
    foe_id ids[100];
    for (int i = 0; i < 100; i++)
        hunt(ids[i] = place(archetype, tile(2 + i % 10, 2 + i / 10)), player);

    int seconds = 0;
    for (; seconds < 60 && count_beyond(ids, 100, 1) < 100; seconds++)
        run(60);

    cr_assert_lt(seconds, 30, "it took %d s", seconds);
}

Test(crowds, two_groups_pass_each_other_in_that_doorway)
{
    open_doorway();
    const foe_archetype_def def = mover_def(&foe_pursue_controller, NULL);
    const foe_archetype_id archetype = add(&def);
    const foe_id east = place_player(tile(30, 7));
    const foe_id west = place_player(tile(1, 7));
    foe_id ids[2][20];
    for (int i = 0; i < 20; i++) {
        hunt(ids[0][i] = place(archetype, tile(8 + i % 4, 5 + i / 4)), east);
        hunt(ids[1][i] = place(archetype, tile(19 + i % 4, 5 + i / 4)), west);
    }

    int seconds = 0;
    for (; seconds < 60 && count_beyond(ids[0], 20, 1) + count_beyond(ids[1], 20, -1) < 40;
         seconds++)
        run(60);

    cr_assert_lt(seconds, 20, "it took %d s", seconds);
}

Test(crowds, an_ally_standing_in_the_doorway_is_pushed_aside)
{
    open_doorway();
    const foe_id id = start_moving(&foe_pursue_controller, NULL, tile(10, 7));
    start_moving(&foe_stand_controller, NULL, tile(15, 7));

    hunt(id, place_player(tile(22, 7)));

    run_until_near(id, tile(22, 7), 30, 360);
}

Test(crowds, many_that_return_to_one_home_all_finish)
{
    yard_open_room(20, 20);
    const foe_archetype_def def = mover_def(&foe_return_controller, NULL);
    const foe_archetype_id archetype = add(&def);
    for (int i = 0; i < 12; i++) {
        const foe_id id = place(archetype, tile(10, 10));
        teleport(id, tile(1 + i, 1));
        foe_change_state(enemy(id), FOE_STATE_CHASE);
    }

    run(600);

    cr_assert_eq(told(FOE_EVENT_STATE_FINISHED), 12);
}

/* The listing of docs/reference.md. */
extern const foe_controller recoil_controller;

Test(movement, the_manuals_controller_backs_away_and_finishes)
{
    yard_open_room(10, 10);
    const foe_id id = start_moving(&recoil_controller, NULL, tile(5, 5));

    foe_change_state(enemy(id), FOE_STATE_CHASE);
    run(60);

    assert_near(position_of(id).x, tile(5, 5).x - 80, 4);
    cr_assert(foe_is_finished(enemy(id)));
}
