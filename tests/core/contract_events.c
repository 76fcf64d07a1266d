/* The contract's rules 6 to 11: events. */
#include "support/stage.h"

STAGE_SUITE(rule_06);
STAGE_SUITE(rule_07);
STAGE_SUITE(rule_08);
STAGE_SUITE(rule_09);
STAGE_SUITE(rule_10);
STAGE_SUITE(rule_11);

static const foe_event_type ping = {"ping"};

static void log_event(foe_enemy *self, const foe_event *event)
{
    (void)self;
    log_text(stage.calls, "%s ", event->type->name);
}

static void echo_noise(foe_enemy *self, const foe_event *event)
{
    log_event(self, event);
    if (event->type == FOE_EVENT_NOISE_HEARD) {
        foe_tell_self(self, (foe_event){.type = FOE_EVENT_HEALED});
        log_text(stage.calls, "(returned) ");
    }
}

static void log_pass(foe_world *world, void *context)
{
    log_text(stage.calls, "system ");
    foe_send(world, *(const foe_id *)context, FOE_EVENT_SUSPICIOUS);
}

Test(rule_06, a_step_delivers_posts_and_their_effects_then_timers_then_runs_systems)
{
    static const foe_system first = {.name = "first", .run = log_pass};
    static const foe_system second = {.name = "second", .run = log_pass};
    foe_id id = FOE_NO_ID;
    foe_add_system(stage.world, &first, &id);
    foe_add_system(stage.world, &second, &id);
    id = spawn_brain(&puppet_brain);
    stage.script = echo_noise;

    foe_start_timer(enemy(id), 0, 0);
    foe_send(stage.world, id, FOE_EVENT_NOISE_HEARD);
    foe_send(stage.world, id, FOE_EVENT_ALLY_CALLED);
    run(1);

    assert_text(stage.calls, "noise_heard (returned) ally_called healed timer "
                             "system suspicious system suspicious ");
}

static void keep_event(foe_world *world, const foe_event *event, void *context)
{
    (void)world;
    *(foe_event *)context = *event;
}

Test(rule_06, an_event_is_copied_whole)
{
    const foe_id id = spawn_brain(&puppet_brain);
    foe_event got = {0};
    foe_listen(stage.world, &ping, keep_event, &got);
    foe_event sent = {.type = &ping,
                      .source = 77,
                      .amount = 1.5f,
                      .tag = -9,
                      .point = {1, 2, 3},
                      .direction = {4, 5, 6},
                      .data = "sixteen bytes..",
                      .attack = "STRIKE"};

    foe_post(stage.world, id, sent);
    sent.data[0] = 'X';
    run(1);

    cr_assert(got.subject == id && got.source == 77 && got.amount == 1.5f && got.tag == -9);
    cr_assert(got.point.x == 1 && got.point.z == 3 && got.direction.y == 5);
    assert_text((const char *)got.data, "sixteen bytes..");
    assert_text(got.attack, "strike");
}

Test(rule_06, an_event_posted_on_the_spawn_tick_comes_after_the_first_enter_and_spawned)
{
    foe_archetype_def def = def_for(&puppet_brain);
    foe_define_state(&def, FOE_STATE_IDLE)->controller = &legs_controller;
    stage.script = log_event;

    foe_post_to_all(stage.world, (foe_event){.type = FOE_EVENT_ALLY_CALLED});
    foe_send(stage.world, foe_spawn(stage.world, add(&def)), FOE_EVENT_NOISE_HEARD);
    run(1);

    assert_text(stage.calls, "legs.enter(idle)spawned state_entered noise_heard ");
}

typedef struct ear {
    foe_listener_id id;
    int count;
} ear;

static ear ear_a, ear_b, ear_c, ear_d;

static void count_call(foe_world *world, const foe_event *event, void *context)
{
    (void)world;
    (void)event;
    ((ear *)context)->count++;
}

static void reshuffle(foe_world *world, const foe_event *event, void *context)
{
    count_call(world, event, context);
    foe_unlisten(world, ear_a.id);
    foe_unlisten(world, ear_c.id);
    ear_d.id = foe_listen(world, &ping, count_call, &ear_d);
}

Test(rule_07, removal_counts_at_once_and_addition_from_the_next_event)
{
    const foe_id id = spawn_brain(&puppet_brain);
    ear_a.id = foe_listen(stage.world, &ping, reshuffle, &ear_a);
    ear_b.id = foe_listen(stage.world, &ping, count_call, &ear_b);
    ear_c.id = foe_listen(stage.world, &ping, count_call, &ear_c);

    tell(id, &ping);
    cr_assert(ear_a.count == 1 && ear_b.count == 1 && ear_c.count == 0 && ear_d.count == 0);

    tell(id, &ping);
    cr_assert(ear_a.count == 1 && ear_b.count == 2 && ear_c.count == 0 && ear_d.count == 1);
    cr_assert_eq(foe_unlisten(stage.world, ear_a.id), FOE_ERROR_NOT_FOUND);
}

Test(rule_07, a_listener_added_after_a_spawn_hears_of_it)
{
    const foe_world_def def = foe_default_world_def();
    foe_world *quiet = foe_world_create(&def);
    const foe_archetype_def thug = def_for(&thug_brain);
    foe_spawn(quiet, foe_add_archetype(quiet, &thug));

    foe_listen(quiet, FOE_EVENT_STATE_ENTERED, count_call, &ear_a);
    foe_world_step(quiet);

    cr_assert_eq(ear_a.count, 2, "idle, and then patrol");
    foe_world_destroy(quiet);
}

Test(rule_08, the_queue_grows_up_to_a_limit_past_which_posts_fail_and_say_so)
{
    foe_world_def def = stage_world_def();
    def.max_posts = 50000;
    stage_open_with(&def);
    const foe_id id = spawn_brain(&puppet_brain);

    int accepted = 0;
    while (foe_post(stage.world, id, (foe_event){.type = &ping, .tag = 1}) == FOE_OK)
        accepted++;
    run(1);

    cr_assert_eq(accepted, 50000);
    cr_assert_eq(heard(&ping), 50000);
    cr_assert_eq(stage.last_error, FOE_ERROR_LIMIT);
    assert_contains(stage.errors, "raise max_posts");
    cr_assert_eq(foe_send(stage.world, id, &ping), FOE_OK, "the next tick starts afresh");
}

static void ping_again(foe_world *world, const foe_event *event, void *context)
{
    (void)context;
    foe_send(world, event->subject, &ping);
}

Test(rule_08, a_listener_that_answers_its_own_event_stops_at_that_limit)
{
    foe_world_def def = stage_world_def();
    def.max_posts = 1000;
    stage_open_with(&def);
    foe_listen(stage.world, &ping, ping_again, NULL);

    tell(spawn_brain(&puppet_brain), &ping);

    cr_assert_eq(heard(&ping), 1000);
}

Test(rule_08, changes_that_are_never_stepped_are_refused_before_they_fill_memory)
{
    foe_world_def def = stage_world_def();
    def.max_posts = 100;
    def.capacity = 4;
    stage_open_with(&def);
    const foe_id id = spawn_brain(&puppet_brain);

    int changes = 0;
    while (changes < 100000 && foe_restart_state(enemy(id)) == FOE_OK)
        changes++;

    cr_assert_lt(changes, 1000);
    assert_contains(stage.errors, "step the world");
}

Test(rule_08, a_change_that_cannot_reserve_room_for_its_events_is_refused_whole)
{
    const foe_id id = spawn_brain(&puppet_brain);
    stage.allocations_left = 0;

    int changes = 0;
    foe_result result = FOE_OK;
    while ((result = foe_restart_state(enemy(id))) == FOE_OK)
        changes++;
    stage.allocations_left = -1;
    run(1);

    cr_assert_eq(result, FOE_ERROR_MEMORY);
    cr_assert_eq(foe_entry_of(enemy(id)), (foe_entry)changes + 1);
    cr_assert_eq(heard(FOE_EVENT_STATE_EXITED), changes);
    cr_assert_eq(heard(FOE_EVENT_STATE_ENTERED), changes + 1);
}

Test(rule_08, a_warmed_up_step_allocates_nothing)
{
    const foe_archetype_def def = def_for(&thug_brain);
    const foe_archetype_id thug = add(&def);
    const foe_id player = spawn_player(20);
    foe_id ids[200];
    for (int i = 0; i < 200; i++)
        show(ids[i] = foe_spawn(stage.world, thug), player);

    long warm = 0;
    for (int tick = 0; tick < 6000; tick++) {
        warm = tick == 1000 ? stage.allocations : warm;
        foe_send(stage.world, ids[tick * 7 % 200], FOE_EVENT_STAGGERED);
        foe_start_timer(enemy(ids[tick % 200]), 0, 3600);
        run(1);
    }

    cr_assert_eq(stage.allocations, warm);
    cr_assert_gt(heard(FOE_EVENT_ATTACK_PHASE), 1000);
}

static void swap_on_entry(foe_enemy *self, const foe_event *event)
{
    if (event->type == FOE_EVENT_STATE_ENTERED && event->state != FOE_STATE_IDLE)
        foe_change_state(self, event->state == FOE_STATE_CHASE ? FOE_STATE_FLEE : FOE_STATE_CHASE);
}

Test(rule_08, a_brain_that_swaps_two_states_on_entry_stops_at_the_cap_in_a_whole_state)
{
    const foe_id looper = spawn_brain(&puppet_brain);
    const foe_id bystander = spawn_brain(&thug_brain);
    stage.script = swap_on_entry;

    foe_change_state(enemy(looper), FOE_STATE_CHASE);
    foe_send(stage.world, bystander, FOE_EVENT_TARGET_ACQUIRED);
    run(1);

    cr_assert_eq(count_of(&stage.heard, FOE_EVENT_STATE_EXITED, looper), 1 + 64);
    cr_assert_eq(count_of(&stage.heard, FOE_EVENT_STATE_ENTERED, looper), 2 + 64);
    cr_assert_eq(stage.error_count, 1);
    assert_contains(stage.errors, "loops on state_entered: flee > chase > flee");
    assert_in(bystander, FOE_STATE_CHASE);
}

static void post_twice(foe_enemy *self, const foe_event *event)
{
    if (event->type == FOE_EVENT_NOISE_HEARD) {
        foe_tell_self(self, *event);
        foe_tell_self(self, *event);
    }
}

Test(rule_08, a_brain_that_posts_twice_for_each_event_stops_at_the_cap)
{
    const foe_id looper = spawn_brain(&puppet_brain);
    const foe_id bystander = spawn_brain(&puppet_brain);
    stage.script = post_twice;
    foe_start_timer(enemy(bystander), 0, 0);

    foe_send(stage.world, looper, FOE_EVENT_NOISE_HEARD);
    run(1);

    cr_assert_eq(told(FOE_EVENT_NOISE_HEARD), 1 + 64);
    assert_contains(stage.errors, "loops on noise_heard");
    cr_assert_eq(heard_at(FOE_EVENT_TIMER), 1);
    cr_assert_eq(foe_change_state(enemy(looper), FOE_STATE_CHASE), FOE_OK, "the cap lasts a tick");
}

static void loop_until_dead(foe_enemy *self, const foe_event *event)
{
    if (event->type == FOE_EVENT_NOISE_HEARD && foe_tell_self(self, *event) != FOE_OK) {
        cr_assert_eq(foe_change_state(self, FOE_STATE_CHASE), FOE_ERROR_LOOP);
        cr_assert_eq(foe_change_state(self, FOE_STATE_DEAD), FOE_OK);
    }
}

Test(rule_08, past_the_cap_an_enemy_can_still_die)
{
    const foe_id id = spawn_brain(&puppet_brain);
    stage.script = loop_until_dead;

    tell(id, FOE_EVENT_NOISE_HEARD);

    assert_in(id, FOE_STATE_DEAD);
}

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
    foe_listen(stage.world, &ping, replace_then_use, &result);

    foe_send(stage.world, spawn_brain(&puppet_brain), &ping);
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
