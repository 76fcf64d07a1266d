/* The boss with the options and curves of its own archetype file. */
#include "support/stock.h"

#include <foe/criterion.h>
#include <foe/rig_yaml.h>

static foe_rig *rig;

static void set_up(void)
{
    rig = foe_rig_load("boss", &stock_sources);
}

static void tear_down(void)
{
    foe_rig_destroy(rig);
}

static void see_target_at(float distance, uint16_t allies)
{
    foe_rig_set_fact(rig, allies_near, allies);
    foe_rig_post(rig, (foe_event){.type = FOE_EVENT_TARGET_ACQUIRED, .amount = distance});
}

static const char *archetype(void)
{
    return foe_archetype_name(foe_rig_world(rig), foe_archetype_of(foe_rig_enemy(rig)));
}

TestSuite(boss, .init = set_up, .fini = tear_down, .timeout = TEST_TIMEOUT);

Test(boss, waits_until_it_has_a_target)
{
    foe_rig_wait(rig, 10);

    foe_assert_path(rig, "idle");
}

Test(boss, slams_up_close)
{
    see_target_at(60, 0);

    foe_assert_attack(rig, "slam");
}

Test(boss, charges_at_middle_range)
{
    see_target_at(220, 0);

    foe_assert_attack(rig, "charge");
}

Test(boss, beams_from_far_off)
{
    see_target_at(450, 0);

    foe_assert_attack(rig, "beam");
}

Test(boss, summons_when_it_is_hurt_and_alone)
{
    foe_rig_post(rig, (foe_event){.type = FOE_EVENT_DAMAGED, .amount = 120});
    see_target_at(600, 0);

    foe_assert_attack(rig, "summon");
}

Test(boss, closes_in_on_a_target_out_of_reach_when_it_has_help_enough)
{
    see_target_at(600, 2);

    foe_assert_state(rig, FOE_STATE_CHASE);
}

Test(boss, keeps_away_while_its_allies_fight_and_closes_in_when_they_are_gone)
{
    see_target_at(60, 2);
    foe_rig_wait(rig, 1.6f);
    foe_assert_path(rig, "idle > attack > keep_away");

    foe_rig_send(rig, FOE_EVENT_LINE_BLOCKED);
    foe_rig_set_fact(rig, allies_near, 0);
    foe_rig_wait(rig, 0.5f);

    foe_assert_path(rig, "idle > attack > keep_away > chase");
}

Test(boss, runs_its_attacks_through_the_one_attack_state_and_the_stock_controllers)
{
    see_target_at(60, 0);
    foe_assert_state(rig, FOE_STATE_ATTACK);

    foe_rig_wait(rig, 0.8f);

    foe_assert_calls(rig, "slam.enter slam.windup slam.active slam.recovery");
}

Test(boss, enters_its_second_phase_once_at_half_health_with_a_roar)
{
    see_target_at(60, 0);
    foe_rig_post(rig, (foe_event){.type = FOE_EVENT_DAMAGED, .amount = 299});
    cr_assert_str_eq(archetype(), "boss");

    foe_rig_post(rig, (foe_event){.type = FOE_EVENT_DAMAGED, .amount = 1});
    foe_rig_send(rig, FOE_EVENT_STAGGERED);
    foe_assert_state(rig, FOE_STATE_ROAR);
    cr_assert_str_eq(archetype(), "boss_enraged");

    foe_rig_wait(rig, 1.2f);
    foe_rig_post(rig, (foe_event){.type = FOE_EVENT_DAMAGED, .amount = 100});
    foe_assert_path(rig, "idle > attack > stunned > roar > attack");
}

Test(boss, leaps_only_in_its_second_phase)
{
    see_target_at(330, 2);
    cr_assert_lt(foe_rig_score(rig, "dive"), 0, "it has no such option yet");

    foe_rig_send(rig, FOE_EVENT_HEALTH_LOW);
    foe_rig_wait(rig, 1.2f);

    foe_assert_attack(rig, "dive");
}

Test(boss, searches_goes_home_and_rests_when_its_target_is_gone)
{
    see_target_at(600, 2);

    foe_rig_send(rig, FOE_EVENT_TARGET_LOST);
    foe_rig_wait(rig, 6);
    foe_rig_send(rig, FOE_EVENT_STATE_FINISHED);

    foe_assert_path(rig, "idle > chase > search > return > idle");
}

Test(boss, with_no_options_it_still_chases_attacks_and_dies)
{
    foe_rig_destroy(rig);
    rig = foe_rig_create(&foe_boss_brain);

    foe_rig_send(rig, FOE_EVENT_TARGET_ACQUIRED);
    foe_rig_send(rig, FOE_EVENT_ATTACK_READY);
    foe_rig_send(rig, FOE_EVENT_DIED);

    foe_assert_path(rig, "idle > chase > attack > dead");
}
