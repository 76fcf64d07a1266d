/*
 * Carries out each enemy's order. Planning happens only a few times a second, and in between the
 * enemy heads for what it planned. One in a crowd also holds its course, and is not steered at all,
 * for as long as nothing can call for another.
 */
#include "gaits.h"

static const float KEEP_PLAN_SECONDS = 0.25f;
static const float CROWD_PLAN_SECONDS = 0.5f;
static const float GO_PLAN_SECONDS = 1;

/* An enemy has stalled if, in this long, it has come less than this share of its due. */
static const float PROGRESS_SECONDS = 0.5f;
static const float STALLED_SHARE = 0.2f;

/* In body radii: how near is at a point, and the gap kept from a target. */
static const float ARRIVAL_RADII = 0.25f;
static const float GAP_RADII = 0.15f;

/* A stalled enemy this many radii from its point is there: others are standing on it. */
static const float CROWDED_RADII = 6;

/* A target moves, so a course for it is held for only this share of the way. */
static const float COASTING_SHARE = 0.1f;

/* So many start on new orders in one tick. Any more are spread over this many ticks. */
enum { MOST_NEWCOMERS = 256, NEWCOMER_TICKS = 8 };

enum { MAX_STALLS = 6, SHORTEST_QUEUE = 2, SMALLEST_CROWD = 48, BATCH = 256 };

typedef struct pass {
    foe_steering *steering;
    uint32_t tick, slots_used, turn_size;
    uint32_t keep_period, crowd_period, go_period, progress_period;
    float tick_rate;
} pass;

static uint32_t ticks_to_next_turn(const pass *all, const foe_walk *self, uint32_t period)
{
    return period - (all->tick + foe_slot_of(self->body->id) / all->turn_size) % period;
}

/* `wanted` is a unit vector. Returns whether it now faces that way. */
static inline bool turn_toward(const foe_walk *self, foe_vec2 wanted)
{
    const foe_vec2 facing = self->body->facing;
    foe_vec2 turn = self->mover->turn;
    if (foe_dot(facing, wanted) >= turn.x) {
        self->body->facing = wanted;
        return true;
    }
    turn.y = copysignf(turn.y, foe_dot(foe_across(facing), wanted));
    self->body->facing = foe_rotate(facing, turn);
    return false;
}

static inline foe_vec2 direction_to(const foe_walk *self, foe_vec2 point, float distance)
{
    return distance > self->body->radius / 1024
               ? foe_scale(foe_subtract(point, self->body->position), 1 / distance)
               : self->body->facing;
}

/* Slow enough to stop within `room`. */
static inline float speed_within(const pass *all, const foe_walk *self, float room)
{
    room = foe_max(room, 0);
    return foe_min(self->mover->order.speed,
                   foe_min(sqrtf(self->body->acceleration * room), room * all->tick_rate));
}

static inline float arrival_distance(const pass *all, const foe_walk *self)
{
    return foe_max(self->body->radius * 2 * ARRIVAL_RADII,
                   self->mover->order.speed / all->tick_rate);
}

static inline bool is_at_waypoint(const pass *all, const foe_walk *self)
{
    return self->mover->gait == FOE_GAIT_DETOUR &&
           foe_distance(self->body->position, self->mover->waypoint) <= arrival_distance(all, self);
}

/* How it moves in this tick, and how far it could go on so. */
typedef struct course {
    foe_vec2 direction;
    float speed, lasts_for;
} course;

/* A fast body slows for a waypoint, or it would overshoot the corner there. */
static inline course head_for_waypoint(const pass *all, const foe_walk *self, float beyond)
{
    const float speed = self->mover->order.speed;
    const float distance = foe_distance(self->body->position, self->mover->waypoint);
    const float braking = speed * speed / self->body->acceleration - beyond;
    return (course){direction_to(self, self->mover->waypoint, distance),
                    speed_within(all, self, distance + beyond),
                    distance - foe_max(braking, arrival_distance(all, self))};
}

static inline course head_for_goal(const pass *all, const foe_walk *self, float gap)
{
    return (course){direction_to(self, self->goal, self->distance),
                    speed_within(all, self, self->distance - gap), self->distance};
}

/* ---- Going to a point ---- */

static void end_go(const foe_walk *self, foe_bearings *bearings, bool is_cut_off)
{
    const float pause = self->mover->order.pause;
    foe_steer(self->world, self->body->id, (foe_order){.kind = FOE_ORDER_STAND});
    bearings->is_cut_off = is_cut_off;
    foe_wake_controller(self->world, self->body->id, FOE_ROLE_MOVEMENT, pause);
}

/* Counts the checks in a row at which the enemy had hardly moved. */
static void check_progress(const pass *all, const foe_walk *self, foe_bearings *bearings)
{
    if (++bearings->ticks_since_check < all->progress_period)
        return;
    const float due = self->mover->order.speed * PROGRESS_SECONDS;
    const bool has_stalled =
        foe_distance(bearings->checkpoint, self->body->position) < due * STALLED_SHARE;
    bearings->stalls = has_stalled ? (uint8_t)(bearings->stalls + 1) : 0;
    bearings->checkpoint = self->body->position;
    bearings->ticks_since_check = 0;
}

typedef struct company {
    int walking, standing;
} company;

static company company_of(const foe_walk *self)
{
    company near = {0};
    foe_query query =
        foe_query_bodies(self->world, self->body->position, self->body->radius * FOE_FEELER_RADII);
    for (const foe_body *other; (other = foe_next_body(&query));) {
        const bool walks = foe_dot(other->drive, other->drive) > 0;
        near.walking += other != self->body && walks;
        near.standing += other != self->body && !walks;
    }
    return near;
}

/*
 * For one that has stalled for long. Among others who are all on their way it is in a queue, and
 * waits. Behind some who stand, with its point in sight, it is as near as it can get.
 */
static bool gives_up(const foe_walk *self, foe_bearings *bearings)
{
    const company near = company_of(self);
    if (near.walking >= SHORTEST_QUEUE && near.standing == 0) {
        bearings->stalls = 0;
        return false;
    }
    end_go(self, bearings, near.standing == 0 || self->mover->gait != FOE_GAIT_STRAIGHT);
    return true;
}

/* Like `keep`, it returns the ticks until it is to be steered again, or 0 if it has stopped. */
static uint32_t go(const pass *all, foe_walk *self)
{
    foe_mover *mover = self->mover;
    foe_bearings *bearings = &all->steering->bearings[foe_slot_of(self->body->id)];
    const float radius = self->body->radius;
    self->goal = mover->order.point;
    self->distance = foe_distance(self->body->position, self->goal);
    check_progress(all, self, bearings);
    const bool is_crowded = bearings->stalls > 0 && mover->gait == FOE_GAIT_STRAIGHT &&
                            self->distance < radius * CROWDED_RADII;
    if (self->distance <= radius * ARRIVAL_RADII || is_crowded) {
        end_go(self, bearings, false);
        return 0;
    }
    if (bearings->stalls == MAX_STALLS && gives_up(self, bearings))
        return 0;

    if (mover->ticks_to_plan == 0 || is_at_waypoint(all, self)) {
        mover->ticks_to_plan = ticks_to_next_turn(all, self, all->go_period);
        mover->has_line = foe_space_cast(self->space, self->body->position, self->goal) == 1;
        if (!foe_plan_approach(self, 0)) {
            end_go(self, bearings, true);
            return 0;
        }
    }
    const course way = mover->gait == FOE_GAIT_DETOUR ? head_for_waypoint(all, self, radius)
                                                      : head_for_goal(all, self, 0);
    self->body->drive = foe_scale(way.direction, way.speed);
    turn_toward(self, way.direction);
    return 1;
}

/* ---- Keeping a distance from a focus ---- */

static inline foe_gait gait_needed(const foe_walk *self, float farthest)
{
    const foe_mover *mover = self->mover;
    const bool was_approaching = mover->gait == FOE_GAIT_STRAIGHT || mover->gait == FOE_GAIT_DETOUR;
    if (mover->order.kind == FOE_ORDER_FLEE)
        return self->distance < mover->order.nearest ? FOE_GAIT_RETREAT : FOE_GAIT_HOLD;

    /* Having left the band, it comes a little way back in, so that it does not hover on the edge.
     */
    const float nearest = foe_min(mover->order.nearest, farthest);
    const float slack = foe_min(foe_min(self->body->radius, (farthest - nearest) / 2), nearest);
    if (self->distance > farthest - slack * (float)was_approaching || !mover->has_line)
        return was_approaching ? (foe_gait)mover->gait : FOE_GAIT_STRAIGHT;
    return self->distance < nearest + (mover->gait == FOE_GAIT_RETREAT ? slack : 0)
               ? FOE_GAIT_RETREAT
               : FOE_GAIT_HOLD;
}

static inline course keeping_course(const pass *all, const foe_walk *self, float contact)
{
    const foe_mover *mover = self->mover;
    if (mover->gait == FOE_GAIT_DETOUR)
        return head_for_waypoint(all, self, self->body->radius);
    if (mover->gait == FOE_GAIT_STRAIGHT)
        return head_for_goal(all, self, contact - self->body->radius * GAP_RADII);
    if (mover->gait == FOE_GAIT_RETREAT)
        return head_for_waypoint(all, self, 0);
    return (course){foe_walk_round_focus(self), mover->is_hemmed_in ? 0 : mover->order.strafe, 0};
}

/* One in a crowd takes its senses' word for the line. */
static inline void find_focus(const pass *all, foe_walk *self, bool must_plan)
{
    foe_mover *mover = self->mover;
    const foe_facts *facts = must_plan ? foe_facts_of(foe_find(self->world, self->body->id)) : NULL;
    const foe_id seen = facts && facts->target_visible ? facts->target : FOE_NO_ID;
    if (facts && seen != mover->focus)
        foe_steering_set_focus(all->steering, all->slots_used, mover, seen);

    self->target = foe_space_body(self->space, all->slots_used, mover->focus);
    self->goal = self->target ? self->target->position : foe_get_focus(self->world, self->body->id);
    self->distance = foe_distance(self->body->position, self->goal);
    if (!facts)
        return;
    mover->is_in_crowd =
        self->target && all->steering->bearings[foe_slot_of(seen)].followers >= SMALLEST_CROWD;
    mover->ticks_to_plan =
        ticks_to_next_turn(all, self, mover->is_in_crowd ? all->crowd_period : all->keep_period);
    mover->has_line = mover->is_in_crowd
                          ? facts->line_of_sight
                          : foe_cast_ray(self->world, self->body->position, self->goal) == 1;
}

static inline uint32_t keep(const pass *all, foe_walk *self)
{
    foe_mover *mover = self->mover;
    const bool must_plan = mover->ticks_to_plan == 0;
    find_focus(all, self, must_plan);
    if (mover->order.kind == FOE_ORDER_WATCH) {
        turn_toward(self, direction_to(self, self->goal, self->distance));
        return 1;
    }

    const float contact =
        self->body->radius * (1 + GAP_RADII) + (self->target ? self->target->radius : 0);
    const float farthest = foe_max(mover->order.farthest, contact);
    const foe_gait needed = gait_needed(self, farthest);
    if (must_plan || needed != mover->gait || is_at_waypoint(all, self)) {
        if (needed == FOE_GAIT_RETREAT)
            foe_plan_retreat(self);
        else if (needed == FOE_GAIT_HOLD)
            foe_plan_hold(self);
        else
            foe_plan_approach(self, contact);
    }

    const course way = keeping_course(all, self, contact);
    const bool watches_focus = mover->has_line && mover->order.kind == FOE_ORDER_KEEP;
    const foe_vec2 ahead = way.speed > 0 ? way.direction : self->body->facing;
    self->body->drive = foe_scale(way.direction, way.speed);
    if (!turn_toward(self,
                     watches_focus ? direction_to(self, self->goal, self->distance) : ahead) ||
        !mover->is_in_crowd)
        return 1;

    const float lasts_for = foe_min(way.lasts_for, (self->distance - farthest) * COASTING_SHARE);
    const float ticks = foe_max(lasts_for, 0) * all->tick_rate / (mover->order.speed + 1e-9f);
    return (uint32_t)foe_min(1 + ticks, foe_min((float)mover->ticks_to_plan, UINT8_MAX));
}

/* ---- The pass ---- */

/* Counts an enemy that has yet to plan for its order. Past the most for a tick, it waits its turn.
 */
static uint32_t ticks_to_wait(const pass *all, const foe_walk *self, uint32_t *newcomers)
{
    const bool is_new =
        self->mover->gait == FOE_GAIT_UNPLANNED && self->mover->order.kind != FOE_ORDER_WATCH;
    if (!is_new || ++*newcomers <= MOST_NEWCOMERS)
        return 0;
    return ticks_to_next_turn(all, self, NEWCOMER_TICKS) % NEWCOMER_TICKS;
}

/* Returns the ticks until it is to be steered again. One that waits goes on as it was going. */
static inline uint32_t steer(const pass *all, foe_walk *self, uint32_t *newcomers)
{
    foe_mover *mover = self->mover;
    const uint32_t wait = ticks_to_wait(all, self, newcomers);
    if (wait > 0) {
        self->body->drive = foe_limit(self->body->velocity, mover->order.speed);
        return wait;
    }
    const uint32_t ticks = mover->order.kind == FOE_ORDER_GO ? go(all, self) : keep(all, self);
    mover->ticks_to_plan -= ticks;
    return ticks;
}

/* Counts down from one slot on, and lists those that are due. Returns how many. */
static size_t list_due(uint8_t *ticks, uint32_t first, uint32_t end, uint32_t *due)
{
    size_t count = 0;
    for (uint32_t slot = first; slot < end; slot++) {
        due[count] = slot;
        count += ticks[slot] == 1;
    }
    for (uint32_t slot = first; slot < end; slot++)
        ticks[slot] = (uint8_t)(ticks[slot] - (ticks[slot] > 0));
    return count;
}

void foe_steering_run(foe_world *world, void *context)
{
    foe_steering *steering = context;
    const pass all = {
        .steering = steering,
        .tick = foe_world_tick(world),
        .slots_used = foe_slots_used(world),
        .turn_size = foe_space_turn_size(foe_slots_used(world)),
        .keep_period = foe_ticks(world, KEEP_PLAN_SECONDS),
        .crowd_period = foe_ticks(world, CROWD_PLAN_SECONDS),
        .go_period = foe_ticks(world, GO_PLAN_SECONDS),
        .progress_period = foe_ticks(world, PROGRESS_SECONDS),
        .tick_rate = (float)foe_world_def_of(world)->tick_rate,
    };
    foe_demands demands = {{{{0}}}};
    uint32_t newcomers = 0;
    for (uint32_t first = 0; first < all.slots_used; first += BATCH) {
        uint32_t due[BATCH];
        const uint32_t end = all.slots_used - first < BATCH ? all.slots_used : first + BATCH;
        const size_t count = list_due(steering->ticks_to_steer, first, end, due);
        for (size_t i = 0; i < count; i++) {
            FOE_FETCH(&steering->movers[due[i]]);
            FOE_FETCH(&steering->space->bodies[due[i]]);
        }
        for (size_t i = 0; i < count; i++) {
            foe_walk self = {world,
                             steering->space,
                             steering->bearings,
                             &steering->space->bodies[due[i]],
                             &steering->movers[due[i]],
                             .demands = &demands};
            steering->ticks_to_steer[due[i]] = (uint8_t)steer(&all, &self, &newcomers);
        }
    }
}
