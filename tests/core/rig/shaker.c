#include "support/bad_brains.h"
#include "support/stage.h"
#include "support/stock.h"

#include <foe/criterion.h>
#include <foe/rig_yaml.h>

TestSuite(shaker, .timeout = TEST_TIMEOUT);

Test(shaker, finds_each_planted_fault_and_no_other_and_shrinks_it_to_the_shortest_sequence)
{
    static const size_t shortest[FOE_FAULT_COUNT] = {
        [FOE_FAULT_LOOP] = 3,          /* sight, a weak target, and its loss */
        [FOE_FAULT_ERROR] = 1,         /* a near target */
        [FOE_FAULT_STUCK] = 3,         /* sight, a stun, and its end */
        [FOE_FAULT_TRAPPED] = 1,       /* the insult */
        [FOE_FAULT_FLICKER] = 1,       /* a near target */
        [FOE_FAULT_TOKEN_KEPT] = 4,    /* sight, range, a blow, and the end of its stun */
        [FOE_FAULT_HITBOX_KEPT] = 3,   /* sight, an attack, and its wind-up */
        [FOE_FAULT_IMMORTAL] = 1,      /* low health */
        [FOE_FAULT_UNDEAD] = 0,        /* any death will do */
        [FOE_FAULT_OUTSIDE_STATE] = 1, /* a noise */
    };
    for (foe_fault fault = 0; fault < FOE_FAULT_COUNT; fault++) {
        for (uint64_t seed = 1; seed <= 3; seed++) {
            foe_shake_report *report = shake_planted(fault, seed);

            cr_expect(report->finding_count == 1 && report->findings[0].fault == fault &&
                          report->findings[0].length <= shortest[fault],
                      "seed %d, planted: %s; found: %s", (int)seed, foe_fault_name(fault),
                      report->verdict);
            foe_shake_report_destroy(report);
        }
    }
}

Test(shaker, writes_the_sequence_as_a_test_with_names_kept_as_text)
{
    foe_shake_report *report = shake_planted(FOE_FAULT_TRAPPED, 1);

    assert_text(report->verdict,
                "enemy never leaves a state. This test gets it to sulk, tries every way out, "
                "and fails:\n\n"
                "Test(shaken, can_leave_its_state)\n{\n"
                "    foe_rig *rig = rig_with_fault(3);\n"
                "    foe_rig_send(rig, foe_rig_event_type(rig, \"an \\\"insult\\\"\\?\"));\n"
                "    foe_assert_no_fault(rig, FOE_FAULT_TRAPPED);\n"
                "    foe_rig_destroy(rig);\n}\n\n");
    foe_shake_report_destroy(report);
}

Test(shaker, passes_every_stock_archetype_and_the_stock_brains_alone)
{
    foe_assert_shakes_clean(foe_rig_load("grunt", &stock_sources));
    foe_assert_shakes_clean(foe_rig_load("ranged", &stock_sources));
    foe_assert_shakes_clean(foe_rig_load("boss", &stock_sources));
    foe_assert_shakes_clean(foe_rig_load("boss_enraged", &stock_sources));
    for (const foe_brain *const *brain = foe_stock_brains.brains; *brain; brain++)
        foe_assert_shakes_clean(foe_rig_create(*brain));
    foe_assert_shakes_clean(foe_rig_create(&thug_brain));
}

Test(shaker, reports_the_events_met_in_each_state_and_the_changes_seen_and_leaves_the_rig_alone)
{
    foe_rig *rig = foe_rig_create(&foe_grunt_brain);
    const uint64_t before = foe_rig_digest(rig);
    const foe_shake_def def = foe_default_shake_def();

    foe_shake_report *report = foe_shake(rig, &def);
    foe_shake_report *again = foe_shake(rig, &def);

    assert_contains(report->coverage, "\n  stunned: ");
    assert_contains(report->coverage, "Subscribed to but never met: transformed, timer\n");
    assert_contains(report->dot, "    \"alert\" -> \"chase\" [label=");
    cr_assert_null(strstr(report->dot, "\"patrol\" -> \"chase\""), "it is always alerted first");
    cr_assert(report->events >= def.events && foe_rig_digest(rig) == before);
    assert_text(again->coverage, report->coverage);
    foe_shake_report_destroy(report);
    foe_shake_report_destroy(again);
    foe_rig_destroy(rig);
}

Test(shaker, lets_a_fault_be_allowed)
{
    foe_rig *rig = rig_with_fault(FOE_FAULT_IMMORTAL);
    foe_shake_def def = foe_default_shake_def();
    def.allowed = 1 << FOE_FAULT_IMMORTAL;

    foe_shake_report *report = foe_shake(rig, &def);

    cr_assert_eq(report->finding_count, 0, "%s", report->verdict);
    cr_assert_null(foe_shake(NULL, &def));
    foe_shake_report_destroy(report);
    foe_rig_destroy(rig);
}

Test(shaker, a_probe_that_finds_nothing_leaves_no_mark)
{
    foe_rig *rig = foe_rig_create(&thug_brain);
    foe_rig_set_fact(rig, attack_ready, true);

    for (foe_fault fault = 0; fault < FOE_FAULT_COUNT; fault++)
        foe_assert_no_fault(rig, fault);

    foe_assert_path(rig, "idle > patrol > attack");
    cr_assert_eq(foe_world_tick(foe_rig_world(rig)), 0);
    foe_rig_destroy(rig);
}

Test(shaker, quotes_any_text_as_a_c_literal)
{
    char literal[32];

    cr_assert_eq(foe_quote(literal, sizeof literal, "a\"\\\n1?"), 14);

    assert_text(literal, "\"a\\\"\\\\\\0121\\?\"");
}

static const foe_event_type lever = {"lever"};
static const foe_state *resting_state;

static void rest(foe_enemy *self, const foe_event *event)
{
    (void)event;
    foe_change_state(self, resting_state);
}

static void wake_to_lever_2(foe_enemy *self, const foe_event *event)
{
    if (event->type == &lever && event->tag == 2)
        foe_change_state(self, FOE_STATE_PATROL);
    if (foe_state_of(self) == resting_state && !resting_state->committed)
        foe_mark_handled(self);
}

Test(shaker, lets_an_untimed_state_wait_for_a_tagged_event_but_not_be_committed_for_ever)
{
    static const foe_state sleep = {.name = "sleep"};
    static const foe_state taunt = {.name = "taunt", .committed = true};
    static const foe_subscription subscriptions[] = {{FOE_EVENT_SPAWNED, rest},
                                                     {&lever, wake_to_lever_2},
                                                     {FOE_EVENT_STATE_FINISHED, wake_to_lever_2},
                                                     {FOE_EVENT_TARGET_ACQUIRED, wake_to_lever_2},
                                                     {FOE_EVENT_TARGET_LOST, wake_to_lever_2},
                                                     {FOE_EVENT_ATTACK_READY, wake_to_lever_2},
                                                     {0}};
    static const foe_brain sleeper = {
        .name = "sleeper", .base = &thug_brain, .subscriptions = subscriptions};

    resting_state = &sleep;
    foe_assert_shakes_clean(foe_rig_create(&sleeper));

    resting_state = &taunt;
    foe_rig *rig = foe_rig_create(&sleeper);
    cr_assert(foe_rig_has_fault(rig, FOE_FAULT_TRAPPED));
    foe_rig_destroy(rig);
}
