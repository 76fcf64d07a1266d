/* The player: an actor with no brain, which a person or the bot moves through the same input. */
#ifndef FOE_SIM_PLAYER_H
#define FOE_SIM_PLAYER_H

#include <foe/controllers.h>

typedef struct player_input {
    foe_vec2 move; /* no longer than 1 */
    foe_vec2 aim;  /* a place in the arena */
    bool swing, shoot, dash;
} player_input;

typedef enum player_move { PLAYER_SWING, PLAYER_SHOOT, PLAYER_DASH, PLAYER_MOVE_COUNT } player_move;

/* Part of the simulation, in memory that core hands out. */
typedef struct player {
    foe_id id;
    foe_vec2 dash_direction;
    uint32_t cooldowns[PLAYER_MOVE_COUNT]; /* ticks */
    uint32_t uses[PLAYER_MOVE_COUNT];
    uint32_t swing_ticks, dash_ticks; /* left to run */
    uint32_t grace_ticks;             /* of invulnerability, after coming back to life */
    uint32_t ticks_dead;
} player;

extern const float player_swing_reach;

bool player_spawn(player *self, foe_world *world, foe_vec2 position);

/* One tick. */
void player_act(player *self, foe_world *world, const player_input *input);

void player_revive(player *self, foe_world *world, foe_vec2 position);

#endif
