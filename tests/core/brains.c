/* What core gives a brain: bases, memory, settings, timers, a random stream and ways to speak. */
#include "support/stage.h"

STAGE_SUITE(brains);

typedef struct tally_settings {
    int step;
} tally_settings;

static const foe_brain parent_brain, child_brain;
static const foe_event_type poke = {"poke"};

static void add_step(foe_enemy *self, const foe_brain *brain)
{
    const tally_settings *settings = foe_brain_settings(self, brain);
    int *total = foe_brain_memory(self, brain);
    *total += settings->step;
    log_text(stage.calls, "%s=%d ", brain->name, *total);
}

static void parent_hears(foe_enemy *self, const foe_event *event)
{
    (void)event;
    add_step(self, &parent_brain);
}

static void child_hears(foe_enemy *self, const foe_event *event)
{
    add_step(self, &child_brain);
    if (event->tag == 1)
        foe_mark_handled(self);
    if (event->tag == 2)
        foe_change_state(self, FOE_STATE_IDLE);
}

static const foe_setting parent_table[] = {
    {"stride", "", offsetof(tally_settings, step), FOE_UNIT_COUNT, 0, 100, 10}, {0}};
static const foe_setting child_table[] = {
    FOE_SETTING(tally_settings, step, FOE_UNIT_COUNT, 0, 100, 1, ""), {0}};
static const foe_subscription parent_subscriptions[] = {{&poke, parent_hears}, {0}};
static const foe_subscription child_subscriptions[] = {
    {&poke, child_hears}, {FOE_EVENT_DIED, child_hears}, {0}};

static const foe_brain parent_brain = {.name = "parent",
                                       .base = &foe_base_brain,
                                       .subscriptions = parent_subscriptions,
                                       .settings = parent_table,
                                       .memory_size = sizeof(int)};
static const foe_brain child_brain = {.name = "child",
                                      .base = &parent_brain,
                                      .subscriptions = child_subscriptions,
                                      .settings = child_table,
                                      .memory_size = sizeof(int)};

Test(brains, an_event_goes_on_to_the_base_unless_it_was_handled_or_a_state_was_asked_for)
{
    foe_archetype_def def = def_for(&child_brain);
    def.values = (foe_value[]){{"stride", 20, NULL}, {0}};
    const foe_id id = spawn(&def);

    for (int tag = 0; tag < 3; tag++)
        foe_post(stage.world, id, (foe_event){.type = &poke, .tag = tag});
    run(1);

    assert_text(stage.calls, "child=1 parent=20 child=2 child=3 ");
}

Test(brains, listening_to_death_does_not_make_an_enemy_immortal)
{
    const foe_id id = spawn_brain(&child_brain);

    tell(id, FOE_EVENT_DIED);

    assert_text(stage.calls, "child=1 ");
    assert_in(id, FOE_STATE_DEAD);
}

static void ask_politely_to_die(foe_enemy *self, const foe_event *event)
{
    if (event->type == FOE_EVENT_DIED)
        foe_change_state(self, FOE_STATE_DEAD);
}

Test(brains, nor_does_answering_death_with_a_request_that_is_refused)
{
    const foe_id id = spawn_brain(&puppet_brain);
    stage.script = ask_politely_to_die;
    foe_change_state(enemy(id), FOE_STATE_ATTACK);

    tell(id, FOE_EVENT_DIED);

    assert_in(id, FOE_STATE_DEAD);
}

Test(brains, memory_is_kept_when_a_hungrier_brain_is_added_and_zeroed_for_a_new_life)
{
    static const foe_brain glutton = {.name = "glutton", .memory_size = 999};
    spawn_brain(&parent_brain);
    const foe_id id = spawn_brain(&parent_brain);
    tell(id, &poke);

    spawn_brain(&glutton);
    tell(id, &poke);
    tell(id, FOE_EVENT_DIED);
    foe_revive(stage.world, id);
    tell(id, &poke);

    assert_text(stage.calls, "parent=10 parent=20 parent=10 ");
    cr_assert_null(foe_brain_memory(enemy(id), &glutton));
}

static void stop_the_other_timer(foe_enemy *self, const foe_event *event)
{
    if (event->type == FOE_EVENT_TIMER) {
        log_text(stage.calls, "%d@%u ", event->tag, foe_world_tick(stage.world));
        foe_stop_timer(self, 1);
    }
}

Test(brains, a_timer_that_is_restarted_or_stopped_does_not_fire_as_first_set)
{
    const foe_id id = spawn_brain(&puppet_brain);
    stage.script = stop_the_other_timer;

    foe_start_timer(enemy(id), 0, 1);
    foe_start_timer(enemy(id), 1, 1);
    foe_start_timer(enemy(id), 3, 0.1f);
    foe_start_timer(enemy(id), 3, 2);
    run(200);

    assert_text(stage.calls, "0@60 3@120 ");
    cr_assert_eq(foe_start_timer(enemy(id), FOE_MAX_TIMERS, 1), FOE_ERROR_INVALID);
}

static float draw_after(uint64_t seed, int draws_by_another)
{
    foe_world_def def = stage_world_def();
    def.seed = seed;
    stage_open_with(&def);
    const foe_id other = spawn_brain(&puppet_brain);
    const foe_id id = spawn_brain(&puppet_brain);
    for (int i = 0; i < draws_by_another; i++)
        foe_random(enemy(other), 0, 1);
    return foe_random(enemy(id), 0, 1);
}

Test(brains, each_enemy_has_a_seeded_stream_that_others_do_not_disturb)
{
    cr_assert_eq(draw_after(1, 0), draw_after(1, 50));
    cr_assert_neq(draw_after(1, 0), draw_after(2, 0));

    foe_enemy *self = enemy(spawn_brain(&puppet_brain));
    int tenths[10] = {0};
    for (int i = 0; i < 1000000; i++)
        tenths[(int)foe_random(self, 5, 15) - 5]++;
    for (int i = 0; i < 10; i++)
        assert_near(tenths[i], 100000, 1200);
}

Test(brains, an_event_can_go_to_a_team_or_to_everyone_and_listeners_hear_it_once)
{
    const foe_archetype_def def = def_for(&puppet_brain);
    const foe_archetype_id archetype = add(&def);
    foe_spawn_def place = foe_default_spawn_def();
    foe_id last = FOE_NO_ID;
    for (int i = 0; i < 5; i++) {
        place.team = i < 2 ? 1 : 2;
        last = foe_spawn_with(stage.world, archetype, &place);
    }

    foe_post_to_all(stage.world, (foe_event){.type = FOE_EVENT_NOISE_HEARD});
    foe_post_to_team(stage.world, 1, (foe_event){.type = FOE_EVENT_SUSPICIOUS});
    foe_tell_allies(enemy(last), INFINITY,
                    (foe_event){.type = FOE_EVENT_ALLY_CALLED, .point = {1, 2, 3}});
    run(1);

    cr_assert(told(FOE_EVENT_NOISE_HEARD) == 5 && heard(FOE_EVENT_NOISE_HEARD) == 1);
    cr_assert(told(FOE_EVENT_SUSPICIOUS) == 2 && told(FOE_EVENT_ALLY_CALLED) == 2);
    cr_assert_eq(foe_lead_of(enemy(foe_id_in_slot(stage.world, 2))).z, 3);
    cr_assert_eq(foe_post_nearby(stage.world, 9, (foe_event){.type = &poke}), FOE_ERROR_NOT_FOUND);
}

Test(brains, pinning_makes_any_actor_the_target_until_it_is_lost)
{
    const foe_id id = spawn_brain(&puppet_brain);
    const foe_id ally = spawn_brain(&puppet_brain);

    cr_assert_eq(foe_pin_target(enemy(id), ally), FOE_OK);
    run(1);
    cr_assert(foe_is_target_pinned(enemy(id)) && foe_facts_of(enemy(id))->target == ally);

    tell(ally, FOE_EVENT_DIED);
    cr_assert(!foe_is_target_pinned(enemy(id)) && !foe_facts_of(enemy(id))->target_visible);
    cr_assert_eq(foe_pin_target(enemy(id), ally), FOE_REFUSED_DEAD);
    cr_assert_eq(foe_pin_target(enemy(id), id), FOE_ERROR_INVALID);
}

Test(brains, near_and_far_have_a_gap_between_them)
{
    foe_archetype_def def = def_for(&puppet_brain);
    def.near_range = 100;
    def.far_range = 150;
    const foe_id id = spawn(&def);
    tell(id, FOE_EVENT_TARGET_ACQUIRED);

    static const float distances[] = {120, 99, 120, 99, 149, 150, 120};
    for (size_t i = 0; i < sizeof distances / sizeof *distances; i++)
        foe_report_sighting(stage.world, id, (foe_sighting){.distance = distances[i]});
    run(1);

    cr_assert(told(FOE_EVENT_TARGET_NEAR) == 1 && told(FOE_EVENT_TARGET_FAR) == 1);
}

Test(brains, the_trace_names_the_file_and_line_that_asked)
{
    const foe_id id = spawn_brain(&puppet_brain);
    char wanted[STAGE_LOG_SIZE] = "";

    log_text(wanted, "tests/core/brains.c:%d asks for flee: ok", __LINE__ + 1);
    foe_change_state(enemy(id), FOE_STATE_FLEE);

    assert_text(TRACED(FOE_TRACE_REQUEST), wanted);
}

Test(brains, the_trace_keeps_only_its_latest_records)
{
    foe_world_def def = stage_world_def();
    def.trace_capacity = 2;
    stage_open_with(&def);

    foe_change_state(enemy(spawn_brain(&puppet_brain)), FOE_STATE_FLEE);

    assert_text(TRACED(FOE_TRACE_REQUEST, FOE_TRACE_EXIT, FOE_TRACE_ENTER),
                "exit idle; enter flee");
}
