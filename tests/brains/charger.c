/* The grunt's brain under the charger's archetype file. */
#include "support/stock.h"

#include <foe/criterion.h>
#include <foe/rig_yaml.h>

static foe_rig *rig;

static void set_up(void)
{
    rig = foe_rig_load("charger", &stock_sources);
}

static void tear_down(void)
{
    foe_rig_destroy(rig);
}

TestSuite(charger, .init = set_up, .fini = tear_down, .timeout = TEST_TIMEOUT);

Test(charger, rushes_once_its_target_is_in_range)
{
    foe_rig_post(rig, (foe_event){.type = FOE_EVENT_TARGET_ACQUIRED, .amount = 260});
    foe_rig_wait(rig, 1);
    foe_assert_state(rig, FOE_STATE_CHASE);

    foe_rig_set_distance(rig, 200);

    foe_assert_attack(rig, "rush");
}

Test(charger, takes_a_heavier_hit_than_a_grunt_to_stun)
{
    foe_rig_post(rig, (foe_event){.type = FOE_EVENT_DAMAGED, .amount = 20});
    foe_assert_state(rig, FOE_STATE_PATROL);

    foe_rig_post(rig, (foe_event){.type = FOE_EVENT_DAMAGED, .amount = 30});
    foe_assert_state(rig, FOE_STATE_STUNNED);
}

Test(charger, survives_the_shaker)
{
    foe_assert_shakes_clean(foe_rig_load("charger", &stock_sources));
}
