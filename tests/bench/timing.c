/* Times what a brain's test and a rollback cost. It prints medians, and asserts nothing. */
#include "determinism/brawl.h"

#include <foe/brains.h>
#include <foe/controllers.h>
#include <foe/rig_yaml.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { SAMPLES = 501 };

static foe_world *brawl;
static foe_snapshot *snapshot;

static void finish_test(foe_rig *rig)
{
    foe_rig_post(rig, (foe_event){.type = FOE_EVENT_DAMAGED, .amount = 25});
    foe_rig_send(rig, FOE_EVENT_TARGET_ACQUIRED);
    foe_rig_wait(rig, 5);
    if (foe_rig_error(rig) || foe_rig_path(rig)[0] == '\0')
        abort();
    foe_rig_destroy(rig);
}

static void test_a_brain(void)
{
    finish_test(foe_rig_create(&foe_grunt_brain));
}

static void test_a_file(void)
{
    finish_test(
        foe_rig_load("boss", &(foe_sources){.kits = {&foe_stock_brains, &foe_stock_controllers}}));
}

static void take_and_restore(void)
{
    if (foe_snapshot_update(snapshot, brawl) != FOE_OK ||
        foe_world_restore(brawl, snapshot) != FOE_OK)
        abort();
}

static double microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static int compare(const void *left, const void *right)
{
    return (*(const double *)left > *(const double *)right) -
           (*(const double *)left < *(const double *)right);
}

static void measure(const char *what, void (*work)(void))
{
    double samples[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) {
        const double start = microseconds();
        work();
        samples[i] = microseconds() - start;
    }
    const double first = samples[0];
    qsort(samples, SAMPLES, sizeof *samples, compare);
    printf("%s: %.1f us, and %.1f us the first time\n", what, samples[SAMPLES / 2], first);
}

int main(void)
{
    measure("a test of a brain, with two events and a wait of 5 s", test_a_brain);
    measure("the same from the stock archetype files", test_a_file);

    brawl = brawl_create(foe_default_world_def());
    for (int tick = 0; tick < BRAWL_TICKS; tick++)
        brawl_step(brawl);
    snapshot = foe_snapshot_create(brawl);
    printf("a snapshot of %u actors holds %zu bytes\n", (unsigned)foe_slots_used(brawl),
           foe_snapshot_size(snapshot));
    measure("taking it and restoring it", take_and_restore);
    foe_snapshot_destroy(snapshot);
    foe_world_destroy(brawl);
    return 0;
}
