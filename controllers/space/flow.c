#include "flow.h"

/* A flow that has gone unused for longer than this is taken over before a new one is made. */
enum { IDLE_TICKS = 60 };

/* Flows are made ahead until they cover this many tiles, which on a small map is all of them. */
enum { TILES_AHEAD = 65536 };

bool foe_flows_init(foe_flows *flows, foe_world *world, const foe_grid *grid)
{
    const int spares = TILES_AHEAD / (grid->stride * grid->rows);
    for (int i = 0; i <= spares && i < FOE_FLOW_COUNT; i++)
        if (!foe_field_reserve(&flows->items[i].near, world, grid) ||
            !foe_field_reserve(&flows->items[i].far, world, grid))
            return false;
    return true;
}

static bool is_for(const foe_flow *flow, uint64_t key, int span)
{
    return flow->key == key && flow->near.goal.span == span;
}

static uint32_t idleness(const foe_flow *flow, uint32_t now)
{
    if (!flow->near.marks)
        return IDLE_TICKS;
    return flow->near.goal.span > 0 ? now - flow->used_at : UINT32_MAX;
}

/* The key's own, or else the idlest. */
static foe_flow *flow_for(foe_flows *flows, uint64_t key, int span, uint32_t now)
{
    uint8_t *guess = &flows->guesses[key % FOE_FLOW_COUNT];
    for (uint8_t i = 0; i < FOE_FLOW_COUNT && !is_for(&flows->items[*guess], key, span); i++)
        if (is_for(&flows->items[i], key, span) ||
            idleness(&flows->items[i], now) > idleness(&flows->items[*guess], now))
            *guess = i;

    foe_flow *flow = &flows->items[*guess];
    flow->key = key;
    flow->used_at = now;
    return flow;
}

const foe_field *foe_flows_field_for(foe_flows *flows, foe_world *world, const foe_grid *grid,
                                     uint64_t key, foe_field_goal goal, foe_tile node)
{
    foe_flow *flow = flow_for(flows, key, goal.span, foe_world_tick(world));
    foe_field *field = &flow->near;
    if (!foe_field_aim(field, world, grid, goal))
        return NULL;
    if (foe_field_is_near(field, world, grid, node))
        return field;

    if (foe_field_find_landmark(field, world, grid)) {
        goal.node = field->landmark;
        field = &flow->far;
    }
    return foe_field_aim(field, world, grid, goal) && foe_field_reaches(field, world, grid, node)
               ? field
               : NULL;
}
