/* The arena's own seeded random numbers, apart from every enemy's. */
#ifndef FOE_SIM_DICE_H
#define FOE_SIM_DICE_H

#include <stdint.h>

/* From `low` up to `high`. A linear congruential generator, with the constants of Knuth's MMIX. */
static inline float dice_roll(uint64_t *state, float low, float high)
{
    enum { FLOAT_BITS = 24 };
    *state = *state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return low + (high - low) * (float)(*state >> (64 - FLOAT_BITS)) / (1 << FLOAT_BITS);
}

#endif
