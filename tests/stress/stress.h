/* What the stress programs share. Each is a plain program, so that it can run for as long as asked.
 */
#ifndef FOE_STRESS_STRESS_H
#define FOE_STRESS_STRESS_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define REQUIRE(condition)                                                                         \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            (void)fprintf(stderr, "%s:%d: not so: %s\n", __FILE__, __LINE__, #condition);          \
            (void)fflush(stdout);                                                                  \
            abort();                                                                               \
        }                                                                                          \
    } while (0)

/* A seeded whole number from 0 up to `count`. */
static inline uint32_t stress_roll(uint64_t *dice, uint32_t count)
{
    *dice = *dice * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (uint32_t)((*dice >> 32) * count >> 32);
}

static inline uint64_t stress_argument(int argc, char **argv, int index, uint64_t otherwise)
{
    return index < argc ? strtoull(argv[index], NULL, 10) : otherwise;
}

#endif
