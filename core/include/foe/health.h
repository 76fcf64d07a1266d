/*
 * Hurting and healing are core's. A hit passes through the victim's defence controller, if it has
 * one, then lowers its health and raises DAMAGED, HEALTH_LOW, STAGGERED and DIED as they apply.
 * A game that owns health posts those events itself instead.
 */
#ifndef FOE_HEALTH_H
#define FOE_HEALTH_H

#include <foe/types.h>

FOE_BEGIN_C

#define FOE_MAX_HEALTH 1e9f

typedef struct foe_hit {
    float amount;
    foe_id source;      /* is told ATTACK_HIT or ATTACK_BLOCKED */
    const char *attack; /* the name of one of an archetype's attacks, or null */
    foe_vec3 point;
    foe_vec3 direction;
    int32_t tag;
    bool staggers; /* whatever the victim's poise */
} foe_hit;

/* Health changes at once. An enemy whose health runs out is given DIED, and is dead once it enters
 * Dead. A brain that goes elsewhere instead lives on at 0 health, until the next hit. */
foe_result foe_hurt(foe_world *world, foe_id id, foe_hit hit);
foe_result foe_heal(foe_world *world, foe_id id, float amount);

/* Sets health, up to the maximum, with no event but HEALTH_LOW or its reverse. It never kills. */
foe_result foe_set_health(foe_world *world, foe_id id, float health);

/* Starts a new life for a dead actor: full health, no facts, fresh memory, Idle and SPAWNED. It
 * stays the archetype that it died as. */
foe_result foe_revive(foe_world *world, foe_id id);

/* While this is on, every hit is blocked. */
foe_result foe_set_invulnerable(foe_world *world, foe_id id, bool invulnerable);

typedef struct foe_health {
    float current, max;
} foe_health;

/* Zero for a stale id. */
foe_health foe_get_health(const foe_world *world, foe_id id);

/* Between a fatal hit and the delivery of its DIED an actor is neither; nor is a stale id. */
bool foe_is_alive(const foe_world *world, foe_id id);
bool foe_is_dead(const foe_world *world, foe_id id);

FOE_END_C

#endif
