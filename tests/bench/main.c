/* foe-bench times foe beside other ways of doing the same work. See docs/performance.md. */
#include "commands.h"
#include "measure.h"

#include <stdio.h>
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
    if (strcmp(name, "paths") != 0)
        fail("\"%s\" is no command\n%s", name, usage);
    if (!words[0] || !words[1] || words[2])
        fail("paths takes a map and its problems\n%s", usage);
    return bench_paths(words[0], words[1]);
}

int main(int argc, char **argv)
{
    if (argc < 2)
        fail("%s", usage);
    if (strcmp(argv[argc - 1], "--help") == 0 || strcmp(argv[argc - 1], "-h") == 0) {
        puts(usage);
        return STATUS_RIGHT;
    }
    return run_command(argv[1], argv + 2) ? STATUS_RIGHT : STATUS_WRONG;
}
