/*
 * The grid as a body of one span sees it, cut into square sectors. A region is a connected part of
 * a sector that touches its rim, so there is a way from one sector to another only through regions.
 * An atlas is scratch, and is redrawn only where the walls have changed.
 */
#ifndef FOE_SPACE_ATLAS_H
#define FOE_SPACE_ATLAS_H

#include "lanes.h"

/* A sector's regions are numbered from 1. At most every other node of its rim starts one. */
enum { FOE_SECTOR_SIDE = 16, FOE_REGION_NUMBERS = 32 };

/* An atlas is at least this many sectors across, however small the grid. */
enum { FOE_FEWEST_SECTORS = 3 };

/* A bit for each node of a sector. */
typedef struct foe_mask {
    uint16_t rows[FOE_SECTOR_SIDE];
} foe_mask;

typedef struct foe_sector {
    foe_mask open;
    uint8_t rims[FOE_HEADINGS][FOE_SECTOR_SIDE]; /* each node's region, or 0 if it is closed */
    uint8_t middles[FOE_REGION_NUMBERS];         /* of each region: a row and a column, in 4 bits */
    uint32_t region_count, regions_before;
} foe_sector;

/* A sector's index times FOE_REGION_NUMBERS, plus a number within it. */
typedef uint32_t foe_region;

/* Starts as zero. */
typedef struct foe_atlas {
    foe_sector *sectors; /* row by row, with a closed ring round them */
    int stride, span;
    uint32_t region_count;
    uint64_t walls_print;
    bool is_drawn;
} foe_atlas;

/* How many sectors it takes to cover that many tiles, and how many an atlas has. */
static inline int foe_sectors_across(int tiles)
{
    const int sectors = (tiles + FOE_SECTOR_SIDE - 1) / FOE_SECTOR_SIDE;
    return sectors > FOE_FEWEST_SECTORS ? sectors : FOE_FEWEST_SECTORS;
}

static inline size_t foe_sector_count(const foe_grid *grid)
{
    return (size_t)(foe_sectors_across(grid->columns) + 2) *
           (size_t)(foe_sectors_across(grid->rows) + 2);
}

/* Takes the atlas's memory, unless it has it. */
bool foe_atlas_reserve(foe_atlas *atlas, foe_world *world, const foe_grid *grid, int span);

/* Brings it up to date with the walls, which have that print. `lanes` run east. */
void foe_atlas_redraw(foe_atlas *atlas, const foe_grid *grid, const foe_lanes *lanes,
                      uint64_t walls_print);

/* The region of a node; or 0, if it is closed or is shut in within its sector. */
foe_region foe_atlas_region_at(const foe_atlas *atlas, foe_tile node);

static inline int foe_atlas_sector_at(const foe_atlas *atlas, foe_tile node)
{
    return (node.row / FOE_SECTOR_SIDE + 1) * atlas->stride + node.column / FOE_SECTOR_SIDE + 1;
}

static inline int foe_atlas_neighbour(const foe_atlas *atlas, int sector, foe_heading heading)
{
    const int step = heading % 2 ? atlas->stride : 1;
    return heading < FOE_WEST ? sector + step : sector - step;
}

/* A sector's first node. */
static inline foe_tile foe_atlas_corner(const foe_atlas *atlas, int sector)
{
    return (foe_tile){(sector % atlas->stride - 1) * FOE_SECTOR_SIDE,
                      (sector / atlas->stride - 1) * FOE_SECTOR_SIDE};
}

static inline foe_region foe_region_in(int sector, int number)
{
    return (foe_region)(sector * FOE_REGION_NUMBERS + number);
}

static inline int foe_sector_of(foe_region region)
{
    return (int)(region / FOE_REGION_NUMBERS);
}

/* The region across the rim from the node that is `along` a sector's side; or 0, if it is closed.
 */
static inline foe_region foe_atlas_region_beyond(const foe_atlas *atlas, int sector,
                                                 foe_heading side, int along)
{
    const int other = foe_atlas_neighbour(atlas, sector, side);
    const int number = atlas->sectors[other].rims[(side + FOE_WEST) % FOE_HEADINGS][along];
    return number ? foe_region_in(other, number) : 0;
}

/* Counts regions from 0, with no gaps. */
static inline uint32_t foe_atlas_index_of(const foe_atlas *atlas, foe_region region)
{
    return atlas->sectors[foe_sector_of(region)].regions_before + region % FOE_REGION_NUMBERS - 1;
}

/* The middle of the rectangle that holds the region. */
static inline foe_tile foe_atlas_middle_of(const foe_atlas *atlas, foe_region region)
{
    const foe_tile corner = foe_atlas_corner(atlas, foe_sector_of(region));
    const int middle = atlas->sectors[foe_sector_of(region)].middles[region % FOE_REGION_NUMBERS];
    return (foe_tile){corner.column + middle % FOE_SECTOR_SIDE,
                      corner.row + middle / FOE_SECTOR_SIDE};
}

/* Counted from a sector's corner: the node that is `along` one of its sides. */
static inline foe_tile foe_rim_node(foe_heading side, int along)
{
    const int edge = side < FOE_WEST ? FOE_SECTOR_SIDE - 1 : 0;
    return side % 2 ? (foe_tile){along, edge} : (foe_tile){edge, along};
}

#endif
