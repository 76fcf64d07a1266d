/*
 * Spots sorted by cell, for finding those near a place. The cells are numbered row by row and wrap
 * round, so there are about as many as there are spots, however large the map. All of it is
 * scratch.
 */
#ifndef FOE_SPACE_CELLS_H
#define FOE_SPACE_CELLS_H

#include <foe/space.h>

#include <string.h>

enum { FOE_INDEX_BITS = 24, FOE_NO_TEAM = -1 };

/* A body or a shot, as it was when the cells were sorted. */
typedef struct foe_spot {
    foe_vec2 position;
    float radius;
    uint32_t who; /* its team, above its slot or its index */
} foe_spot;

/* Starts as zero. */
typedef struct foe_cells {
    foe_spot *spots;
    uint32_t *starts; /* cell c holds the spots from starts[c] up to starts[c + 1] */
    uint32_t count, capacity;
    uint32_t columns, mask; /* a power of two; and one less than the number of cells */
    float cells_per_unit, largest_radius;
    bool is_sorted; /* until one of them moves */
} foe_cells;

/* Makes room for that many spots. */
bool foe_cells_reserve(foe_cells *cells, foe_world *world, uint32_t capacity);

/* Lays out cells of that width, to suit about that many spots. */
void foe_cells_lay_out(foe_cells *cells, uint32_t count, float width);

/* Turns counts into the sums up to and including each. */
void foe_accumulate(uint32_t *counts, size_t length);

/* A walk over the spots that touch a circle. It gives null after the last. */
void foe_cells_cover(const foe_cells *cells, foe_query *query);
const foe_spot *foe_cells_next(const foe_cells *cells, foe_query *query);

static inline foe_spot foe_spot_at(foe_vec2 position, float radius, int team, uint32_t index)
{
    return (foe_spot){position, radius, (uint32_t)team << FOE_INDEX_BITS | index};
}

static inline uint32_t foe_spot_index(const foe_spot *spot)
{
    return spot->who % (1U << FOE_INDEX_BITS);
}

static inline bool foe_query_touches(const foe_query *query, foe_vec2 position, float radius)
{
    const foe_vec2 offset = foe_subtract(position, query->centre);
    const float reach = query->radius + radius;
    return foe_dot(offset, offset) <= reach * reach;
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

/* Gives the spot for an index, and returns false if it is to be left out. */
typedef bool foe_spot_reader(const struct foe_space *space, uint32_t index, foe_spot *spot);

/*
 * A counting sort of the spots up to `end`; it is inline so that the reader is too. Counting two
 * places ahead lets starts[c + 1] serve as c's cursor.
 */
static inline void foe_cells_sort(foe_cells *cells, const struct foe_space *space, uint32_t end,
                                  foe_spot_reader *read)
{
    const foe_cells fixed = *cells;
    const size_t length = (size_t)fixed.mask + 3;
    foe_spot spot;
    memset(fixed.starts, 0, length * sizeof *fixed.starts);
    for (uint32_t index = 0; index < end; index++)
        if (read(space, index, &spot))
            fixed.starts[foe_cells_cell_at(&fixed, spot.position) + 2]++;
    foe_accumulate(fixed.starts, length);
    for (uint32_t index = 0; index < end; index++)
        if (read(space, index, &spot))
            fixed.spots[fixed.starts[foe_cells_cell_at(&fixed, spot.position) + 1]++] = spot;
    cells->count = fixed.starts[length - 1];
    cells->is_sorted = true;
}

#endif
