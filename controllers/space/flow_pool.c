/* Which crowd has which flow. */
#include "flow.h"

/* A flow that has gone unused for longer than this is taken over before a new one is made. */
enum { IDLE_TICKS = 60 };

/* These are made ahead: so many flows, and atlases until they cover so many tiles. */
enum { FLOWS_AHEAD = 32, TILES_AHEAD = 1 << 19 };

/* A course starts with room for this many regions, and one for each sector. */
enum { SPARE_REGIONS = 256 };

/* Past this many flows, or this many legs in all their courses, crowds take each other's. */
enum { MOST_FLOWS = 4096, MOST_LEGS = 1 << 25 };

enum { GUESSES_PER_FLOW = 4 };

static bool add_flow(foe_flows *flows, foe_world *world)
{
    const uint32_t regions = SPARE_REGIONS + (uint32_t)foe_sector_count(flows->grid);
    foe_flow *flow = foe_allocate_scratch(world, sizeof *flow);
    if (!flow || !foe_course_reserve(&flow->course, &flows->plotter, world, regions))
        return false;
    flows->claims[flows->count++].flow = flow;
    return true;
}

bool foe_flows_init(foe_flows *flows, foe_world *world, const foe_grid *grid,
                    const foe_lanes *lanes)
{
    const uint32_t actors = foe_world_def_of(world)->capacity;
    flows->grid = grid;
    flows->lanes = lanes;
    flows->capacity = actors < MOST_FLOWS ? actors : MOST_FLOWS;
    flows->claims = foe_allocate_scratch(world, flows->capacity * sizeof *flows->claims);
    flows->guesses = foe_allocate_scratch(world, (size_t)GUESSES_PER_FLOW * flows->capacity *
                                                     sizeof *flows->guesses);
    flows->exits = foe_allocate_scratch(world, foe_sector_count(grid) * sizeof *flows->exits);
    bool has_memory = flows->claims && flows->guesses && flows->exits;
    while (has_memory && flows->count < flows->capacity && flows->count < FLOWS_AHEAD)
        has_memory = add_flow(flows, world);
    const int spares = TILES_AHEAD / (grid->stride * grid->rows);
    for (int span = 1; has_memory && span <= 1 + spares && span <= FOE_MAX_SPAN; span++)
        has_memory = foe_atlas_reserve(&flows->atlases[span - 1], world, grid, span);
    return has_memory;
}

static bool is_for(const foe_flow_claim *claim, uint64_t key, int span)
{
    return claim->key == key && claim->span == span;
}

static uint32_t idleness(const foe_flow_claim *claim, uint32_t now)
{
    return claim->span > 0 ? now - claim->used_at : UINT32_MAX;
}

/* The key's own claim; or else the idlest, or a new one if all are busy. */
static uint32_t find_claim(foe_flows *flows, foe_world *world, const foe_atlas *atlas, uint64_t key)
{
    const uint32_t now = foe_world_tick(world);
    uint32_t idlest = 0;
    for (uint32_t i = 0; i < flows->count; i++) {
        if (is_for(&flows->claims[i], key, atlas->span))
            return i;
        if (idleness(&flows->claims[i], now) > idleness(&flows->claims[idlest], now))
            idlest = i;
    }
    const bool may_add = idleness(&flows->claims[idlest], now) <= IDLE_TICKS &&
                         flows->count < flows->capacity &&
                         (uint64_t)flows->count * atlas->region_count < MOST_LEGS;
    return may_add && add_flow(flows, world) ? flows->count - 1 : idlest;
}

foe_flow *foe_flows_claim(foe_flows *flows, foe_world *world, const foe_atlas *atlas, uint64_t key)
{
    const uint32_t hash = ((uint32_t)key * FOE_MAX_SPAN + (uint32_t)atlas->span) * 0x9E3779B1U;
    uint16_t *guess = &flows->guesses[(uint64_t)hash * GUESSES_PER_FLOW * flows->capacity >> 32];
    if (!is_for(&flows->claims[*guess], key, atlas->span))
        *guess = (uint16_t)find_claim(flows, world, atlas, key);
    foe_flow_claim *claim = &flows->claims[*guess];
    *claim = (foe_flow_claim){key, atlas->span, foe_world_tick(world), claim->flow};
    return claim->flow;
}
