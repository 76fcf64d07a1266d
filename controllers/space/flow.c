#include "flow.h"

#include <stdlib.h>

enum { LOOK_AHEAD = 6 };

/*
 * A goal may stray this many tiles from its anchor. So one that paces across a sector's rim does
 * not send its crowd one way round a wall and then the other.
 */
enum { TETHER = 12 };

typedef struct trek {
    foe_flows *flows;
    foe_world *world;
    const foe_atlas *atlas;
    foe_flow *flow;
} trek;

/* On a grid that is no wider than a field, the field covers all of it. */
static int first_near_sector(int tile, int tiles)
{
    const int last_first = foe_sectors_across(tiles) - FOE_FIELD_SECTORS;
    const int first = tile / FOE_SECTOR_SIDE - FOE_FIELD_SECTORS / 2;
    return first < 0 ? 0 : (first < last_first ? first : last_first);
}

static foe_field near_field(const trek *self)
{
    const foe_tile anchor = self->flow->goal.anchor;
    const foe_grid *grid = self->flows->grid;
    const foe_tile corner = {first_near_sector(anchor.column, grid->columns) * FOE_SECTOR_SIDE,
                             first_near_sector(anchor.row, grid->rows) * FOE_SECTOR_SIDE};
    return (foe_field){self->flow->near, corner, FOE_FIELD_SIDE};
}

static void make_near_field(const trek *self, foe_tile corner)
{
    const foe_tile goal = self->flow->goal.node;
    foe_relief relief;
    foe_relief_lay_out(&relief, self->atlas, foe_atlas_sector_at(self->atlas, corner),
                       FOE_FIELD_SECTORS);
    foe_relief_seed(&relief, (foe_tile){goal.column - corner.column, goal.row - corner.row}, 0);
    foe_relief_drain(&relief, self->flow->near);
    self->flow->has_near = true;
}

/* It is made only if it holds the node. */
static foe_field near_field_for(const trek *self, foe_tile node)
{
    const foe_field near = near_field(self);
    if (foe_field_holds(near, node) && !self->flow->has_near)
        make_near_field(self, near.corner);
    return near;
}

/* Returns whether the near field leads from the anchor to the goal, as it must. */
static bool aim(const trek *self, foe_flow_goal goal)
{
    foe_flow *flow = self->flow;
    if (abs(goal.node.column - goal.anchor.column) > TETHER ||
        abs(goal.node.row - goal.anchor.row) > TETHER)
        return false;
    if (flow->goal.span != goal.span || flow->goal.walls_print != goal.walls_print ||
        !foe_same_tile(flow->goal.node, goal.node) ||
        !foe_same_tile(flow->goal.anchor, goal.anchor)) {
        flow->goal = goal;
        flow->bound =
            (foe_bound){goal.walls_print, foe_atlas_region_at(self->atlas, goal.anchor), goal.span};
        flow->has_near = false;
    }
    return foe_same_tile(goal.anchor, goal.node) ||
           foe_field_step_at(near_field_for(self, goal.anchor), goal.anchor);
}

static bool is_same_bound(foe_bound a, foe_bound b)
{
    return a.region == b.region && a.span == b.span && a.walls_print == b.walls_print;
}

static bool plot_course(const trek *self)
{
    foe_flow *flow = self->flow;
    foe_plotter *plotter = &self->flows->plotter;
    if (is_same_bound(flow->plotted, flow->bound))
        return true;
    if (!foe_course_reserve(&flow->course, plotter, self->world, self->atlas->region_count))
        return false;
    foe_course_plot(&flow->course, plotter, self->atlas, flow->bound.region);
    flow->plotted = flow->bound;
    return true;
}

/* Null if the goal is shut in, or memory runs out. */
static const foe_step *steps_out_of(const trek *self, int sector)
{
    foe_exits *exits = &self->flows->exits[sector];
    const foe_bound bound = self->flow->bound;
    for (int i = 0; i < FOE_FIELDS_PER_SECTOR; i++)
        if (is_same_bound(exits->bounds[i], bound))
            return exits->steps[i];
    if (!bound.region || !plot_course(self))
        return NULL;

    const uint32_t oldest = exits->made++ % FOE_FIELDS_PER_SECTOR;
    foe_relief relief;
    foe_relief_lay_out(&relief, self->atlas, sector, 1);
    foe_course_seed(&self->flow->course, self->atlas, sector, &relief);
    foe_relief_drain(&relief, exits->steps[oldest]);
    exits->bounds[oldest] = bound;
    return exits->steps[oldest];
}

/* The near field, if that has a way from the node; and otherwise its sector's. */
static foe_field field_at(const trek *self, foe_tile node)
{
    const foe_field near = near_field_for(self, node);
    if (foe_field_step_at(near, node))
        return near;

    const foe_step *steps = steps_out_of(self, foe_atlas_sector_at(self->atlas, node));
    const foe_tile corner = {node.column - node.column % FOE_SECTOR_SIDE,
                             node.row - node.row % FOE_SECTOR_SIDE};
    return (foe_field){steps, corner, steps ? FOE_SECTOR_SIDE : 0};
}

/* Whether one open square holds both nodes. */
static inline bool share_a_square(const foe_grid *grid, foe_tile a, foe_tile b, int span)
{
    const int across = abs(a.column - b.column);
    const int down = abs(a.row - b.row);
    const foe_tile corner = {a.column < b.column ? a.column : b.column,
                             a.row < b.row ? a.row : b.row};
    return grid->room[corner.row * grid->stride + corner.column] >=
           span + (across > down ? across : down);
}

/* Gives the node itself if there is no way from it. */
static foe_tile look_ahead(const trek *self, foe_tile node)
{
    const foe_flow_goal goal = self->flow->goal;
    foe_field field = {0};
    foe_step first_step = 0;
    bool is_straight = true;
    foe_tile ahead = node;
    for (int taken = 0; taken < LOOK_AHEAD && !foe_same_tile(ahead, goal.node); taken++) {
        if (!foe_field_holds(field, ahead))
            field = field_at(self, ahead);
        const foe_step step = foe_field_step_at(field, ahead);
        const foe_tile next = foe_take_step(ahead, step);
        first_step = taken == 0 ? step : first_step;
        is_straight &= step == first_step;
        if (!step || !(is_straight | share_a_square(self->flows->grid, node, next, goal.span)))
            break;
        ahead = next;
    }
    return ahead;
}

bool foe_flows_look_ahead(foe_flows *flows, foe_world *world, uint64_t key, foe_flow_goal *goal,
                          foe_tile *node)
{
    foe_atlas *atlas = &flows->atlases[goal->span - 1];
    if (!atlas->is_drawn || atlas->walls_print != goal->walls_print) {
        if (!foe_atlas_reserve(atlas, world, flows->grid, goal->span))
            return false;
        foe_atlas_redraw(atlas, flows->grid, flows->lanes, goal->walls_print);
    }
    const trek self = {flows, world, atlas, foe_flows_claim(flows, world, atlas, key)};
    while (!aim(&self, *goal))
        goal->anchor = goal->node;
    const foe_tile start = *node;
    *node = look_ahead(&self, start);
    return !foe_same_tile(*node, start) || foe_same_tile(start, goal->node);
}
