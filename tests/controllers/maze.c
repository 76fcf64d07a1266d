/* The stock ghosts in real mazes. */
#include "support/yard.h"

#include <foe/ghost.h>

enum { SECOND = 60, GHOST_TEAM = 1 };

static const char *const GHOSTS[] = {"ghost", "ghost_ambusher", "ghost_flanker", "ghost_shy"};

TestSuite(maze, .fini = stage_close, .timeout = TEST_TIMEOUT);

static void open_maze(void)
{
    /* clang-format off */
    YARD(".............",
         ".##.##.##.##.",
         ".##.##.##.##.",
         ".............",
         ".##.##.##.##.",
         ".##.##.##.##.",
         ".............");
    /* clang-format on */
}

/* It sets off against `facing`, since it reverses on entering its first state. */
static foe_id place_ghost(const char *name, foe_vec2 position, foe_vec2 facing)
{
    if (!foe_find_archetype(stage.world, name))
        cr_assert_eq(foe_load_archetypes(stage.world, &stock_sources), FOE_OK, "%s", stage.errors);
    foe_spawn_def def = foe_default_spawn_def();
    def.position = foe_to_vec3(position);
    def.facing = foe_to_vec3(facing);
    const foe_id id = foe_spawn_with(stage.world, foe_find_archetype(stage.world, name), &def);
    foe_world_flush(stage.world);
    return id;
}

/* It reverses once more, for Chase, and so sets off along `facing`. */
static foe_id place_hunter(const char *name, foe_vec2 position, foe_vec2 facing, foe_id target)
{
    const foe_id id = place_ghost(name, position, facing);
    foe_pin_target(enemy(id), target);
    foe_world_flush(stage.world);
    return id;
}

static foe_vec2 facing_of(foe_id id)
{
    return foe_get_body(stage.world, id)->facing;
}

static float off_the_middle(float coordinate)
{
    return fabsf(fmodf(coordinate, 32) - 16);
}

Test(maze, a_ghost_keeps_to_the_middle_of_corridors_at_its_speed_and_never_turns_back)
{
    open_maze();
    const foe_id id = place_ghost("ghost", tile(0, 6), foe_xy(-1, 0));
    float walked = 0;

    for (int tick = 0; tick < 20 * SECOND; tick++) {
        const foe_body before = *foe_get_body(stage.world, id);
        run(1);
        const foe_vec2 now = position_of(id);
        walked += fabsf(now.x - before.position.x) + fabsf(now.y - before.position.y);
        assert_near(foe_min(off_the_middle(now.x), off_the_middle(now.y)), 0, 0.01);
        cr_assert_geq(foe_dot(before.facing, facing_of(id)), 0);
    }

    assert_near(walked, 20 * 110, 4);
}

Test(maze, a_ghost_turns_back_at_a_dead_end_and_stays_put_in_a_cell)
{
    YARD("....#.");
    const foe_id id = place_ghost("ghost", tile(1, 0), foe_xy(-1, 0));
    const foe_id prisoner = place_ghost("ghost", tile(5, 0), foe_xy(-1, 0));

    run_until_near(id, tile(3, 0), 2, SECOND);
    run_until_near(id, tile(0, 0), 2, SECOND);

    assert_near(foe_distance(position_of(prisoner), tile(5, 0)), 0, 0.01);
}

Test(maze, a_ghost_reverses_on_entering_each_state)
{
    yard_open_room(40, 1);
    const foe_id id = place_hunter("ghost", tile(20, 0), foe_xy(1, 0), place_player(tile(0, 0)));
    const foe_event_type *const events[] = {FOE_EVENT_SCATTER_CALLED, FOE_EVENT_CHASE_CALLED,
                                            FOE_EVENT_PELLET_EATEN, FOE_EVENT_CAUGHT};
    run(SECOND);

    for (int i = 0; i < 4; i++) {
        const foe_body before = *foe_get_body(stage.world, id);
        tell(id, events[i]);
        run(10);
        cr_assert_lt(foe_dot(foe_subtract(position_of(id), before.position), before.facing), -10,
                     "on %s", events[i]->name);
    }
}

Test(maze, each_ghost_scatters_to_a_corner_of_its_own)
{
    const foe_vec2 corners[] = {tile(12, 0), tile(0, 0), tile(12, 6), tile(0, 6)};
    open_maze();

    for (int i = 0; i < 4; i++)
        run_until_near(place_ghost(GHOSTS[i], tile(6, 3), foe_xy(1, 0)), corners[i], 2, 5 * SECOND);
}

Test(maze, a_games_timer_switches_every_ghost_between_scatter_and_chase)
{
    const struct {
        const foe_event_type *call;
        int seconds;
        const foe_state *state;
    } waves[] = {{FOE_EVENT_SCATTER_CALLED, 7, FOE_STATE_SCATTER},
                 {FOE_EVENT_CHASE_CALLED, 20, FOE_STATE_CHASE}};
    open_maze();
    const foe_id player = place_player(tile(6, 6));
    foe_set_tokens(stage.world, player, 0);
    foe_id ghosts[4];
    for (int i = 0; i < 4; i++)
        ghosts[i] = place_hunter(GHOSTS[i], tile(6, 3), foe_xy(1, 0), player);

    for (int wave = 0; wave < 4; wave++) {
        foe_post_to_team(stage.world, GHOST_TEAM, (foe_event){.type = waves[wave % 2].call});
        run(waves[wave % 2].seconds * SECOND);
        for (int i = 0; i < 4; i++)
            assert_in(ghosts[i], waves[wave % 2].state);
    }
}

Test(maze, each_ghost_finds_and_hurts_its_target_with_no_call_in_a_maze_or_in_the_open)
{
    for (int i = 0; i < 8; i++) {
        if (i > 0)
            stage_close();
        if (i < 4)
            open_maze();
        else
            yard_open(NULL);
        const foe_id player = place_player(tile(9, 3));
        foe_face_body(stage.world, player, foe_xy(1, 0));
        place_hunter(GHOSTS[i % 4], tile(0, 0), foe_xy(1, 0), player);

        run(15 * SECOND);

        cr_assert_geq(damage_to(player), 10, "%s, in round %d", GHOSTS[i % 4], i);
    }
}

/* It comes east to a crossing, with its target straight on. Returns the way that it takes. */
static foe_vec2 way_taken(const char *name, foe_vec2 target_facing)
{
    /* clang-format off */
    YARD("##.....",
         "##.###.",
         "##.###.",
         ".......",
         "##.###.",
         "##.###.",
         "##.....");
    /* clang-format on */
    const foe_id player = place_player(tile(6, 3));
    foe_face_body(stage.world, player, target_facing);
    const foe_id id = place_hunter(name, tile(1, 3), foe_xy(1, 0), player);
    run(20);
    return facing_of(id);
}

Test(maze, the_direct_ghost_goes_straight_for_its_target)
{
    assert_near(way_taken("ghost", foe_xy(-1, 0)).x, 1, 0);
}

Test(maze, the_shy_ghost_turns_away_from_a_target_that_faces_it)
{
    assert_near(way_taken("ghost_shy", foe_xy(-1, 0)).x, 0, 0);
}

Test(maze, the_shy_ghost_comes_on_behind_its_targets_back)
{
    assert_near(way_taken("ghost_shy", foe_xy(1, 0)).x, 1, 0);
}

/* It comes east to a fork, with its target across the ring. Returns 1 for down and -1 for up. */
static float fork_taken(const char *name, foe_vec2 target_facing)
{
    YARD("##.....", "##.###.", "...###.", "##.###.", "##.....");
    const foe_id player = place_player(tile(6, 2));
    foe_face_body(stage.world, player, target_facing);
    const foe_id id = place_hunter(name, tile(1, 2), foe_xy(1, 0), player);
    run(20);
    return facing_of(id).y;
}

Test(maze, the_ambusher_heads_for_where_its_target_is_going)
{
    assert_near(fork_taken("ghost_ambusher", foe_xy(0, -1)), -1, 0);
    stage_close();
    assert_near(fork_taken("ghost_ambusher", foe_xy(0, 1)), 1, 0);
}

Test(maze, the_flanker_heads_for_its_targets_right)
{
    assert_near(fork_taken("ghost_flanker", foe_xy(-1, 0)), -1, 0);
    stage_close();
    assert_near(fork_taken("ghost_flanker", foe_xy(1, 0)), 1, 0);
}

Test(maze, a_frightened_ghost_gets_away)
{
    yard_open_room(40, 40);
    const foe_id player = place_player(tile(20, 20));
    const foe_id id = place_hunter("ghost", tile(18, 20), foe_xy(1, 0), player);

    tell(id, FOE_EVENT_PELLET_EATEN);
    run(5 * SECOND);

    cr_assert_gt(gap_between(id, player), 200);
}

Test(maze, an_eaten_ghost_runs_through_the_player_to_its_cage_and_comes_back)
{
    yard_open_room(14, 1);
    const foe_id player = place_player(tile(6, 0));
    const foe_id id = place_hunter("ghost", tile(0, 0), foe_xy(1, 0), player);
    teleport(id, tile(12, 0));

    tell(id, FOE_EVENT_PELLET_EATEN);
    tell(id, FOE_EVENT_CAUGHT);
    run_until_near(id, tile(0, 0), 5, 3 * SECOND);
    run(SECOND);
    assert_in(id, FOE_STATE_CAGED);
    assert_near(foe_distance(position_of(id), tile(0, 0)), 0, 5);
    assert_near(damage_to(player), 0, 0);

    run(4 * SECOND);
    cr_assert_gt(damage_to(player), 0);
}

Test(maze, an_eaten_ghost_with_no_way_to_its_cage_waits_where_it_is)
{
    YARD("..#....");
    const foe_id id = place_ghost("ghost", tile(0, 0), foe_xy(1, 0));
    teleport(id, tile(5, 0));

    tell(id, FOE_EVENT_PELLET_EATEN);
    tell(id, FOE_EVENT_CAUGHT);
    run(SECOND);

    assert_in(id, FOE_STATE_CAGED);
}

Test(maze, a_ghost_finds_its_way_again_after_a_shove_or_a_new_wall)
{
    open_maze();
    const foe_id id = place_ghost("ghost", tile(0, 6), foe_xy(-1, 0));
    run(5);

    foe_set_wall(stage.world, 1, 6, true);
    run(SECOND);
    foe_shove_body(stage.world, id, foe_xy(900, 900));

    run_until_near(id, tile(12, 0), 2, 10 * SECOND);
}

/* Blocks of two by two between corridors, with one stretch of corridor in five walled up. */
static void open_vast_maze(int side, uint64_t dice)
{
    yard_open_room(side, side);
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            const bool is_block = column % 3 && row % 3;
            const bool may_shut = column % 3 + row % 3 == 1 && column > 3 && row > 3;
            foe_set_wall(stage.world, column, row, is_block || (may_shut && roll(&dice, 5) == 0));
        }
    }
}

Test(maze, on_a_vast_grid_every_kind_of_ghost_crosses_to_its_target_and_goes_home_when_eaten)
{
    enum { SIDE = 100 };
    for (int i = 0; i < 12; i++) {
        open_vast_maze(SIDE, (uint64_t)i + 1);
        const foe_vec2 home = tile(0, 3 * (i + 1));
        const foe_id player = place_player(tile(SIDE - 4, 0));
        foe_face_body(stage.world, player, foe_xy(1, 0));
        const foe_id id = place_hunter(GHOSTS[i % 4], home, foe_xy(0, 1), player);

        run_until_near(id, position_of(player), 8 * 32, 60 * SECOND);
        tell(id, FOE_EVENT_PELLET_EATEN);
        tell(id, FOE_EVENT_CAUGHT);
        run_until_near(id, home, 16, 29 * SECOND);
        run(SECOND / 2);

        assert_in(id, FOE_STATE_CAGED);
        stage_close();
    }
}
