/* Where a strike lies, and whom it touches. */
#include "strikes.h"

/* A lane ends this share of its body's radius short of a wall, so that its end is in the open. */
static const float WALL_GAP = 0.01f;

/* Refining the time of flight this often is exact enough for a target slower than the shot. */
enum { LEADING_ROUNDS = 4 };

static foe_vec2 meeting_point(foe_vec2 from, const foe_body *target, float speed, float reach)
{
    foe_vec2 point = target->position;
    for (int round = 0; speed > 0 && round < LEADING_ROUNDS; round++) {
        const float seconds = foe_min(foe_distance(from, point), reach) / speed;
        point = foe_along(target->position, target->velocity, seconds);
    }
    return point;
}

/* How much of `length` is open, along the strike's direction. */
static float open_length(const foe_world *world, const foe_body *body, const foe_strike *strike,
                         float length)
{
    const bool needs_room = strike->def.carries && !foe_is_flying(world, body->id);
    const float margin = needs_room ? body->radius : body->radius * WALL_GAP;
    const foe_vec2 end = foe_along(strike->origin, strike->direction, length + margin);
    const float share = foe_cast_strip(world, strike->origin, end, needs_room ? body->radius : 0);
    return share == 1 ? length : foe_max(share * (length + margin) - margin, 0);
}

void foe_strike_take_aim(foe_world *world, const foe_body *body, foe_strike *strike)
{
    const foe_facts *facts = foe_facts_of(foe_find(world, body->id));
    const foe_body *target = facts->target_visible ? foe_get_body(world, facts->target) : NULL;
    float distance = strike->def.reach;
    strike->origin = body->position;
    strike->direction = body->facing;
    if (target) {
        const foe_vec2 point =
            meeting_point(body->position, target, strike->def.lead, strike->def.reach);
        distance = foe_min(distance, foe_distance(body->position, point));
        strike->direction = foe_normalize(foe_subtract(point, body->position), body->facing);
        foe_face_body(world, body->id, strike->direction);
    }
    if (strike->def.shape == FOE_SHAPE_DISC)
        strike->length = open_length(world, body, strike, distance);
}

void foe_strike_follow_body(const foe_world *world, const foe_body *body, foe_strike *strike)
{
    if (strike->def.shape == FOE_SHAPE_DISC)
        return;
    strike->origin = body->position;
    if (strike->def.shape == FOE_SHAPE_LANE)
        strike->length = open_length(world, body, strike, strike->def.reach);
}

/* For a victim within the arc's reach: its centre is inside the angle, or it overlaps an edge. */
static bool is_within_angle(const foe_strike *strike, const foe_body *victim)
{
    const foe_vec2 offset = foe_subtract(victim->position, strike->origin);
    foe_vec2 half = foe_direction(strike->def.angle / 2);
    if (strike->def.angle >= 360 ||
        foe_dot(offset, strike->direction) >= half.x * foe_length(offset))
        return true;
    if (foe_dot(offset, foe_across(strike->direction)) < 0)
        half.y = -half.y;
    const foe_vec2 tip =
        foe_along(strike->origin, foe_rotate(strike->direction, half), strike->def.reach);
    const foe_vec2 on_edge = foe_nearest_on_segment(strike->origin, tip, victim->position);
    return foe_distance(on_edge, victim->position) <= victim->radius;
}

bool foe_strike_touches(const foe_world *world, const foe_strike *strike, const foe_sweep *sweep,
                        const foe_body *victim)
{
    const foe_vec2 nearest = foe_nearest_on_segment(sweep->from, sweep->to, victim->position);
    return foe_distance(nearest, victim->position) <= sweep->radius + victim->radius &&
           (strike->def.shape != FOE_SHAPE_ARC || is_within_angle(strike, victim)) &&
           foe_cast_ray(world, nearest, victim->position) == 1;
}
