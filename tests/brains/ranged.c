#include <foe/brains.h>
#include <foe/criterion.h>

static foe_rig *rig;

static void set_up(void)
{
    rig = foe_rig_create(&foe_ranged_brain);
    foe_rig_send(rig, FOE_EVENT_TARGET_ACQUIRED);
}

static void tear_down(void)
{
    foe_rig_destroy(rig);
}

TestSuite(ranged, .init = set_up, .fini = tear_down, .timeout = TEST_TIMEOUT);

Test(ranged, keeps_its_distance_between_shots)
{
    foe_rig_send(rig, FOE_EVENT_ATTACK_READY);
    foe_rig_wait(rig, 1);

    foe_assert_path(rig, "idle > patrol > chase > attack > chase");
}

Test(ranged, moves_to_get_a_clear_shot_and_holds_its_fire_until_it_has_one)
{
    foe_rig_send(rig, FOE_EVENT_ATTACK_READY);
    foe_rig_send(rig, FOE_EVENT_LINE_BLOCKED);
    foe_rig_wait(rig, 5);
    foe_assert_state(rig, FOE_STATE_FLANK);

    foe_rig_send(rig, FOE_EVENT_LINE_CLEARED);

    foe_assert_path(rig, "idle > patrol > chase > attack > flank > chase");
}

Test(ranged, backs_off_when_rushed_rather_than_shoot)
{
    foe_rig_send(rig, FOE_EVENT_TARGET_NEAR);
    foe_rig_send(rig, FOE_EVENT_ATTACK_READY);
    foe_assert_state(rig, FOE_STATE_FLEE);

    foe_rig_send(rig, FOE_EVENT_TARGET_FAR);

    foe_assert_path(rig, "idle > patrol > chase > flee > attack");
}

Test(ranged, turns_and_shoots_when_cornered)
{
    foe_rig_send(rig, FOE_EVENT_TARGET_NEAR);
    foe_rig_send(rig, FOE_EVENT_ATTACK_READY);

    foe_rig_send(rig, FOE_EVENT_STATE_FINISHED);
    foe_rig_wait(rig, 1);

    foe_assert_path(rig, "idle > patrol > chase > flee > attack > flee");
}

Test(ranged, presses_in_on_a_weak_target_however_near_until_it_recovers)
{
    foe_rig_send(rig, FOE_EVENT_TARGET_HEALTH_LOW);
    foe_rig_send(rig, FOE_EVENT_TARGET_NEAR);
    foe_assert_state(rig, FOE_STATE_PRESS);

    foe_rig_send(rig, FOE_EVENT_TARGET_HEALTH_RECOVERED);

    foe_assert_path(rig, "idle > patrol > chase > press > flee");
}

Test(ranged, acts_after_a_stun_on_what_it_learned_during_it)
{
    foe_rig_send(rig, FOE_EVENT_STAGGERED);
    foe_rig_send(rig, FOE_EVENT_TARGET_HEALTH_LOW);
    foe_rig_wait(rig, 1);

    foe_assert_path(rig, "idle > patrol > chase > stunned > press");
}

Test(ranged, searches_then_goes_home_and_patrols)
{
    foe_rig_send(rig, FOE_EVENT_TARGET_LOST);
    foe_rig_wait(rig, 2);
    foe_rig_send(rig, FOE_EVENT_STATE_FINISHED);

    foe_assert_path(rig, "idle > patrol > chase > search > return > patrol");
}

Test(ranged, dies)
{
    foe_rig_send(rig, FOE_EVENT_DIED);

    foe_assert_state(rig, FOE_STATE_DEAD);
}
