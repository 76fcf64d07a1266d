#include "support/stock.h"

#include <foe/criterion.h>
#include <foe/rig_yaml.h>

static foe_rig *rig;

static void set_up(void)
{
    rig = foe_rig_load("doorman", &stock_sources);
}

static void tear_down(void)
{
    foe_rig_destroy(rig);
}

TestSuite(sentinel, .init = set_up, .fini = tear_down, .timeout = TEST_TIMEOUT);

Test(sentinel, idles_patrols_chases_attacks_and_starts_over)
{
    foe_rig_wait(rig, 1);
    foe_rig_post(rig, (foe_event){.type = FOE_EVENT_TARGET_ACQUIRED, .amount = 100});
    foe_rig_set_distance(rig, 29);
    foe_rig_send(rig, FOE_EVENT_TARGET_LOST);
    foe_rig_wait(rig, 3);

    foe_assert_path(rig, "idle > patrol > chase > attack > idle > patrol");
}

Test(sentinel, pays_a_noise_no_heed)
{
    foe_rig_wait(rig, 1);
    foe_rig_send(rig, FOE_EVENT_NOISE_HEARD);
    foe_rig_set(rig, "health", 50);

    foe_assert_path(rig, "idle > patrol");
}

Test(sentinel, survives_the_shaker)
{
    foe_assert_shakes_clean(foe_rig_load("sentinel", &stock_sources));
    foe_assert_shakes_clean(foe_rig_load("doorman", &stock_sources));
}
