/*
 * One fight in the arena: a world, a scene, the player and the rules. Only two things change it
 * from outside: the input of each step, and pokes.
 */
#ifndef FOE_SIM_FIGHT_H
#define FOE_SIM_FIGHT_H

#include "player.h"
#include "roster.h"
#include "scene.h"
#include "tally.h"

enum { FIGHT_TICK_RATE = 60, FIGHT_CORPSE_SECONDS = 6 };

/* Enemies to add near the player, and aware of it. */
typedef struct fight_extra {
    const char *archetype;
    int count;
} fight_extra;

/* What a fight is made from. All of it must outlive the fight. */
typedef struct fight_def {
    const foe_document *scene;
    roster_sources enemies;
    const fight_extra *extras;
    size_t extra_count;
    uint64_t seed;
    bool is_traced;
    foe_error_callback *on_error;
    void *context;
} fight_def;

/* The last two are final. The two before them pass after a moment. */
typedef enum fight_phase {
    FIGHT_RUNNING,
    FIGHT_LIFE_LOST,
    FIGHT_LEVEL_OVER,
    FIGHT_WON,
    FIGHT_LOST
} fight_phase;

/* Part of the simulation, in memory that core hands out. Times are ticks of the world's clock. */
typedef struct fight_state {
    player player;
    uint64_t dice;
    foe_id lure;
    foe_vec2 last_free_place; /* of the player, outside any cage */
    fight_phase phase;
    uint32_t phase_began, level_began;
    uint32_t wave_due; /* 0 unless a wave has been called */
    uint32_t level, wave;
    uint32_t lives, score, kills, deaths;
    uint32_t opponents, hunters; /* alive now; and of those, after the player */
    uint32_t prizes, all_prizes; /* pellets and treasure: left, and at the start of the level */
    uint64_t pokes;
} fight_state;

typedef struct fight {
    foe_world *world;
    scene scene;
    roster roster;
    tally tally;
    fight_state *state;
    uint8_t *tiles;     /* also part of the simulation: what lies on each, other than a wall */
    player_input input; /* of the latest step */
} fight;

/* Its first events have yet to be delivered. Null on failure, with the errors reported. */
fight *fight_create(const fight_def *def);
void fight_destroy(fight *self);

void fight_step(fight *self, const player_input *input);

/* The player's body, until the next step. */
const foe_body *fight_player(const fight *self);

static inline const level *fight_level(const fight *self)
{
    return &self->scene.levels[self->state->level];
}

static inline bool fight_is_over(const fight *self)
{
    return self->state->phase >= FIGHT_WON;
}

static inline uint32_t fight_levels_cleared(const fight *self)
{
    const fight_phase phase = self->state->phase;
    return self->state->level + (phase == FIGHT_LEVEL_OVER || phase == FIGHT_WON);
}

static inline float fight_seconds_since(const fight *self, uint32_t tick)
{
    return (float)(foe_world_tick(self->world) - tick) / FIGHT_TICK_RATE;
}

/* One of an enemy's `senses:`, by name. */
float fight_sense_of(const foe_enemy *enemy, const char *setting);

#endif
