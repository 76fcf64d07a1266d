/* Whole fights in the built-in scenes: that they are fair, show what they say, and repeat. */
#include "sim/umpire.h"
#include "support/bout.h"

BOUT_SUITE(fights);
BOUT_SUITE(rule_19);

Test(fights, in_the_sandbox_the_bot_meets_all_three_and_comes_back_to_life)
{
    bout_open_named("sandbox",
                    (fight_def){.seed = 1, .extras = &(fight_extra){"boss", 2}, .extra_count = 1});

    bout_let_bot_play(180);

    cr_assert(foe_world_tick(game->world) == 180 * 60 && game->state->deaths > 0);
    cr_assert(tallied("grunt", "swing") && tallied("ranged", "volley") && tallied("boss", "slam"));
    cr_assert(tallied("grunt", "dead") && tallied("ranged", "dead") &&
              tallied("boss_enraged", "dead"));
}

/* Returns the levels that the bot clears. Nobody may be stuck, or in a wall. */
static uint32_t umpired_run(const char *source, uint64_t seed, int seconds)
{
    bout_open_named(source, (fight_def){.seed = seed});
    bot fighter = bot_create(seed);
    umpire judge;
    cr_assert(umpire_start(&judge, game));
    for (int tick = 0; tick < seconds * FIGHT_TICK_RATE && !fight_is_over(game); tick++) {
        bout_hold(bot_play(&fighter, game), 1);
        umpire_watch(&judge, game);
    }
    cr_assert(judge.stuck == 0 && judge.in_walls == 0, "%s, seed %d", source, (int)seed);
    cr_assert_eq(stage.error_count, 0, "%s", stage.errors);
    return fight_levels_cleared(game);
}

Test(fights, the_boss_uses_every_option_and_the_bot_beats_it_about_half_the_time)
{
    enum { RUNS = 100 };
    static const char *const used[] = {"chase",  "keep_away", "slam", "beam",
                                       "charge", "summon",    "dive"};
    unsigned long counts[sizeof used / sizeof *used] = {0};
    uint32_t wins = 0;
    for (uint64_t seed = 1; seed <= RUNS; seed++) {
        wins += umpired_run("boss", seed, 300);
        cr_assert(fight_is_over(game));
        for (size_t i = 0; i < sizeof used / sizeof *used; i++)
            counts[i] += tallied("boss", used[i]) + tallied("boss_enraged", used[i]);
    }

    cr_assert(wins >= RUNS * 3 / 10 && wins <= RUNS * 7 / 10, "it won %u", wins);
    for (size_t i = 0; i < sizeof used / sizeof *used; i++)
        cr_assert_gt(counts[i], 0, "%s", used[i]);
}

Test(fights, the_bot_clears_the_arcades_first_level_and_every_run_ends)
{
    for (uint64_t seed = 1; seed <= 10; seed++) {
        cr_assert_geq(umpired_run("arcade", seed, 900), 1);
        cr_assert(fight_is_over(game));
    }
}

Test(fights, the_bot_can_win_the_maze_and_the_stealth_scene)
{
    uint32_t mazes = 0;
    uint32_t thefts = 0;
    for (uint64_t seed = 1; seed <= 5; seed++) {
        mazes += umpired_run("maze", seed, 300);
        thefts += umpired_run("stealth", seed, 300);
    }

    cr_assert(mazes > 0 && thefts > 0);
}

Test(fights, a_player_who_stands_still_loses)
{
    static const char *const sources[] = {"arcade", "boss", "maze"};
    for (size_t i = 0; i < sizeof sources / sizeof *sources; i++) {
        bout_open_named(sources[i], (fight_def){.seed = 1});

        bout_wait(120);

        cr_assert_eq(game->state->phase, FIGHT_LOST, "%s", sources[i]);
    }
}

Test(fights, the_umpire_sees_an_enemy_that_is_stuck_and_one_in_a_wall)
{
    bout_open("name: a\nwalls: |\n  ..#..\nplayer: [0, 0]\nhunted: true\n"
              "spawns: [{archetype: grunt, at: [4, 0]}]\n");
    umpire judge;
    cr_assert(umpire_start(&judge, game));
    for (int tick = 0; tick < 6 * FIGHT_TICK_RATE; tick++) {
        bout_wait(0.01f);
        umpire_watch(&judge, game);
    }
    cr_assert(judge.stuck == 1 && judge.in_walls == 0);

    for (int tick = 0; tick < 6; tick++) {
        bout_wait(0.01f);
        teleport(bout_actor(1), tile(2, 0));
        umpire_watch(&judge, game);
    }
    cr_assert_eq(judge.in_walls, 1);
}

static float speed_of(foe_id id)
{
    return foe_length(foe_get_body(game->world, id)->velocity);
}

static void stand_off(foe_id id, float distance, float seconds)
{
    for (uint32_t tick = 0; tick < foe_ticks(game->world, seconds); tick++) {
        teleport(bout_actor(0), foe_add(position_of(id), foe_xy(-distance, 0)));
        bout_wait(0.01f);
    }
}

Test(fights, the_patrol_scene_has_the_classic_numbers)
{
    bout_open_named("patrol", (fight_def){0});
    const foe_id id = bout_actor(1);
    bout_hold((player_input){.move = {0, -1}}, 59);
    assert_in(id, FOE_STATE_IDLE);
    assert_near(speed_of(bout_actor(0)), 220, 0.1);

    bout_wait(2);
    stand_off(id, 185, 0.5f);
    assert_in(id, FOE_STATE_PATROL);
    assert_near(speed_of(id), 85, 0.1);

    stand_off(id, 175, 0.4f);
    stand_off(id, 255, 0.4f);
    assert_in(id, FOE_STATE_CHASE);
    assert_near(speed_of(id), 145, 0.1);

    stand_off(id, 265, 0.2f);
    assert_in(id, FOE_STATE_IDLE);
}

static unsigned long chases_in_ten_seconds(float sight, float lose, float delay)
{
    bout_open_named("flicker", (fight_def){0});
    const float values[] = {sight, lose, delay};
    cr_assert_eq(game->scene.slider_count, 3);
    for (size_t i = 0; i < 3; i++)
        match_poke(bout, poke_named((poke){POKE_TUNE, .number = values[i]}, "doorman",
                                    game->scene.sliders[i].setting->text));
    bout_wait(10);
    return tallied("doorman", "chase");
}

Test(fights, the_doorman_flickers_only_with_equal_ranges_and_no_delay)
{
    cr_assert_eq(chases_in_ten_seconds(120, 180, 0), 1);
    cr_assert_eq(chases_in_ten_seconds(120, 120, 1), 1);
    cr_assert_geq(chases_in_ten_seconds(120, 120, 0), 15);
    cr_assert_geq(chases_in_ten_seconds(180, 180, 0), 15);
    cr_assert_geq(chases_in_ten_seconds(60, 60, 0), 15);
}

static uint64_t hash_of_fight(uint64_t seed, bool is_traced)
{
    const fight_extra extras[] = {{"boss_enraged", 1}, {"grunt", 6}, {"ranged", 4}};
    bout_open_named(
        "sandbox",
        (fight_def){.seed = seed, .is_traced = is_traced, .extras = extras, .extra_count = 3});
    bout_let_bot_play(40);
    return foe_world_hash(game->world);
}

Test(rule_19, the_same_seed_and_inputs_give_the_same_fight_with_the_trace_on_or_off)
{
    const uint64_t wanted = hash_of_fight(7, false);

    cr_assert_eq(hash_of_fight(7, false), wanted);
    cr_assert_eq(hash_of_fight(7, true), wanted);
    cr_assert_neq(hash_of_fight(8, false), wanted);
}

/* With neither a listener nor the trace, core does not even queue what no brain would hear. */
static uint64_t hash_of_brawl(uint32_t trace_capacity)
{
    foe_world_def def = foe_default_world_def();
    def.trace_capacity = trace_capacity;
    foe_world *world = foe_world_create(&def);
    const foe_space_def space = foe_default_space_def();
    foe_add_stock_systems(world, &space);
    foe_load_archetypes(world, &stock_sources);
    for (int i = 0; i < 40; i++) {
        foe_spawn_def start_at = foe_default_spawn_def();
        start_at.position = foe_to_vec3(tile(i % 8, i / 8));
        start_at.team = (foe_team)(i % 3);
        foe_spawn_with(world, (foe_archetype_id)(1 + i % 4), &start_at);
    }
    for (int tick = 0; tick < 1200; tick++)
        foe_world_step(world);
    const uint64_t hash = foe_world_hash(world);
    foe_world_destroy(world);
    return hash;
}

Test(rule_19, leaving_out_the_events_that_nobody_hears_changes_nothing)
{
    cr_assert_eq(hash_of_brawl(0), hash_of_brawl(64));
}
