/* foe-bench times foe beside other ways of doing the same work. See docs/performance.md. */
#include "commands.h"
#include "measure.h"

#include <string.h>

static bool run_command(const char *name, char **words)
{
    const bench_options few = {.enemies = 10000, .permille = 20, .seed = 1};
    const bench_options many = {.enemies = 100000, .per_tile = 0.25, .seed = 1};
    if (strcmp(name, "decide") == 0)
        return bench_decide(parse_options(words, few, "--permille"));
    if (strcmp(name, "horde") == 0)
        return bench_horde(parse_options(words, many, "--per-tile"));
    if (strcmp(name, "costs") == 0)
        return bench_costs(parse_options(words, many, "--per-tile"));
    if (strcmp(name, "wide") == 0)
        return bench_wide(parse_options(words, few, "--row"));
    if (strcmp(name, "paths") == 0 && words[0] && words[1] && !words[2])
        return bench_paths(words[0], words[1]);
    fail_with_usage();
}

int main(int argc, char **argv)
{
    if (argc < 2)
        fail_with_usage();
    return run_command(argv[1], argv + 2) ? STATUS_RIGHT : STATUS_WRONG;
}
