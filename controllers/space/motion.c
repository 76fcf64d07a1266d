/*
 * Moves each body: toward the velocity that it wants, apart from its neighbours, and along the
 * walls. Every move is worked out before any is made, so the order of the bodies does not matter.
 */
#include "space.h"

/* The share of an overlap that two bodies undo in a tick. */
static const float STIFFNESS = 0.5f;

/* At this overlap, as a share of two radii, a body stops pressing on the one in its way. */
static const float STALLING_DEPTH = 0.15f;

/* A body that walks into an ally more squarely than this cosine steps round it. */
static const float SQUARE_ON = 0.97f;

/* How quickly knock-back fades: a shove carries a body its speed divided by this. */
static const float SHOVE_FADE_PER_SECOND = 9;

/* A slower shove than this many radii a second is over. */
static const float SLOWEST_SHOVE = 0.25f;

/*
 * A move is made in pieces of half a radius, so that it cannot jump a wall, and has at most this
 * many. In a crush, a body heeds at most this many neighbours, so that the cost stays linear.
 */
enum { MAX_PIECES = 128, MAX_CONTACTS = 12 };

static bool is_zero(foe_vec2 vector)
{
    return vector.x == 0 && vector.y == 0;
}

static void accelerate(foe_body *body, float seconds)
{
    if (body->is_dashing)
        return;
    const foe_vec2 wanted = foe_subtract(body->drive, body->velocity);
    const float most = body->acceleration * seconds;
    body->velocity = foe_dot(wanted, wanted) <= most * most
                         ? body->drive
                         : foe_add(body->velocity, foe_limit(wanted, most));
}

/* Away from the other. Two on the same spot part along a line that both agree on. */
static foe_vec2 direction_apart(const foe_body *body, const foe_body *other, float distance)
{
    if (distance > 0)
        return foe_scale(foe_subtract(body->position, other->position), 1 / distance);
    const uint32_t slot = foe_slot_of(body->id);
    const uint32_t other_slot = foe_slot_of(other->id);
    const float golden_angle = 137.5f;
    const foe_vec2 line = foe_direction(golden_angle * (float)((slot + other_slot) % 1024));
    return foe_scale(line, slot < other_slot ? 1 : -1);
}

/* To the side that it is already on, and to the right if it is on neither. */
static foe_vec2 step_aside(const foe_body *body, foe_vec2 apart, float push)
{
    const foe_vec2 right = foe_across(foe_normalize(body->drive, apart));
    const float bias = 0.1f;
    return foe_scale(right, foe_dot(apart, right) > -bias ? push : -push);
}

static void yield_to(const foe_body *body, const foe_body *other, foe_vec2 *walk, foe_vec2 *push)
{
    const float reach = body->radius + other->radius;
    const float distance = foe_distance(body->position, other->position);
    const float depth = reach - distance;
    const float share = other->mass / (body->mass + other->mass);
    const foe_vec2 apart = direction_apart(body, other, distance);

    /* Allies that meet head-on only step aside, and so squeeze past even in a doorway. */
    const bool is_head_on = body->team == other->team && foe_dot(body->drive, other->drive) < 0 &&
                            foe_dot(body->drive, apart) < 0 && foe_dot(other->drive, apart) > 0;
    if (is_head_on) {
        *push = foe_add(*push, step_aside(body, apart, depth * share * STIFFNESS));
        return;
    }

    *push = foe_along(*push, apart, depth * share * STIFFNESS);
    const float pressing = -foe_dot(*walk, apart);
    const float stall = 2 * share * depth / (reach * STALLING_DEPTH);
    if (pressing <= 0)
        return;
    const float checked = pressing * (stall < 1 ? stall : 1);
    const bool is_square_on = pressing > SQUARE_ON * foe_length(*walk);
    *walk = foe_along(*walk, apart, checked);
    if (is_square_on && body->team == other->team)
        *walk = foe_add(*walk, step_aside(body, apart, checked / 2));
}

static foe_vec2 plan_move(foe_world *world, const foe_space *space, const foe_body *body,
                          float seconds)
{
    foe_vec2 walk = foe_scale(foe_add(body->velocity, body->shove), seconds);
    if (!body->is_alive || body->is_dashing)
        return walk;

    foe_vec2 push = {0, 0};
    foe_query query = foe_query_bodies(world, body->position, body->radius);
    const foe_spot *spot = NULL;
    for (int contacts = 0; contacts < MAX_CONTACTS && (spot = foe_cells_next(&query));) {
        const foe_body *other = &space->bodies[spot->slot];
        if (other != body && !other->is_dashing) {
            yield_to(body, other, &walk, &push);
            contacts++;
        }
    }

    /* Wedged between several, it stops pressing against all of them together. */
    const foe_vec2 out = foe_normalize(push, push);
    const float wedged = foe_length(push) / (body->radius * STALLING_DEPTH * STIFFNESS);
    walk = foe_along(walk, out, foe_max(-foe_dot(walk, out), 0) * foe_min(wedged, 1));
    return foe_add(walk, foe_limit(push, body->radius / 2));
}

static void lose_speed_against(foe_body *body, foe_vec2 wall_push)
{
    const foe_vec2 out = foe_normalize(wall_push, wall_push);
    body->velocity = foe_along(body->velocity, out, foe_max(-foe_dot(body->velocity, out), 0));
}

static void slide(const foe_space *space, foe_body *body, foe_vec2 move)
{
    if (!space->grid.room || space->is_flying[foe_slot_of(body->id)]) {
        const foe_vec2 next =
            foe_grid_confine(&space->grid, foe_add(body->position, move), body->radius);
        body->position = foe_space_holds(next) ? next : body->position;
        return;
    }
    const float piece_length = body->radius / 2;
    const foe_vec2 whole = foe_limit(move, piece_length * MAX_PIECES);
    const int pieces = 1 + (int)(foe_length(whole) / piece_length);
    const foe_vec2 piece = foe_scale(whole, 1 / (float)pieces);
    for (int i = 0; i < pieces; i++) {
        const foe_vec2 wanted = foe_add(body->position, piece);
        foe_vec2 next = wanted;
        if (foe_space_ease_out(space, &next, body->radius))
            body->position = next;
        if (body->position.x != wanted.x || body->position.y != wanted.y)
            lose_speed_against(body, foe_subtract(body->position, wanted));
    }
}

static void end_tick(foe_body *body, float seconds)
{
    body->shove = foe_scale(body->shove, 1 / (1 + SHOVE_FADE_PER_SECOND * seconds));
    if (foe_length(body->shove) < SLOWEST_SHOVE * body->radius)
        body->shove = foe_xy(0, 0);
    if (body->is_dashing)
        body->velocity = body->drive;
    body->is_dashing = false;
}

static void move_bodies(foe_world *world, void *context)
{
    foe_space *space = context;
    const float seconds = 1 / (float)foe_world_def_of(world)->tick_rate;
    const bool has_new_walls = space->walls->print != space->walls->print_at_last_move;
    foe_body *const end = space->bodies + foe_slots_used(world);
    for (foe_body *body = space->bodies; body < end; body++) {
        if (body->id) {
            accelerate(body, seconds);
            space->moves[foe_slot_of(body->id)] = plan_move(world, space, body, seconds);
        }
    }

    for (foe_body *body = space->bodies; body < end; body++) {
        if (!body->id)
            continue;
        const foe_vec2 move = space->moves[foe_slot_of(body->id)];
        if (!body->is_clear || has_new_walls)
            body->position = foe_space_settle(world, space, body);
        if (!body->is_clear || has_new_walls || !is_zero(move))
            space->cells.is_current = false;
        if (!is_zero(move))
            slide(space, body, move);
        body->is_clear = true;
        end_tick(body, seconds);
    }
    space->walls->print_at_last_move = space->walls->print;
}

const foe_system foe_motion_system = {
    .name = "motion",
    .help = "Moves bodies, keeps them apart and slides them along walls.",
    .run = move_bodies,
};
