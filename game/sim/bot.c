#include "bot.h"

#include "dice.h"

/* In pixels, seconds and degrees. */
static const struct {
    float reaction_time, dodge_time;
    float wariness;      /* the chance, at each reaction, that it dodges a threat */
    float late_windup;   /* it takes a wind-up as a threat from this progress on */
    float danger_radius; /* it looks for threats this far round */
    float margin;        /* that it wants between itself and a strike */
    float swing_chance, shot_chance;
    float nearest_shot, farthest_shot, aim_error;
} skill = {
    .reaction_time = 0.15f,
    .dodge_time = 0.4f,
    .wariness = 0.55f,
    .late_windup = 0.45f,
    .danger_radius = 700,
    .margin = 10,
    .swing_chance = 0.45f,
    .shot_chance = 0.4f,
    .nearest_shot = 110,
    .farthest_shot = 360,
    .aim_error = 7,
};

bot bot_create(uint64_t seed)
{
    return (bot){.dice = ~seed};
}

static bool by_chance(bot *self, float chance)
{
    return dice_roll(&self->dice, 0, 1) < chance;
}

static const foe_body *nearest_enemy(foe_world *world, const foe_body *me)
{
    const foe_body *nearest = NULL;
    foe_query query = foe_query_hostiles(world, me->team, me->position, FOE_MAX_COORDINATE);
    for (const foe_body *other; (other = foe_next_body(&query));)
        if (!nearest || foe_distance(me->position, other->position) <
                            foe_distance(me->position, nearest->position))
            nearest = other;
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
        if (by_chance(self, skill.wariness)) {
            self->dodge = out;
            self->dodge_ticks = foe_ticks(world, skill.dodge_time);
            self->input.dash = by_chance(self, skill.wariness);
        }
        return;
    }
}

static void react(bot *self, foe_world *world, const foe_body *me)
{
    const foe_body *quarry = nearest_enemy(world, me);
    self->quarry = quarry ? quarry->id : FOE_NO_ID;
    if (!quarry)
        return;
    const foe_vec2 offset = foe_subtract(quarry->position, me->position);
    const foe_vec2 error = foe_direction(dice_roll(&self->dice, -skill.aim_error, skill.aim_error));
    const float distance = foe_length(offset);
    const bool has_line = foe_cast_ray(world, me->position, quarry->position) == 1;

    self->input.aim = foe_add(me->position, foe_rotate(offset, error));
    self->input.swing = has_line && distance < player_swing_reach + quarry->radius &&
                        by_chance(self, skill.swing_chance);
    self->input.shoot = has_line && distance > skill.nearest_shot &&
                        distance < skill.farthest_shot && by_chance(self, skill.shot_chance);
    watch_for_threats(self, world, me);
}

static foe_vec2 approach(foe_world *world, const foe_body *me, const foe_body *quarry)
{
    const foe_vec2 still = {0, 0};
    const bool is_clear = foe_cast_strip(world, me->position, quarry->position, me->radius) == 1;
    if (is_clear && foe_distance(me->position, quarry->position) < player_swing_reach)
        return still;
    const foe_way way = foe_follow_field(world, me->position, quarry->position, me->radius);
    const foe_vec2 goal = is_clear || way.length == 0 ? quarry->position : way.waypoint;
    return foe_normalize(foe_subtract(goal, me->position), still);
}

player_input bot_play(bot *self, const fight *game)
{
    foe_world *world = game->world;
    const foe_body *me = fight_player(game);
    self->input.swing = self->input.shoot = self->input.dash = false;
    if (foe_world_tick(world) % foe_ticks(world, skill.reaction_time) == 0)
        react(self, world, me);

    const foe_body *quarry = foe_get_body(world, self->quarry);
    self->input.move = quarry ? approach(world, me, quarry) : foe_xy(0, 0);
    if (self->dodge_ticks > 0) {
        self->dodge_ticks--;
        self->input.move = self->dodge;
    }
    return self->input;
}
