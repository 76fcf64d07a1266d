#include "support/stage.h"
#include "support/stock.h"

#include <foe/criterion.h>
#include <foe/rig_yaml.h>

TestSuite(rig, .timeout = TEST_TIMEOUT);

Test(rig, delivers_at_once_without_moving_the_clock)
{
    foe_rig *rig = foe_rig_create(&thug_brain);

    for (int i = 0; i < 200; i++) {
        foe_rig_send(rig, FOE_EVENT_TARGET_ACQUIRED);
        foe_assert_state(rig, FOE_STATE_CHASE);
        foe_rig_send(rig, FOE_EVENT_TARGET_LOST);
    }

    cr_assert_eq(foe_world_tick(foe_rig_world(rig)), 0);
    cr_assert_eq(foe_facts_of(foe_rig_enemy(rig))->target, foe_rig_target(rig));
    foe_rig_destroy(rig);
}

Test(rig, records_the_calls_that_controllers_receive)
{
    foe_rig *rig = foe_rig_create(&thug_brain);

    foe_rig_send(rig, FOE_EVENT_TARGET_ACQUIRED);
    foe_rig_set_distance(rig, 30);
    foe_assert_attack(rig, "strike");
    foe_rig_send(rig, FOE_EVENT_STAGGERED);

    foe_assert_calls(rig, "move.enter move.exit move.enter move.exit move.enter move.exit "
                          "attack.enter attack.windup attack.cancel attack.exit move.enter");
    foe_rig_destroy(rig);
}

Test(rig, tells_the_story_of_who_heard_what_and_what_came_of_it)
{
    foe_rig *rig = foe_rig_create(&thug_brain);

    foe_rig_step(rig, 3);
    foe_rig_send(rig, FOE_EVENT_STAGGERED);
    foe_rig_send(rig, FOE_EVENT_TARGET_ACQUIRED);

    assert_contains(foe_rig_story(rig), "tick    3  staggered -> base\n");
    assert_contains(foe_rig_story(rig), "tick    3  target_acquired -> thug\n");
    assert_contains(foe_rig_story(rig), "asks for chase: refused: committed\n");
    foe_rig_destroy(rig);
}

Test(rig, that_could_not_make_its_enemy_says_why)
{
    foe_rig *rigs[] = {
        foe_rig_create(NULL),
        foe_rig_create_from(NULL),
        foe_rig_create_for_controller(NULL, NULL),
        foe_rig_load("no-such", &stock_sources),
        foe_rig_load("no-such", &(foe_sources){.paths = {"no/such.yaml"}}),
        NULL,
    };
    static const char *const reasons[] = {"brain is null",
                                          "health is 0",
                                          "the controller is null",
                                          "no archetype named \"no-such\"",
                                          "no/such.yaml: cannot be read",
                                          "the rig is null"};

    for (size_t i = 0; i < sizeof reasons / sizeof *reasons; i++) {
        foe_rig_send(rigs[i], FOE_EVENT_DIED);
        cr_assert(foe_rig_error(rigs[i]) && !foe_rig_enemy(rigs[i]) && !foe_rig_add_ally(rigs[i]));
        assert_contains(foe_rig_story(rigs[i]), reasons[i]);
        foe_rig_destroy(rigs[i]);
    }
}

Test(rig, is_spoiled_by_a_call_that_goes_wrong)
{
    static const char *const settings[] = {
        "helth",       "attacks.bite.range", "states.nap.duration",
        "a.b.c.d.e.f", "options.x.weight",   "nose.size"};
    for (size_t i = 0; i < sizeof settings / sizeof *settings; i++) {
        foe_rig *rig = foe_rig_create(&thug_brain);

        foe_rig_set(rig, settings[i], 1);

        assert_contains(foe_rig_error(rig), "has no setting");
        foe_rig_destroy(rig);
    }
}

Test(rig, is_spoiled_by_a_number_that_makes_no_sense)
{
    foe_rig *rigs[3];
    for (int i = 0; i < 3; i++)
        rigs[i] = foe_rig_create(&thug_brain);

    foe_rig_set_health(rigs[0], 25);
    foe_rig_wait(rigs[1], -1);
    foe_rig_advance(rigs[2], FOE_PHASE_ACTIVE);

    for (int i = 0; i < 3; i++) {
        cr_assert(foe_rig_error(rigs[i]), "rig %d", i);
        foe_rig_destroy(rigs[i]);
    }
}

Test(rig, complains_of_any_call_that_fails_until_it_is_forgiven)
{
    foe_rig *rig = foe_rig_create(&thug_brain);

    foe_start_attack(foe_rig_enemy(rig), "stirke");
    assert_contains(foe_rig_complaint(rig), "no attack named \"stirke\"");
    foe_rig_forgive(rig);

    foe_assert_state(rig, FOE_STATE_PATROL);
    foe_rig_destroy(rig);
}

Test(rig, sets_a_setting_of_any_part_of_an_archetype_from_a_file)
{
    foe_rig *rig = foe_rig_load("boss", &stock_sources);

    foe_rig_set(rig, "health", 5000);
    foe_rig_set(rig, "think_interval", 1);
    foe_rig_set(rig, "body.radius", 20);
    foe_rig_set(rig, "states.roar.duration", 0.1f);
    foe_rig_set(rig, "attacks.slam.damage", 1);
    foe_rig_set(rig, "options.close_in.weight", 0.8f);
    foe_rig_set(rig, "options.close_in.considerations.target_health.low", 1);
    foe_rig_set(rig, "options.close_in.considerations.distance.low", 0);
    foe_rig_set_fact(rig, target_distance, 180);

    foe_assert_score(rig, "close_in", 0.8 * (0.5 + 0.5 * 0.5 * 0.5));
    cr_assert_eq(foe_get_health(foe_rig_world(rig), foe_id_of(foe_rig_enemy(rig))).current, 5000);
    cr_assert_eq(*(const float *)foe_brain_settings(foe_rig_enemy(rig), &foe_boss_brain), 1);
    cr_assert_eq(*(const float *)foe_system_settings(foe_rig_enemy(rig), &foe_body_system), 20);
    foe_rig_set(rig, "health", -1);
    assert_contains(foe_rig_error(rig), "health is -1");
    foe_rig_destroy(rig);
}

Test(rig, sets_a_fact_without_telling_the_brain)
{
    foe_rig *rig = foe_rig_create(&thug_brain);

    foe_rig_set_fact(rig, has_lead, true);
    foe_assert_state(rig, FOE_STATE_PATROL);
    foe_rig_send(rig, FOE_EVENT_STATE_FINISHED);
    foe_rig_set_fact(rig, target_visible, true);
    foe_rig_send(rig, FOE_EVENT_STATE_FINISHED);

    foe_assert_path(rig, "idle > patrol > search > chase");
    cr_assert_eq(foe_facts_of(foe_rig_enemy(rig))->target, foe_rig_target(rig));
    foe_rig_destroy(rig);
}

#define ASSERT_SETTABLE(field, value, other)                                                       \
    do {                                                                                           \
        foe_rig *rig = foe_rig_create(&foe_base_brain);                                            \
        foe_rig_set_fact(rig, field, value);                                                       \
        cr_assert_eq(foe_facts_of(foe_rig_enemy(rig))->field, value, #field);                      \
        foe_rig_set_fact(rig, field, other);                                                       \
        cr_assert_eq(foe_facts_of(foe_rig_enemy(rig))->field, other, #field " again");             \
        foe_rig_destroy(rig);                                                                      \
    } while (0)

Test(rig, can_set_and_unset_every_fact)
{
    ASSERT_SETTABLE(target, foe_rig_target(rig), FOE_NO_ID);
    ASSERT_SETTABLE(target_distance, 7, 9);
    ASSERT_SETTABLE(awareness, 0.5f, 0);
    ASSERT_SETTABLE(allies_near, 3, 0);
    ASSERT_SETTABLE(minions, 3, 1);
    ASSERT_SETTABLE(target_visible, true, false);
    ASSERT_SETTABLE(line_of_sight, true, false);
    ASSERT_SETTABLE(target_in_range, true, false);
    ASSERT_SETTABLE(target_near, true, false);
    ASSERT_SETTABLE(target_health_low, true, false);
    ASSERT_SETTABLE(attack_ready, true, false);
    ASSERT_SETTABLE(waiting_for_token, true, false);
    ASSERT_SETTABLE(has_lead, true, false);
    ASSERT_SETTABLE(health_low, true, false);
}

Test(rig, sets_both_healths)
{
    foe_rig *rig = foe_rig_create(&foe_ranged_brain);
    foe_rig_send(rig, FOE_EVENT_TARGET_ACQUIRED);

    foe_rig_set_health(rig, 0.5f);
    foe_rig_set_target_health(rig, 0.25f);

    foe_assert_state(rig, FOE_STATE_PRESS);
    cr_assert_eq(foe_health_share_of(foe_rig_enemy(rig)), 0.5f);
    foe_rig_destroy(rig);
}

Test(rig, drives_phases_by_hand_as_an_animation_would)
{
    foe_rig *rig = foe_rig_create(&thug_brain);
    foe_rig_animate(rig);
    foe_rig_set_fact(rig, attack_ready, true);

    foe_rig_wait(rig, 3);
    cr_assert_eq(foe_attack_of(foe_rig_enemy(rig)).phase, FOE_PHASE_WINDUP);
    foe_rig_advance(rig, FOE_PHASE_ACTIVE);
    cr_assert_eq(foe_attack_of(foe_rig_enemy(rig)).phase, FOE_PHASE_ACTIVE);
    foe_rig_send(rig, FOE_EVENT_STATE_FINISHED);

    foe_assert_path(rig, "idle > patrol > attack > chase");
    foe_rig_destroy(rig);
}

Test(rig, holds_and_grants_the_token)
{
    foe_rig *rig = foe_rig_create(&thug_brain);
    foe_rig_hold_token(rig);
    foe_rig_send(rig, FOE_EVENT_TARGET_ACQUIRED);
    foe_rig_send(rig, FOE_EVENT_TARGET_IN_RANGE);
    foe_rig_wait(rig, 5);
    foe_assert_state(rig, FOE_STATE_CHASE);

    foe_rig_grant_token(rig);

    foe_assert_state(rig, FOE_STATE_ATTACK);
    foe_rig_destroy(rig);
}

static void shout(foe_enemy *self, const foe_event *event)
{
    foe_tell_allies(self, 200, (foe_event){.type = FOE_EVENT_ALLY_CALLED, .point = event->point});
}

Test(rig, has_allies_that_hear_a_call_and_lists_what_the_brain_sent)
{
    static const foe_subscription subscriptions[] = {{FOE_EVENT_TARGET_ACQUIRED, shout}, {0}};
    static const foe_brain crier = {
        .name = "crier", .base = &foe_grunt_brain, .subscriptions = subscriptions};
    foe_rig *rig = foe_rig_create(&crier);
    const foe_id ally = foe_rig_add_ally(rig);

    foe_rig_send(rig, FOE_EVENT_TARGET_ACQUIRED);
    foe_rig_post(rig, (foe_event){.type = FOE_EVENT_DAMAGED, .amount = 50});

    foe_assert_sent(rig, "ally_called staggered");
    foe_assert_state_of(rig, ally, FOE_STATE_ALERT);
    cr_assert_eq(foe_facts_of(foe_rig_enemy(rig))->allies_near, 1);
    foe_rig_destroy(rig);
}

Test(rig, knows_what_was_refused_and_why)
{
    foe_rig *rig = foe_rig_create(&thug_brain);

    foe_rig_send(rig, FOE_EVENT_STAGGERED);
    foe_rig_send(rig, FOE_EVENT_TARGET_ACQUIRED);

    foe_assert_refused(rig, FOE_STATE_CHASE, FOE_REFUSED_COMMITTED);
    cr_assert_not(foe_rig_was_refused(rig, FOE_STATE_CHASE, FOE_REFUSED_DEAD));
    cr_assert_not(foe_rig_was_refused(rig, FOE_STATE_PATROL, FOE_OK));
    foe_rig_destroy(rig);
}

Test(rig, shows_the_utility_choice)
{
    foe_rig *rig = foe_rig_load("boss", &stock_sources);
    foe_assert_choice(rig, "");

    foe_rig_post(rig, (foe_event){.type = FOE_EVENT_TARGET_ACQUIRED, .amount = 60});

    foe_assert_choice(rig, "slam");
    foe_rig_destroy(rig);
}

Test(rig, tests_an_attack_controller_alone)
{
    foe_rig *rig = foe_rig_create_for_controller(&fist_controller, NULL);

    foe_rig_advance(rig, FOE_PHASE_ACTIVE);
    foe_rig_send(rig, FOE_EVENT_STAGGERED);

    foe_assert_calls(rig, "fist.enter fist.windup fist.active fist.cancel fist.exit");
    foe_rig_destroy(rig);
}

Test(rig, tests_a_movement_controller_alone_with_the_systems_that_it_needs)
{
    foe_rig *rig = foe_rig_create_empty();
    const foe_space_def space = foe_default_space_def();
    foe_add_stock_systems(foe_rig_world(rig), &space);
    foe_rig_spawn_for_controller(rig, &foe_flee_controller,
                                 (foe_value[]){{"safe_distance", 100, NULL}, {0}});

    foe_rig_wait(rig, 0.3f);
    foe_assert_sent(rig, "");
    foe_rig_wait(rig, 1);

    foe_assert_sent(rig, "state_finished");
    foe_rig_destroy(rig);
}

static bool block_all(const foe_control *control, foe_hit *hit)
{
    (void)hit;
    return foe_send(control->world, control->id, FOE_EVENT_HEALED) != FOE_OK;
}

Test(rig, tests_a_defence_alone)
{
    static const foe_controller wall = {
        .name = "wall", .role = FOE_ROLE_DEFENCE, .defend = block_all};
    foe_rig *rig = foe_rig_create_for_controller(&wall, NULL);

    foe_hurt(foe_rig_world(rig), foe_id_of(foe_rig_enemy(rig)), (foe_hit){.amount = 1});

    foe_assert_calls(rig, "wall.defend");
    foe_assert_sent(rig, "healed");
    foe_rig_destroy(rig);
}
