/* The player: an actor with no brain, which a person or the bot moves through the same input. */
#ifndef FOE_SIM_PLAYER_H
#define FOE_SIM_PLAYER_H

#include <foe/controllers.h>

typedef enum player_move {
    PLAYER_SWING,
    PLAYER_SHOOT,
    PLAYER_DASH,
    PLAYER_THROW,
    PLAYER_MOVE_COUNT
} player_move;

typedef struct player_input {
    foe_vec2 move; /* no longer than 1 */
    foe_vec2 aim;  /* a place in the arena */
    bool wants[PLAYER_MOVE_COUNT];
    bool sneak;
} player_input;

/* Part of the simulation, in memory that core hands out. */
typedef struct player {
    foe_id id;
    foe_vec2 dash_direction;
    foe_vec2 stone_from, stone_to;
    uint32_t cooldowns[PLAYER_MOVE_COUNT]; /* ticks */
    uint32_t uses[PLAYER_MOVE_COUNT];
    uint32_t swing_ticks, dash_ticks, stone_ticks, step_ticks; /* left to run */
    uint32_t grace_ticks; /* of invulnerability, after coming back to life */
    bool is_sneaking, is_unarmed, is_invulnerable, is_invisible;
} player;

/* In pixels, seconds and degrees. */
typedef struct player_tuning {
    float speed, sneak_speed, radius, mass, grace_time;
    int tokens;
    float cooldowns[PLAYER_MOVE_COUNT];
    float step_time, step_noise;
    float swing_reach, swing_time, swing_arc, swing_damage, swing_knockback, parry_time;
    float shot_speed, shot_radius, shot_range, shot_damage, shot_knockback, shot_noise;
    float dash_speed, dash_time;
    float stone_range, stone_time, stone_noise;
} player_tuning;

extern const player_tuning player_feel;

/* Gives it a new body. Its counts of uses, and what it is and is not, carry over. */
bool player_spawn(player *self, foe_world *world, foe_vec2 position, float health);

/* One tick. */
void player_act(player *self, foe_world *world, const player_input *input);

void player_revive(player *self, foe_world *world, foe_vec2 position);

/* Whether the enemy is about to land a blow that a swing toward it would turn aside now. */
bool player_can_parry(foe_world *world, const foe_body *hero, const foe_body *enemy);

#endif
