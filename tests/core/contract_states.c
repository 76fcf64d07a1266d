/* The contract's rules 1 to 5: changing state. */
#include "support/stage.h"

STAGE_SUITE(rule_01);
STAGE_SUITE(rule_02);
STAGE_SUITE(rule_03);
STAGE_SUITE(rule_04);
STAGE_SUITE(rule_05);

static int steps_taken;
static foe_result asked_inside;

static void take_a_step(const foe_control *control)
{
    (void)control;
    steps_taken++;
}

static void log_states(const foe_control *control)
{
    log_text(stage.calls, "%s after %s", foe_state_of(control->enemy)->name,
             foe_previous_state_of(control->enemy)->name);
}

static void ask_to_flee(const foe_control *control)
{
    asked_inside = foe_force_state(control->enemy, FOE_STATE_FLEE);
}

static foe_id spawn_with_legs(const foe_controller *controller, const foe_state *state)
{
    foe_archetype_def def = def_for(&puppet_brain);
    foe_define_state(&def, state)->controller = controller;
    return spawn(&def);
}

/* A thug in the wind-up of an attack that is logged. */
static foe_id spawn_attacking_thug(void)
{
    foe_archetype_def def = def_for(&thug_brain);
    def.attacks[0].controller = &fist_controller;
    const foe_id id = spawn(&def);
    show(id, spawn_player(1));
    run(1);
    assert_in(id, FOE_STATE_ATTACK);
    return id;
}

Test(rule_01, a_change_exits_swaps_and_enters_before_it_returns)
{
    foe_archetype_def def = def_for(&puppet_brain);
    foe_define_state(&def, FOE_STATE_IDLE)->controller = &legs_controller;
    foe_define_state(&def, FOE_STATE_CHASE)->controller = &wheels_controller;
    const foe_id id = spawn(&def);

    cr_assert_eq(foe_change_state(enemy(id), FOE_STATE_CHASE), FOE_OK);

    assert_text(stage.calls, "legs.enter(idle) legs.exit(idle) wheels.enter(chase)");
}

Test(rule_01, a_posted_stagger_takes_away_that_ticks_chase_step)
{
    static const foe_controller stepper = {.name = "stepper", .tick = take_a_step};
    const foe_id id = spawn_with_legs(&stepper, FOE_STATE_CHASE);
    foe_change_state(enemy(id), FOE_STATE_CHASE);
    run(3);
    cr_assert_eq(steps_taken, 3);

    foe_send(stage.world, id, FOE_EVENT_STAGGERED);
    run(1);

    assert_in(id, FOE_STATE_STUNNED);
    cr_assert_eq(steps_taken, 3);
}

Test(rule_01, inside_enter_the_enemy_reports_the_new_state_and_the_previous_one)
{
    static const foe_controller reporter = {.name = "reporter", .enter = log_states};
    const foe_id id = spawn_with_legs(&reporter, FOE_STATE_CHASE);

    foe_change_state(enemy(id), FOE_STATE_CHASE);

    assert_text(stage.calls, "chase after idle");
}

Test(rule_01, every_enter_has_its_exit_when_the_world_is_destroyed)
{
    spawn_with_legs(&legs_controller, FOE_STATE_IDLE);

    stage_close();

    assert_text(stage.calls, "legs.enter(idle) legs.exit(idle)");
}

Test(rule_02, a_request_from_a_controller_is_refused_with_a_reason)
{
    static const foe_controller meddler = {.name = "meddler", .enter = ask_to_flee};
    const foe_id id = spawn_with_legs(&meddler, FOE_STATE_CHASE);

    foe_change_state(enemy(id), FOE_STATE_CHASE);

    assert_in(id, FOE_STATE_CHASE);
    cr_assert_eq(asked_inside, FOE_ERROR_NESTED);
    assert_contains(stage.errors, "a controller or a system's hook cannot change a state");
}

static void chase_once_alert(foe_enemy *self, const foe_event *event)
{
    if (event->type == FOE_EVENT_STATE_ENTERED && event->state == FOE_STATE_ALERT)
        foe_change_state(self, FOE_STATE_CHASE);
}

Test(rule_02, answering_entered_with_a_change_does_not_nest_on_any_visit)
{
    stage.script = chase_once_alert;
    const foe_id id = spawn_brain(&puppet_brain);

    foe_change_state(enemy(id), FOE_STATE_ALERT);
    run(1);
    foe_change_state(enemy(id), FOE_STATE_IDLE);
    foe_change_state(enemy(id), FOE_STATE_ALERT);
    run(1);

    assert_text(TRACED(FOE_TRACE_EXIT, FOE_TRACE_ENTER),
                "enter idle; exit idle; enter alert; exit alert; enter chase; exit chase; "
                "enter idle; exit idle; enter alert; exit alert; enter chase");
}

Test(rule_03, a_committed_state_refuses_a_request_and_yields_to_force)
{
    const foe_id id = spawn_brain(&puppet_brain);
    foe_change_state(enemy(id), FOE_STATE_STUNNED);

    cr_assert_eq(foe_change_state(enemy(id), FOE_STATE_CHASE), FOE_REFUSED_COMMITTED);
    assert_contains(TRACED(FOE_TRACE_REQUEST), "asks for chase: refused: committed");
    cr_assert_eq(foe_force_state(enemy(id), FOE_STATE_CHASE), FOE_OK);
    cr_assert_eq(stage.error_count, 0);
}

Test(rule_03, a_committed_state_accepts_requests_once_it_has_finished)
{
    const foe_id id = spawn_brain(&puppet_brain);
    foe_change_state(enemy(id), FOE_STATE_STUNNED);

    run(30);

    cr_assert_eq(foe_change_state(enemy(id), FOE_STATE_CHASE), FOE_OK);
}

Test(rule_03, a_search_asked_for_mid_attack_is_forgotten_when_the_target_reappears)
{
    const foe_id id = spawn_attacking_thug();

    tell(id, FOE_EVENT_TARGET_LOST);
    assert_contains(TRACED(FOE_TRACE_REQUEST), "asks for search: refused: committed");
    tell(id, FOE_EVENT_TARGET_ACQUIRED);
    run(54);

    assert_in(id, FOE_STATE_CHASE);
    cr_assert_null(strstr(TRACED(FOE_TRACE_ENTER), "search"));
}

Test(rule_04, asking_for_the_running_state_does_nothing_even_with_force)
{
    const foe_id id = spawn_with_legs(&legs_controller, FOE_STATE_IDLE);

    cr_assert_eq(foe_change_state(enemy(id), FOE_STATE_IDLE), FOE_UNCHANGED);
    cr_assert_eq(foe_force_state(enemy(id), FOE_STATE_IDLE), FOE_UNCHANGED);

    assert_text(stage.calls, "legs.enter(idle)");
}

Test(rule_04, restart_enters_the_running_state_afresh)
{
    const foe_id id = spawn_brain(&puppet_brain);
    foe_change_state(enemy(id), FOE_STATE_STUNNED);
    run(20);

    cr_assert_eq(foe_restart_state(enemy(id)), FOE_OK);
    run(60);

    cr_assert_eq(heard_at(FOE_EVENT_STATE_FINISHED), 50);
}

Test(rule_04, a_finished_state_can_be_entered_again)
{
    const foe_id id = spawn_brain(&puppet_brain);
    foe_change_state(enemy(id), FOE_STATE_SEARCH);
    run(120);
    cr_assert(foe_is_finished(enemy(id)));

    cr_assert_eq(foe_change_state(enemy(id), FOE_STATE_SEARCH), FOE_OK);
    cr_assert_not(foe_is_finished(enemy(id)));
}

Test(rule_04, a_stagger_every_4_ticks_does_not_stretch_a_30_tick_stun)
{
    const foe_id id = spawn_brain(&puppet_brain);

    for (int tick = 0; tick < 32; tick += 4) {
        tell(id, FOE_EVENT_STAGGERED);
        run(4);
    }

    cr_assert_eq(heard_at(FOE_EVENT_STATE_FINISHED), 30);
}

Test(rule_05, no_request_leaves_dead_and_it_is_entered_once)
{
    const foe_id id = spawn_with_legs(&legs_controller, FOE_STATE_DEAD);
    tell(id, FOE_EVENT_DIED);

    cr_assert_eq(foe_change_state(enemy(id), FOE_STATE_IDLE), FOE_REFUSED_DEAD);
    cr_assert_eq(foe_force_state(enemy(id), FOE_STATE_IDLE), FOE_REFUSED_DEAD);
    cr_assert_eq(foe_force_attack(enemy(id), "strike"), FOE_REFUSED_DEAD);
    cr_assert_eq(foe_restart_state(enemy(id)), FOE_UNCHANGED);
    tell(id, FOE_EVENT_STATE_FINISHED);
    cr_assert_eq(foe_force_state(enemy(id), FOE_STATE_DEAD), FOE_UNCHANGED);
    cr_assert_eq(foe_change_state(enemy(id), FOE_STATE_IDLE), FOE_REFUSED_DEAD);

    assert_text(stage.calls, "legs.enter(dead)");
}

Test(rule_05, the_dead_are_given_neither_death_nor_stagger)
{
    const foe_id id = spawn_brain(&puppet_brain);
    tell(id, FOE_EVENT_DIED);

    tell(id, FOE_EVENT_DIED);
    tell(id, FOE_EVENT_STAGGERED);

    cr_assert_eq(told(FOE_EVENT_DIED), 1);
    cr_assert_eq(heard(FOE_EVENT_DIED), 1);
    cr_assert_eq(told(FOE_EVENT_STAGGERED), 0);
}

Test(rule_05, stagger_death_and_a_sighting_mid_attack_end_in_dead_in_all_six_orders)
{
    const foe_event_type *const events[] = {FOE_EVENT_STAGGERED, FOE_EVENT_DIED,
                                            FOE_EVENT_TARGET_ACQUIRED};
    static const int orders[6][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2},
                                     {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
    for (int order = 0; order < 6; order++) {
        stage_open();
        const foe_id id = spawn_attacking_thug();
        tell(id, FOE_EVENT_TARGET_LOST);

        for (int i = 0; i < 3; i++)
            foe_send(stage.world, id, events[orders[order][i]]);
        run(1);

        assert_in(id, FOE_STATE_DEAD);
        assert_text(stage.calls, "fist.enter fist.windup fist.cancel fist.exit");
        cr_assert_eq(heard(FOE_EVENT_ATTACK_CANCELLED), 1);
    }
}

Test(rule_05, the_end_of_a_stun_does_not_stand_up_one_killed_during_it)
{
    const foe_id id = spawn_brain(&thug_brain);
    tell(id, FOE_EVENT_STAGGERED);
    run(10);

    tell(id, FOE_EVENT_DIED);
    run(60);

    assert_in(id, FOE_STATE_DEAD);
    cr_assert_eq(heard(FOE_EVENT_STATE_FINISHED), 0);
}

Test(rule_05, reviving_starts_a_new_life)
{
    const foe_id id = spawn_attacking_thug();
    foe_hurt(stage.world, id, (foe_hit){.amount = 1000});
    run(1);

    cr_assert_eq(foe_revive(stage.world, id), FOE_OK);
    run(1);

    assert_in(id, FOE_STATE_PATROL);
    cr_assert_eq(foe_get_health(stage.world, id).current, 100);
    cr_assert_not(foe_facts_of(enemy(id))->target_visible);
    cr_assert_not(foe_facts_of(enemy(id))->has_lead);
    cr_assert_eq(heard(FOE_EVENT_REVIVED), 1);
    cr_assert_eq(foe_change_state(enemy(id), FOE_STATE_ATTACK), FOE_OK, "no cooldown is left");
    cr_assert_eq(foe_revive(stage.world, id), FOE_UNCHANGED);
}

static void revive_the_dead(foe_world *world, const foe_event *event, void *context)
{
    (void)context;
    foe_revive(world, event->subject);
}

Test(rule_05, a_second_death_meant_for_the_old_life_does_not_end_the_new_one)
{
    const foe_id id = spawn_brain(&thug_brain);
    foe_listen(stage.world, FOE_EVENT_DIED, revive_the_dead, NULL);

    foe_send(stage.world, id, FOE_EVENT_DIED);
    foe_send(stage.world, id, FOE_EVENT_DIED);
    run(1);

    cr_assert_eq(heard(FOE_EVENT_DIED), 1);
    assert_in(id, FOE_STATE_PATROL);
}
