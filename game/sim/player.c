#include "player.h"

#include <foe/knight.h>

#include <assert.h>

static_assert(sizeof(player) == 56, "a player has no padding, since core hashes it");

const float player_swing_reach = 52;

/* In pixels and seconds. */
static const struct {
    float speed, radius, mass, grace_time;
    int tokens;
    float cooldowns[PLAYER_MOVE_COUNT];
    float swing_time, swing_arc, swing_damage, swing_knockback;
    float parry_time;
    float shot_speed, shot_radius, shot_range, shot_damage, shot_knockback, shot_noise;
    float dash_speed, dash_time;
} tuning = {
    .speed = 220,
    .radius = 12,
    .mass = 2,
    .grace_time = 1.5f,
    .tokens = 3,
    .cooldowns = {[PLAYER_SWING] = 0.55f, [PLAYER_SHOOT] = 0.3f, [PLAYER_DASH] = 0.8f},
    .swing_time = 0.1f,
    .swing_arc = 130,
    .swing_damage = 20,
    .swing_knockback = 380,
    .parry_time = 0.2f,
    .shot_speed = 620,
    .shot_radius = 4,
    .shot_range = 520,
    .shot_damage = 5,
    .shot_knockback = 60,
    .shot_noise = 260,
    .dash_speed = 680,
    .dash_time = 0.16f,
};

bool player_spawn(player *self, foe_world *world, foe_vec2 position)
{
    foe_actor_def def = foe_default_actor_def();
    def.spawn.position = foe_to_vec3(position);
    def.tokens = tuning.tokens;
    self->id = foe_spawn_actor(world, &def);
    return self->id && foe_size_body(world, self->id, tuning.radius, tuning.mass) == FOE_OK;
}

void player_revive(player *self, foe_world *world, foe_vec2 position)
{
    foe_revive(world, self->id);
    foe_place_body(world, self->id, position, foe_xy(0, 0));
    self->grace_ticks = foe_ticks(world, tuning.grace_time);
}

/* Returns whether the timer has just run out. */
static bool count_down(uint32_t *ticks)
{
    return *ticks > 0 && --*ticks == 0;
}

static bool starts(player *self, const foe_world *world, player_move move, bool is_wanted)
{
    if (!is_wanted || self->cooldowns[move] > 0 || self->dash_ticks > 0 || self->swing_ticks > 0)
        return false;
    self->cooldowns[move] = foe_ticks(world, tuning.cooldowns[move]);
    self->uses[move]++;
    return true;
}

static void swing(player *self, foe_world *world)
{
    foe_aim_strike(world, self->id,
                   &(foe_strike_def){.shape = FOE_SHAPE_ARC,
                                     .reach = player_swing_reach,
                                     .angle = tuning.swing_arc,
                                     .damage = tuning.swing_damage,
                                     .knockback = tuning.swing_knockback});
    foe_open_strike(world, self->id);
    self->swing_ticks = foe_ticks(world, tuning.swing_time);
}

static void shoot(foe_world *world, const foe_body *body)
{
    foe_fire_shot(world, &(foe_shot){.owner = body->id,
                                     .position = body->position,
                                     .velocity = foe_scale(body->facing, tuning.shot_speed),
                                     .radius = tuning.shot_radius,
                                     .range = tuning.shot_range,
                                     .damage = tuning.shot_damage,
                                     .knockback = tuning.shot_knockback});
    foe_make_noise(world, body->id, body->position, tuning.shot_noise);
}

/* The first moments of a swing turn aside the blow of a knight in front of the player. */
static bool is_parrying(const player *self, foe_world *world, const foe_body *body)
{
    const uint32_t since_swing =
        foe_ticks(world, tuning.cooldowns[PLAYER_SWING]) - self->cooldowns[PLAYER_SWING];
    if (since_swing >= foe_ticks(world, tuning.parry_time))
        return false;
    foe_query query = foe_query_hostiles(world, body->team, body->position, player_swing_reach);
    for (const foe_body *other; (other = foe_next_body(&query));)
        if (foe_brain_settings(foe_find(world, other->id), &foe_knight_brain) &&
            foe_attack_of(foe_find(world, other->id)).aim_locked &&
            foe_get_strike(world, other->id) &&
            foe_dot(foe_subtract(other->position, body->position), body->facing) > 0)
            return true;
    return false;
}

static void run_timers(player *self, foe_world *world)
{
    for (int move = 0; move < PLAYER_MOVE_COUNT; move++)
        count_down(&self->cooldowns[move]);
    count_down(&self->dash_ticks);
    count_down(&self->grace_ticks);
    if (count_down(&self->swing_ticks))
        foe_close_strike(world, self->id);
}

void player_act(player *self, foe_world *world, const player_input *input)
{
    run_timers(self, world);
    if (!foe_is_alive(world, self->id))
        return;
    const foe_body *body = foe_get_body(world, self->id);
    foe_face_body(world, self->id, foe_subtract(input->aim, body->position));
    foe_drive_body(world, self->id, foe_scale(foe_limit(input->move, 1), tuning.speed));

    if (starts(self, world, PLAYER_DASH, input->dash)) {
        self->dash_direction = foe_normalize(input->move, body->facing);
        self->dash_ticks = foe_ticks(world, tuning.dash_time);
    }
    if (starts(self, world, PLAYER_SWING, input->swing))
        swing(self, world);
    if (starts(self, world, PLAYER_SHOOT, input->shoot))
        shoot(world, body);

    if (self->dash_ticks > 0)
        foe_dash_body(world, self->id, foe_scale(self->dash_direction, tuning.dash_speed));
    foe_set_invulnerable(world, self->id,
                         self->dash_ticks > 0 || self->grace_ticks > 0 ||
                             is_parrying(self, world, body));
}
