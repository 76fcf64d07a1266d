#include "jump.h"

#include <stdlib.h>

/*
 * A search that is PATIENCE jumps long looks from the other end for POCKET more. So a start that is
 * walled in is found out without going over the whole map.
 */
enum { PATIENCE = 2048, POCKET = 256 };

/* The rest of a longer diagonal waits its turn, so that a short path does not sweep a wide plain.
 */
enum { LONGEST_SLANT = 16 };

enum { ALL_HEADINGS = (1 << FOE_HEADINGS) - 1 };

static const foe_tile steps[FOE_HEADINGS] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

typedef enum outcome { UNDECIDED, FOUND, NO_WAY, FULL } outcome;

typedef struct search {
    const foe_lanes *lanes;
    foe_jumps *jumps;
    int span;
    foe_tile target;
    foe_lane_place target_places[FOE_HEADINGS];
    uint32_t current; /* the jump that is being followed; in the end, the target's */
    outcome outcome;
} search;

static bool reserve(foe_jumps *jumps, foe_world *world, uint32_t capacity)
{
    const foe_jumps larger = {
        .items = foe_allocate_scratch(world, capacity * sizeof *larger.items),
        .buckets = foe_allocate_scratch(world, capacity * sizeof *larger.buckets),
        .frontier.heap = foe_allocate_scratch(world, capacity * sizeof *larger.frontier.heap),
        .capacity = capacity,
    };
    if (!larger.items || !larger.buckets || !larger.frontier.heap)
        return false;
    *jumps = larger;
    return true;
}

bool foe_jumper_init(foe_jumper *jumper, foe_world *world, const foe_grid *grid)
{
    /* Enough for a small grid that is all pillars, or a large one of rooms. It grows if need be. */
    enum { SMALL_GRID = 64 * 64, TILES_PER_JUMP = 32 };
    const uint32_t tiles = (uint32_t)(grid->columns * grid->rows);
    const uint32_t capacity =
        2 + (tiles < SMALL_GRID ? tiles : SMALL_GRID) / 2 + tiles / TILES_PER_JUMP;
    return foe_lanes_init(jumper->lanes, world, grid) &&
           reserve(&jumper->from_goal, world, capacity) &&
           reserve(&jumper->from_start, world, POCKET);
}

static foe_tile node_of(const foe_jump *jump)
{
    return (foe_tile){jump->column, jump->row};
}

static uint32_t *bucket_of(const foe_jumps *jumps, foe_tile node)
{
    const uint32_t hash = (uint32_t)(node.row * FOE_MAX_GRID_SIDE + node.column) * 0x9E3779B1U;
    return &jumps->buckets[(uint64_t)hash * jumps->capacity >> 32];
}

static uint32_t octile_cost(foe_tile a, foe_tile b)
{
    const int across = abs(a.column - b.column);
    const int down = abs(a.row - b.row);
    const int diagonals = across < down ? across : down;
    return (uint32_t)(FOE_DIAGONAL_COST * diagonals + FOE_STRAIGHT_COST * abs(across - down));
}

/* Of two that promise the same, the later is followed first, since it is usually the nearer. */
static void offer(search *self, foe_tile node, uint32_t cost, unsigned headings)
{
    foe_jumps *jumps = self->jumps;
    uint32_t *bucket = bucket_of(jumps, node);
    uint32_t rival = *bucket;
    while (rival && !foe_same_tile(node_of(&jumps->items[rival]), node))
        rival = jumps->items[rival].earlier;
    if (rival && jumps->items[rival].cost <= cost)
        return;
    if (jumps->count + 1 == jumps->capacity) {
        self->outcome = FULL;
        return;
    }
    jumps->items[rival].headings = 0;
    jumps->items[++jumps->count] = (foe_jump){
        (uint16_t)node.column, (uint16_t)node.row, cost, self->current, *bucket, headings};
    *bucket = jumps->count;
    foe_frontier_push(&jumps->frontier, cost + octile_cost(node, self->target), ~jumps->count);
}

/* A bit for each node of a lane that has room, where the one before it has none. */
static inline uint64_t find_openings(const foe_lanes *lanes, int lane, int along, int span)
{
    const uint64_t open = foe_lanes_read(lanes, lane, along, span);
    return open & ~open << 1;
}

/*
 * Looks straight on from a node, and offers the target or the first jump point. Returns whether
 * both the node and the next have room.
 */
static inline bool look_ahead(search *self, foe_tile node, uint32_t cost, foe_heading heading)
{
    const foe_lanes *lanes = &self->lanes[heading];
    const foe_lane_place from = foe_lanes_place(lanes, heading, node, self->span);
    uint64_t open = 0;
    uint64_t lower = 0; /* the openings in the lanes on either side */
    uint64_t higher = 0;
    int along = from.along;
    int stop = 0;
    for (;; along += FOE_LANE_VIEW - 1) {
        open = foe_lanes_read(lanes, from.lane, along, self->span);
        lower = find_openings(lanes, from.lane - 1, along, self->span);
        higher = find_openings(lanes, from.lane + 1, along, self->span);
        stop = foe_lowest_bit(~open | lower | higher | UINT64_C(1) << FOE_LANE_VIEW);
        if (stop < FOE_LANE_VIEW)
            break;
    }

    const bool is_jump_point = open >> stop & 1;
    int run = along + stop - from.along - !is_jump_point;
    const bool can_step = run > 0;
    const foe_lane_place target = self->target_places[heading];
    if (target.lane == from.lane && target.along >= from.along && target.along - from.along <= run)
        run = target.along - from.along;
    else if (!is_jump_point)
        return can_step;

    const unsigned headings =
        1U << heading | (unsigned)(lower >> stop & 1) << (heading % 2 ? FOE_WEST : FOE_NORTH) |
        (unsigned)(higher >> stop & 1) << (heading % 2 ? FOE_EAST : FOE_SOUTH);
    offer(
        self,
        (foe_tile){node.column + run * steps[heading].column, node.row + run * steps[heading].row},
        cost + (uint32_t)run * FOE_STRAIGHT_COST, headings);
    return can_step;
}

static bool has_room(const search *self, foe_tile node)
{
    return foe_lanes_read(&self->lanes[FOE_EAST], node.row, node.column, self->span) & 1;
}

/* Goes down the diagonal between two headings, and looks along both from each of its nodes. */
static void look_aslant(search *self, foe_tile node, uint32_t cost, foe_heading across,
                        foe_heading down)
{
    for (int taken = 1;; taken++) {
        node.column += steps[across].column;
        node.row += steps[down].row;
        cost += FOE_DIAGONAL_COST;
        if (taken >= LONGEST_SLANT && has_room(self, node))
            break;
        const bool is_clear_across = look_ahead(self, node, cost, across);
        if (!look_ahead(self, node, cost, down) || !is_clear_across)
            return;
    }
    offer(self, node, cost, 1U << across | 1U << down);
}

static void follow(search *self, foe_jump jump)
{
    unsigned clear = 0;
    for (unsigned left = jump.headings; left; left &= left - 1) {
        const foe_heading heading = (foe_heading)foe_lowest_bit(left);
        clear |= (unsigned)look_ahead(self, node_of(&jump), jump.cost, heading) << heading;
    }

    /* A bit for each clear heading whose next round the compass is clear too. */
    for (unsigned left = clear & (clear >> 1 | clear << FOE_NORTH); left; left &= left - 1) {
        const foe_heading first = (foe_heading)foe_lowest_bit(left);
        const foe_heading second = (first + 1) % FOE_HEADINGS;
        look_aslant(self, node_of(&jump), jump.cost, first % 2 ? second : first,
                    first % 2 ? first : second);
    }
}

static search begin(const foe_lanes *lanes, foe_jumps *jumps, foe_tile source, foe_tile target,
                    int span)
{
    for (; jumps->count > 0; jumps->count--)
        *bucket_of(jumps, node_of(&jumps->items[jumps->count])) = 0;
    jumps->frontier.count = 0;

    search self = {.lanes = lanes, .jumps = jumps, .span = span, .target = target};
    for (foe_heading heading = 0; heading < FOE_HEADINGS; heading++)
        self.target_places[heading] = foe_lanes_place(&lanes[heading], heading, target, span);
    offer(&self, source, 0, ALL_HEADINGS);
    return self;
}

/* Goes on until there is an outcome, or that many jumps. */
static outcome advance(search *self, uint32_t most)
{
    foe_jumps *jumps = self->jumps;
    while (self->outcome == UNDECIDED && jumps->count < most) {
        if (jumps->frontier.count == 0)
            return self->outcome = NO_WAY;
        self->current = ~foe_frontier_pop(&jumps->frontier);
        if (foe_same_tile(node_of(&jumps->items[self->current]), self->target))
            return self->outcome = FOUND;
        follow(self, jumps->items[self->current]);
    }
    return self->outcome;
}

/* A jump was made with its diagonal first, so the way back has that last. */
static foe_tile step_back(foe_tile node, foe_tile parent)
{
    const int across = parent.column - node.column;
    const int down = parent.row - node.row;
    if (abs(across) >= abs(down))
        node.column += across > 0 ? 1 : -1;
    if (abs(down) >= abs(across))
        node.row += down > 0 ? 1 : -1;
    return node;
}

static void trace_back(const foe_jump *items, const foe_jump *jump, foe_trail *trail)
{
    foe_tile node = node_of(jump);
    trail->cost = jump->cost;
    trail->count = 0;
    trail->nodes[trail->count++] = node;
    while (jump->parent && trail->count < FOE_TRAIL_NODES) {
        const foe_jump *parent = &items[jump->parent];
        node = trail->nodes[trail->count++] = step_back(node, node_of(parent));
        jump = foe_same_tile(node, node_of(parent)) ? parent : jump;
    }
}

/* It searches from the goal, so that parents lead away from the start. */
bool foe_jumper_find(foe_jumper *jumper, foe_world *world, foe_tile start, foe_tile goal, int span,
                     foe_trail *trail)
{
    foe_jumps *jumps = &jumper->from_goal;
    search whole;
    do {
        whole = begin(jumper->lanes, jumps, goal, start, span);
        if (advance(&whole, PATIENCE) == UNDECIDED) {
            search probe = begin(jumper->lanes, &jumper->from_start, start, goal, span);
            if (advance(&probe, POCKET) == NO_WAY)
                return false;
        }
    } while (advance(&whole, UINT32_MAX) == FULL && reserve(jumps, world, 2 * jumps->capacity));

    if (whole.outcome == FOUND)
        trace_back(jumps->items, &jumps->items[whole.current], trail);
    return whole.outcome == FOUND;
}
