/* Going back in a match, and on again. */
#include "sim/dice.h"
#include "support/bout.h"

#include <limits.h>
#include <stdio.h>

BOUT_SUITE(rewind);

enum { TICKS = 600 };

static uint64_t hashes[TICKS + 1];

static poke tuning(const char *archetype, const char *setting, float number)
{
    return poke_named((poke){POKE_TUNE, .number = number}, archetype, setting);
}

static void meddle(uint32_t tick)
{
    const foe_id boss = bout_actor(1);
    const poke pokes[] = {
        poke_named((poke){POKE_SPAWN, .place = {500, 300}, .number = 1}, "wolf", ""),
        tuning("boss", "attacks.slam.windup", 0.2f),
        poke_named((poke){POKE_FORCE, .subject = boss}, "stunned", ""),
        poke_named((poke){POKE_SWAP_MOVEMENT, .subject = boss}, "chase", "flee"),
        {POKE_WALL, .place = {400, 200}, .number = 1},
        poke_named((poke){POKE_SWAP_ATTACK, .subject = boss}, "slam", "melee"),
        poke_named((poke){POKE_SEND, .subject = boss, .number = 30}, "damaged", ""),
        tuning("wolf", "states.chase.speed", 300),
        {POKE_HEALTH, .subject = boss, .number = 300},
    };
    if (tick % 60 == 0 && tick > 0 && tick < TICKS)
        match_poke(bout, pokes[tick / 60 - 1]);
    if (tick == 250) {
        bout_write("wolf.yaml", "{name: wolf, extends: ranged, health: 500}");
        cr_assert(match_reload(bout));
    }
}

static void play_and_meddle(void)
{
    static const char *paths[1];
    static char path[PATH_MAX];
    bout_write("wolf.yaml", "{name: wolf, extends: grunt, health: 500}");
    (void)snprintf(path, sizeof path, "%s", bout_path("wolf.yaml"));
    paths[0] = path;
    bout_open_named("boss",
                    (fight_def){.enemies = {paths, .path_count = 1}, .seed = 3, .is_traced = true});

    bot fighter = bot_create(3);
    hashes[0] = foe_world_hash(game->world);
    for (uint32_t tick = 1; tick <= TICKS; tick++) {
        bout_hold(bot_play(&fighter, game), 1);
        meddle(tick);
        hashes[tick] = foe_world_hash(game->world);
    }
}

Test(rewind, gives_every_tick_as_it_was_across_pokes_tunings_and_reloads)
{
    play_and_meddle();
    uint64_t dice = 7;

    for (int seek = 0; seek < 150; seek++) {
        const uint32_t tick =
            seek < 2 ? (uint32_t)seek * TICKS : (uint32_t)dice_roll(&dice, 0, TICKS);
        match_seek(bout, tick);
        cr_assert_eq(foe_world_hash(game->world), hashes[tick], "at tick %u", tick);
    }
    cr_assert_eq(stage.error_count, 0, "%s", stage.errors);
}

Test(rewind, and_a_changed_number_gives_another_fight_that_can_be_rewound_too)
{
    play_and_meddle();

    match_seek(bout, 100);
    match_poke(bout, tuning("boss", "states.chase.speed", 10));
    const uint64_t changed = foe_world_hash(game->world);
    bout_wait(2);
    const uint64_t later = foe_world_hash(game->world);

    cr_assert_eq(bout->journal.length, 220);
    cr_assert_neq(later, hashes[220]);
    match_seek(bout, 99);
    cr_assert_eq(foe_world_hash(game->world), hashes[99]);
    match_seek(bout, 100);
    cr_assert_eq(foe_world_hash(game->world), changed);
    match_seek(bout, TICKS);
    cr_assert_eq(foe_world_hash(game->world), later);
}

Test(rewind, counts_nothing_twice)
{
    play_and_meddle();
    const unsigned long attacks = tallied("boss", "attack");
    const uint64_t entries = bout->chronicle.last;

    match_seek(bout, 0);
    match_seek(bout, 29);
    match_catch_up(bout, TICKS);

    cr_assert(attacks > 0 && tallied("boss", "attack") == attacks);
    cr_assert_eq(bout->chronicle.last, entries);
}

Test(rewind, reaches_the_start_of_a_long_game_and_keeps_its_last_minute_close)
{
    bout_open_named("patrol", (fight_def){0});
    const uint64_t first = foe_world_hash(game->world);

    bout_wait(600);

    const uint32_t end = match_tick(bout);
    for (uint32_t tick = end - 60 * FIGHT_TICK_RATE; tick < end; tick++)
        cr_assert_leq(tick - history_find(&bout->history, tick)->tick, 8 * HISTORY_INTERVAL);
    match_seek(bout, 0);
    cr_assert_eq(foe_world_hash(game->world), first);
}

Test(rewind, keeps_within_its_budget_when_snapshots_are_large)
{
    stage_open();
    cr_assert(foe_allocate_state(stage.world, HISTORY_BUDGET / 8));
    history past = {0};

    for (int stop = 0; stop < 10; stop++) {
        history_offer(&past, stage.world, 0);
        cr_assert_leq(history_size(&past), (size_t)HISTORY_BUDGET);
        run(HISTORY_INTERVAL);
    }

    cr_assert(past.count > 4 && past.stops[0].tick == 0);
    cr_assert_eq(past.stops[past.count - 1].tick, 9 * HISTORY_INTERVAL);
    history_free(&past);
    stage_close();
}
