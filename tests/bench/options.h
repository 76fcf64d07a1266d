/* The options that follow a command. */
#ifndef FOE_BENCH_OPTIONS_H
#define FOE_BENCH_OPTIONS_H

#include <stdint.h>

typedef struct bench_options {
    uint32_t enemies;
    uint32_t permille; /* an enemy's chance of a stimulus on each tick, in thousandths */
    double per_tile;
    uint64_t seed;
    const char *row; /* the only one to run; or null */
} bench_options;

/*
 * `words` ends with null. Every command takes --enemies and --seed; `own` is its one other option,
 * --permille, --per-tile or --row. Anything else ends the program.
 */
bench_options parse_options(char **words, bench_options defaults, const char *own);

extern const char usage[];

#endif
