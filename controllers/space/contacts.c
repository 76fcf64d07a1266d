/*
 * Whether two bodies touch is anyone's guess, so a branch on it would cost more than the sums. The
 * work is therefore done in batches, in three stages that hardly branch: list the neighbours, keep
 * those that touch, and work out what they do to each other, several pairs at a time.
 */
#include "space.h"

/* The share of an overlap that two bodies undo in a tick. With more, a crowd shivers. */
static const float STIFFNESS = 0.45f;

/* At this overlap, as a share of two radii, a body stops pressing on the one in its way. */
static const float STALLING_DEPTH = 0.12f;

/* A body that walks into an ally more squarely than this cosine steps round it. */
static const float SQUARE_ON = 0.97f;

/* It turns this share of the speed that it loses to the side. */
static const float SIDESTEP = 0.5f;

/* It steps to its right, unless it is to the left already by more than this sine. */
static const float RIGHTWARD_BIAS = 0.1f;

/* In a crush a body heeds at most LONGEST_RUN others in a row, so that the cost stays linear. */
enum { BATCH = 256, STRIDE = 8, LONGEST_RUN = 16, MOST_FOR_LARGE = 256 };

/* Two spots, or two slots, in one word so that a run of them is written with a few wide stores. */
typedef uint64_t pair;

static inline pair pair_of(uint32_t a, uint32_t b)
{
    return (uint64_t)a << 32 | b;
}

static inline uint32_t first_of(pair both)
{
    return (uint32_t)(both >> 32);
}

static inline uint32_t second_of(pair both)
{
    return (uint32_t)both;
}

/* There is room past the batch for one body's runs, and for a stride's overshoot. */
enum { MOST_PAIRS = BATCH + 4 * LONGEST_RUN + STRIDE };

typedef struct pairs {
    pair items[MOST_PAIRS];
    size_t count;
} pairs;

typedef struct resolver {
    const foe_cells *cells;
    float small_radius;
    const foe_body *bodies;
    foe_nudge *nudges;
    pairs neighbours, touching;
} resolver;

/* One side of each of a batch's contacts. */
typedef struct sides {
    float mass[MOST_PAIRS], speed_x[MOST_PAIRS], speed_y[MOST_PAIRS];
    foe_nudge nudges[MOST_PAIRS];
} sides;

typedef struct contacts {
    float x[MOST_PAIRS], y[MOST_PAIRS]; /* from b to a */
    float reach[MOST_PAIRS], are_allies[MOST_PAIRS];
    sides a, b;
} contacts;

/* A contact as one of the two meets it. */
typedef struct contact {
    foe_vec2 apart; /* a unit vector away from the other */
    float depth, stall, share;
    float are_allies, is_head_on; /* 0 or 1 */
    foe_vec2 velocity, closing;
} contact;

/* The way round the other that suits a body which comes at it with that velocity. */
static inline foe_vec2 way_round(foe_vec2 apart, foe_vec2 velocity)
{
    const foe_vec2 left = foe_across(apart);
    const float leftward = foe_dot(velocity, left) + RIGHTWARD_BIAS * foe_dot(velocity, apart);
    return foe_scale(left, leftward > 0 ? 1.0f : -1.0f);
}

/* Allies that meet head-on only step aside, and so squeeze past even in a doorway. */
static inline foe_nudge give_way(contact met)
{
    const float push = met.depth * met.share * STIFFNESS;
    const float pressing = foe_max(-foe_dot(met.velocity, met.apart), 0) * (1 - met.is_head_on);
    const float stall = 2 * met.share * met.stall;
    const float is_square_on =
        pressing * pressing > SQUARE_ON * SQUARE_ON * foe_dot(met.velocity, met.velocity)
            ? met.are_allies
            : 0;
    const foe_vec2 aside =
        way_round(met.apart, foe_along(met.velocity, met.closing, met.is_head_on));
    return (foe_nudge){
        .push = foe_scale(foe_between(met.apart, aside, met.is_head_on), push),
        .block = foe_scale(foe_along(foe_scale(met.apart, stall), aside,
                                     is_square_on * foe_min(stall, 1) * SIDESTEP),
                           pressing),
    };
}

FOE_WIDE static void work_out(contacts *restrict batch, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const foe_vec2 offset = {batch->x[i], batch->y[i]};
        const foe_vec2 of_a = {batch->a.speed_x[i], batch->a.speed_y[i]};
        const foe_vec2 of_b = {batch->b.speed_x[i], batch->b.speed_y[i]};
        const float distance = foe_length(offset);
        const foe_vec2 apart = foe_scale(offset, 1 / distance);
        const float depth = foe_max(batch->reach[i] - distance, 0);
        const float least_opposed =
            foe_max(foe_dot(of_a, of_b), foe_max(foe_dot(of_a, apart), -foe_dot(of_b, apart)));
        const float are_allies = batch->are_allies[i];
        contact met = {
            .apart = apart,
            .depth = depth,
            .stall = depth / ((depth + distance) * STALLING_DEPTH),
            .share = batch->b.mass[i] / (batch->a.mass[i] + batch->b.mass[i]),
            .are_allies = are_allies,
            .is_head_on = least_opposed < 0 ? are_allies : 0,
            .velocity = of_a,
            .closing = foe_scale(of_b, -1),
        };
        const foe_nudge for_a = give_way(met);

        met.apart = foe_scale(apart, -1);
        met.share = 1 - met.share;
        met.velocity = of_b;
        met.closing = foe_scale(of_a, -1);
        const foe_nudge for_b = give_way(met);
        batch->a.nudges[i].push.x = for_a.push.x;
        batch->a.nudges[i].push.y = for_a.push.y;
        batch->a.nudges[i].block.x = for_a.block.x;
        batch->a.nudges[i].block.y = for_a.block.y;
        batch->b.nudges[i].push.x = for_b.push.x;
        batch->b.nudges[i].push.y = for_b.push.y;
        batch->b.nudges[i].block.x = for_b.block.x;
        batch->b.nudges[i].block.y = for_b.block.y;
    }
}

/* Two on the same spot part along a line of their own. */
static foe_vec2 hair_apart(const foe_body *a, const foe_body *b)
{
    const float golden_angle = 137.5f;
    const uint32_t turns = (foe_slot_of(a->id) + foe_slot_of(b->id)) % 1024;
    return foe_scale(foe_direction(golden_angle * (float)turns), a->radius / 1024);
}

static inline void note_side(sides *side, size_t index, const foe_body *body)
{
    side->mass[index] = body->mass;
    side->speed_x[index] = body->velocity.x + body->shove.x;
    side->speed_y[index] = body->velocity.y + body->shove.y;
}

static inline void add_nudge(foe_nudge *sum, foe_nudge more)
{
    *sum = (foe_nudge){foe_add(sum->push, more.push), foe_add(sum->block, more.block)};
}

/* These pairs are of slots. A dash goes through other bodies. */
static void resolve(const resolver *self, const pairs *touching)
{
    contacts batch;
    const size_t count = touching->count;
    for (size_t i = 0; i < count; i++) {
        FOE_FETCH(&self->bodies[first_of(touching->items[i])]);
        FOE_FETCH(&self->bodies[second_of(touching->items[i])]);
        FOE_FETCH(&self->nudges[first_of(touching->items[i])]);
        FOE_FETCH(&self->nudges[second_of(touching->items[i])]);
    }
    for (size_t i = 0; i < count; i++) {
        const foe_body *a = &self->bodies[first_of(touching->items[i])];
        const foe_body *b = &self->bodies[second_of(touching->items[i])];
        foe_vec2 offset = foe_subtract(a->position, b->position);
        if (foe_dot(offset, offset) < a->radius * a->radius / (1024 * 1024))
            offset = hair_apart(a, b);
        batch.x[i] = offset.x;
        batch.y[i] = offset.y;
        batch.reach[i] = (a->is_dashing | b->is_dashing) ? 0 : a->radius + b->radius;
        batch.are_allies[i] = (float)(a->team == b->team);
        note_side(&batch.a, i, a);
        note_side(&batch.b, i, b);
    }
    work_out(&batch, count);
    for (size_t i = 0; i < count; i++) {
        add_nudge(&self->nudges[first_of(touching->items[i])], batch.a.nudges[i]);
        add_nudge(&self->nudges[second_of(touching->items[i])], batch.b.nudges[i]);
    }
}

/* Each pair is written down, and then kept or written over. A large body looks for its own. */
static void settle_neighbours(resolver *self, float largest)
{
    pairs *touching = &self->touching;
    size_t count = 0;
    const foe_spot *spots = self->cells->spots;
    for (size_t i = 0; i < self->neighbours.count; i++) {
        const foe_spot *a = &spots[first_of(self->neighbours.items[i])];
        const foe_spot *b = &spots[second_of(self->neighbours.items[i])];
        const foe_vec2 offset = foe_subtract(a->position, b->position);
        const float reach = a->radius + b->radius;
        touching->items[count] = pair_of(foe_spot_index(a), foe_spot_index(b));
        count += (foe_dot(offset, offset) < reach * reach) & (b->radius <= largest);
    }
    touching->count = count;
    self->neighbours.count = 0;
    resolve(self, touching);
}

/* Lists a spot with each from `first` up to `end`, a stride at a time. Returns the new count. */
static inline size_t list_run(pairs *list, size_t count, uint32_t spot, uint32_t first,
                              uint32_t end)
{
    const uint32_t length = end - first < LONGEST_RUN ? end - first : LONGEST_RUN;
    uint32_t listed = 0;
    do {
        static const pair onward[STRIDE] = {0, 1, 2, 3, 4, 5, 6, 7};
        pair *into = &list->items[count + listed];
        for (size_t i = 0; i < STRIDE; i++)
            into[i] = pair_of(spot, first + listed) + onward[i];
        listed += STRIDE;
    } while (listed < length);
    return count + length;
}

/* From `first`, up to the start of cell `end`, which may have wrapped round. */
static inline size_t list_cells(pairs *list, size_t count, const foe_cells *cells, uint32_t spot,
                                uint32_t first, uint32_t end)
{
    const uint32_t *starts = cells->starts;
    if (end > cells->mask + 1) {
        count = list_run(list, count, spot, 0, starts[end & cells->mask]);
        end = cells->mask + 1;
    }
    return list_run(list, count, spot, first, starts[end]);
}

/* Each pair is met once: from a cell, only in the rest of it, the next, and the three below. */
FOE_WIDE static void resolve_small(resolver *restrict self, const foe_cells *restrict cells)
{
    size_t count = 0;
    for (uint32_t spot = 0; spot < cells->count; spot++) {
        if (cells->spots[spot].radius > self->small_radius)
            continue;
        const uint32_t cell = foe_cells_cell_at(cells, cells->spots[spot].position);
        const uint32_t below = (cell + cells->columns - 1) & cells->mask;
        count = list_cells(&self->neighbours, count, cells, spot, spot + 1, cell + 2);
        count = list_cells(&self->neighbours, count, cells, spot, cells->starts[below], below + 3);
        if (count >= BATCH) {
            self->neighbours.count = count;
            settle_neighbours(self, self->small_radius);
            count = 0;
        }
    }
    self->neighbours.count = count;
    settle_neighbours(self, self->small_radius);
}

static void resolve_large(resolver *self, foe_world *world, const foe_spot *large)
{
    const foe_cells *cells = self->cells;
    pairs *list = &self->neighbours;
    foe_query query = foe_query_bodies(world, large->position, large->radius);
    const foe_spot *other = NULL;
    for (int met = 0; met < MOST_FOR_LARGE && (other = foe_cells_next(cells, &query)); met++) {
        list->items[list->count] =
            pair_of((uint32_t)(large - cells->spots), (uint32_t)(other - cells->spots));
        list->count += other > large || other->radius <= self->small_radius;
        if (list->count == BATCH)
            settle_neighbours(self, cells->largest_radius);
    }
}

void foe_contacts_resolve(foe_world *world, foe_space *space)
{
    const foe_cells *cells = foe_census_of_living(space, world);
    resolver self = {cells, space->census.small_radius, space->bodies, .nudges = space->nudges};
    resolve_small(&self, cells);
    if (cells->largest_radius <= self.small_radius)
        return;

    for (const foe_spot *spot = cells->spots; spot < cells->spots + cells->count; spot++)
        if (spot->radius > self.small_radius)
            resolve_large(&self, world, spot);
    settle_neighbours(&self, cells->largest_radius);
}
