#include "player.h"

#include "cues.h"

#include <assert.h>

static_assert(sizeof(player) == 88, "a player has no padding, since core hashes it");

const player_tuning player_feel = {
    .speed = 220,
    .sneak_speed = 105,
    .radius = 12,
    .mass = 2,
    .grace_time = 2,
    .tokens = 3,
    .cooldowns =
        {[PLAYER_SWING] = 0.5f, [PLAYER_SHOOT] = 0.3f, [PLAYER_DASH] = 0.8f, [PLAYER_THROW] = 1.2f},
    .step_time = 0.3f,
    .step_noise = 120,
    .swing_reach = 52,
    .swing_time = 0.1f,
    .swing_arc = 130,
    .swing_damage = 20,
    .swing_knockback = 380,
    .parry_time = 0.18f,
    .shot_speed = 620,
    .shot_radius = 4,
    .shot_range = 520,
    .shot_damage = 5,
    .shot_knockback = 60,
    .shot_noise = 260,
    .dash_speed = 680,
    .dash_time = 0.16f,
    .stone_range = 320,
    .stone_time = 0.5f,
    .stone_noise = 210,
};

bool player_spawn(player *self, foe_world *world, foe_vec2 position, float health)
{
    foe_actor_def def = foe_default_actor_def();
    def.spawn.position = foe_to_vec3(position);
    def.health = health;
    def.tokens = player_feel.tokens;
    self->id = foe_spawn_actor(world, &def);
    self->swing_ticks = self->dash_ticks = self->stone_ticks = self->grace_ticks = 0;
    return self->id &&
           foe_size_body(world, self->id, player_feel.radius, player_feel.mass) == FOE_OK;
}

void player_revive(player *self, foe_world *world, foe_vec2 position)
{
    foe_revive(world, self->id);
    foe_place_body(world, self->id, position, foe_xy(0, 0));
    self->grace_ticks = foe_ticks(world, player_feel.grace_time);
}

/* Returns whether the timer has just run out. */
static bool count_down(uint32_t *ticks)
{
    return *ticks > 0 && --*ticks == 0;
}

/* A dash can cut a swing short, and nothing can cut a dash short. */
static bool starts(player *self, const foe_world *world, const player_input *input,
                   player_move move)
{
    const bool is_busy = self->dash_ticks > 0 || (self->swing_ticks > 0 && move != PLAYER_DASH);
    const bool is_barred = self->is_unarmed && (move == PLAYER_SWING || move == PLAYER_SHOOT);
    if (!input->wants[move] || self->cooldowns[move] > 0 || is_busy || is_barred)
        return false;
    self->cooldowns[move] = foe_ticks(world, player_feel.cooldowns[move]);
    self->uses[move]++;
    return true;
}

bool player_can_parry(foe_world *world, const foe_body *hero, const foe_body *enemy)
{
    const foe_strike *strike = foe_get_strike(world, enemy->id);
    const foe_attack_status attack = foe_attack_of(foe_find(world, enemy->id));
    return strike && strike->def.shape == FOE_SHAPE_ARC && strike->def.angle < 360 &&
           attack.phase == FOE_PHASE_WINDUP &&
           attack.def->windup * (1 - attack.progress) <= player_feel.parry_time &&
           foe_distance(hero->position, enemy->position) <= strike->def.reach + hero->radius &&
           foe_dot(foe_subtract(hero->position, enemy->position), strike->direction) > 0;
}

static void parry(foe_world *world, const foe_body *body)
{
    foe_query query =
        foe_query_hostiles(world, body->team, body->position, player_feel.swing_reach);
    for (const foe_body *enemy; (enemy = foe_next_body(&query));) {
        if (foe_dot(foe_subtract(enemy->position, body->position), body->facing) > 0 &&
            player_can_parry(world, body, enemy)) {
            foe_post(world, enemy->id,
                     (foe_event){.type = FOE_EVENT_STAGGERED, .source = body->id});
            cue(world, body->id, &cue_parried, foe_between(body->position, enemy->position, 0.5f));
        }
    }
}

static void swing(player *self, foe_world *world, const foe_body *body)
{
    parry(world, body);
    foe_aim_strike(world, self->id,
                   &(foe_strike_def){.shape = FOE_SHAPE_ARC,
                                     .reach = player_feel.swing_reach,
                                     .angle = player_feel.swing_arc,
                                     .damage = player_feel.swing_damage,
                                     .knockback = player_feel.swing_knockback});
    foe_open_strike(world, self->id);
    self->swing_ticks = foe_ticks(world, player_feel.swing_time);
    cue(world, self->id, &cue_swung, body->position);
}

static void shoot(foe_world *world, const foe_body *body)
{
    foe_fire_shot(world, &(foe_shot){.owner = body->id,
                                     .position = body->position,
                                     .velocity = foe_scale(body->facing, player_feel.shot_speed),
                                     .radius = player_feel.shot_radius,
                                     .range = player_feel.shot_range,
                                     .damage = player_feel.shot_damage,
                                     .knockback = player_feel.shot_knockback});
    foe_make_noise(world, body->id, body->position, player_feel.shot_noise);
}

static void dash(player *self, foe_world *world, const foe_body *body, foe_vec2 move)
{
    self->dash_direction = foe_normalize(move, body->facing);
    self->dash_ticks = foe_ticks(world, player_feel.dash_time);
    cue(world, self->id, &cue_dashed, body->position);
}

/* A stone flies over walls, and lands on the floor nearest to where it was aimed. */
static void throw_stone(player *self, foe_world *world, const foe_body *body, foe_vec2 aim)
{
    const foe_vec2 flight = foe_limit(foe_subtract(aim, body->position), player_feel.stone_range);
    self->stone_from = body->position;
    self->stone_to = foe_find_room(world, foe_add(body->position, flight), body->radius);
    self->stone_ticks = foe_ticks(world, player_feel.stone_time);
    cue(world, self->id, &cue_threw, body->position);
}

static void walk(player *self, foe_world *world, const foe_body *body, const player_input *input)
{
    const float speed = input->sneak ? player_feel.sneak_speed : player_feel.speed;
    foe_face_body(world, self->id, foe_subtract(input->aim, body->position));
    foe_drive_body(world, self->id, foe_scale(foe_limit(input->move, 1), speed));
    self->is_sneaking = input->sneak;

    const bool is_loud = foe_length(body->drive) > player_feel.sneak_speed + 1;
    if ((is_loud || self->dash_ticks > 0) && self->step_ticks == 0 && !self->is_invisible) {
        self->step_ticks = foe_ticks(world, player_feel.step_time);
        foe_make_noise(world, self->id, body->position, player_feel.step_noise);
    }
}

static void run_timers(player *self, foe_world *world)
{
    for (int move = 0; move < PLAYER_MOVE_COUNT; move++)
        count_down(&self->cooldowns[move]);
    count_down(&self->dash_ticks);
    count_down(&self->step_ticks);
    count_down(&self->grace_ticks);
    if (count_down(&self->swing_ticks))
        foe_close_strike(world, self->id);
    if (count_down(&self->stone_ticks))
        foe_make_noise(world, FOE_NO_ID, self->stone_to, player_feel.stone_noise);
}

void player_act(player *self, foe_world *world, const player_input *input)
{
    run_timers(self, world);
    if (!foe_is_alive(world, self->id))
        return;

    const foe_body *body = foe_get_body(world, self->id);
    walk(self, world, body, input);
    if (starts(self, world, input, PLAYER_DASH))
        dash(self, world, body, input->move);
    if (starts(self, world, input, PLAYER_SWING))
        swing(self, world, body);
    if (starts(self, world, input, PLAYER_SHOOT))
        shoot(world, body);
    if (starts(self, world, input, PLAYER_THROW))
        throw_stone(self, world, body, input->aim);

    if (self->dash_ticks > 0)
        foe_dash_body(world, self->id, foe_scale(self->dash_direction, player_feel.dash_speed));
    foe_set_hidden(world, self->id, self->is_invisible);
    foe_set_invulnerable(world, self->id,
                         self->is_invulnerable || self->dash_ticks > 0 || self->grace_ticks > 0);
}
