/* What the strikes system keeps for each actor, and the geometry that it needs. */
#ifndef FOE_ATTACK_STRIKES_H
#define FOE_ATTACK_STRIKES_H

#include <foe/strikes.h>

/* A strike that has hurt this many stops testing until it repeats, so that none is hurt twice. */
enum { FOE_REMEMBERED_VICTIMS = 6 };

typedef struct foe_striker {
    foe_id owner;
    foe_strike strike;
    foe_vec2 tested_from; /* where a launched body was at its last hit test */
    float speed;          /* of a launched body */
    foe_entry entry;      /* of the attack that it was aimed in, or 0 */
    uint32_t tested_at;   /* when its victims were last forgotten */
    uint32_t victims[FOE_REMEMBERED_VICTIMS];
    uint8_t victim_count;
    bool is_open, is_tested, has_touched;
} foe_striker;

foe_result foe_strikes_add(foe_world *world);

static inline foe_vec2 foe_strike_end(const foe_strike *strike)
{
    return foe_along(strike->origin, strike->direction, strike->length);
}

/* Points the strike at the enemy's target, if it has one in sight, and turns its body that way. */
void foe_strike_take_aim(foe_world *world, const foe_body *body, foe_strike *strike);

/* Moves the strike with its body, and cuts it short at a wall. */
void foe_strike_follow_body(const foe_world *world, const foe_body *body, foe_strike *strike);

/* The part of a strike that one hit test covers: all within `radius` of a segment, or an arc. */
typedef struct foe_sweep {
    foe_vec2 from, to;
    float radius;
} foe_sweep;

bool foe_strike_touches(const foe_world *world, const foe_strike *strike, const foe_sweep *sweep,
                        const foe_body *victim);

#endif
