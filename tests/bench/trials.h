/* One feature each, through the calls that a user makes, at any size. */
#ifndef FOE_BENCH_TRIALS_H
#define FOE_BENCH_TRIALS_H

#include <stdint.h>

typedef struct timing {
    double ms;       /* of the mean tick, or of one whole act */
    double worst_ms; /* of the slowest tick, in a fight; otherwise 0 */
} timing;

typedef struct trial {
    const char *name;
    double share; /* its size, as a share of --enemies */
    timing (*time)(uint32_t size, uint64_t seed);
} trial;

/* Each list ends with a null name. */
extern const trial fight_trials[], tool_trials[], arena_trials[];

#endif
