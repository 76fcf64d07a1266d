/* Loading files, and shaking a brain. */
#include "measure.h"
#include "trials.h"
#include "worlds.h"

#include <foe/brains.h>
#include <foe/rig_yaml.h>
#include <foe/shaker.h>

#include <stdio.h>
#include <stdlib.h>

enum { FILE_SIZE = 160 };

static timing time_files(uint32_t size, uint64_t seed)
{
    static const char *const parents[] = {"grunt", "ranged", "boss", "knight"};
    char(*texts)[FILE_SIZE] = allocate(size, sizeof *texts);
    foe_file *files = allocate(size + 1, sizeof *files);
    for (uint32_t i = 0; i < size; i++) {
        const int length = snprintf(
            texts[i], FILE_SIZE, "name: kind_%lu\nextends: %s\nhealth: 70\nsenses: {hearing: 2}\n",
            (unsigned long)i, parents[next_random(&seed) % 4]);
        files[i] = (foe_file){"kind.yaml", texts[i], (size_t)length};
    }
    const foe_world_def def = strict_world_def(1);
    foe_world *world = foe_world_create(&def);

    const double start = clock_seconds();
    foe_load_archetypes(
        world, &(foe_sources){.kits = {&foe_stock_brains, &foe_stock_controllers}, .files = files});
    const double ms = ms_since(start);

    foe_world_destroy(world);
    free(files);
    free(texts);
    return (timing){.ms = ms};
}

static timing time_shaker(uint32_t size, uint64_t seed)
{
    foe_rig *rig =
        foe_rig_load("boss", &(foe_sources){.kits = {&foe_stock_brains, &foe_stock_controllers}});
    foe_shake_def def = foe_default_shake_def();
    def.events = size;
    def.seed = seed;

    const double start = clock_seconds();
    foe_shake_report *report = foe_shake(rig, &def);
    const double ms = ms_since(start);

    if (!report || report->events < size)
        fail("the shaker stopped short");
    foe_shake_report_destroy(report);
    foe_rig_destroy(rig);
    return (timing){.ms = ms};
}

const trial tool_trials[] = {{"files", 0.1, time_files}, {"shaker", 100, time_shaker}, {0}};
