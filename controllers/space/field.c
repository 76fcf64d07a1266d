#include "field.h"

#include "wide.h"

#include <string.h>

/* The cost of a node that is closed, or not yet reached. A step can be added to it. */
enum { NO_WAY = 32000 };

/* The loops below go along a row a sector at a time. */
enum { RUN = FOE_SECTOR_SIDE };

static inline int16_t lower(int16_t a, int16_t b)
{
    return (int16_t)(a < b ? a : b);
}

static inline int16_t higher(int16_t a, int16_t b)
{
    return (int16_t)(a > b ? a : b);
}

void foe_relief_lay_out(foe_relief *relief, const foe_atlas *atlas, int first, int across)
{
    static const uint16_t bits[RUN] = {1 << 0,  1 << 1,  1 << 2,  1 << 3, 1 << 4,  1 << 5,
                                       1 << 6,  1 << 7,  1 << 8,  1 << 9, 1 << 10, 1 << 11,
                                       1 << 12, 1 << 13, 1 << 14, 1 << 15};
    const int side = relief->side = across * RUN;
    for (int row = 0; row < side + 2; row++)
        for (int column = 0; column < FOE_FIELD_SIDE + 2; column++)
            relief->costs[row][column] = relief->floors[row][column] = NO_WAY;
    for (int row = 0; row < side; row++) {
        for (int run = 0; run < across; run++) {
            const uint16_t open =
                atlas->sectors[first + row / RUN * atlas->stride + run].open.rows[row % RUN];
            int16_t *floors = &relief->floors[1 + row][1 + run * RUN];
            for (int i = 0; i < RUN; i++)
                floors[i] = open & bits[i] ? 0 : NO_WAY;
        }
    }
}

/* What a node costs if it takes that step. A diagonal cuts no corner. */
static inline int16_t cost_by(const foe_relief *relief, int row, int column, int down, int across)
{
    const int16_t beyond = relief->costs[row + down][column + across];
    if (!down || !across)
        return (int16_t)(beyond + FOE_ROUGH_STRAIGHT);
    const int16_t corners =
        higher(relief->floors[row + down][column], relief->floors[row][column + across]);
    return (int16_t)(higher(beyond, corners) + FOE_ROUGH_DIAGONAL);
}

static inline int16_t cheapest_in(const foe_relief *relief, int row, int column, int down)
{
    return lower(
        cost_by(relief, row, column, down, 0),
        lower(cost_by(relief, row, column, down, -1), cost_by(relief, row, column, down, 1)));
}

/* Lets each node of a row take one step. Returns whether any became cheaper. */
static inline bool step_once(foe_relief *relief, int row)
{
    int16_t changes = 0;
    for (int first = 1; first <= relief->side; first += RUN) {
        int16_t costs[RUN];
        for (int i = 0; i < RUN; i++) {
            const int16_t before = relief->costs[row][first + i];
            const int16_t best = lower(cheapest_in(relief, row, first + i, 0),
                                       lower(cheapest_in(relief, row, first + i, -1),
                                             cheapest_in(relief, row, first + i, 1)));
            costs[i] = higher(lower(before, best), relief->floors[row][first + i]);
            changes = (int16_t)(changes | (costs[i] ^ before));
        }
        memcpy(&relief->costs[row][first], costs, sizeof costs);
    }
    return changes != 0;
}

/* Carries costs as far along the row as they go, both ways at once. */
static inline void run_along(foe_relief *relief, int row)
{
    int16_t *costs = relief->costs[row];
    const int16_t *floors = relief->floors[row];
    int east = NO_WAY;
    int west = NO_WAY;
    for (int from_west = 1, from_east = relief->side; from_east >= 1; from_west++, from_east--) {
        east = costs[from_west] = higher(
            lower(costs[from_west], (int16_t)(east + FOE_ROUGH_STRAIGHT)), floors[from_west]);
        west = costs[from_east] = higher(
            lower(costs[from_east], (int16_t)(west + FOE_ROUGH_STRAIGHT)), floors[from_east]);
    }
}

/* Sweeps down and up, over the rows beside one that has changed, until none does. */
static inline void settle_costs(foe_relief *relief)
{
    const int side = relief->side;
    const uint64_t all_rows = ((UINT64_C(1) << side) - 1) << 1;
    for (uint64_t unsettled = all_rows, is_upward = 0; unsettled & all_rows; is_upward ^= 1) {
        for (int turn = 1; turn <= side; turn++) {
            const int row = is_upward ? side + 1 - turn : turn;
            if ((unsettled >> row & 1) && step_once(relief, row)) {
                run_along(relief, row);
                unsettled |= UINT64_C(5) << (row - 1);
            }
            unsettled &= ~(UINT64_C(1) << row);
        }
    }
}

/* The step, if it is the cheapest; and otherwise the best so far. */
static inline int16_t prefer(const foe_relief *relief, int row, int column, foe_step step,
                             int16_t so_far)
{
    const foe_tile move = foe_take_step((foe_tile){0, 0}, step);
    const bool is_cheapest =
        cost_by(relief, row, column, move.row, move.column) == relief->costs[row][column];
    return (int16_t)(is_cheapest ? step : so_far);
}

/* Of equal steps, a straight one is taken. */
FOE_WIDE static void drain(foe_relief *restrict relief, foe_step *restrict steps)
{
    settle_costs(relief);
    for (int row = 1; row <= relief->side; row++) {
        for (int first = 1; first <= relief->side; first += RUN, steps += RUN) {
            for (int i = 0; i < RUN; i++) {
                int16_t best = 0;
                for (foe_step diagonal = 2; diagonal <= 8; diagonal += 2)
                    best = prefer(relief, row, first + i, diagonal, best);
                for (foe_step straight = 1; straight <= 7; straight += 2)
                    best = prefer(relief, row, first + i, straight, best);
                steps[i] = (foe_step)best;
            }
        }
    }
}

void foe_relief_drain(foe_relief *relief, foe_step *steps)
{
    drain(relief, steps);
}
