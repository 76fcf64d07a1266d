#include "support/yard.h"

#include <foe/criterion.h>
#include <foe/guard.h>
#include <foe/rig_yaml.h>

static foe_rig *rig;

static void set_up(void)
{
    rig = foe_rig_create(&foe_guard_brain);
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

static void see_corpse(int32_t died_at)
{
    foe_rig_post(rig, (foe_event){.type = FOE_EVENT_CORPSE_SEEN, .tag = died_at});
}

TestSuite(guard, .init = set_up, .fini = tear_down, .timeout = TEST_TIMEOUT);

Test(guard, stares_at_a_glimpse_then_looks_into_it_and_returns_to_its_post)
{
    foe_rig_send(rig, FOE_EVENT_SUSPICIOUS);
    foe_rig_wait(rig, 4);
    foe_rig_send(rig, FOE_EVENT_STATE_FINISHED);

    foe_assert_path(rig, "idle > patrol > wary > search > return > patrol");
    foe_assert_sent(rig, "");
}

Test(guard, shouts_when_it_is_sure_and_its_allies_come)
{
    const foe_id ally = foe_rig_add_ally(rig);

    foe_rig_send(rig, FOE_EVENT_SUSPICIOUS);
    foe_rig_send(rig, FOE_EVENT_TARGET_ACQUIRED);
    foe_rig_wait(rig, 0.5f);

    foe_assert_path(rig, "idle > patrol > wary > chase");
    foe_assert_sent(rig, "ally_called");
    foe_assert_state_of(rig, ally, FOE_STATE_SEARCH);
}

Test(guard, looks_into_a_noise_as_a_grunt_does_but_then_returns)
{
    foe_rig_send(rig, FOE_EVENT_NOISE_HEARD);
    foe_rig_wait(rig, 3);

    foe_assert_path(rig, "idle > patrol > alert > search > return");
}

Test(guard, looks_into_each_death_once)
{
    see_corpse(5);
    foe_rig_wait(rig, 2);
    see_corpse(5);
    see_corpse(3);
    foe_assert_path(rig, "idle > patrol > search > return");

    see_corpse(6);
    foe_assert_state(rig, FOE_STATE_SEARCH);
}

Test(guard, does_not_leave_a_fight_for_a_corpse)
{
    give_chase();

    see_corpse(5);

    foe_assert_state(rig, FOE_STATE_CHASE);
}

Test(guard, flees_at_low_health_until_it_is_safe_and_then_returns)
{
    give_chase();

    foe_rig_set_health(rig, 0.1f);
    foe_rig_send(rig, FOE_EVENT_ATTACK_READY);
    foe_rig_send(rig, FOE_EVENT_TARGET_LOST);
    foe_assert_state(rig, FOE_STATE_FLEE);
    foe_rig_send(rig, FOE_EVENT_STATE_FINISHED);
    foe_rig_send(rig, FOE_EVENT_STATE_FINISHED);

    foe_assert_path(rig, "idle > patrol > alert > chase > flee > return > patrol");
}

Test(guard, flees_once_it_comes_round_from_the_blow_that_weakened_it)
{
    give_chase();

    foe_rig_send(rig, FOE_EVENT_STAGGERED);
    foe_rig_set_health(rig, 0.1f);
    foe_rig_wait(rig, 1);

    foe_assert_path(rig, "idle > patrol > alert > chase > stunned > flee");
}

Test(guard, strikes_when_it_is_cornered_and_runs_again)
{
    give_chase();
    foe_rig_set_health(rig, 0.1f);

    foe_rig_send(rig, FOE_EVENT_TARGET_IN_RANGE);
    foe_rig_send(rig, FOE_EVENT_STATE_FINISHED);
    foe_rig_wait(rig, 3);

    foe_assert_path(rig, "idle > patrol > alert > chase > flee > attack > flee");
}

Test(guard, shakes_clean)
{
    foe_assert_shakes_clean(foe_rig_load("guard", &stock_sources));
}

static foe_id sentry;

static foe_id place_stock(const char *name, foe_vec2 position)
{
    return place(foe_find_archetype(stage.world, name), position);
}

static void open_yard(void)
{
    yard_open_room(40, 11);
    cr_assert_eq(foe_load_archetypes(stage.world, &stock_sources), FOE_OK);
    sentry = place_stock("guard", tile(20, 5));
}

static void run_until_in(foe_id id, const foe_state *state, int most_ticks)
{
    for (int tick = 0; tick < most_ticks && foe_state_of(enemy(id)) != state; tick++)
        run(1);
    assert_in(id, state);
}

TestSuite(guard_in_yard, .init = open_yard, .fini = stage_close, .timeout = TEST_TIMEOUT);

Test(guard_in_yard, suspicion_builds_before_it_calls_the_allies_in_earshot)
{
    const foe_id near = place_stock("grunt", tile(10, 5));
    const foe_id far = place_stock("grunt", tile(1, 5));
    place_player(tile(25, 5));

    run(30);
    assert_in(sentry, FOE_STATE_WARY);
    assert_near(foe_facts_of(enemy(sentry))->awareness, 0.6f, 0.2f);
    run(60);

    assert_in(sentry, FOE_STATE_CHASE);
    assert_in(near, FOE_STATE_SEARCH);
    assert_in(far, FOE_STATE_PATROL);
}

Test(guard_in_yard, calls_nobody_to_a_target_that_it_was_given)
{
    foe_pin_target(enemy(sentry), place_player(tile(25, 5)));
    run(60);

    cr_assert(foe_facts_of(enemy(sentry))->target_visible);
    cr_assert_eq(heard(FOE_EVENT_ALLY_CALLED), 0);
}

Test(guard_in_yard, walks_to_a_corpse_once_and_goes_back)
{
    foe_hurt(stage.world, place_stock("grunt", tile(25, 5)), (foe_hit){.amount = 1000});

    run_until_near(sentry, tile(25, 5), 16, 180);
    run_until_in(sentry, FOE_STATE_PATROL, 600);
    for (int tick = 0; tick < 600; tick++) {
        run(1);
        assert_in(sentry, FOE_STATE_PATROL);
    }

    cr_assert_lt(foe_distance(position_of(sentry), tile(20, 5)), 48);
}

Test(guard_in_yard, runs_to_safety_when_weak_and_walks_back)
{
    const foe_id player = place_player(tile(24, 5));
    run_until_in(sentry, FOE_STATE_CHASE, 120);

    foe_set_health(stage.world, sentry, 10);
    run_until_in(sentry, FOE_STATE_RETURN, 600);
    cr_assert_gt(gap_between(sentry, player), 390);
    foe_despawn(stage.world, player);

    run_until_in(sentry, FOE_STATE_PATROL, 600);
    cr_assert_lt(foe_distance(position_of(sentry), tile(20, 5)), 16);
}
