#include "support/yard.h"

TestSuite(space, .fini = stage_close, .timeout = TEST_TIMEOUT);

enum { SIDE = 16 };

static bool has_room(int column, int row, int span)
{
    for (int i = 0; i < span * span; i++)
        if (foe_is_wall(stage.world, column + i % span, row + i / span))
            return false;
    return true;
}

/* Relaxes every step until nothing changes: slow, and plainly right. */
static void measure_from_corner(double lengths[SIDE][SIDE], int span)
{
    for (int i = 0; i < SIDE * SIDE; i++)
        lengths[i / SIDE][i % SIDE] = i == 0 ? 0 : (double)INFINITY;
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (int i = 0; i < SIDE * SIDE * 9; i++) {
            const int row = i / 9 / SIDE;
            const int column = i / 9 % SIDE;
            const int to_row = row + i % 9 / 3 - 1;
            const int to_column = column + i % 3 - 1;
            if (!has_room(to_column, to_row, span) || !has_room(column, to_row, span) ||
                !has_room(to_column, row, span))
                continue;
            const double length = lengths[row][column] + hypot(to_row - row, to_column - column);
            has_changed |= length < lengths[to_row][to_column] - 1e-9;
            lengths[to_row][to_column] = fmin(length, lengths[to_row][to_column]);
        }
    }
}

Test(space, paths_and_fields_are_shortest_on_random_maps_whose_walls_keep_changing)
{
    yard_open_room(SIDE, SIDE);
    uint64_t dice = 1;
    int reachable = 0;
    for (int map = 0; map < 60; map++) {
        const int span = 1 + map % 2;
        for (int i = 0; i < SIDE * SIDE; i++)
            foe_set_wall(stage.world, i % SIDE, i / SIDE,
                         (i % SIDE > 1 || i / SIDE > 1) && roll(&dice, 100) < 28 / (span * span));
        double lengths[SIDE][SIDE];
        measure_from_corner(lengths, span);

        const float radius = 16 * (float)span;
        for (int i = 0; i < SIDE * SIDE; i++) {
            const double wanted = lengths[i / SIDE][i % SIDE];
            const foe_vec2 from =
                foe_add(tile(i % SIDE, i / SIDE), foe_xy(radius - 16, radius - 16));
            if (!has_room(i % SIDE, i / SIDE, span))
                continue;
            const foe_way way = foe_find_way(stage.world, from, foe_xy(radius, radius), radius);
            cr_assert(way.exists == (isfinite(wanted) != 0));
            if (way.exists)
                assert_near(way.length / 32, wanted, 0.001);
            reachable += way.exists;
        }
    }
    cr_assert_gt(reachable, 5000);
}

Test(space, a_ray_stops_at_the_first_wall_and_cannot_slip_between_two_corners)
{
    YARD("..#.", ".#..", "....");

    assert_near(foe_cast_ray(stage.world, tile(0, 0), tile(3, 0)), 0.5, 1e-6);
    cr_assert_eq(foe_cast_ray(stage.world, tile(0, 2), tile(3, 2)), 1);
    cr_assert_lt(foe_cast_ray(stage.world, tile(1, 0), tile(2, 1)), 1);
    cr_assert_lt(foe_cast_ray(stage.world, tile(2, 1), tile(1, 0)), 1);
    cr_assert_lt(foe_cast_strip(stage.world, tile(0, 2), tile(3, 2), 20), 1);
    cr_assert_eq(foe_cast_ray(stage.world, tile(0, 0), foe_xy(NAN, 0)), 0);
}

Test(space, a_query_finds_exactly_the_bodies_that_touch_its_circle)
{
    yard_open(NULL);
    const foe_archetype_def def = def_for(&foe_base_brain);
    const foe_archetype_id archetype = add(&def);
    uint64_t dice = 1;
    for (int i = 0; i < 500; i++) {
        const float x = (float)roll(&dice, 4000) - 2000;
        const foe_vec2 at = {x, (float)roll(&dice, 4000) - 2000};
        foe_size_body(stage.world, i % 25 ? place(archetype, at) : place_player(at),
                      (float)(1 + roll(&dice, 100)), 1);
    }

    for (int trial = 0; trial < 400; trial++) {
        const float x = (float)roll(&dice, 4000) - 2000;
        const foe_vec2 centre = {x, (float)roll(&dice, 4000) - 2000};
        const float radius = (float)roll(&dice, trial % 10 ? 300 : 3000) + 0.37f;
        const foe_team team = (foe_team)(trial % 3);
        int64_t balance = 0;
        for (foe_id id = FOE_NO_ID; (id = foe_next_actor(stage.world, id));) {
            const foe_body *body = foe_get_body(stage.world, id);
            if (body->team != team && foe_distance(centre, body->position) <= radius + body->radius)
                balance += 1000 + foe_slot_of(id);
        }

        foe_query query = foe_query_hostiles(stage.world, team, centre, radius);
        for (const foe_body *body; (body = foe_next_body(&query));)
            balance -= 1000 + foe_slot_of(body->id);
        cr_assert_eq(balance, 0, "trial %d", trial);
    }
}

Test(space, bodies_on_the_same_spot_part_and_a_nan_is_refused_so_positions_stay_finite)
{
    yard_open_room(10, 10);
    const foe_archetype_def def = def_for(&foe_base_brain);
    const foe_archetype_id archetype = add(&def);
    foe_id ids[20];
    for (int i = 0; i < 20; i++)
        ids[i] = place(archetype, tile(5, 5));

    cr_assert_eq(foe_place_body(stage.world, ids[0], foe_xy(NAN, 0), foe_xy(0, 0)),
                 FOE_ERROR_INVALID);
    cr_assert_eq(foe_drive_body(stage.world, ids[0], foe_xy(0, INFINITY)), FOE_ERROR_INVALID);
    cr_assert_eq(foe_shove_body(stage.world, ids[0], foe_xy(3e38f, 0)), FOE_ERROR_INVALID);
    run(180);

    for (int i = 0; i < 20; i++)
        for (int j = 0; j < i; j++)
            cr_assert_gt(gap_between(ids[i], ids[j]), 23);
}

Test(space, no_shove_or_dash_takes_a_body_through_a_wall)
{
    YARD("..#..", "..#..", "..#..");
    const foe_id id = place_player(tile(0, 1));
    foe_size_body(stage.world, id, 3, 1);

    for (int tick = 0; tick < 60; tick++) {
        foe_shove_body(stage.world, id, foe_xy(1e9f, (float)tick * 1e7f));
        foe_dash_body(stage.world, id, foe_xy(5000, 0));
        run(1);
        cr_assert_lt(position_of(id).x, 64);
        assert_clear_of_walls(id);
    }
}

Test(space, a_body_that_is_spawned_or_walled_into_a_wall_moves_to_the_nearest_room)
{
    YARD("###..", "###..", "###..");
    const foe_id id = place_player(tile(1, 1));
    cr_assert_eq(foe_distance(position_of(id), tile(3, 1)), 0);

    run(1);
    for (int row = 0; row < 3; row++)
        foe_set_wall(stage.world, 3, row, true);
    run(1);

    cr_assert_eq(foe_distance(position_of(id), tile(4, 1)), 0);
}

Test(space, shots_are_limited_and_go_when_the_world_is_cleared)
{
    yard_open(NULL);
    const foe_shot shot = {.owner = place_player(tile(0, 0)), .velocity = {1, 0}, .range = 100};

    size_t fired = 0;
    while (foe_fire_shot(stage.world, &shot) == FOE_OK)
        if (++fired % 1000 == 0)
            foe_world_flush(stage.world);
    foe_world_clear(stage.world);

    cr_assert_eq(fired, FOE_MAX_SHOTS);
    assert_contains(stage.errors, "1000000 shots are in flight");
    foe_get_shots(stage.world, &fired);
    cr_assert_eq(fired, 0);
}

static float stop_at_x_100(foe_vec2 from, foe_vec2 to, void *context)
{
    (void)context;
    return (from.x < 100) == (to.x < 100) ? 1 : (100 - from.x) / (to.x - from.x);
}

Test(space, with_a_games_own_physics_foe_senses_and_steers_but_moves_nothing)
{
    stage_open();
    foe_space_def space = foe_default_space_def();
    space.ray_cast = stop_at_x_100;
    cr_assert_eq(foe_add_stock_systems(stage.world, &space), FOE_OK);
    cr_assert_eq(foe_load_archetypes(stage.world, &stock_sources), FOE_OK);
    const foe_id grunt = place(foe_find_archetype(stage.world, "grunt"), foe_xy(80, 0));
    const foe_id player = place_player(foe_xy(120, 0));
    run(60);
    cr_assert_not(foe_facts_of(enemy(grunt))->target_visible);

    teleport(player, foe_xy(80, 45));
    run(60);

    assert_in(grunt, FOE_STATE_CHASE);
    cr_assert(foe_get_body(stage.world, grunt)->drive.y > 100 && position_of(grunt).y == 0);
}

Test(space, with_a_games_own_physics_a_velocity_has_knock_back_once_and_shots_still_fly)
{
    stage_open();
    foe_space_def space = foe_default_space_def();
    space.ray_cast = stop_at_x_100;
    foe_add_stock_systems(stage.world, &space);
    const foe_id near = place_player(foe_xy(60, 0));
    const foe_id far = place_player(foe_xy(140, 50));
    const foe_id shooter = spawn_brain(&puppet_brain);
    const foe_body *body = foe_get_body(stage.world, shooter);
    for (int y = 0; y <= 50; y += 50)
        foe_fire_shot(stage.world,
                      &(foe_shot){shooter, {0, (float)y}, {600, 0}, .range = 200, .damage = 3});

    foe_shove_body(stage.world, shooter, foe_xy(0, 300));
    run(1);
    assert_near(body->velocity.y, 300, 0.01);
    run(1);
    assert_near(body->velocity.y, 300 - body->acceleration / 60, 0.01);
    run(30);

    cr_assert(body->velocity.y == 0 && body->position.y == 0);
    cr_assert(damage_to(near) == 3 && damage_to(far) == 0);
}

Test(space, tiles_and_bodies_scale_to_the_games_unit)
{
    foe_world_def def = stage_world_def();
    def.units_per_pixel = 1.0f / 32;
    stage_open_with(&def);
    foe_space_def space = foe_default_space_def();
    space.columns = space.rows = 8;
    foe_add_stock_systems(stage.world, &space);
    foe_load_archetypes(stage.world, &stock_sources);
    foe_set_wall(stage.world, 3, 1, true);
    const foe_id grunt = place(foe_find_archetype(stage.world, "grunt"), foe_xy(1.5f, 1.5f));
    foe_actor_def player = foe_default_actor_def();
    player.spawn.position = (foe_vec3){6.5f, 1.5f, 0};

    foe_pin_target(enemy(grunt), foe_spawn_actor(stage.world, &player));
    run(180);

    assert_near(foe_cast_ray(stage.world, foe_xy(1, 1.5f), foe_xy(5, 1.5f)), 0.5, 1e-6);
    cr_assert(heard(FOE_EVENT_ATTACK_HIT) > 0 &&
              foe_get_body(stage.world, grunt)->radius == 0.375f);
}

static void steer_the_departing(foe_world *world, void *context, foe_id id)
{
    *(foe_result *)context = foe_steer(world, id, (foe_order){.kind = FOE_ORDER_GO});
}

Test(space, an_order_for_an_enemy_whose_body_has_gone_already_is_refused)
{
    static const foe_system early = {.name = "early", .despawned = steer_the_departing};
    const foe_space_def space = foe_default_space_def();
    foe_result result = FOE_OK;
    stage_open();
    foe_add_system(stage.world, &early, &result);
    foe_add_stock_systems(stage.world, &space);

    foe_despawn(stage.world, spawn_brain(&puppet_brain));

    cr_assert_eq(result, FOE_ERROR_STALE);
}

Test(space, directions_agree_with_the_c_library)
{
    for (int degrees = -1000; degrees <= 1000; degrees += 7) {
        const double radians = degrees * acos(-1) / 180;
        assert_near(foe_direction((float)degrees).x, cos(radians), 1e-7);
        assert_near(foe_direction((float)degrees).y, sin(radians), 1e-7);
    }
}
