#include "options.h"

#include "measure.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_ENEMIES = 10000000 };

const char usage[] = "usage: foe-bench decide [--enemies 10000] [--permille 20] [--seed 1]\n"
                     "       foe-bench horde [--enemies 100000] [--per-tile 0.25] [--seed 1]\n"
                     "       foe-bench paths FILE.map FILE.scen\n"
                     "       foe-bench costs [--enemies 100000] [--per-tile 0.25] [--seed 1]\n"
                     "       foe-bench wide [--enemies 10000] [--row NAME] [--seed 1]";

static uint64_t parse_whole(const char *name, const char *text, uint64_t least, uint64_t most)
{
    char *end = NULL;
    errno = 0;
    const uint64_t value = strtoull(text, &end, 10);
    if (!isdigit((unsigned char)*text) || *end || errno || value < least || value > most)
        fail("%s: \"%s\" is not a whole number from %" PRIu64 " to %" PRIu64, name, text, least,
             most);
    return value;
}

static double parse_positive(const char *name, const char *text)
{
    char *end = NULL;
    const double value = strtod(text, &end);
    if (*end || !(value > 0))
        fail("%s: \"%s\" is not a number above 0", name, text);
    return value;
}

bench_options parse_options(char **words, bench_options defaults, const char *own)
{
    bench_options options = defaults;
    while (*words) {
        char *name = *words++;
        char *equals = strchr(name, '=');
        if (equals)
            *equals = '\0';
        if (strcmp(name, "--enemies") != 0 && strcmp(name, "--seed") != 0 && strcmp(name, own) != 0)
            fail("this command does not take \"%s\"\n%s", name, usage);
        const char *text = equals ? equals + 1 : *words++;
        if (!text)
            fail("%s needs a value\n%s", name, usage);

        if (strcmp(name, "--enemies") == 0)
            options.enemies = (uint32_t)parse_whole(name, text, 1, MAX_ENEMIES);
        else if (strcmp(name, "--seed") == 0)
            options.seed = parse_whole(name, text, 0, UINT64_MAX);
        else if (strcmp(name, "--row") == 0)
            options.row = text;
        else if (strcmp(name, "--permille") == 0)
            options.permille = (uint32_t)parse_whole(name, text, 0, 1000);
        else
            options.per_tile = parse_positive(name, text);
    }
    return options;
}
