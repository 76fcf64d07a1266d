/* The contract's rules 6 to 8: the queue and its listeners. */
#include "support/stage.h"

STAGE_SUITE(rule_06);
STAGE_SUITE(rule_07);
STAGE_SUITE(rule_08);

static const foe_event_type ping = {"ping"};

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

Test(rule_06, timers_that_are_due_together_fire_in_the_order_they_were_started)
{
    enum { COUNT = 700 };
    const foe_archetype_def def = def_for(&puppet_brain);
    const foe_archetype_id puppet = add(&def);
    foe_id ids[COUNT];
    for (int i = 0; i < COUNT; i++)
        ids[i] = foe_spawn(stage.world, puppet);
    run(1);
    for (int i = COUNT - 1; i >= 0; i--)
        foe_start_timer(enemy(ids[i]), 0, 1);
    stage.told.count = 0;

    run(60);

    cr_assert_eq(stage.told.count, COUNT);
    for (int i = 0; i < COUNT; i++)
        cr_assert_eq(stage.told.events[i].subject, ids[COUNT - 1 - i]);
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
    foe_world_step(quiet);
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

static const foe_event noise = {.type = FOE_EVENT_NOISE_HEARD, .amount = 1};

/* Posts noises with no memory to be had. Returns how many were taken before one was refused. */
static int post_until_refused(foe_id id)
{
    stage.allocations_left = 0;
    int taken = 0;
    while (taken < 10000 && foe_post(stage.world, id, noise) == FOE_OK)
        taken++;
    stage.allocations_left = -1;
    return taken;
}

/* Leaves the queue with plenty of room for events that carry nothing. */
static foe_id spawn_into_a_long_queue(void)
{
    foe_archetype_def def = def_for(&puppet_brain);
    def.name = "puppet";
    const foe_id id = spawn(&def);
    for (int i = 0; i < 1000; i++)
        foe_send(stage.world, id, FOE_EVENT_LINE_CLEARED);
    run(1);
    return id;
}

Test(rule_08, a_post_that_is_taken_when_memory_is_short_is_delivered)
{
    const int taken = post_until_refused(spawn_into_a_long_queue());
    run(1);

    cr_assert_eq(stage.last_error, FOE_ERROR_MEMORY);
    cr_assert_eq(heard(FOE_EVENT_NOISE_HEARD), taken);
}

Test(rule_08, a_restore_that_fills_the_queue_leaves_no_room_for_more)
{
    post_until_refused(spawn_into_a_long_queue());
    foe_snapshot *full = foe_snapshot_create(stage.world);
    stage_open();
    const foe_id id = spawn_into_a_long_queue();

    cr_assert_eq(foe_world_restore(stage.world, full), FOE_OK);

    cr_assert_eq(post_until_refused(id), 0);
    foe_snapshot_destroy(full);
}

Test(rule_08, a_timer_that_starts_when_memory_is_short_fires)
{
    const foe_id id = spawn_brain(&puppet_brain);
    stage.allocations_left = 0;

    int started = 0;
    while (started < 10000 && foe_start_timer(enemy(id), 0, 10) == FOE_OK)
        started++;
    stage.allocations_left = -1;
    run(600);

    cr_assert_eq(stage.error_count, 1);
    cr_assert_eq(stage.last_error, FOE_ERROR_MEMORY);
    cr_assert_eq(told(FOE_EVENT_TIMER), 1);
}

Test(rule_08, with_the_trace_off_a_send_is_held_to_the_same_limit)
{
    foe_world_def def = stage_world_def();
    def.max_posts = 1000;
    def.trace_capacity = 0;
    stage_open_with(&def);
    const foe_id id = spawn_brain(&puppet_brain);

    int taken = 0;
    while (taken < 2000 && foe_send(stage.world, id, FOE_EVENT_NOISE_HEARD) == FOE_OK)
        taken++;
    run(1);

    cr_assert_eq(taken, 1000);
    cr_assert_eq(stage.last_error, FOE_ERROR_LIMIT);
    cr_assert_eq(told(FOE_EVENT_NOISE_HEARD), 1000);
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
