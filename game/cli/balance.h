/* What came of many runs of one scene, as tables for a designer. */
#ifndef FOE_CLI_BALANCE_H
#define FOE_CLI_BALANCE_H

#include "../sim/umpire.h"

/* Starts as zero. */
typedef struct balance {
    char scene[FOE_NAME_SIZE];
    uint64_t first_seed;
    unsigned long runs, outcomes[FIGHT_LOST + 1];
    double seconds[FIGHT_LOST + 1]; /* in all, by outcome */
    size_t level_count;
    unsigned long cleared[SCENE_MAX_LEVELS];
    unsigned long deaths, stuck, in_walls;
    uint64_t first_faulty_seed;
    tally tally;
} balance;

/* False when out of memory. */
bool balance_add(balance *self, const fight *game, const umpire *judge);
void balance_print(const balance *self);
void balance_free(balance *self);

#endif
