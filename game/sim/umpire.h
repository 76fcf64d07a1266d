/* Watches a fight for enemies that are stuck, or inside a wall. It is no part of the simulation. */
#ifndef FOE_SIM_UMPIRE_H
#define FOE_SIM_UMPIRE_H

#include "fight.h"

enum { UMPIRE_STUCK_SECONDS = 3 };

typedef struct umpire_note {
    foe_id id;
    foe_vec2 anchor;
    uint32_t since; /* the tick from which it has got nowhere */
    bool was_stuck, was_in_wall;
} umpire_note;

typedef struct umpire {
    umpire_note *notes;            /* by slot; they last as long as the fight */
    unsigned long stuck, in_walls; /* enemies, each counted once */
} umpire;

bool umpire_start(umpire *self, fight *game);

/*
 * After each step. An enemy is stuck if it stays in a finished state, or if it stays within its own
 * radius while it tries to move or cannot see its target; unless it is queueing behind a body that
 * is nearer to its goal.
 */
void umpire_watch(umpire *self, const fight *game);

#endif
