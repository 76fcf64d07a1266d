#include "referee.h"

#include "cues.h"
#include "lure.h"
#include "spawning.h"
#include "tiles.h"

#include <foe/ghost.h>

const float referee_wave_seconds = 1.4f;

static const float LIFE_LOST_SECONDS = 1.8f;
static const float LEVEL_OVER_SECONDS = 2.6f;

/* Where there are prizes, ghosts scatter for the first part of each round and chase for the rest.
 */
enum { SCATTER_TICKS = 7 * FIGHT_TICK_RATE, ROUND_TICKS = 27 * FIGHT_TICK_RATE };

/* In a scene where the player is hunted, each enemy with no target is told this often. */
enum { TIP_OFF_TICKS = 30 };

/* A kill is worth the enemy's health times the first. A level adds the player's times the last. */
enum { POINTS_PER_HEALTH = 5, PARRY_POINTS = 50, LEVEL_POINTS = 500, POINTS_PER_HEALTH_LEFT = 10 };
enum { MAX_SCORE = 9999999 };

void referee_award(fight *game, uint32_t points, foe_vec2 place)
{
    fight_state *state = game->state;
    if (game->scene.endless || fight_is_over(game))
        return;
    state->score = points < MAX_SCORE - state->score ? state->score + points : MAX_SCORE;
    foe_post(
        game->world, state->player.id,
        (foe_event){.type = &cue_scored, .amount = (float)points, .point = foe_to_vec3(place)});
}

static uint32_t points_for(float health, int each)
{
    return (uint32_t)foe_min(ceilf(health) * (float)each, MAX_SCORE);
}

static void enter_phase(fight *game, fight_phase phase)
{
    game->state->phase = phase;
    game->state->phase_began = foe_world_tick(game->world);
    foe_post(game->world, game->state->player.id,
             (foe_event){.type = &cue_phase_changed, .tag = (int32_t)phase});
}

static bool begin_level(fight *game)
{
    fight_state *state = game->state;
    state->wave = state->wave_due = 0;
    state->level_began = foe_world_tick(game->world);
    state->last_free_place = fight_level(game)->player;
    tiles_lay(game);
    if (!player_spawn(&state->player, game->world, fight_level(game)->player, game->scene.health))
        return false;
    enter_phase(game, FIGHT_RUNNING);
    return spawn_wave(game, 0) && lure_spawn(game);
}

/* A minion is worth nothing, since its owner can always call another. */
static void count_kill(foe_world *world, const foe_event *event, void *context)
{
    fight *game = context;
    const foe_body *body = foe_get_body(world, event->subject);
    if (event->state != FOE_STATE_DEAD || !body || body->team == fight_player(game)->team)
        return;
    game->state->kills++;
    if (!foe_get_owner(world, body->id))
        referee_award(game, points_for(foe_get_health(world, body->id).max, POINTS_PER_HEALTH),
                      body->position);
}

static void reward_parry(foe_world *world, const foe_event *event, void *context)
{
    (void)world;
    referee_award(context, PARRY_POINTS, foe_to_vec2(event->point));
}

bool referee_start(fight *game)
{
    game->state->lives = (uint32_t)game->scene.lives;
    game->state->player.is_unarmed = game->scene.unarmed;
    return foe_listen(game->world, FOE_EVENT_STATE_ENTERED, count_kill, game) &&
           foe_listen(game->world, &cue_parried, reward_parry, game) && begin_level(game);
}

void referee_change_level(fight *game)
{
    fight_state *state = game->state;
    if (state->phase != FIGHT_LEVEL_OVER ||
        fight_seconds_since(game, state->phase_began) < LEVEL_OVER_SECONDS)
        return;
    foe_world_clear(game->world);
    state->level++;
    begin_level(game);
}

/* Clears old corpses away, tips hunters off, and counts the player's living opponents. */
static void take_census(fight *game)
{
    foe_world *world = game->world;
    const foe_body *hero = fight_player(game);
    const bool is_hunted =
        game->scene.hunted && hero->is_alive && !game->state->player.is_invisible;
    const uint32_t tick = foe_world_tick(world);

    game->state->opponents = game->state->hunters = 0;
    for (foe_id id = FOE_NO_ID; (id = foe_next_actor(world, id));) {
        const foe_body *body = foe_get_body(world, id);
        foe_enemy *enemy = foe_find(world, id);
        const foe_facts *facts = foe_facts_of(enemy);
        if (!body->is_alive && foe_seconds_in_state(enemy) >= FIGHT_CORPSE_SECONDS) {
            foe_despawn(world, id);
        } else if (body->is_alive && body->team != hero->team) {
            game->state->opponents++;
            game->state->hunters += facts->target_visible && facts->target == hero->id;
            if (is_hunted && !facts->target_visible &&
                (tick + foe_slot_of(id)) % TIP_OFF_TICKS == 0)
                foe_pin_target(enemy, hero->id);
        }
    }
}

static void call_ghosts(fight *game)
{
    const uint32_t beat = (foe_world_tick(game->world) - game->state->level_began) % ROUND_TICKS;
    if (game->state->all_prizes > 0 && (beat == 1 || beat == SCATTER_TICKS))
        foe_post_to_all(game->world, (foe_event){.type = beat == 1 ? FOE_EVENT_SCATTER_CALLED
                                                                   : FOE_EVENT_CHASE_CALLED});
}

static void run_waves(fight *game)
{
    fight_state *state = game->state;
    const uint32_t tick = foe_world_tick(game->world);
    if (state->wave_due > 0 && tick >= state->wave_due) {
        state->wave_due = 0;
        spawn_wave(game, ++state->wave);
    } else if (state->wave_due == 0 && state->opponents == 0 &&
               (int)state->wave < fight_level(game)->last_wave) {
        state->wave_due = tick + foe_ticks(game->world, referee_wave_seconds);
        cue(game->world, state->player.id, &cue_wave_called, fight_player(game)->position);
    }
}

/* A level with prizes is won by taking them all. One with nothing in it is never won. */
static bool is_level_won(const fight *game)
{
    const fight_state *state = game->state;
    if (state->all_prizes > 0)
        return state->prizes == 0;
    return state->opponents == 0 && (int)state->wave == fight_level(game)->last_wave &&
           state->kills > 0;
}

static void finish_level(fight *game)
{
    const foe_body *hero = fight_player(game);
    const foe_health health = foe_get_health(game->world, hero->id);
    const uint32_t bonus = points_for(100 * health.current / health.max, POINTS_PER_HEALTH_LEFT);
    referee_award(game, LEVEL_POINTS + bonus, hero->position);
    enter_phase(game,
                game->state->level + 1 < game->scene.level_count ? FIGHT_LEVEL_OVER : FIGHT_WON);
}

static void lose_life(fight *game)
{
    fight_state *state = game->state;
    state->deaths++;
    state->lives -= !game->scene.endless;
    enter_phase(game, state->lives > 0 ? FIGHT_LIFE_LOST : FIGHT_LOST);
}

static void judge_play(fight *game)
{
    if (!foe_is_alive(game->world, game->state->player.id))
        lose_life(game);
    else if (!game->scene.endless && is_level_won(game))
        finish_level(game);
    else
        run_waves(game);
}

void referee_judge(fight *game)
{
    fight_state *state = game->state;
    take_census(game);
    call_ghosts(game);

    if (state->phase == FIGHT_RUNNING) {
        judge_play(game);
    } else if (state->phase == FIGHT_LIFE_LOST &&
               fight_seconds_since(game, state->phase_began) >= LIFE_LOST_SECONDS) {
        state->last_free_place = fight_level(game)->player;
        player_revive(&state->player, game->world, state->last_free_place);
        enter_phase(game, FIGHT_RUNNING);
    }

    /* No stray shot spoils a victory. */
    if (state->phase == FIGHT_LEVEL_OVER || state->phase == FIGHT_WON)
        state->player.grace_ticks = 2;
}
