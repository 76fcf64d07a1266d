/* What each archetype has done in a fight. It is no part of the simulation. */
#ifndef FOE_SIM_TALLY_H
#define FOE_SIM_TALLY_H

#include <foe/foe.h>

/* Of one state, or one attack. */
typedef struct tally_count {
    char name[FOE_NAME_SIZE];
    bool is_attack;
    unsigned long count;
    unsigned long hits; /* on actors with no brain, such as the player */
    double damage;
} tally_count;

typedef struct tally_row {
    char archetype[FOE_NAME_SIZE];
    tally_count *counts;
    size_t length;
    unsigned long kills;       /* of its enemies, by being hurt */
    unsigned long dying_ticks; /* in all, from their first wounds to their deaths */
} tally_row;

typedef struct tally_wound {
    foe_id id;
    uint32_t tick;
} tally_wound;

typedef struct tally {
    tally_row *rows; /* by archetype id, up to the last that has been counted */
    size_t length;
    tally_wound *first_wounds; /* by slot */
    bool is_paused;
} tally;

/* Listens to the world. */
bool tally_start(tally *self, foe_world *world);

/* Adds to a total that started as zero. Both are of worlds with the same archetypes. */
bool tally_add(tally *total, const tally *other);

void tally_free(tally *self);

#endif
