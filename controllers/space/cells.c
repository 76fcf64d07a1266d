#include "cells.h"

enum { FEWEST_CELLS = 64 };

static uint32_t cell_count_for(uint32_t spots)
{
    uint32_t count = FEWEST_CELLS;
    while (count < 2 * spots)
        count *= 2;
    return count;
}

bool foe_cells_reserve(foe_cells *cells, foe_world *world, uint32_t capacity)
{
    if (cells->spots && capacity <= cells->capacity)
        return true;
    capacity = capacity > 2 * cells->capacity ? capacity : 2 * cells->capacity;
    foe_spot *spots = foe_allocate_scratch(world, capacity * sizeof *spots);
    uint32_t *starts =
        foe_allocate_scratch(world, ((size_t)cell_count_for(capacity) + 2) * sizeof *starts);
    if (spots && starts)
        *cells = (foe_cells){spots, starts, .capacity = capacity};
    return spots && starts;
}

void foe_cells_lay_out(foe_cells *cells, uint32_t count, float width)
{
    cells->cells_per_unit = 1 / width;
    cells->mask = cell_count_for(count) - 1;
    for (cells->columns = 1; cells->columns * cells->columns <= cells->mask;)
        cells->columns *= 2;
    cells->is_sorted = false;
}

void foe_accumulate(uint32_t *counts, size_t length)
{
    uint32_t sum = 0;
    for (size_t i = 0; i < length; i++)
        counts[i] = sum += counts[i];
}

static uint32_t cells_across(const foe_cells *cells, float middle, float reach, uint32_t most)
{
    const int64_t count =
        foe_cells_index(cells, middle + reach) - foe_cells_index(cells, middle - reach) + 1;
    return count < most ? (uint32_t)count : most;
}

void foe_cells_cover(const foe_cells *cells, foe_query *query)
{
    const foe_vec2 centre = query->centre;
    const float reach = foe_min(query->radius, 4 * FOE_MAX_COORDINATE) + cells->largest_radius;
    query->cell = foe_cells_cell_at(cells, foe_xy(centre.x - reach, centre.y - reach));
    query->columns_left = query->columns = cells_across(cells, centre.x, reach, cells->columns);
    query->rows_left = cells_across(cells, centre.y, reach, (cells->mask + 1) / cells->columns);
}

/* A row's cells are one run of spots, unless the numbers wrap round within it. */
static void open_next_run(foe_query *query, const foe_cells *cells)
{
    const uint32_t first = query->cell & cells->mask;
    const uint32_t before_wrap = cells->mask + 1 - first;
    const uint32_t length = query->columns_left < before_wrap ? query->columns_left : before_wrap;
    query->next = cells->starts[first];
    query->end = cells->starts[first + length];
    query->cell += length;
    query->columns_left -= length;
    if (query->columns_left == 0) {
        query->cell += cells->columns - query->columns;
        query->columns_left = query->columns;
        query->rows_left--;
    }
}

const foe_spot *foe_cells_next(const foe_cells *cells, foe_query *query)
{
    for (;; open_next_run(query, cells)) {
        for (uint32_t next = query->next; next < query->end; next++) {
            const foe_spot *spot = &cells->spots[next];
            if ((int)(spot->who >> FOE_INDEX_BITS) != query->skipped_team &&
                foe_query_touches(query, spot->position, spot->radius)) {
                query->next = next + 1;
                return spot;
            }
        }
        query->next = query->end;
        if (query->rows_left == 0)
            return NULL;
    }
}
