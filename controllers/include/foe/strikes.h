/*
 * A strike is the area that an attack threatens. An attack controller aims it during the wind-up,
 * when a game can draw it as a warning; opens it, so that it hurts; and closes it. Until the aim
 * locks it follows the target. It hurts each victim once, and never through a wall. A strike
 * that outlives the attack that aimed it is dropped before the next hit test.
 *
 * An actor with no brain can strike too, along the way that its body faces. Without the stock
 * systems these calls return FOE_UNCHANGED.
 */
#ifndef FOE_STRIKES_H
#define FOE_STRIKES_H

#include <foe/space.h>

FOE_BEGIN_C

extern const foe_system foe_strikes_system;

typedef enum foe_shape {
    FOE_SHAPE_NONE,
    FOE_SHAPE_ARC,  /* the part of a circle of radius `reach` that is `angle` wide */
    FOE_SHAPE_LANE, /* a strip `radius` to each side, for `reach` or up to a wall */
    FOE_SHAPE_DISC  /* a circle of `radius` at the target, within `reach` and short of a wall */
} foe_shape;

typedef struct foe_strike_def {
    foe_shape shape;
    float reach;
    float radius;
    float angle; /* degrees */
    float damage;
    float knockback;
    float repeat; /* seconds after which an open strike hurts its victims again; 0 for never */
    float lead;   /* aims where a shot of this speed would meet the target; 0 aims straight */
    bool staggers;
    bool hurts_allies; /* without this, the only ally that it hurts is the enemy's own target */
    bool carries;  /* foe_launch_strike will carry the body along it, so walls must let it pass */
    bool harmless; /* only for aiming: it is never tested, and cannot miss */
} foe_strike_def;

typedef struct foe_strike {
    foe_strike_def def;
    foe_vec2 origin;
    foe_vec2 direction;
    float length; /* from the origin to the end of a lane, or to the middle of a disc */
} foe_strike;

/* Replaces the actor's strike with one that is aimed, but not yet open. */
foe_result foe_aim_strike(foe_world *world, foe_id id, const foe_strike_def *def);

/* Carries the body to the strike's far end at that speed. A lane then hurts only what it passes. */
foe_result foe_launch_strike(foe_world *world, foe_id id, float speed);

foe_result foe_open_strike(foe_world *world, foe_id id);

/* Ends it. One that has had no hit test gets one now, and one that touched nobody has missed. */
foe_result foe_close_strike(foe_world *world, foe_id id);

/* Ends it with no further hit test. */
foe_result foe_drop_strike(foe_world *world, foe_id id);

/* The actor's strike, or null. It lasts until the next step, or the next foe_aim_strike. */
const foe_strike *foe_get_strike(const foe_world *world, foe_id id);
bool foe_is_strike_open(const foe_world *world, foe_id id);

FOE_END_C

#endif
