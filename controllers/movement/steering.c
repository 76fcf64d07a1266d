/*
 * One enemy's order, one tick at a time. Planning casts rays and finds paths, so it happens only a
 * few times a second, on ticks that differ from one enemy to the next. In between, the enemy heads
 * for what it planned.
 */
#include "steering.h"

static const float KEEP_PLAN_SECONDS = 0.25f;
static const float GO_PLAN_SECONDS = 1;

/* An enemy has stalled if, in this long, it has come less than this share of its due. */
static const float PROGRESS_SECONDS = 0.5f;
static const float STALLED_SHARE = 0.2f;

/* In body radii: how near is at a point; the gap kept from a target; how far it looks ahead. */
static const float ARRIVAL_RADII = 0.25f;
static const float GAP_RADII = 0.15f;
static const float FEELER_RADII = 2.5f;

/* A stalled enemy this many radii from its point is there: others are standing on it. */
static const float CROWDED_RADII = 6;

enum { MAX_STALLS = 6, RETREAT_DIRECTIONS = 16 };

typedef struct walk {
    foe_world *world;
    const foe_body *body;
    foe_mover *mover;
    foe_vec2 goal;
    float distance; /* to the goal */
} walk;

static uint32_t next_planning_tick(const walk *self, float seconds)
{
    const uint32_t period = foe_ticks(self->world, seconds);
    return period - (foe_world_tick(self->world) + foe_slot_of(self->body->id)) % period;
}

static void turn_toward(const walk *self, foe_vec2 direction)
{
    const foe_vec2 facing = self->body->facing;
    const foe_vec2 wanted = foe_normalize(direction, facing);
    foe_vec2 turn = self->mover->turn;
    if (foe_dot(foe_across(facing), wanted) < 0)
        turn.y = -turn.y;
    foe_face_body(self->world, self->body->id,
                  foe_dot(facing, wanted) >= turn.x ? wanted : foe_rotate(facing, turn));
}

/* The velocity toward a point, slow enough to stop within `room`. */
static foe_vec2 head_for(const walk *self, foe_vec2 point, float room)
{
    const float braking = sqrtf(self->body->acceleration * foe_max(room, 0));
    const foe_vec2 direction =
        foe_normalize(foe_subtract(point, self->body->position), foe_xy(0, 0));
    const float per_tick = foe_max(room, 0) * (float)foe_world_def_of(self->world)->tick_rate;
    return foe_scale(direction, foe_min(self->mover->order.speed, foe_min(braking, per_tick)));
}

/* A fast body slows for a waypoint, or it would overshoot the corner there. */
static foe_vec2 head_for_waypoint(const walk *self)
{
    const foe_vec2 waypoint = self->mover->waypoint;
    return head_for(self, waypoint,
                    foe_distance(self->body->position, waypoint) + self->body->radius);
}

static bool is_at_waypoint(const walk *self)
{
    const float stride = self->mover->order.speed / (float)foe_world_def_of(self->world)->tick_rate;
    return foe_distance(self->body->position, self->mover->waypoint) <=
           foe_max(self->body->radius * 2 * ARRIVAL_RADII, stride);
}

/* A flier that has come up to its goal over a wall cannot see it from there, so it goes round. */
static void plan_landing(const walk *self, float margin)
{
    const foe_vec2 onward =
        foe_normalize(foe_subtract(self->goal, self->body->position), self->body->facing);
    const foe_vec2 beside = foe_along(self->goal, foe_add(onward, foe_across(onward)), margin);
    self->mover->gait = FOE_GAIT_DETOUR;
    self->mover->waypoint = foe_find_room(self->world, beside, self->body->radius);
}

/* Plans to come within `margin` of the goal. Returns false if there is no way. */
static bool plan_approach(const walk *self, float margin, bool is_shared)
{
    const foe_body *body = self->body;
    foe_mover *mover = self->mover;
    const float share = self->distance > margin ? 1 - margin / self->distance : 0;
    const foe_vec2 stop = foe_between(body->position, self->goal, share);
    mover->gait = FOE_GAIT_STRAIGHT;
    if (foe_is_flying(self->world, body->id)) {
        if (!mover->has_line && self->distance < 2 * margin)
            plan_landing(self, margin);
        return true;
    }
    if (mover->has_line && foe_cast_strip(self->world, body->position, stop, body->radius) == 1)
        return true;

    const foe_way way =
        is_shared ? foe_follow_field(self->world, body->position, self->goal, body->radius)
                  : foe_find_way(self->world, body->position, self->goal, body->radius);
    if (way.exists && way.length > 0) {
        mover->gait = FOE_GAIT_DETOUR;
        mover->waypoint = way.waypoint;
    }
    return way.exists;
}

static void end_go(const walk *self, bool is_cut_off)
{
    const float pause = self->mover->order.pause;
    foe_steer(self->world, self->body->id, (foe_order){.kind = FOE_ORDER_STAND});
    self->mover->is_cut_off = is_cut_off;
    foe_wake_controller(self->world, self->body->id, FOE_ROLE_MOVEMENT, pause);
}

/* Counts the checks in a row at which the enemy had hardly moved. */
static void check_progress(const walk *self)
{
    foe_mover *mover = self->mover;
    if (++mover->ticks_since_check < foe_ticks(self->world, PROGRESS_SECONDS))
        return;
    const float due = mover->order.speed * PROGRESS_SECONDS;
    const bool has_stalled =
        foe_distance(mover->checkpoint, self->body->position) < due * STALLED_SHARE;
    mover->stalls = has_stalled ? (uint16_t)(mover->stalls + 1) : 0;
    mover->checkpoint = self->body->position;
    mover->ticks_since_check = 0;
}

static void go(const walk *self)
{
    foe_mover *mover = self->mover;
    const float radius = self->body->radius;
    check_progress(self);
    const bool is_crowded = mover->stalls > 0 && mover->gait == FOE_GAIT_STRAIGHT &&
                            self->distance < radius * CROWDED_RADII;
    if (self->distance <= radius * ARRIVAL_RADII || is_crowded || mover->stalls == MAX_STALLS) {
        end_go(self, !is_crowded && mover->stalls == MAX_STALLS);
        return;
    }

    if (mover->ticks_to_plan == 0 || (mover->gait == FOE_GAIT_DETOUR && is_at_waypoint(self))) {
        mover->ticks_to_plan = next_planning_tick(self, GO_PLAN_SECONDS);
        mover->has_line = foe_cast_ray(self->world, self->body->position, self->goal) == 1;
        if (!plan_approach(self, 0, false)) {
            end_go(self, true);
            return;
        }
    }
    mover->ticks_to_plan--;
    const foe_vec2 drive = mover->gait == FOE_GAIT_DETOUR
                               ? head_for_waypoint(self)
                               : head_for(self, self->goal, self->distance);
    foe_drive_body(self->world, self->body->id, drive);
    turn_toward(self, drive);
}

/* How good a place is to back away to, by running in that direction. */
static float retreat_score(const walk *self, foe_vec2 direction, foe_vec2 place)
{
    const foe_body *body = self->body;
    const foe_order *order = &self->mover->order;
    const foe_vec2 away = foe_normalize(foe_subtract(body->position, self->goal), direction);
    const foe_vec2 course = foe_normalize(body->velocity, away);
    const bool loses_line =
        order->kind == FOE_ORDER_KEEP && foe_cast_ray(self->world, place, self->goal) < 1;

    /* Keeping to its course counts for a little, so that it does not dither in a corner. */
    return foe_min(foe_distance(place, self->goal), order->nearest + body->radius) +
           body->radius * (2 * foe_dot(direction, away) + foe_dot(direction, course)) -
           (loses_line ? order->nearest : 0);
}

/* Picks from the places that it can run straight to. One that flees looks far, to escape a corner.
 */
static void plan_retreat(const walk *self)
{
    const foe_body *body = self->body;
    const foe_order *order = &self->mover->order;
    const float shortfall = order->nearest - (order->kind == FOE_ORDER_KEEP ? self->distance : 0);
    const float reach = foe_max(shortfall, 0) + body->radius * FEELER_RADII;
    const foe_vec2 turn = foe_direction(360.0f / RETREAT_DIRECTIONS);
    foe_vec2 direction = {1, 0};
    float best = -INFINITY;
    for (int i = 0; i < RETREAT_DIRECTIONS; i++, direction = foe_rotate(direction, turn)) {
        const foe_vec2 far = foe_along(body->position, direction, reach + body->radius);
        const float open = foe_cast_strip(self->world, body->position, far, body->radius);
        const float run = foe_max(open * (reach + body->radius) - body->radius, 0);
        const foe_vec2 place = foe_is_flying(self->world, body->id)
                                   ? foe_find_room(self->world, far, body->radius)
                                   : foe_along(body->position, direction, run);
        const float score = retreat_score(self, direction, place);
        if (score > best) {
            best = score;
            self->mover->waypoint = place;
        }
    }
    self->mover->gait = FOE_GAIT_RETREAT;
}

static foe_vec2 round_the_focus(const walk *self)
{
    return foe_across(
        foe_normalize(foe_subtract(self->goal, self->body->position), self->body->facing));
}

static bool can_sidestep(const walk *self, float sign)
{
    const foe_body *body = self->body;
    const foe_vec2 aside =
        foe_along(body->position, round_the_focus(self), sign * body->radius * FEELER_RADII);
    return foe_cast_strip(self->world, body->position, aside, body->radius) == 1 &&
           foe_cast_ray(self->world, aside, self->goal) == 1;
}

/* It strafes the other way if this way would meet a wall or lose the line, and stands if both do.
 */
static void plan_hold(const walk *self)
{
    foe_mover *mover = self->mover;
    const float sign = mover->order.strafe < 0 ? -1 : 1;
    mover->gait = FOE_GAIT_HOLD;
    mover->is_hemmed_in = false;
    if (mover->order.strafe == 0 || can_sidestep(self, sign))
        return;
    if (can_sidestep(self, -sign))
        mover->order.strafe = -mover->order.strafe;
    else
        mover->is_hemmed_in = true;
}

static foe_gait gait_needed(const walk *self, float farthest)
{
    const foe_mover *mover = self->mover;
    const bool was_approaching = mover->gait == FOE_GAIT_STRAIGHT || mover->gait == FOE_GAIT_DETOUR;
    if (mover->order.kind == FOE_ORDER_FLEE)
        return self->distance < mover->order.nearest ? FOE_GAIT_RETREAT : FOE_GAIT_HOLD;

    /* Having left the band, it comes a little way back in, so that it does not hover on the edge.
     */
    const float nearest = foe_min(mover->order.nearest, farthest);
    const float slack = nearest > 0 ? foe_min(self->body->radius, (farthest - nearest) / 2) : 0;
    if (self->distance < nearest + (mover->gait == FOE_GAIT_RETREAT ? slack : 0) && mover->has_line)
        return FOE_GAIT_RETREAT;
    if (self->distance > farthest - (was_approaching ? slack : 0) || !mover->has_line)
        return was_approaching ? (foe_gait)mover->gait : FOE_GAIT_STRAIGHT;
    return FOE_GAIT_HOLD;
}

static foe_vec2 keep_velocity(const walk *self, float contact)
{
    const foe_mover *mover = self->mover;
    if (mover->gait == FOE_GAIT_STRAIGHT)
        return head_for(self, self->goal,
                        self->distance - contact + self->body->radius * GAP_RADII);
    if (mover->gait == FOE_GAIT_DETOUR)
        return head_for_waypoint(self);
    if (mover->gait == FOE_GAIT_RETREAT)
        return head_for(self, mover->waypoint, foe_distance(self->body->position, mover->waypoint));
    return foe_scale(round_the_focus(self), mover->is_hemmed_in ? 0 : mover->order.strafe);
}

static void keep(const walk *self, bool must_plan, const foe_body *target)
{
    foe_mover *mover = self->mover;
    const float contact = self->body->radius * (1 + GAP_RADII) + (target ? target->radius : 0);
    const float farthest = foe_max(mover->order.farthest, contact);
    if (must_plan)
        mover->has_line = foe_cast_ray(self->world, self->body->position, self->goal) == 1;

    const foe_gait needed = gait_needed(self, farthest);
    if (must_plan || needed != mover->gait || (needed == FOE_GAIT_DETOUR && is_at_waypoint(self))) {
        if (needed == FOE_GAIT_RETREAT)
            plan_retreat(self);
        else if (needed == FOE_GAIT_HOLD)
            plan_hold(self);
        else
            plan_approach(self, contact, target != NULL);
    }

    const foe_vec2 drive = keep_velocity(self, contact);
    const bool watches_focus = mover->has_line && mover->order.kind == FOE_ORDER_KEEP;
    foe_drive_body(self->world, self->body->id, drive);
    turn_toward(self, watches_focus ? foe_subtract(self->goal, self->body->position) : drive);
}

void foe_steering_move(foe_world *world, foe_id id, foe_mover *mover)
{
    walk self = {world, foe_get_body(world, id), mover, mover->order.point, 0};
    if (mover->order.kind == FOE_ORDER_GO) {
        self.distance = foe_distance(self.body->position, self.goal);
        go(&self);
        return;
    }

    const bool must_plan = mover->ticks_to_plan == 0;
    if (must_plan) {
        const foe_facts *facts = foe_facts_of(foe_find(world, id));
        mover->focus = facts->target_visible ? facts->target : FOE_NO_ID;
        mover->ticks_to_plan = next_planning_tick(&self, KEEP_PLAN_SECONDS);
    }
    mover->ticks_to_plan--;
    const foe_body *target = foe_get_body(world, mover->focus);
    self.goal = target ? target->position : foe_get_focus(world, id);
    self.distance = foe_distance(self.body->position, self.goal);
    if (mover->order.kind == FOE_ORDER_WATCH)
        turn_toward(&self, foe_subtract(self.goal, self.body->position));
    else
        keep(&self, must_plan, target);
}
