/* Planning: which gait, and to which waypoint. It casts rays and finds paths. */
#include "gaits.h"

enum { RETREAT_DIRECTIONS = 16 };

/* Once this many have asked for a way to one tile in a tick, as after a shout, the rest share one.
 */
enum { MOST_LONE_SEARCHES = 4 };

/* A flier that has come up to its goal over a wall cannot see it from there, so it goes round. */
static void plan_landing(const foe_walk *self, float margin)
{
    const foe_vec2 onward =
        foe_normalize(foe_subtract(self->goal, self->body->position), self->body->facing);
    const foe_vec2 beside = foe_along(self->goal, foe_add(onward, foe_across(onward)), margin);
    self->mover->gait = FOE_GAIT_DETOUR;
    self->mover->waypoint = foe_find_room(self->world, beside, self->body->radius);
}

static bool can_go_straight(const foe_walk *self, float margin)
{
    const foe_body *body = self->body;
    const float share = self->distance > margin ? 1 - margin / self->distance : 0;
    const foe_vec2 stop = foe_between(body->position, self->goal, share);
    return foe_space_fits_between(self->space, body->position, stop, body->radius);
}

/* Counts one more who wants a way to the goal's tile, and returns how many have. */
static uint32_t count_demand(const foe_walk *self)
{
    const foe_grid *grid = &self->space->grid;
    const uint32_t tile = (uint32_t)(foe_grid_index(grid, self->goal.y) * grid->stride +
                                     foe_grid_index(grid, self->goal.x));
    foe_demand *set = self->demands->sets[tile % FOE_DEMAND_SETS];
    foe_demand *least = set;
    for (foe_demand *demand = set; demand < set + FOE_DEMANDS_PER_SET; demand++) {
        if (demand->tile == tile)
            return ++demand->count;
        least = demand->count < least->count ? demand : least;
    }
    *least = (foe_demand){tile, 1};
    return 1;
}

/*
 * A flow and a lone search may pick different ways, so one who goes to a point keeps to the flow
 * once it has joined it. On a vast grid a search can be long, so even a few followers share one.
 */
static bool shares_a_flow(const foe_walk *self)
{
    foe_mover *mover = self->mover;
    if (mover->order.kind == FOE_ORDER_GO) {
        mover->is_in_crowd = mover->is_in_crowd || count_demand(self) > MOST_LONE_SEARCHES;
        return mover->is_in_crowd;
    }
    if (!self->target)
        return count_demand(self) > MOST_LONE_SEARCHES;
    const uint32_t followers = self->bearings[foe_slot_of(self->target->id)].followers;
    return mover->is_in_crowd || (foe_space_is_vast(self->space) && followers > MOST_LONE_SEARCHES);
}

static foe_way find_way(const foe_walk *self)
{
    const foe_body *body = self->body;
    if (!shares_a_flow(self))
        return foe_find_way(self->world, body->position, self->goal, body->radius);
    return foe_space_follow_flow(self->world, self->space, body->position, self->goal, body->radius,
                                 self->target ? self->target->id : FOE_NO_ID);
}

bool foe_plan_approach(const foe_walk *self, float margin)
{
    const foe_body *body = self->body;
    foe_mover *mover = self->mover;
    mover->gait = FOE_GAIT_STRAIGHT;
    if (self->space->is_flying[foe_slot_of(body->id)]) {
        if (!mover->has_line && self->distance < 2 * margin)
            plan_landing(self, margin);
        return true;
    }
    if (mover->has_line && can_go_straight(self, margin))
        return true;

    const foe_way way = find_way(self);
    if (way.exists && way.length > 0) {
        mover->gait = FOE_GAIT_DETOUR;
        mover->waypoint = way.waypoint;
    }
    return way.exists;
}

/* How good a place is to back away to, by running in that direction. */
static float retreat_score(const foe_walk *self, foe_vec2 direction, foe_vec2 place)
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
void foe_plan_retreat(const foe_walk *self)
{
    const foe_body *body = self->body;
    const foe_order *order = &self->mover->order;
    const float shortfall = order->nearest - (order->kind == FOE_ORDER_KEEP ? self->distance : 0);
    const float reach = foe_max(shortfall, 0) + body->radius * FOE_FEELER_RADII;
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

static bool can_sidestep(const foe_walk *self, float sign)
{
    const foe_body *body = self->body;
    const foe_vec2 aside = foe_along(body->position, foe_walk_round_focus(self),
                                     sign * body->radius * FOE_FEELER_RADII);
    return foe_space_fits_between(self->space, body->position, aside, body->radius) &&
           foe_cast_ray(self->world, aside, self->goal) == 1;
}

/* It strafes the other way if this way would meet a wall or lose the line, and stands if both do.
 */
void foe_plan_hold(const foe_walk *self)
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
