#include "atlas.h"

#include <string.h>

bool foe_atlas_reserve(foe_atlas *atlas, foe_world *world, const foe_grid *grid, int span)
{
    if (!atlas->sectors)
        *atlas = (foe_atlas){
            .sectors = foe_allocate_scratch(world, foe_sector_count(grid) * sizeof(foe_sector)),
            .stride = foe_sectors_across(grid->columns) + 2,
            .span = span,
        };
    return atlas->sectors;
}

static bool holds(const foe_mask *mask, foe_tile node)
{
    return mask->rows[node.row] >> node.column & 1;
}

/* All that a node is joined to. A diagonal step needs both straight ones, so it adds none. */
static foe_mask flood(const foe_mask *open, foe_tile node)
{
    uint16_t wet[1 + FOE_SECTOR_SIDE + 1] = {0};
    wet[1 + node.row] = (uint16_t)(1U << node.column & open->rows[node.row]);
    for (foe_mask next;; memcpy(&wet[1], &next, sizeof next)) {
        for (int row = 0; row < FOE_SECTOR_SIDE; row++) {
            const uint16_t here = wet[1 + row];
            next.rows[row] = (uint16_t)((wet[row] | here >> 1 | here | here << 1 | wet[2 + row]) &
                                        open->rows[row]);
        }
        if (memcmp(&wet[1], &next, sizeof next) == 0)
            return next;
    }
}

/* Halfway between the lowest and the highest bit. */
static int middle_bit(unsigned bits)
{
    int highest = FOE_SECTOR_SIDE - 1;
    while (!(bits >> highest))
        highest--;
    return (foe_lowest_bit(bits) + highest + 1) / 2;
}

static void add_region(foe_sector *sector, const foe_mask *nodes)
{
    const uint8_t number = (uint8_t)++sector->region_count;
    unsigned columns = 0;
    unsigned rows = 0;
    for (int along = 0; along < FOE_SECTOR_SIDE; along++) {
        columns |= nodes->rows[along];
        rows |= (unsigned)(nodes->rows[along] != 0) << along;
        for (foe_heading side = 0; side < FOE_HEADINGS; side++)
            sector->rims[side][along] |=
                (uint8_t)(holds(nodes, foe_rim_node(side, along)) * number);
    }
    sector->middles[number] = (uint8_t)(middle_bit(rows) * FOE_SECTOR_SIDE + middle_bit(columns));
}

static void draw_sector(foe_sector *sector, const foe_mask *open)
{
    *sector = (foe_sector){.open = *open};
    for (foe_heading side = 0; side < FOE_HEADINGS; side++) {
        for (int along = 0; along < FOE_SECTOR_SIDE; along++) {
            if (sector->rims[side][along] || !holds(open, foe_rim_node(side, along)))
                continue;
            const foe_mask nodes = flood(open, foe_rim_node(side, along));
            add_region(sector, &nodes);
        }
    }
}

static foe_mask read_sector(const foe_grid *grid, const foe_lanes *lanes, foe_tile corner, int span)
{
    const int columns = grid->columns - corner.column;
    const unsigned within = columns < FOE_SECTOR_SIDE ? (1U << columns) - 1 : UINT16_MAX;
    foe_mask open = {{0}};
    for (int row = 0; row < FOE_SECTOR_SIDE && corner.row + row + span <= grid->rows; row++)
        open.rows[row] =
            (uint16_t)(foe_lanes_read(lanes, corner.row + row, corner.column, span) & within);
    return open;
}

void foe_atlas_redraw(foe_atlas *atlas, const foe_grid *grid, const foe_lanes *lanes,
                      uint64_t walls_print)
{
    atlas->region_count = 0;
    for (foe_tile corner = {0, 0}; corner.row < grid->rows; corner.row += FOE_SECTOR_SIDE) {
        for (corner.column = 0; corner.column < grid->columns; corner.column += FOE_SECTOR_SIDE) {
            foe_sector *sector = &atlas->sectors[foe_atlas_sector_at(atlas, corner)];
            const foe_mask open = read_sector(grid, lanes, corner, atlas->span);
            if (memcmp(&open, &sector->open, sizeof open) != 0)
                draw_sector(sector, &open);
            sector->regions_before = atlas->region_count;
            atlas->region_count += sector->region_count;
        }
    }
    atlas->walls_print = walls_print;
    atlas->is_drawn = true;
}

foe_region foe_atlas_region_at(const foe_atlas *atlas, foe_tile node)
{
    const int index = foe_atlas_sector_at(atlas, node);
    const foe_sector *sector = &atlas->sectors[index];
    const foe_mask nodes =
        flood(&sector->open, (foe_tile){node.column % FOE_SECTOR_SIDE, node.row % FOE_SECTOR_SIDE});
    for (foe_heading side = 0; side < FOE_HEADINGS; side++)
        for (int along = 0; along < FOE_SECTOR_SIDE; along++)
            if (holds(&nodes, foe_rim_node(side, along)))
                return foe_region_in(index, sector->rims[side][along]);
    return 0;
}
