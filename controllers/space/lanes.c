#include "lanes.h"

#include <string.h>

static bool open_lanes(foe_lanes *lanes, foe_world *world, int count, int length)
{
    const size_t stride = (size_t)length / 8 + 1;
    uint8_t *bytes = foe_allocate_state(world, (size_t)(count + 2) * stride + sizeof(uint64_t));
    if (!bytes)
        return false;
    *lanes = (foe_lanes){bytes + stride, length, (int)stride};
    for (uint8_t *lane = lanes->bits; count > 0; count--, lane += stride) {
        memset(lane, UINT8_MAX, stride - 1);
        lane[stride - 1] = (uint8_t)((1 << length % 8) - 1);
    }
    return true;
}

bool foe_lanes_init(foe_lanes lanes[FOE_HEADINGS], foe_world *world, const foe_grid *grid)
{
    return open_lanes(&lanes[FOE_EAST], world, grid->rows, grid->columns) &&
           open_lanes(&lanes[FOE_SOUTH], world, grid->columns, grid->rows) &&
           open_lanes(&lanes[FOE_WEST], world, grid->rows, grid->columns) &&
           open_lanes(&lanes[FOE_NORTH], world, grid->columns, grid->rows);
}

void foe_lanes_flip(const foe_lanes lanes[FOE_HEADINGS], foe_tile tile)
{
    for (foe_heading heading = 0; heading < FOE_HEADINGS; heading++) {
        const foe_lanes *copy = &lanes[heading];
        const foe_lane_place place = foe_lanes_place(copy, heading, tile, 1);
        copy->bits[place.lane * copy->stride + place.along / 8] ^= (uint8_t)(1 << place.along % 8);
    }
}
