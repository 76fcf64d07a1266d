/* The grunt's brain under the diver's archetype file. */
#include "support/stock.h"

#include <foe/criterion.h>
#include <foe/rig_yaml.h>

static foe_rig *rig;

static void set_up(void)
{
    rig = foe_rig_load("diver", &stock_sources);
}

static void tear_down(void)
{
    foe_rig_destroy(rig);
}

TestSuite(diver, .init = set_up, .fini = tear_down, .timeout = TEST_TIMEOUT);

Test(diver, dives_only_once_the_wall_is_out_of_the_way)
{
    foe_rig_post(rig, (foe_event){.type = FOE_EVENT_TARGET_ACQUIRED, .amount = 300});
    foe_report_sighting(foe_rig_world(rig), foe_id_of(foe_rig_enemy(rig)),
                        (foe_sighting){.distance = 100, .blocked = true});
    foe_rig_wait(rig, 1);
    foe_assert_state(rig, FOE_STATE_CHASE);

    foe_rig_set_distance(rig, 100);

    foe_assert_attack(rig, "dive");
}

Test(diver, is_knocked_out_of_a_dive_by_a_light_hit)
{
    foe_rig_post(rig, (foe_event){.type = FOE_EVENT_TARGET_ACQUIRED, .amount = 100});
    foe_assert_attack(rig, "dive");

    foe_rig_post(rig, (foe_event){.type = FOE_EVENT_DAMAGED, .amount = 10});

    foe_assert_state(rig, FOE_STATE_STUNNED);
}

Test(diver, survives_the_shaker)
{
    foe_assert_shakes_clean(foe_rig_load("diver", &stock_sources));
}
