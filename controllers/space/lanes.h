/*
 * The open tiles again, as bits, so that a search can look down a whole lane at once. There is a
 * copy for each heading, in which that heading runs toward the higher bits. They are state, as the
 * grid is, so they are never stale; and bytes, so that they hash alike on every processor.
 */
#ifndef FOE_SPACE_LANES_H
#define FOE_SPACE_LANES_H

#include "grid.h"

/* In order round the compass. East and south are the ways in which columns and rows grow. */
typedef enum foe_heading { FOE_EAST, FOE_SOUTH, FOE_WEST, FOE_NORTH, FOE_HEADINGS } foe_heading;

/* A closed lane lies on each side of the grid, and a closed tile at the end of each lane. */
typedef struct foe_lanes {
    uint8_t *bits; /* of lane 0 */
    int length;    /* of a lane, in tiles */
    int stride;    /* from one lane to the next, in bytes */
} foe_lanes;

typedef struct foe_lane_place {
    int lane, along;
} foe_lane_place;

/* How many bits of a reading are good, whatever the span. */
enum { FOE_LANE_VIEW = 64 - 7 - (FOE_MAX_SPAN - 1) };

bool foe_lanes_init(foe_lanes lanes[FOE_HEADINGS], foe_world *world, const foe_grid *grid);

/* Makes an open tile a wall, or a wall an open tile. */
void foe_lanes_flip(const foe_lanes lanes[FOE_HEADINGS], foe_tile tile);

/* Where a node of that span is in the lanes of one heading. */
static inline foe_lane_place foe_lanes_place(const foe_lanes *lanes, foe_heading heading,
                                             foe_tile node, int span)
{
    const int along = heading % 2 ? node.row : node.column;
    return (foe_lane_place){heading % 2 ? node.column : node.row,
                            heading < FOE_WEST ? along : lanes->length - span - along};
}

/* Compilers make one load of this. */
static inline uint64_t foe_lanes_load(const uint8_t *bytes)
{
    return (uint64_t)bytes[0] | (uint64_t)bytes[1] << 8 | (uint64_t)bytes[2] << 16 |
           (uint64_t)bytes[3] << 24 | (uint64_t)bytes[4] << 32 | (uint64_t)bytes[5] << 40 |
           (uint64_t)bytes[6] << 48 | (uint64_t)bytes[7] << 56;
}

/* Bit n is set if the node n steps on has room for the span. Past the lane's end it is noise. */
static inline uint64_t foe_lanes_read(const foe_lanes *lanes, int lane, int along, int span)
{
    const uint8_t *bytes = &lanes->bits[lane * lanes->stride + (along >> 3)];
    uint64_t open = foe_lanes_load(bytes);
    for (int i = 1; i < span; i++)
        open &= foe_lanes_load(bytes += lanes->stride);
    for (int i = 1; i < span; i++)
        open &= open >> 1;
    return open >> (along & 7);
}

/* `bits` must not be 0. */
static inline int foe_lowest_bit(uint64_t bits)
{
#if defined(__GNUC__)
    return __builtin_ctzll(bits);
#else
    int lowest = 0;
    while (!(bits >> lowest & 1))
        lowest++;
    return lowest;
#endif
}

#endif
