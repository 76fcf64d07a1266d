/* Each prints one JSON line for each row, and returns whether the results were right. */
#ifndef FOE_BENCH_COMMANDS_H
#define FOE_BENCH_COMMANDS_H

#include "options.h"

#include <stdbool.h>

bool bench_decide(bench_options options);
bool bench_horde(bench_options options);
bool bench_paths(const char *map_path, const char *scenario_path);
bool bench_costs(bench_options options);
bool bench_wide(bench_options options);

#endif
