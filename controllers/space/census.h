/* Who and what is where: scratch that is worked out again whenever it is needed after a change. */
#ifndef FOE_SPACE_CENSUS_H
#define FOE_SPACE_CENSUS_H

#include "cells.h"

enum { FOE_TEAM_COUNT = 256 };

typedef struct foe_census {
    /* Of the living. These hold until a body comes, goes or changes size. */
    uint32_t *by_team; /* slots */
    uint32_t team_start[FOE_TEAM_COUNT + 2];
    float small_radius; /* half a cell */
    uint32_t corpse_count;
    uint64_t taken_at_restore;
    bool is_taken;

    /* The last two take their memory when they are first searched. */
    foe_cells living, corpses, shots;
} foe_census;

bool foe_census_init(foe_census *census, foe_world *world);

/* Each brings those cells up to date. The last two give null if there is nothing in them. */
const foe_cells *foe_census_of_living(struct foe_space *space, const foe_world *world);
const foe_cells *foe_census_of_corpses(struct foe_space *space, foe_world *world);
const foe_cells *foe_census_of_shots(struct foe_space *space, foe_world *world);

static inline void foe_census_note_move(foe_census *census)
{
    census->living.is_sorted = census->corpses.is_sorted = false;
}

#endif
