#include <foe/brains.h>
#include <foe/criterion.h>

static foe_rig *rig;

static void set_up(void)
{
    rig = foe_rig_create(&foe_grunt_brain);
}

static void tear_down(void)
{
    foe_rig_destroy(rig);
}

static void give_chase(void)
{
    foe_rig_send(rig, FOE_EVENT_TARGET_ACQUIRED);
    foe_rig_wait(rig, 0.4f);
    foe_assert_state(rig, FOE_STATE_CHASE);
}

TestSuite(grunt, .init = set_up, .fini = tear_down, .timeout = TEST_TIMEOUT);

Test(grunt, patrols_until_it_is_alerted_and_then_chases)
{
    foe_rig_wait(rig, 30);
    give_chase();

    foe_assert_path(rig, "idle > patrol > alert > chase");
}

Test(grunt, swings_when_it_can_and_chases_between_swings)
{
    give_chase();

    foe_rig_send(rig, FOE_EVENT_TARGET_IN_RANGE);
    foe_rig_wait(rig, 2);

    foe_assert_path(rig, "idle > patrol > alert > chase > attack > chase > attack");
}

Test(grunt, shrugs_off_a_light_hit_and_is_stunned_by_a_heavy_one)
{
    give_chase();

    foe_rig_post(rig, (foe_event){.type = FOE_EVENT_DAMAGED, .amount = 19});
    foe_assert_state(rig, FOE_STATE_CHASE);
    foe_rig_post(rig, (foe_event){.type = FOE_EVENT_DAMAGED, .amount = 20});
    foe_rig_wait(rig, 1);

    foe_assert_path(rig, "idle > patrol > alert > chase > stunned > chase");
}

Test(grunt, searches_for_a_lost_target_and_gives_up)
{
    give_chase();

    foe_rig_send(rig, FOE_EVENT_TARGET_LOST);
    foe_rig_wait(rig, 2);

    foe_assert_path(rig, "idle > patrol > alert > chase > search > patrol");
}

Test(grunt, needs_no_second_alert_to_chase_what_it_was_searching_for)
{
    give_chase();

    foe_rig_send(rig, FOE_EVENT_TARGET_LOST);
    foe_rig_send(rig, FOE_EVENT_TARGET_ACQUIRED);

    foe_assert_path(rig, "idle > patrol > alert > chase > search > chase");
}

Test(grunt, looks_into_a_noise_and_starts_again_for_a_new_one)
{
    foe_rig_send(rig, FOE_EVENT_NOISE_HEARD);
    foe_rig_wait(rig, 2);
    foe_rig_send(rig, FOE_EVENT_NOISE_HEARD);
    foe_rig_wait(rig, 1.9f);

    foe_assert_path(rig, "idle > patrol > alert > search > search");
}

Test(grunt, ignores_that_its_target_is_weak)
{
    give_chase();

    foe_rig_send(rig, FOE_EVENT_TARGET_HEALTH_LOW);
    foe_rig_wait(rig, 5);

    foe_assert_path(rig, "idle > patrol > alert > chase");
    cr_assert(strstr(foe_rig_story(rig), "target_health_low -> (no brain listens)"));
}

Test(grunt, dies_and_stays_dead)
{
    give_chase();

    foe_rig_send(rig, FOE_EVENT_DIED);
    foe_rig_send(rig, FOE_EVENT_NOISE_HEARD);
    foe_rig_wait(rig, 5);

    foe_assert_path(rig, "idle > patrol > alert > chase > dead");
}

Test(grunt, turns_on_an_ally_that_hurts_it_for_as_long_as_its_grudge_lasts)
{
    foe_rig_set(rig, "grudge", 3);
    const foe_event blow = {
        .type = FOE_EVENT_DAMAGED, .amount = 1, .source = foe_rig_add_ally(rig)};
    give_chase();

    foe_rig_post(rig, blow);
    foe_rig_wait(rig, 2.9f);
    foe_assert_state(rig, FOE_STATE_CHASE);
    cr_assert_eq(foe_facts_of(foe_rig_enemy(rig))->target, blow.source);
    foe_rig_wait(rig, 0.2f);

    foe_assert_state(rig, FOE_STATE_SEARCH);
}

Test(grunt, bears_no_grudge_by_default)
{
    give_chase();

    foe_rig_post(
        rig, (foe_event){.type = FOE_EVENT_DAMAGED, .amount = 1, .source = foe_rig_add_ally(rig)});

    cr_assert_eq(foe_facts_of(foe_rig_enemy(rig))->target, foe_rig_target(rig));
}
