/* Counts, by archetype, the states that enemies enter and the attacks that they start. */
#ifndef FOE_SIM_TALLY_H
#define FOE_SIM_TALLY_H

#include <foe/foe.h>

typedef struct tally_count {
    const char *name; /* of a state or an attack; it lasts as long as the world */
    bool is_attack;
    unsigned long count;
} tally_count;

typedef struct tally_row {
    tally_count *counts;
    size_t length;
} tally_row;

typedef struct tally {
    tally_row *rows; /* by archetype id, up to the last that has been counted */
    size_t length;
} tally;

/* Listens to the world. */
bool tally_start(tally *self, foe_world *world);
void tally_free(tally *self);

#endif
