#include "measure.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

void fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)vfprintf(stderr, format, arguments);
    va_end(arguments);
    (void)fputc('\n', stderr);
    exit(STATUS_UNUSABLE);
}

void *allocate(size_t count, size_t item_size)
{
    void *items = calloc(count, item_size);
    if (!items)
        fail("out of memory");
    return items;
}

void *grow(void *items, size_t *capacity, size_t item_size)
{
    *capacity = *capacity ? *capacity + *capacity / 2 : 4;
    void *larger = realloc(items, *capacity * item_size);
    if (!larger)
        fail("out of memory");
    return larger;
}

uint64_t next_random(uint64_t *state)
{
    uint64_t bits = *state += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
}

double clock_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static int compare(const void *left, const void *right)
{
    const double a = *(const double *)left;
    const double b = *(const double *)right;
    return (a > b) - (a < b);
}

double percentile(double *samples, size_t count, size_t percent)
{
    qsort(samples, count, sizeof *samples, compare);
    return samples[count * percent / 100];
}
