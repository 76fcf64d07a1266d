#include "course.h"

#include <stdlib.h>
#include <string.h>

/* A seed's cost is counted from that of the region that it leads out of, which is set at this. */
enum { OWN_COST = FOE_DEAREST_SEED / 2 };

/* A way that is no more than this dearer than a straight line counts as one. */
enum { SLACK = 4 * FOE_ROUGH_STRAIGHT };

/* At most every other node of a rim leads to a new region. */
enum { MOST_NEIGHBOURS = FOE_HEADINGS * FOE_SECTOR_SIDE / 2 };

/* Two neighbours make one offer, and regions lie on a plane, so they average no more than this. */
enum { OFFERS_PER_REGION = 3 };

bool foe_course_reserve(foe_course *course, foe_plotter *plotter, foe_world *world,
                        uint32_t region_count)
{
    if (region_count > course->capacity) {
        const uint32_t capacity = region_count + course->capacity / 2;
        foe_leg *legs = foe_allocate_scratch(world, capacity * sizeof *legs);
        if (!legs)
            return false;
        *course = (foe_course){legs, capacity};
    }
    if (course->capacity > plotter->capacity) {
        uint64_t *heap = foe_allocate_scratch(world, (size_t)OFFERS_PER_REGION * course->capacity *
                                                         sizeof *heap);
        if (!heap)
            return false;
        *plotter = (foe_plotter){{heap, 0}, course->capacity};
    }
    return true;
}

static inline foe_leg *leg_of(const foe_course *course, const foe_atlas *atlas, foe_region region)
{
    return &course->legs[foe_atlas_index_of(atlas, region)];
}

/* A region that a way is reckoned from. */
typedef struct beacon {
    foe_region region;
    foe_tile middle;
    uint32_t cost;
} beacon;

static inline beacon beacon_at(const foe_course *course, const foe_atlas *atlas, foe_region region)
{
    return (beacon){region, foe_atlas_middle_of(atlas, region),
                    leg_of(course, atlas, region)->cost};
}

static inline uint32_t cost_from(beacon light, foe_tile node)
{
    const int across = abs(node.column - light.middle.column);
    const int down = abs(node.row - light.middle.row);
    return light.cost + (uint32_t)(FOE_ROUGH_DIAGONAL * (across < down ? across : down) +
                                   FOE_ROUGH_STRAIGHT * abs(across - down));
}

/* Lists the regions across a region's rim, and returns how many. One may come more than once. */
static int list_neighbours(const foe_atlas *atlas, foe_region region, foe_region *neighbours)
{
    const int sector = foe_sector_of(region);
    int count = 0;
    for (foe_heading side = 0; side < FOE_HEADINGS; side++) {
        const uint8_t *rim = atlas->sectors[sector].rims[side];
        foe_region last = 0;
        for (int along = 0; along < FOE_SECTOR_SIDE; along++) {
            const foe_region other = foe_atlas_region_beyond(atlas, sector, side, along);
            if (rim[along] == region % FOE_REGION_NUMBERS && other && other != last)
                neighbours[count++] = last = other;
        }
    }
    return count;
}

/* Offers each dearer neighbour a way through the region, from the best of the cheaper ones. */
static void reach_out(foe_course *course, foe_frontier *frontier, const foe_atlas *atlas,
                      foe_region region)
{
    foe_region neighbours[MOST_NEIGHBOURS];
    beacon lights[1 + MOST_NEIGHBOURS];
    lights[0] = beacon_at(course, atlas, region);
    const uint32_t own_cost = lights[0].cost;
    const int count = list_neighbours(atlas, region, neighbours);
    int light_count = 1;
    for (int i = 0; i < count; i++)
        if (leg_of(course, atlas, neighbours[i])->cost < own_cost)
            lights[light_count++] = beacon_at(course, atlas, neighbours[i]);

    for (int i = 0; i < count; i++) {
        foe_leg *leg = leg_of(course, atlas, neighbours[i]);
        const uint32_t before = leg->cost;
        if (before <= own_cost)
            continue;
        const foe_tile middle = foe_atlas_middle_of(atlas, neighbours[i]);
        for (int light = light_count - 1; light >= 0; light--) {
            const uint32_t straight = cost_from(lights[light], middle);
            const uint32_t cost = straight > own_cost ? straight : own_cost + 1;
            if (cost < leg->cost)
                *leg = (foe_leg){cost, lights[light].region};
        }
        if (leg->cost == before)
            continue;
        const beacon farther = beacon_at(course, atlas, leg_of(course, atlas, leg->beacon)->beacon);
        if (cost_from(farther, middle) + SLACK >= leg->cost)
            leg->beacon = farther.region;
        foe_frontier_push(frontier, leg->cost, neighbours[i]);
    }
}

void foe_course_plot(foe_course *course, foe_plotter *plotter, const foe_atlas *atlas,
                     foe_region goal)
{
    foe_frontier *frontier = &plotter->frontier;
    memset(course->legs, UINT8_MAX, atlas->region_count * sizeof *course->legs);
    *leg_of(course, atlas, goal) = (foe_leg){0, goal};
    foe_frontier_push(frontier, 0, goal);
    while (frontier->count > 0) {
        const uint32_t cost = foe_frontier_lowest(frontier);
        const foe_region region = foe_frontier_pop(frontier);
        if (cost == leg_of(course, atlas, region)->cost)
            reach_out(course, frontier, atlas, region);
    }
}

static int seed_cost(beacon light, foe_tile node, uint32_t own_cost)
{
    const int64_t cost = (int64_t)cost_from(light, node) - own_cost + OWN_COST;
    return cost < 0 ? 0 : (int)(cost < FOE_DEAREST_SEED ? cost : FOE_DEAREST_SEED);
}

void foe_course_seed(const foe_course *course, const foe_atlas *atlas, int sector,
                     foe_relief *relief)
{
    const foe_tile corner = foe_atlas_corner(atlas, sector);
    for (foe_heading side = 0; side < FOE_HEADINGS; side++) {
        const uint8_t *rim = atlas->sectors[sector].rims[side];
        beacon light = {0};
        for (int along = 0; along < FOE_SECTOR_SIDE; along++) {
            const foe_region other = foe_atlas_region_beyond(atlas, sector, side, along);
            if (!rim[along] || !other)
                continue;
            const uint32_t own_cost =
                leg_of(course, atlas, foe_region_in(sector, rim[along]))->cost;
            const foe_leg *leg = leg_of(course, atlas, other);
            if (leg->cost >= own_cost)
                continue;
            if (light.region != leg->beacon)
                light = beacon_at(course, atlas, leg->beacon);
            const foe_tile seed =
                foe_take_step(foe_rim_node(side, along), (foe_step)(1 + 2 * side));
            const foe_tile node = {corner.column + seed.column, corner.row + seed.row};
            foe_relief_seed(relief, seed, seed_cost(light, node, own_cost));
        }
    }
}
