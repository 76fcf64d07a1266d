/*
 * An actor is anything with a team, health and a pool of tokens: a player, a decoy, an enemy. An
 * enemy is an actor with a brain. Actors live in slots that never move and are not reused within a
 * step.
 */
#ifndef FOE_ACTOR_H
#define FOE_ACTOR_H

#include <foe/types.h>

FOE_BEGIN_C

/* All of this is set before the first enter. Core only hands the places and route to systems. */
typedef struct foe_spawn_def {
    foe_vec3 position;
    foe_vec3 facing;
    foe_vec3 home; /* where it returns to, if has_home; otherwise that is `position` */
    bool has_home;
    foe_team team;  /* 1 by default */
    uint32_t route; /* 0 for none */
    foe_id owner;   /* counts it among its minions, and hears of its death */
    uint64_t user;  /* yours, for the game's own entity */
} foe_spawn_def;

foe_spawn_def foe_default_spawn_def(void);

/* The enemy enters Idle at once, and hears SPAWNED first. FOE_NO_ID on failure. */
foe_id foe_spawn(foe_world *world, foe_archetype_id archetype);
foe_id foe_spawn_with(foe_world *world, foe_archetype_id archetype, const foe_spawn_def *def);

/* An actor with no brain. The numbers mean what they do in an archetype. */
typedef struct foe_actor_def {
    foe_spawn_def spawn; /* on team 0 by default */
    float health;
    float low_health;
    int tokens;
} foe_actor_def;

foe_actor_def foe_default_actor_def(void);
foe_id foe_spawn_actor(foe_world *world, const foe_actor_def *def);

/* Exits the running state and removes the actor, at once. Controllers may not call this. */
foe_result foe_despawn(foe_world *world, foe_id id);

bool foe_exists(const foe_world *world, foe_id id);

/* The enemy with that id; null if the id is stale or the actor has no brain. */
foe_enemy *foe_find(foe_world *world, foe_id id);

/* FOE_NO_ID once the enemy has been despawned. */
foe_id foe_id_of(const foe_enemy *enemy);

/* Walks all actors in slot order: start with FOE_NO_ID, and stop when it comes back. */
foe_id foe_next_actor(const foe_world *world, foe_id after);

/* Zero for a stale id. */
foe_team foe_get_team(const foe_world *world, foe_id id);
foe_id foe_get_owner(const foe_world *world, foe_id id);
uint64_t foe_get_user(const foe_world *world, foe_id id);

FOE_END_C

#endif
