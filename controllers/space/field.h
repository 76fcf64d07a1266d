/*
 * A field gives each node of a square the step that takes it the cheapest way to some seed. It is
 * worked out a row at a time, in loops that the compiler turns into vector instructions.
 */
#ifndef FOE_SPACE_FIELD_H
#define FOE_SPACE_FIELD_H

#include "atlas.h"

enum {
    FOE_FIELD_SECTORS = FOE_FEWEST_SECTORS,
    FOE_FIELD_SIDE = FOE_FIELD_SECTORS * FOE_SECTOR_SIDE
};

/* These are coarser than a lone search's costs, so that any way within a field fits in 16 bits. */
enum { FOE_ROUGH_STRAIGHT = 12, FOE_ROUGH_DIAGONAL = 17, FOE_DEAREST_SEED = 16000 };

/* A step is 1 to 8, round the compass from east; or 0, for a seed or a node with no way. */
typedef uint8_t foe_step;

static inline foe_tile foe_take_step(foe_tile node, foe_step step)
{
    static const foe_tile moves[] = {{0, 0},  {1, 0},   {1, 1},  {0, 1}, {-1, 1},
                                     {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    return (foe_tile){node.column + moves[step].column, node.row + moves[step].row};
}

/* A square of nodes, and a ring round it that is closed except for seeds. */
typedef struct foe_relief {
    int side;
    int16_t costs[FOE_FIELD_SIDE + 2][FOE_FIELD_SIDE + 2];
    int16_t floors[FOE_FIELD_SIDE + 2][FOE_FIELD_SIDE + 2]; /* 0, or a closed node's cost */
} foe_relief;

/* Lays out `across` sectors each way from the first, with no seeds. */
void foe_relief_lay_out(foe_relief *relief, const foe_atlas *atlas, int first, int across);

/* The node is counted from the square's corner, and may be in the ring. */
static inline void foe_relief_seed(foe_relief *relief, foe_tile node, int cost)
{
    relief->costs[1 + node.row][1 + node.column] = (int16_t)cost;
    relief->floors[1 + node.row][1 + node.column] = 0;
}

/* Writes a step for each node of the square, row by row. */
void foe_relief_drain(foe_relief *relief, foe_step *steps);

typedef struct foe_field {
    const foe_step *steps;
    foe_tile corner;
    int side;
} foe_field;

static inline bool foe_field_holds(foe_field field, foe_tile node)
{
    return (unsigned)(node.column - field.corner.column) < (unsigned)field.side &&
           (unsigned)(node.row - field.corner.row) < (unsigned)field.side;
}

/* 0 outside the field too. */
static inline foe_step foe_field_step_at(foe_field field, foe_tile node)
{
    const int index =
        (node.row - field.corner.row) * field.side + node.column - field.corner.column;
    return foe_field_holds(field, node) ? field.steps[index] : 0;
}

#endif
