/* Runs every trial at its size and at a tenth of it, to show how its cost grows. */
#include "commands.h"
#include "measure.h"
#include "trials.h"

#include <stdio.h>
#include <string.h>

enum { REPEATS = 3, SMALLEST_TENTH = 2 };

static double median_ms(const trial *work, uint32_t size, uint64_t seed)
{
    double ms[REPEATS];
    for (int i = 0; i < REPEATS; i++)
        ms[i] = work->time_ms(size, seed);
    return percentile(ms, REPEATS, 50);
}

static void run_trial(const trial *work, bench_options options)
{
    const uint32_t wanted = (uint32_t)(work->share * options.enemies / 10 + 0.5);
    const uint32_t tenth = wanted > SMALLEST_TENTH ? wanted : SMALLEST_TENTH;
    const double tenth_ms = median_ms(work, tenth, options.seed);
    const double ms = median_ms(work, 10 * tenth, options.seed);
    printf("{\"row\": \"%s\", \"size\": %lu, \"ms\": %.4g, \"tenth_ms\": %.4g, \"growth\": %.3g}\n",
           work->name, 10UL * tenth, ms, tenth_ms, ms / tenth_ms);
    (void)fflush(stdout);
}

bool bench_wide(bench_options options)
{
    static const trial *const lists[] = {fight_trials, tool_trials, arena_trials};
    bool has_run = false;
    for (size_t i = 0; i < sizeof lists / sizeof lists[0]; i++) {
        for (const trial *work = lists[i]; work->name; work++) {
            if (!options.row || strcmp(options.row, work->name) == 0) {
                run_trial(work, options);
                has_run = true;
            }
        }
    }
    if (!has_run)
        fail("--row: there is no row \"%s\"; leave it out to see them all", options.row);
    return true;
}
