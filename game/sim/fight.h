/* One fight in the arena: a world, a scene, the player, and the rules that say when it is over. */
#ifndef FOE_SIM_FIGHT_H
#define FOE_SIM_FIGHT_H

#include "player.h"
#include "roster.h"
#include "scene.h"
#include "tally.h"

enum { FIGHT_CORPSE_SECONDS = 6 };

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
    uint32_t trace_capacity;
    foe_error_callback *on_error;
    void *context;
} fight_def;

typedef enum fight_outcome { FIGHT_RUNNING, FIGHT_WON, FIGHT_LOST } fight_outcome;

/* Part of the simulation, in memory that core hands out. */
typedef struct fight_state {
    player player;
    uint64_t dice;
    fight_outcome outcome;
    uint32_t ended_at; /* the tick of that outcome */
    uint32_t kills;
    uint32_t deaths; /* of the player */
} fight_state;

/* What drawing needs to know of an actor's recent past. It is no part of the simulation. */
typedef struct fight_trail {
    foe_id id;
    foe_vec2 position; /* before the latest step */
    uint32_t hurt_at;  /* a tick, or 0 */
} fight_trail;

typedef struct fight {
    foe_world *world;
    scene scene;
    roster roster;
    tally tally;
    fight_state *state;
    fight_trail *trails; /* by slot */
    player_input input;  /* for the next step; set it before each */
} fight;

/* Null on failure, with the errors given to def->on_error. */
fight *fight_create(const fight_def *def);
void fight_destroy(fight *self);

/* Spawns an enemy that has the player as its target. */
foe_id fight_spawn_at(fight *self, foe_archetype_id archetype, foe_vec2 position);

/* The player's body, which lasts as long as the fight. */
const foe_body *fight_player(const fight *self);

#endif
