/*
 * Living bodies sorted by team and by cell, for finding those near a place. The cells are numbered
 * row by row and wrap round, so there are about as many as there are bodies, however large the map.
 * This is scratch: it is worked out again whenever it is needed after a change.
 */
#ifndef FOE_SPACE_CELLS_H
#define FOE_SPACE_CELLS_H

#include <foe/space.h>

enum { FOE_TEAM_COUNT = 256, FOE_SLOT_BITS = 24 };

/* A body as it was when the cells were sorted. */
typedef struct foe_spot {
    foe_vec2 position;
    float radius;
    uint32_t who; /* its team, above its slot */
} foe_spot;

typedef struct foe_cells {
    const foe_body *bodies;

    /* The census, which holds until a body comes, goes or changes size. */
    uint32_t *by_team; /* slots */
    uint32_t team_start[FOE_TEAM_COUNT + 2];
    uint32_t count;
    uint32_t columns, mask; /* a power of two; and one less than the number of cells */
    float cells_per_unit, largest_radius;
    float small_radius; /* half a cell */
    uint64_t counted_at_restore;
    bool is_counted;

    /* The sort, which holds until one moves. */
    foe_spot *spots;
    uint32_t *starts; /* cell c holds the spots from starts[c] up to starts[c + 1] */
    bool is_sorted;
} foe_cells;

bool foe_cells_init(foe_cells *cells, foe_world *world, const foe_body *bodies);

/* Brings both up to date. */
void foe_cells_sort(foe_cells *cells, const foe_world *world);

/* The next spot of a query by cells, where foe_next_body gives the body as it is now. */
const foe_spot *foe_cells_next(foe_query *query);

static inline uint32_t foe_spot_slot(const foe_spot *spot)
{
    return spot->who % (1U << FOE_SLOT_BITS);
}

/* A column or a row, before it is wrapped. The cast makes the one round zero twice as wide. */
static inline int64_t foe_cells_index(const foe_cells *cells, float coordinate)
{
    return (int64_t)(coordinate * cells->cells_per_unit);
}

static inline uint32_t foe_cells_cell_at(const foe_cells *cells, foe_vec2 position)
{
    return ((uint32_t)foe_cells_index(cells, position.y) * cells->columns +
            (uint32_t)foe_cells_index(cells, position.x)) &
           cells->mask;
}

#endif
