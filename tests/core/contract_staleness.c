/* The contract's rules 9 to 11: news that is out of date, and news that must not be missed. */
#include "support/stage.h"

STAGE_SUITE(rule_09);
STAGE_SUITE(rule_10);
STAGE_SUITE(rule_11);

Test(rule_09, a_search_left_at_60_and_entered_again_at_90_finishes_at_210)
{
    const foe_id id = spawn_brain(&puppet_brain);
    foe_change_state(enemy(id), FOE_STATE_SEARCH);
    run(60);
    foe_change_state(enemy(id), FOE_STATE_IDLE);
    run(30);

    foe_change_state(enemy(id), FOE_STATE_SEARCH);
    run(300);

    cr_assert_eq(told(FOE_EVENT_STATE_FINISHED), 1);
    cr_assert_eq(heard_at(FOE_EVENT_STATE_FINISHED), 210);
}

Test(rule_09, a_finish_queued_behind_a_stagger_leaves_the_stun_to_run_in_full)
{
    const foe_id id = spawn_brain(&thug_brain);

    foe_send(stage.world, id, FOE_EVENT_STAGGERED);
    foe_send(stage.world, id, FOE_EVENT_STATE_FINISHED);
    run(30);

    assert_in(id, FOE_STATE_STUNNED);
    run(1);
    assert_in(id, FOE_STATE_PATROL);
}

Test(rule_09, listeners_hear_of_a_state_that_was_left_but_the_brain_does_not)
{
    const foe_id id = spawn_brain(&puppet_brain);
    stage.told.count = stage.heard.count = 0;

    foe_change_state(enemy(id), FOE_STATE_ATTACK);
    foe_force_state(enemy(id), FOE_STATE_FLEE);
    run(1);

    cr_assert(heard(FOE_EVENT_STATE_ENTERED) == 2 && heard(FOE_EVENT_ATTACK_PHASE) == 1);
    cr_assert(told(FOE_EVENT_STATE_ENTERED) == 1 && told(FOE_EVENT_ATTACK_PHASE) == 0);
    cr_assert(told(FOE_EVENT_STATE_EXITED) == 2 && told(FOE_EVENT_ATTACK_CANCELLED) == 1);
}

static void flee_on_timer(foe_enemy *self, const foe_event *event)
{
    if (event->type == FOE_EVENT_TIMER)
        foe_change_state(self, FOE_STATE_FLEE);
}

Test(rule_09, a_brain_is_not_told_that_a_state_finished_after_it_has_left_it)
{
    const foe_id id = spawn_brain(&puppet_brain);
    stage.script = flee_on_timer;
    foe_start_timer(enemy(id), 0, 2);
    foe_change_state(enemy(id), FOE_STATE_SEARCH);

    run(120);

    cr_assert_eq(heard(FOE_EVENT_STATE_FINISHED), 1);
    cr_assert_eq(told(FOE_EVENT_STATE_FINISHED), 0);
}

Test(rule_09, a_late_finish_for_an_earlier_entry_is_ignored)
{
    const foe_id id = spawn_brain(&puppet_brain);
    const foe_entry earlier = foe_entry_of(enemy(id));
    foe_restart_state(enemy(id));

    foe_finish_state(stage.world, id, earlier);
    run(1);

    cr_assert_not(foe_is_finished(enemy(id)));
}

Test(rule_09, cooldowns_and_a_brains_timers_outlive_states)
{
    const foe_id id = spawn_brain(&puppet_brain);
    foe_start_timer(enemy(id), 2, 0.5f);
    foe_change_state(enemy(id), FOE_STATE_ATTACK);
    foe_force_state(enemy(id), FOE_STATE_CHASE);

    run(59);
    foe_change_state(enemy(id), FOE_STATE_FLEE);

    cr_assert_eq(heard_at(FOE_EVENT_TIMER), 30);
    cr_assert_eq(foe_change_state(enemy(id), FOE_STATE_ATTACK), FOE_REFUSED_COOLDOWN);
    run(1);
    cr_assert_eq(foe_change_state(enemy(id), FOE_STATE_ATTACK), FOE_OK);
}

Test(rule_10, a_stale_id_reaches_nobody_however_often_its_slot_is_reused)
{
    foe_world_def def = stage_world_def();
    def.capacity = 1;
    stage_open_with(&def);
    const foe_archetype_def thug = def_for(&thug_brain);
    const foe_archetype_id archetype = add(&thug);
    const foe_id stale = foe_spawn(stage.world, archetype);
    foe_send(stage.world, stale, FOE_EVENT_DIED);
    foe_id latest = stale;

    for (int i = 0; i < 70000; i++) {
        foe_despawn(stage.world, latest);
        latest = foe_spawn(stage.world, archetype);
        foe_send(stage.world, stale, FOE_EVENT_DIED);
        run(1);
        if (foe_find(stage.world, stale) || !foe_is_alive(stage.world, latest))
            cr_assert_fail("the stale id reached spawn %d", i);
    }

    cr_assert_eq(foe_hurt(stage.world, stale, (foe_hit){.amount = 1}), FOE_ERROR_STALE);
    cr_assert_eq(foe_despawn(stage.world, stale), FOE_ERROR_STALE);
}

static void replace_then_use(foe_world *world, const foe_event *event, void *context)
{
    foe_enemy *first = foe_find(world, event->subject);
    const foe_archetype_id archetype = foe_archetype_of(first);
    foe_despawn(world, event->subject);
    for (int i = 0; i < 100; i++)
        foe_spawn(world, archetype);
    *(foe_result *)context = foe_force_state(first, FOE_STATE_DEAD);
}

Test(rule_10, a_pointer_used_after_a_despawn_and_a_hundred_spawns_changes_no_stranger)
{
    foe_result result = FOE_OK;
    foe_listen(stage.world, FOE_EVENT_NOISE_HEARD, replace_then_use, &result);

    foe_send(stage.world, spawn_brain(&puppet_brain), FOE_EVENT_NOISE_HEARD);
    run(1);

    cr_assert_eq(result, FOE_ERROR_STALE);
    int idle = 0;
    for (foe_id id = FOE_NO_ID; (id = foe_next_actor(stage.world, id));)
        idle += foe_state_of(enemy(id)) == FOE_STATE_IDLE;
    cr_assert_eq(idle, 100);
}

Test(rule_10, removing_the_target_in_a_windup_gives_one_lost_and_one_cancel)
{
    foe_archetype_def def = def_for(&thug_brain);
    def.attacks[0].controller = &fist_controller;
    const foe_id id = spawn(&def);
    const foe_id player = spawn_player(1);
    show(id, player);
    run(5);

    foe_despawn(stage.world, player);
    run(60);

    assert_text(stage.calls, "fist.enter fist.windup fist.cancel fist.exit");
    cr_assert(heard(FOE_EVENT_TARGET_LOST) == 1 && heard(FOE_EVENT_ATTACK_CANCELLED) == 1);
    cr_assert_eq(foe_facts_of(enemy(id))->target, FOE_NO_ID);
    assert_in(id, FOE_STATE_SEARCH);
}

Test(rule_10, merely_losing_sight_does_not_cancel_an_attack)
{
    foe_archetype_def def = def_for(&thug_brain);
    def.attacks[0].controller = &fist_controller;
    const foe_id id = spawn(&def);
    show(id, spawn_player(1));
    run(5);

    tell(id, FOE_EVENT_TARGET_LOST);
    run(60);

    assert_text(stage.calls, "fist.enter fist.windup fist.active fist.recovery fist.exit");
}

Test(rule_11, acquired_and_lost_alternate_whatever_is_posted)
{
    const foe_id id = spawn_brain(&puppet_brain);
    const foe_id first = spawn_player(1);
    const foe_id second = spawn_player(1);
    stage.script = log_event;

    foe_send(stage.world, id, FOE_EVENT_TARGET_LOST);
    for (int i = 0; i < 2; i++)
        foe_post(stage.world, id, (foe_event){.type = FOE_EVENT_TARGET_ACQUIRED, .source = first});
    run(1);
    foe_post(stage.world, id, (foe_event){.type = FOE_EVENT_TARGET_ACQUIRED, .source = second});
    foe_despawn(stage.world, first);
    run(1);
    for (int i = 0; i < 2; i++)
        tell(id, FOE_EVENT_TARGET_LOST);

    assert_text(stage.calls, "target_acquired target_changed target_lost ");
}

Test(rule_11, a_sighting_is_delivered_whatever_entry_it_names)
{
    const foe_id id = spawn_brain(&thug_brain);

    foe_post(stage.world, id, (foe_event){.type = FOE_EVENT_TARGET_ACQUIRED, .entry = 1});
    run(1);

    assert_in(id, FOE_STATE_CHASE);
}

Test(rule_11, sight_does_not_imply_range)
{
    const foe_id id = spawn_brain(&puppet_brain);

    tell(id, FOE_EVENT_TARGET_ACQUIRED);

    cr_assert(foe_facts_of(enemy(id))->target_visible);
    cr_assert_not(foe_facts_of(enemy(id))->target_in_range);
    cr_assert_not(foe_facts_of(enemy(id))->attack_ready);
}

Test(rule_11, losing_the_target_or_hearing_a_noise_is_a_lead_until_a_search_finishes)
{
    const foe_event_type *const causes[] = {FOE_EVENT_TARGET_LOST, FOE_EVENT_NOISE_HEARD};
    for (int i = 0; i < 2; i++) {
        const foe_id id = spawn_brain(&puppet_brain);
        if (causes[i] == FOE_EVENT_TARGET_LOST)
            tell(id, FOE_EVENT_TARGET_ACQUIRED);
        cr_assert_not(foe_facts_of(enemy(id))->has_lead);

        tell(id, causes[i]);
        foe_change_state(enemy(id), FOE_STATE_SEARCH);
        run(119);
        cr_assert(foe_facts_of(enemy(id))->has_lead);

        run(1);
        cr_assert_not(foe_facts_of(enemy(id))->has_lead);
    }
}

Test(rule_11, a_finished_state_that_nobody_answers_stays_and_is_traced)
{
    const foe_id id = spawn_brain(&foe_base_brain);

    tell(id, FOE_EVENT_STAGGERED);
    run(100);

    assert_in(id, FOE_STATE_STUNNED);
    assert_text(TRACED(FOE_TRACE_UNANSWERED),
                "stunned finished, and nobody asked for another state");
}

Test(rule_11, a_target_that_appears_during_a_stun_is_chased_when_it_ends)
{
    const foe_id id = spawn_brain(&thug_brain);
    tell(id, FOE_EVENT_STAGGERED);

    tell(id, FOE_EVENT_TARGET_ACQUIRED);
    run(29);
    assert_in(id, FOE_STATE_STUNNED);

    run(1);
    assert_in(id, FOE_STATE_CHASE);
}

Test(rule_10, an_id_stays_stale_however_often_its_slot_is_used_again)
{
    enum { LIVES = 300 };
    foe_id ids[LIVES];
    for (int life = 0; life < LIVES; life++) {
        ids[life] = spawn_player(1);
        cr_assert(foe_slot_of(ids[life]) == 0 && foe_exists(stage.world, ids[life]));
        int found = 0;
        for (int earlier = 0; earlier < life; earlier++)
            found += foe_exists(stage.world, ids[earlier]);
        foe_despawn(stage.world, ids[life]);
        run(1);
        cr_assert(found == 0 &&
                  foe_send(stage.world, ids[life], FOE_EVENT_DIED) == FOE_ERROR_STALE);
    }
}

static void note_user(foe_world *world, const foe_event *event, void *user)
{
    (void)world;
    memcpy(user, event->data, sizeof(uint64_t));
}

Test(rule_10, the_news_of_a_despawning_carries_the_user_value)
{
    uint64_t user = 0;
    foe_actor_def def = foe_default_actor_def();
    def.spawn.user = 7;
    foe_listen(stage.world, FOE_EVENT_DESPAWNED, note_user, &user);

    foe_despawn(stage.world, foe_spawn_actor(stage.world, &def));
    run(1);

    cr_assert(user == 7 && heard(FOE_EVENT_DESPAWNED) == 1);
}

Test(rule_11, a_sighting_that_names_a_target_acquires_it_once_and_the_dead_see_nothing)
{
    const foe_id id = spawn_brain(&puppet_brain);
    foe_sighting sighting = {.distance = 500, .blocked = true, .target = spawn_player(1)};
    cr_assert_eq(foe_report_sighting(stage.world, id, sighting), FOE_UNCHANGED);

    sighting.blocked = false;
    for (int look = 0; look < 3; look++) {
        sighting.distance = (float)(500 - 100 * look);
        foe_report_sighting(stage.world, id, sighting);
        run(1);
    }

    cr_assert(told(FOE_EVENT_TARGET_ACQUIRED) == 1 &&
              foe_facts_of(enemy(id))->target == sighting.target);
    cr_assert_eq(foe_facts_of(enemy(id))->target_distance, 300);
    tell(id, FOE_EVENT_DIED);
    cr_assert_eq(foe_report_sighting(stage.world, id, sighting), FOE_REFUSED_DEAD);
}
