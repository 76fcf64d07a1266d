#include "support/stock.h"

#include <foe/criterion.h>
#include <foe/rig_yaml.h>

static foe_rig *rig;

static void set_up(void)
{
    rig = foe_rig_load("bomber", &stock_sources);
}

static void tear_down(void)
{
    foe_rig_destroy(rig);
}

static void arrive(void)
{
    foe_rig_post(rig, (foe_event){.type = FOE_EVENT_TARGET_ACQUIRED, .amount = 30});
    foe_assert_attack(rig, "blast");
}

TestSuite(bomber, .init = set_up, .fini = tear_down, .timeout = TEST_TIMEOUT);

Test(bomber, explodes_when_it_is_killed_and_pins_its_killer)
{
    const foe_id killer = foe_rig_add_ally(rig);

    foe_rig_post(rig, (foe_event){.type = FOE_EVENT_DIED, .source = killer});
    cr_assert_eq(foe_facts_of(foe_rig_enemy(rig))->target, killer);
    foe_rig_wait(rig, 0.9f);

    foe_assert_path(rig, "idle > patrol > attack > dead");
}

Test(bomber, killed_with_its_fuse_burning_explodes_only_once)
{
    arrive();
    foe_rig_wait(rig, 0.5f);

    foe_rig_send(rig, FOE_EVENT_DIED);
    foe_rig_wait(rig, 0.4f);

    foe_assert_path(rig, "idle > patrol > attack > dead");
}

Test(bomber, killed_after_a_blast_explodes_again)
{
    arrive();
    foe_rig_wait(rig, 1);

    foe_rig_send(rig, FOE_EVENT_DIED);
    foe_rig_wait(rig, 0.9f);

    foe_assert_path(rig, "idle > patrol > attack > attack > dead");
}

Test(bomber, neither_a_stagger_nor_a_second_death_stops_its_last_blast)
{
    foe_rig_send(rig, FOE_EVENT_DIED);

    foe_rig_send(rig, FOE_EVENT_STAGGERED);
    foe_rig_send(rig, FOE_EVENT_DIED);
    foe_assert_attack(rig, "blast");
    foe_rig_wait(rig, 0.9f);

    foe_assert_path(rig, "idle > patrol > attack > dead");
}

Test(bomber, lights_its_fuse_again_if_its_killer_goes_first)
{
    foe_rig_send(rig, FOE_EVENT_DIED);

    foe_despawn(foe_rig_world(rig), foe_rig_target(rig));
    foe_rig_wait(rig, 0.5f);
    foe_assert_attack(rig, "blast");
    foe_rig_wait(rig, 0.5f);

    foe_assert_state(rig, FOE_STATE_DEAD);
}

Test(bomber, just_dies_if_it_cannot_attack)
{
    foe_rig_set(rig, "attacks.blast.cooldown", 10);
    arrive();
    foe_rig_wait(rig, 4);

    foe_rig_send(rig, FOE_EVENT_DIED);

    foe_assert_state(rig, FOE_STATE_DEAD);
}

Test(bomber, shakes_clean)
{
    foe_assert_shakes_clean(foe_rig_load("bomber", &stock_sources));
}
