/*
 * Facts are what an enemy knows now. Stock events update them as they are delivered, so a fake
 * event is as good as a real one, and a brain that was busy when something happened finds it here.
 */
#ifndef FOE_FACTS_H
#define FOE_FACTS_H

#include <foe/types.h>

FOE_BEGIN_C

typedef struct foe_facts {
    foe_id target;          /* kept after it is lost, until a search for it finishes */
    float target_distance;  /* as last reported; FLT_MAX before any report */
    float awareness;        /* from 0 (nothing noticed) to 1 (target acquired) */
    uint16_t allies_near;   /* as last reported */
    uint16_t minions;       /* living actors that this one owns */
    bool target_visible;    /* from TARGET_ACQUIRED until TARGET_LOST */
    bool line_of_sight;     /* nothing is in the way at this moment */
    bool target_in_range;   /* of at least one attack, with a line of sight */
    bool target_near;       /* from TARGET_NEAR until TARGET_FAR */
    bool target_health_low; /* at or below the target's low_health */
    bool attack_ready;      /* a request for Attack will not be refused */
    bool waiting_for_token; /* an attack lacks only a token */
    bool has_lead;          /* foe_lead_of is worth a search */
    bool health_low;        /* at or below its own low_health */
} foe_facts;

/* Borrowed, as the enemy is, and always current. Never null: a null enemy knows nothing. */
const foe_facts *foe_facts_of(const foe_enemy *enemy);

/* Where the target was last seen, or the last noise or call came from. */
foe_vec3 foe_lead_of(const foe_enemy *enemy);

/* Gives the enemy a place to go to, and sets has_lead. */
foe_result foe_set_lead(foe_enemy *self, foe_vec3 point);

/* Clears has_lead, for a brain that will not look into it. */
foe_result foe_drop_lead(foe_enemy *self);

/* Its own and its target's health, from 0 to 1. With no target, that one is 1. */
float foe_health_share_of(const foe_enemy *enemy);
float foe_target_health_share_of(const foe_enemy *enemy);

/*
 * Makes any actor the target, by posting TARGET_ACQUIRED, and has the senses keep to it whether
 * they see it or not. The pin ends when that target is lost or replaced, or on pinning FOE_NO_ID.
 */
foe_result foe_pin_target(foe_enemy *self, foe_id target);
bool foe_is_target_pinned(const foe_enemy *enemy);

/* What the senses, or the game, measured of an enemy's target. */
typedef struct foe_sighting {
    float distance;
    foe_vec3 point; /* becomes the lead */
    bool blocked;   /* there is no line of sight, which puts the target out of every range */
    foe_id target;  /* if set and not blocked, this is acquired, unless it is the visible target
                       already */
} foe_sighting;

/* These update facts at once. A sighting raises the range and line events that follow from it. The
 * dead see nothing. */
foe_result foe_report_sighting(foe_world *world, foe_id id, foe_sighting sighting);
foe_result foe_report_awareness(foe_world *world, foe_id id, float awareness);
foe_result foe_report_allies(foe_world *world, foe_id id, int count);

/*
 * Makes the facts so, without the events that would have led to them, as a test or a debugger does.
 * Core still works out `attack_ready`: setting it ends the cooldowns and puts a visible target in
 * range. `minions` and `waiting_for_token` follow from other actors, and are not read.
 */
foe_result foe_set_facts(foe_world *world, foe_id id, const foe_facts *facts);

typedef enum foe_relation {
    FOE_RELATION_NONE, /* the enemy itself, or an actor that is dead or gone */
    FOE_RELATION_ALLY,
    FOE_RELATION_HOSTILE
} foe_relation;

/* What another actor, such as an event's source, is to the enemy. Either kind can be pinned. */
foe_relation foe_relation_to(const foe_enemy *enemy, foe_id other);

FOE_END_C

#endif
