/* The player's moves, lives, waves, levels and pick-ups, and changing a fight by hand. */
#include "sim/tiles.h"
#include "support/bout.h"

#include <foe/ghost.h>

BOUT_SUITE(player);
BOUT_SUITE(rules);
BOUT_SUITE(pokes);

#define HALL                                                                                       \
    "name: hall\nplayer: [0, 1]\nwalls: |\n  ................\n  ................\n"               \
    "  ................\n"

static const player_input go_east = {.move = {1, 0}};

static foe_id hero(void)
{
    return game->state->player.id;
}

static float wounds(void)
{
    return game->scene.health - foe_get_health(game->world, hero()).current;
}

static void kill(foe_id id)
{
    match_poke(bout, (poke){POKE_KILL, .subject = id});
    bout_wait(0.01f);
}

static bool has_lead(foe_id id)
{
    return foe_facts_of(enemy(id))->has_lead;
}

Test(player, swings_shoots_and_cannot_be_hurt_in_a_dash)
{
    bout_open(HALL "spawns: [{archetype: boss, at: [2, 1], facing: 0}]\n");

    bout_hold((player_input){.aim = tile(9, 1), .wants = {true, true}}, 15);
    cr_assert_eq(foe_get_health(game->world, bout_actor(1)).current,
                 foe_get_health(game->world, bout_actor(1)).max - 20 - 5);

    bout_hold((player_input){.move = {1, 0}, .wants[PLAYER_DASH] = true}, 5);
    cr_assert_eq(foe_hurt(game->world, hero(), (foe_hit){.amount = 1}), FOE_REFUSED_BLOCKED);
}

Test(player, parries_a_blow_late_in_its_wind_up_and_no_sooner)
{
    for (int is_late = 0; is_late <= 1; is_late++) {
        bout_open(HALL "spawns: [{archetype: knight, at: [1, 1], aware: true}]\n");
        while (foe_attack_of(enemy(bout_actor(1))).progress < (is_late ? 0.68f : 0.2f) ||
               foe_attack_of(enemy(bout_actor(1))).phase != FOE_PHASE_WINDUP)
            bout_wait(0.01f);

        bout_hold((player_input){.aim = tile(9, 1), .wants[PLAYER_SWING] = true}, 1);

        assert_in(bout_actor(1), is_late ? FOE_STATE_STUNNED : FOE_STATE_ATTACK);
        cr_assert_eq(game->state->score, is_late ? 50 : 0);
    }
}

Test(player, is_heard_running_and_not_sneaking)
{
    for (int sneaks = 0; sneaks <= 1; sneaks++) {
        bout_open(HALL "spawns: [{archetype: sentinel, at: [3, 1]}]\n");
        match_poke(bout,
                   poke_named((poke){POKE_TUNE, .number = 0}, "sentinel", "senses.sight_range"));

        bout_hold((player_input){.move = {1, 0}, .sneak = sneaks}, 20);

        cr_assert_eq(has_lead(bout_actor(1)), !sneaks);
    }
}

Test(player, draws_a_guard_to_where_a_stone_lands)
{
    bout_open(HALL "spawns: [{archetype: guard, at: [14, 1], facing: 0}]\n");

    bout_hold((player_input){.aim = tile(9, 0), .wants[PLAYER_THROW] = true}, 25);
    cr_assert_not(has_lead(bout_actor(1)));
    bout_wait(0.2f);

    cr_assert(has_lead(bout_actor(1)));
    cr_assert_eq(foe_distance(foe_to_vec2(foe_lead_of(enemy(bout_actor(1)))), tile(9, 0)), 0);
}

Test(player, has_no_weapon_in_an_unarmed_scene)
{
    bout_open(HALL "unarmed: true\n");

    bout_hold((player_input){.wants = {true, true, true, true}}, 30);

    const uint32_t *uses = game->state->player.uses;
    cr_assert(uses[PLAYER_SWING] + uses[PLAYER_SHOOT] == 0 && uses[PLAYER_DASH] == 1);
}

Test(rules, each_death_costs_a_life_and_the_last_loses_the_game)
{
    bout_open(HALL "lives: 2\n");
    bout_hold(go_east, 30);

    kill(hero());
    cr_assert(game->state->phase == FIGHT_LIFE_LOST && game->state->lives == 1);
    bout_wait(2);
    cr_assert(game->state->phase == FIGHT_RUNNING && foe_is_alive(game->world, hero()));
    cr_assert_eq(foe_distance(position_of(hero()), tile(0, 1)), 0);

    kill(hero());
    bout_wait(5);
    cr_assert(game->state->phase == FIGHT_LOST && !foe_is_alive(game->world, hero()));
}

Test(rules, a_wave_comes_once_the_last_is_dead_and_a_level_once_its_waves_are)
{
    bout_open(HALL "levels:\n- spawns: [{archetype: grunt, at: [15, 1]},\n"
                   "           {archetype: ranged, at: [15, 1], wave: 1}]\n"
                   "- {walls: ..., player: [1, 0], spawns: [{archetype: sentinel, at: [2, 0]}]}\n");
    bout_wait(3);
    cr_assert_eq(tallied("ranged", "idle"), 0);

    kill(bout_actor(1));
    bout_wait(1.5f);
    cr_assert(tallied("ranged", "idle") == 1 && game->state->score == 200);

    foe_hurt(game->world, hero(), (foe_hit){.amount = 50});
    kill(bout_actor(2));
    cr_assert(game->state->phase == FIGHT_LEVEL_OVER && game->state->score == 200 + 150 + 1000);
    bout_wait(3);
    cr_assert(game->state->level == 1 && wounds() == 0 && foe_is_wall(game->world, 3, 0));

    kill(bot_nearest_enemy(game->world, fight_player(game), 100)->id);
    cr_assert(game->state->phase == FIGHT_WON && fight_levels_cleared(game) == 2);
}

Test(rules, health_waits_until_it_is_needed)
{
    bout_open("name: a\nplayer: [0, 0]\nwalls: .+\n");
    bout_hold(go_east, 30);
    cr_assert_eq(tiles_at(game, 1, 0), TILE_HEALTH);

    foe_hurt(game->world, hero(), (foe_hit){.amount = 50});
    bout_wait(0.1f);

    cr_assert(tiles_at(game, 1, 0) == TILE_FLOOR && wounds() == 10);
}

Test(rules, treasure_is_locked_while_the_player_is_seen_and_taking_it_all_wins)
{
    bout_open("name: a\nplayer: [0, 0]\nwalls: .$...\nspawns: [{archetype: sentinel, at: [4, 0]}]");
    bout_wait(0.2f);
    bout_hold(go_east, 8);
    cr_assert_eq(game->state->prizes, 1);

    kill(bout_actor(1));
    teleport(hero(), tile(1, 0));
    bout_wait(0.1f);

    cr_assert_eq(game->state->phase, FIGHT_WON);
}

Test(rules, in_a_maze_ghosts_scatter_then_chase_and_a_big_pellet_lets_them_be_eaten)
{
    bout_open_named("maze", (fight_def){0});
    const foe_id ghost = bout_actor(1);
    match_poke(bout, (poke){POKE_INVULNERABLE, .number = 1});
    bout_wait(1);
    assert_in(ghost, FOE_STATE_SCATTER);
    bout_wait(6.2f);
    assert_in(ghost, FOE_STATE_CHASE);

    teleport(hero(), tile(1, 15));
    bout_wait(0.1f);
    assert_in(ghost, FOE_STATE_FRIGHTENED);
    teleport(hero(), position_of(ghost));
    bout_wait(0.05f);
    assert_in(ghost, FOE_STATE_EATEN);

    bout_wait(5);
    cr_assert(tallied("ghost", "caged") == 1 && game->state->score >= 250);
}

Test(rules, the_player_cannot_enter_a_cage)
{
    bout_open("name: a\nplayer: [0, 0]\nwalls: ..==\n");

    bout_hold((player_input){.move = {1, 0}, .wants[PLAYER_DASH] = true}, 120);

    cr_assert_eq(map_index(position_of(hero()).x), 1);
}

Test(pokes, enemies_spawned_on_different_teams_fight_and_leave_an_invisible_player_alone)
{
    bout_open(HALL "endless: true\n");
    match_poke(bout, poke_named((poke){POKE_SPAWN, .place = tile(2, 1), .number = 1}, "grunt", ""));
    cr_assert_eq(foe_facts_of(enemy(bout_actor(1)))->target, hero());

    match_poke(bout, (poke){POKE_INVISIBLE, .number = 1});
    match_poke(bout,
               poke_named((poke){POKE_SPAWN, .place = tile(4, 1), .number = 2}, "knight", ""));
    bout_wait(5);

    cr_assert(wounds() == 0 && tallied("knight", "slash") > 0);
}

Test(pokes, a_wall_painted_on_a_body_moves_it_and_takes_the_place_of_a_prize)
{
    bout_open("name: a\nplayer: [0, 0]\nwalls: '...::'\n");

    match_poke(bout, (poke){POKE_WALL, .place = tile(0, 0), .number = 1});
    match_poke(bout, (poke){POKE_WALL, .place = tile(4, 0), .number = 1});
    match_poke(bout, (poke){POKE_WALL, .place = tile(-3, 90), .number = 0});
    bout_wait(0.1f);

    assert_clear_of_walls(hero());
    cr_assert(game->state->prizes == 1 && stage.error_count == 0);
}

Test(pokes, a_kill_goes_through_a_shield)
{
    bout_open(HALL "spawns: [{archetype: knight, at: [9, 1]}]\n");

    match_poke(bout, (poke){POKE_KILL, .subject = bout_actor(1)});

    assert_in(bout_actor(1), FOE_STATE_DEAD);
}
