/* What every measurement needs: a clock, dice, percentiles, and memory that is there or else. */
#ifndef FOE_BENCH_MEASURE_H
#define FOE_BENCH_MEASURE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { STATUS_RIGHT, STATUS_WRONG, STATUS_UNUSABLE };

/* Prints a line on standard error, and exits with STATUS_UNUSABLE. */
__attribute__((noreturn, format(printf, 1, 2))) void fail(const char *format, ...);

/* A zeroed array. */
__attribute__((malloc, returns_nonnull)) void *allocate(size_t count, size_t item_size);

/* Enlarges an array by half, and updates its capacity. */
__attribute__((cold, returns_nonnull)) void *grow(void *items, size_t *capacity, size_t item_size);

/* The next number of a splitmix64 stream whose state starts as the seed. */
uint64_t next_random(uint64_t *state);

double clock_seconds(void);

static inline double ms_since(double seconds)
{
    return (clock_seconds() - seconds) * 1e3;
}

/* Sorts the samples. `percent` is from 0 to 99. */
double percentile(double *samples, size_t count, size_t percent);

#ifdef __cplusplus
}
#endif

#endif
