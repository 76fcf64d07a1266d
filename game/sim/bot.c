#include "bot.h"

#include "dice.h"
#include "tiles.h"

#include <foe/ghost.h>

/* In pixels, seconds and degrees. */
static const struct {
    float reaction_time, dodge_time;
    float wariness;      /* the chance, at each reaction, that it dodges a threat */
    float late_windup;   /* it takes a wind-up as a threat from this progress on */
    float danger_radius; /* it looks for threats this far round */
    float margin;        /* that it wants between itself and a strike */
    float swing_chance, shot_chance;
    float nearest_shot, farthest_shot, aim_error;
    float hungry_share; /* of its health, below which it goes for more */
    float fright;       /* unarmed, it runs from an enemy this near */
    int lookout;        /* it looks for things to pick up this many tiles round */
} skill = {
    .reaction_time = 0.15f,
    .dodge_time = 0.4f,
    .wariness = 0.6f,
    .late_windup = 0.45f,
    .danger_radius = 700,
    .margin = 10,
    .swing_chance = 0.5f,
    .shot_chance = 0.4f,
    .nearest_shot = 110,
    .farthest_shot = 360,
    .aim_error = 7,
    .hungry_share = 0.5f,
    .fright = 72,
    .lookout = 64,
};

bot bot_create(uint64_t seed)
{
    return (bot){.dice = ~seed};
}

static bool by_chance(bot *self, float chance)
{
    return dice_roll(&self->dice, 0, 1) < chance;
}

const foe_body *bot_nearest_enemy(foe_world *world, const foe_body *me, float range)
{
    const foe_body *nearest = NULL;
    foe_query query = foe_query_hostiles(world, me->team, me->position, range);
    for (const foe_body *other; (other = foe_next_body(&query));) {
        const float distance = foe_distance(me->position, other->position);
        if (distance <= range) {
            nearest = other;
            range = distance;
        }
    }
    return nearest;
}

/* The way out of an enemy's strike; zero if it is no threat. */
static foe_vec2 way_out(foe_world *world, const foe_body *me, const foe_body *enemy)
{
    const foe_strike *strike = foe_get_strike(world, enemy->id);
    const foe_attack_status attack = foe_attack_of(foe_find(world, enemy->id));
    if (!strike || (attack.phase == FOE_PHASE_WINDUP && attack.progress < skill.late_windup))
        return foe_xy(0, 0);

    const foe_vec2 end = foe_along(strike->origin, strike->direction, strike->length);
    const foe_vec2 start = strike->def.shape == FOE_SHAPE_DISC ? end : strike->origin;
    const foe_vec2 nearest = foe_nearest_on_segment(start, end, me->position);
    const float radius =
        strike->def.shape == FOE_SHAPE_ARC ? strike->def.reach : strike->def.radius;
    if (foe_distance(nearest, me->position) > radius + me->radius + skill.margin)
        return foe_xy(0, 0);

    const foe_vec2 offset = foe_subtract(me->position, nearest);
    return foe_length(offset) > 1 ? foe_normalize(offset, offset) : foe_across(strike->direction);
}

static void watch_for_threats(bot *self, foe_world *world, const foe_body *me)
{
    foe_query query = foe_query_hostiles(world, me->team, me->position, skill.danger_radius);
    for (const foe_body *enemy; (enemy = foe_next_body(&query));) {
        const foe_vec2 out = way_out(world, me, enemy);
        if (foe_length(out) == 0)
            continue;
        if (!by_chance(self, skill.wariness))
            return;

        if (enemy->id == self->quarry && player_can_parry(world, me, enemy)) {
            self->input.wants[PLAYER_SWING] = true;
        } else {
            self->dodge = out;
            self->dodge_ticks = foe_ticks(world, skill.dodge_time);
            self->input.wants[PLAYER_DASH] = by_chance(self, skill.wariness);
        }
        return;
    }
}

static void attack(bot *self, foe_world *world, const foe_body *me, const foe_body *quarry)
{
    const foe_vec2 offset = foe_subtract(quarry->position, me->position);
    const foe_vec2 error = foe_direction(dice_roll(&self->dice, -skill.aim_error, skill.aim_error));
    const float distance = foe_length(offset);
    const bool has_line = foe_cast_ray(world, me->position, quarry->position) == 1;

    self->input.aim = foe_add(me->position, foe_rotate(offset, error));
    self->input.wants[PLAYER_SWING] = has_line &&
                                      distance < player_feel.swing_reach + quarry->radius &&
                                      by_chance(self, skill.swing_chance);
    self->input.wants[PLAYER_SHOOT] = has_line && distance > skill.nearest_shot &&
                                      distance < skill.farthest_shot &&
                                      by_chance(self, skill.shot_chance);
}

static bool is_harmless(foe_world *world, const foe_body *enemy)
{
    const foe_state *state = foe_state_of(foe_find(world, enemy->id));
    return state == FOE_STATE_FRIGHTENED || state == FOE_STATE_EATEN || state == FOE_STATE_CAGED;
}

/* The nearest thing worth picking up. One that lies toward `danger`, if any, seems farther off. */
static bool find_errand(bot *self, const fight *game, const foe_body *me, const foe_body *danger)
{
    const foe_health health = foe_get_health(game->world, me->id);
    const bool is_hungry = health.current < health.max * skill.hungry_share;
    if (!is_hungry && game->state->prizes == 0)
        return false;

    float nearest = INFINITY;
    const int column = map_index(me->position.x);
    const int row = map_index(me->position.y);
    for (int y = row - skill.lookout; y <= row + skill.lookout; y++) {
        for (int x = column - skill.lookout; x <= column + skill.lookout; x++) {
            const tile_kind kind = tiles_at(game, x, y);
            if (kind < TILE_HEALTH || !tiles_can_take(game, kind) ||
                (kind == TILE_HEALTH && !is_hungry))
                continue;
            const foe_vec2 place = map_middle(x, y);
            const foe_way way = foe_find_way(game->world, place, me->position, me->radius);
            const bool is_guarded = danger && foe_distance(danger->position, place) < way.length;
            const float cost = way.length * (is_guarded ? 4.0f : 1);
            if (way.exists && cost < nearest) {
                nearest = cost;
                self->errand = place;
            }
        }
    }
    return nearest < INFINITY;
}

/* With no weapon and nothing to fetch, it shows itself to an enemy and then runs back. */
static void tease(bot *self, const fight *game, const foe_body *quarry)
{
    self->has_errand = foe_facts_of(foe_find(game->world, quarry->id))->target_visible;
    self->errand = fight_level(game)->player;
}

static void react(bot *self, const fight *game, const foe_body *me)
{
    foe_world *world = game->world;
    const foe_body *quarry = bot_nearest_enemy(world, me, skill.danger_radius);
    quarry = quarry ? quarry : bot_nearest_enemy(world, me, FOE_MAX_COORDINATE);
    const float distance = quarry ? foe_distance(me->position, quarry->position) : INFINITY;
    const bool is_unarmed = game->state->player.is_unarmed;
    const bool is_afraid =
        is_unarmed && quarry && distance < 2 * skill.fright && !is_harmless(world, quarry);

    self->quarry = quarry ? quarry->id : FOE_NO_ID;
    self->has_errand = find_errand(self, game, me, is_afraid ? quarry : NULL);
    if (!quarry)
        return;
    if (is_unarmed && !self->has_errand)
        tease(self, game, quarry);
    if (is_afraid && distance < skill.fright)
        self->input.wants[PLAYER_DASH] = by_chance(self, skill.wariness);
    attack(self, world, me, quarry);
    if (!is_unarmed)
        watch_for_threats(self, world, me);
}

static foe_vec2 head_for(foe_world *world, const foe_body *me, foe_vec2 goal, float near_enough)
{
    const foe_vec2 still = {0, 0};
    const bool is_clear = foe_cast_strip(world, me->position, goal, me->radius) == 1;
    if (is_clear && foe_distance(me->position, goal) < near_enough)
        return still;

    const foe_way way = foe_find_way(world, me->position, goal, me->radius);
    const foe_vec2 next = is_clear || way.length == 0 ? goal : way.waypoint;
    return foe_normalize(foe_subtract(next, me->position), still);
}

player_input bot_play(bot *self, const fight *game)
{
    foe_world *world = game->world;
    const foe_body *me = fight_player(game);
    self->input = (player_input){.aim = self->input.aim};
    if (foe_world_tick(world) % foe_ticks(world, skill.reaction_time) == 0)
        react(self, game, me);

    const foe_body *quarry = foe_get_body(world, self->quarry);
    if (self->dodge_ticks > 0) {
        self->dodge_ticks--;
        self->input.move = self->dodge;
    } else if (self->has_errand) {
        self->input.move = head_for(world, me, self->errand, me->radius);
    } else if (quarry) {
        self->input.move = head_for(world, me, quarry->position, player_feel.swing_reach);
    }
    return self->input;
}
