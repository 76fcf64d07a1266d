/* Runs every trial at its size and at a tenth of it, to show how its cost grows. */
#include "commands.h"
#include "measure.h"
#include "trials.h"

#include <stdio.h>
#include <string.h>

enum { REPEATS = 3, SMALLEST_TENTH = 2 };

static timing median_time(const trial *work, uint32_t size, uint64_t seed)
{
    double ms[REPEATS];
    double worst_ms[REPEATS];
    for (int i = 0; i < REPEATS; i++) {
        const timing time = work->time(size, seed);
        ms[i] = time.ms;
        worst_ms[i] = time.worst_ms;
    }
    return (timing){percentile(ms, REPEATS, 50), percentile(worst_ms, REPEATS, 50)};
}

static void run_trial(const trial *work, bench_options options)
{
    const uint32_t wanted = (uint32_t)(work->share * options.enemies / 10 + 0.5);
    const uint32_t tenth = wanted > SMALLEST_TENTH ? wanted : SMALLEST_TENTH;
    const timing small = median_time(work, tenth, options.seed);
    const timing whole = median_time(work, 10 * tenth, options.seed);
    printf("{\"row\": \"%s\", \"size\": %lu, \"ms\": %.4g", work->name, 10UL * tenth, whole.ms);
    if (whole.worst_ms > 0)
        printf(", \"worst_ms\": %.4g", whole.worst_ms);
    printf(", \"tenth_ms\": %.4g, \"growth\": %.3g}\n", small.ms, whole.ms / small.ms);
    (void)fflush(stdout);
}

bool bench_wide(bench_options options)
{
    static const trial *const lists[] = {fight_trials, tool_trials, arena_trials};
    bool has_run = false;
    char names[1024] = "";
    for (size_t i = 0; i < sizeof lists / sizeof lists[0]; i++) {
        for (const trial *work = lists[i]; work->name; work++) {
            const size_t used = strlen(names);
            (void)snprintf(names + used, sizeof names - used, " %s", work->name);
            if (!options.row || strcmp(options.row, work->name) == 0) {
                run_trial(work, options);
                has_run = true;
            }
        }
    }
    if (!has_run)
        fail("--row: there is no row \"%s\"; use one of:%s", options.row, names);
    return true;
}
