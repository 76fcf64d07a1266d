/*
 * Moves each body: toward the velocity that it wants, apart from its neighbours, and along the
 * walls. Every contact is worked out before any move is made.
 */
#include "space.h"

#include <float.h>
#include <string.h>

/* How quickly knock-back fades: a shove carries a body its speed divided by this. */
static const float SHOVE_FADE_PER_SECOND = 9;

/* A slower shove than this many radii a second is over. */
static const float SLOWEST_SHOVE = 0.25f;

/* A move is made in at most this many pieces of half a radius, so that it cannot jump a wall. */
enum { MAX_PIECES = 128 };

/* What a body's move depends on. */
typedef struct impetus {
    foe_vec2 velocity, drive, shove;
    float radius, acceleration;
    foe_nudge nudge;
} impetus;

static inline foe_vec2 accelerated(impetus body, float seconds)
{
    const foe_vec2 excess = foe_subtract(body.velocity, body.drive);
    const float most = body.acceleration * seconds;
    return foe_along(body.drive, excess, 1 - most / foe_max(foe_length(excess), most));
}

/* Adds up to `most` times `out`, or as much as stops the velocity from going against that. */
static inline foe_vec2 checked_by(foe_vec2 velocity, foe_vec2 out, float most)
{
    const float stopping = -foe_dot(velocity, out) / (foe_dot(out, out) + FLT_MIN);
    return foe_along(velocity, out, foe_max(foe_min(stopping, most), 0));
}

static inline foe_vec2 move_of(impetus body, float seconds)
{
    const float most = body.radius / 2;
    const foe_vec2 walk = checked_by(foe_add(body.velocity, body.shove), body.nudge.block, 1);
    return foe_along(foe_scale(walk, seconds), body.nudge.push,
                     most / foe_max(foe_length(body.nudge.push), most));
}

/* ---- Any body, one at a time ---- */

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
        next = foe_space_ease_out(space, &next, body->radius) ? next : body->position;
        body->velocity = checked_by(body->velocity, foe_subtract(next, wanted), FLT_MAX);
        body->position = next;
    }
}

static void move_alone(foe_world *world, const foe_space *space, foe_body *body, float seconds)
{
    impetus now = {body->velocity, body->drive,        body->shove,
                   body->radius,   body->acceleration, space->nudges[foe_slot_of(body->id)]};
    if (!body->is_dashing)
        body->velocity = now.velocity = accelerated(now, seconds);
    if (!body->is_clear)
        body->position = foe_space_settle(world, space, body);
    slide(space, body, move_of(now, seconds));
    if (body->is_dashing)
        body->velocity = body->drive;
    body->is_dashing = false;
    body->is_clear = true;

    body->shove = foe_scale(body->shove, 1 / (1 + SHOVE_FADE_PER_SECOND * seconds));
    if (foe_length(body->shove) < SLOWEST_SHOVE * body->radius)
        body->shove = foe_xy(0, 0);
}

/*
 * ---- Plain moves, several at a time ----
 *
 * Most moves are short ones by bodies of at most a tile across. Only the three other tiles at the
 * nearest corner can stop those, so they take no loop and no branch.
 */

enum { BATCH = 64 };

typedef struct batch {
    float x[BATCH], y[BATCH], speed_x[BATCH], speed_y[BATCH], drive_x[BATCH], drive_y[BATCH];
    float radius[BATCH], acceleration[BATCH];
    float from_corner_x[BATCH], from_corner_y[BATCH];
    int32_t tile[BATCH], across[BATCH],
        down[BATCH]; /* in the grid: its own, and the steps from it */
    int32_t room_beside[BATCH], room_beyond[BATCH], room_aslant[BATCH];
    int32_t is_plain[BATCH];
} batch;

static void fill_batch(batch *restrict all, const foe_body *restrict bodies, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        all->x[i] = bodies[i].position.x;
        all->y[i] = bodies[i].position.y;
        all->speed_x[i] = bodies[i].velocity.x;
        all->speed_y[i] = bodies[i].velocity.y;
        all->drive_x[i] = bodies[i].drive.x;
        all->drive_y[i] = bodies[i].drive.y;
        all->radius[i] = bodies[i].radius;
        all->acceleration[i] = bodies[i].acceleration;
    }
}

/* Along one axis: the tile that a coordinate is in, and its nearer edge. */
typedef struct berth {
    int32_t index, to_edge; /* -1 or 1 */
    float from_edge;
} berth;

static inline berth berth_of(float coordinate, const foe_grid *grid, int tiles)
{
    const float exact = 2 * coordinate * grid->tiles_per_unit;
    const int32_t half = (int32_t)(((exact >= 0) & (exact < (float)(2 * tiles))) ? exact : 0);
    const int32_t edge = (half + 1) >> 1;
    return (berth){half >> 1, 2 * (half & 1) - 1, coordinate - (float)edge * grid->tile_size};
}

FOE_WIDE static void advance(batch *restrict all, const foe_nudge *restrict nudges, size_t count,
                             float tile_size, float seconds)
{
    for (size_t i = 0; i < count; i++) {
        impetus now = {.velocity = {all->speed_x[i], all->speed_y[i]},
                       .drive = {all->drive_x[i], all->drive_y[i]},
                       .radius = all->radius[i],
                       .acceleration = all->acceleration[i],
                       .nudge = {{nudges[i].push.x, nudges[i].push.y},
                                 {nudges[i].block.x, nudges[i].block.y}}};
        now.velocity = accelerated(now, seconds);
        const foe_vec2 move = move_of(now, seconds);
        all->x[i] += move.x;
        all->y[i] += move.y;
        all->speed_x[i] = now.velocity.x;
        all->speed_y[i] = now.velocity.y;
        all->is_plain[i] = (2 * now.radius <= tile_size) &
                           (2 * foe_dot(move, move) < now.radius * now.radius) &
                           (fabsf(all->x[i]) + fabsf(all->y[i]) <= FOE_MAX_COORDINATE);
    }
}

FOE_WIDE static void find_corners(batch *restrict all, size_t count, foe_grid grid)
{
    for (size_t i = 0; i < count; i++) {
        const berth x = berth_of(all->x[i], &grid, grid.columns);
        const berth y = berth_of(all->y[i], &grid, grid.rows);
        all->from_corner_x[i] = x.from_edge;
        all->from_corner_y[i] = y.from_edge;
        all->tile[i] = y.index * grid.stride + x.index;
        all->across[i] = x.to_edge;
        all->down[i] = y.to_edge;
    }
}

static void look_up_walls(batch *restrict all, size_t count, const foe_grid *grid)
{
    for (size_t i = 0; i < count; i++) {
        const uint8_t *tile = &grid->room[all->tile[i]];
        const ptrdiff_t down = (ptrdiff_t)all->down[i] * grid->stride;
        all->room_beside[i] = tile[all->across[i]];
        all->room_beyond[i] = tile[down];
        all->room_aslant[i] = tile[down + all->across[i]];
    }
}

/* A plain move leaves the centre at least a quarter of the radius from every wall. */
FOE_WIDE static void escape_walls(batch *restrict all, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const float radius = all->radius[i];
        const foe_vec2 away = {all->from_corner_x[i], all->from_corner_y[i]};
        const float beside = all->room_beside[i] == 0 ? 1 : 0;
        const float beyond = all->room_beyond[i] == 0 ? 1 : 0;
        const float aslant = all->room_aslant[i] == 0 ? (1 - beside) * (1 - beyond) : 0;
        const foe_vec2 from_sides = {
            beside * (float)-all->across[i] * foe_max(radius - fabsf(away.x), 0),
            beyond * (float)-all->down[i] * foe_max(radius - fabsf(away.y), 0)};
        const float overlap = radius / foe_max(foe_length(away), radius / 4) - 1;
        const foe_vec2 escape = foe_along(from_sides, away, aslant * foe_max(overlap, 0));
        const foe_vec2 velocity =
            checked_by(foe_xy(all->speed_x[i], all->speed_y[i]), escape, FLT_MAX);
        all->x[i] += escape.x;
        all->y[i] += escape.y;
        all->speed_x[i] = velocity.x;
        all->speed_y[i] = velocity.y;
    }
}

static void move_batch(foe_world *world, const foe_space *space, size_t first, size_t count,
                       float seconds)
{
    batch all;
    foe_body *bodies = &space->bodies[first];
    fill_batch(&all, bodies, count);
    advance(&all, &space->nudges[first], count, space->grid.tile_size, seconds);
    if (space->grid.room) {
        find_corners(&all, count, space->grid);
        look_up_walls(&all, count, &space->grid);
        escape_walls(&all, count);
    }
    for (size_t i = 0; i < count; i++) {
        foe_body *body = &bodies[i];
        if (all.is_plain[i] && body->is_clear && !body->is_dashing &&
            !space->is_flying[first + i] && foe_dot(body->shove, body->shove) == 0) {
            body->position = foe_xy(all.x[i], all.y[i]);
            body->velocity = foe_xy(all.speed_x[i], all.speed_y[i]);
        } else if (body->id) {
            move_alone(world, space, body, seconds);
        }
    }
    memset(&space->nudges[first], 0, count * sizeof *space->nudges);
}

/* The game's own physics hands each velocity back, so knock-back is added to it only once. */
static void pace_bodies(foe_body *bodies, size_t count, float seconds)
{
    for (foe_body *body = bodies; body < bodies + count; body++) {
        const impetus now = {body->velocity, body->drive, .acceleration = body->acceleration};
        if (body->id && !body->is_dashing)
            body->velocity = accelerated(now, seconds);
        body->velocity = foe_add(body->velocity, body->shove);
        body->shove = foe_xy(0, 0);
        body->is_dashing = false;
    }
}

static void move_bodies(foe_world *world, void *context)
{
    foe_space *space = context;
    const float seconds = 1 / (float)foe_world_def_of(world)->tick_rate;
    const size_t slots = foe_slots_used(world);
    if (space->def.ray_cast) {
        pace_bodies(space->bodies, slots, seconds);
        return;
    }
    if (space->walls->print != space->walls->print_at_last_move)
        for (size_t slot = 0; slot < slots; slot++)
            space->bodies[slot].is_clear = false;
    space->walls->print_at_last_move = space->walls->print;

    foe_contacts_resolve(world, space);
    for (size_t first = 0; first < slots; first += BATCH)
        move_batch(world, space, first, slots - first < BATCH ? slots - first : BATCH, seconds);
    foe_census_note_move(&space->census);
}

const foe_system foe_motion_system = {
    .name = "motion",
    .help = "Moves bodies, keeps them apart and slides them along walls.",
    .run = move_bodies,
};
