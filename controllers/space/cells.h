/*
 * Living bodies sorted by cell and by team, for finding those near a place. The cells wrap round,
 * so their number follows the number of bodies and not the size of the map. This is scratch: it is
 * sorted again whenever it is needed after a body has moved.
 */
#ifndef FOE_SPACE_CELLS_H
#define FOE_SPACE_CELLS_H

#include <foe/space.h>

enum { FOE_TEAM_COUNT = 256 };

/* A body as it was when the cells were sorted. */
typedef struct foe_spot {
    foe_vec2 position;
    float radius;
    uint32_t slot;
} foe_spot;

typedef struct foe_cells {
    foe_spot *by_cell, *by_team;
    uint32_t *cell_start; /* cell c holds by_cell from cell_start[c] up to cell_start[c + 1] */
    uint32_t team_start[FOE_TEAM_COUNT + 2];
    uint32_t count;
    uint32_t side; /* a power of two */
    float cell_size, largest_radius;
    bool is_current;
} foe_cells;

bool foe_cells_init(foe_cells *cells, foe_world *world, float cell_size);
void foe_cells_sort(foe_cells *cells, const foe_body *bodies, uint32_t slots);

/* The next spot of a query, where foe_next_body gives the body as it is now. */
const foe_spot *foe_cells_next(foe_query *query);

#endif
