#include "support/yard.h"

#include <foe/criterion.h>
#include <foe/knight.h>
#include <foe/rig_yaml.h>

static foe_rig *rig;

static void set_up(void)
{
    rig = foe_rig_load("knight", &stock_sources);
    foe_rig_set(rig, "feint_chance", 0);
}

static void tear_down(void)
{
    foe_rig_destroy(rig);
}

static void close_in(void)
{
    foe_rig_post(rig, (foe_event){.type = FOE_EVENT_TARGET_ACQUIRED, .amount = 40});
    foe_assert_attack(rig, "slash");
}

TestSuite(knight, .init = set_up, .fini = tear_down, .timeout = TEST_TIMEOUT);

Test(knight, chains_three_blows_on_one_token_and_then_braces)
{
    close_in();

    foe_rig_wait(rig, 0.7f);
    foe_assert_attack(rig, "backhand");
    foe_rig_wait(rig, 0.4f);
    foe_assert_attack(rig, "thrust");
    cr_assert_eq(foe_get_tokens(foe_rig_world(rig), foe_rig_target(rig)).lent, 1);
    foe_rig_wait(rig, 1.4f);
    foe_assert_state(rig, FOE_STATE_BRACE);
    foe_rig_wait(rig, 1);

    foe_assert_attack(rig, "slash");
}

Test(knight, breaks_off_its_combo_when_the_target_backs_away)
{
    close_in();

    foe_rig_set_distance(rig, 120);
    foe_rig_wait(rig, 3);

    foe_assert_path(rig, "idle > patrol > attack > brace > chase");
}

Test(knight, feints_a_slash_and_thrusts_instead)
{
    foe_rig_set(rig, "feint_chance", 1);
    close_in();

    foe_rig_wait(rig, 0.4f);

    foe_assert_attack(rig, "thrust");
    foe_assert_sent(rig, "feinted");
}

Test(knight, does_not_feint_its_way_out_of_a_stun)
{
    foe_rig_set(rig, "feint_chance", 1);
    close_in();

    foe_rig_send(rig, FOE_EVENT_STAGGERED);
    foe_rig_wait(rig, 1);

    foe_assert_path(rig, "idle > patrol > attack > stunned");
}

Test(knight, is_stunned_when_the_blow_that_it_is_dealing_is_blocked)
{
    close_in();
    foe_rig_wait(rig, 0.55f);

    foe_rig_post(rig, (foe_event){.type = FOE_EVENT_ATTACK_BLOCKED, .attack = "thrust"});
    foe_assert_attack(rig, "slash");
    foe_rig_post(rig, (foe_event){.type = FOE_EVENT_ATTACK_BLOCKED, .attack = "slash"});
    foe_rig_wait(rig, 1.3f);

    foe_assert_path(rig, "idle > patrol > attack > stunned");
}

Test(knight, shakes_clean)
{
    foe_assert_shakes_clean(foe_rig_load("knight", &stock_sources));
}
