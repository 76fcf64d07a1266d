/* The contract's rules 17 and 20. Whole fights, for rule 19, are in game/fight.c. */
#include "support/stage.h"

#include <pthread.h>

STAGE_SUITE(rule_17);
STAGE_SUITE(rule_20);

Test(rule_17, attacks_due_in_10_and_40_still_are_after_a_minutes_pause)
{
    foe_id ids[2];
    for (int i = 0; i < 2; i++) {
        foe_archetype_def def = def_for(&puppet_brain);
        def.attacks[0].windup = (i == 0 ? 10.0f : 40.0f) / 60;
        ids[i] = spawn(&def);
        foe_change_state(enemy(ids[i]), FOE_STATE_ATTACK);
    }

    for (int frame = 0; frame < 3600; frame++)
        cr_assert_eq(foe_world_advance(stage.world, 0), 0);

    for (int tick = 1; tick <= 40; tick++) {
        run(1);
        cr_assert_eq(foe_attack_of(enemy(ids[0])).phase == FOE_PHASE_WINDUP, tick < 10);
        cr_assert_eq(foe_attack_of(enemy(ids[1])).phase == FOE_PHASE_WINDUP, tick < 40);
    }
}

Test(rule_17, the_frame_rate_changes_only_how_many_steps_run_at_once)
{
    static const int frame_rates[] = {15, 30, 50, 60, 144, 1000};
    for (size_t i = 0; i < sizeof frame_rates / sizeof *frame_rates; i++) {
        stage_open();

        int steps = 0;
        for (int frame = 0; frame < 2 * frame_rates[i]; frame++)
            steps += foe_world_advance(stage.world, 1.0f / (float)frame_rates[i]);

        cr_assert_eq(steps, 120, "at %d frames a second there were %d", frame_rates[i], steps);
    }
}

Test(rule_17, a_long_frame_runs_a_capped_number_of_steps_and_leaves_no_debt)
{
    cr_assert_eq(foe_world_advance(stage.world, 60), 8);
    cr_assert_eq(foe_world_advance(stage.world, 0.5f / 60), 0);

    assert_near(foe_world_blend(stage.world), 0.5, 1e-4);
    cr_assert_eq(foe_world_advance(stage.world, NAN), 0);
    cr_assert_eq(stage.last_error, FOE_ERROR_INVALID);
}

Test(rule_17, seconds_round_to_the_nearest_tick_and_a_positive_time_is_at_least_one)
{
    cr_assert_eq(foe_ticks(stage.world, 0), 0);
    cr_assert_eq(foe_ticks(stage.world, 1e-9f), 1);
    cr_assert_eq(foe_ticks(stage.world, 0.04f), 2);
    cr_assert_eq(foe_ticks(stage.world, 0.045f), 3);

    foe_world_def def = stage_world_def();
    def.tick_rate = 10;
    stage_open_with(&def);
    tell(spawn_brain(&puppet_brain), FOE_EVENT_STAGGERED);
    run(20);
    cr_assert_eq(heard_at(FOE_EVENT_STATE_FINISHED), 5);
}

Test(rule_17, timers_near_and_far_fire_on_their_exact_ticks)
{
    static const int delays[] = {1, 2, 255, 256, 257, 511, 512, 1000, 4097};
    enum { COUNT = sizeof delays / sizeof *delays };
    run(100);
    for (int i = COUNT - 1; i >= 0; i--)
        foe_start_timer(enemy(spawn_brain(&puppet_brain)), 3, (float)delays[i] / 60);
    stage.told.count = 0;

    run(5000);

    cr_assert_eq(stage.told.count, COUNT);
    for (int i = 0; i < COUNT; i++)
        cr_assert_eq(stage.told.events[i].tick, 100 + (uint32_t)delays[i]);
}

Test(rule_20, a_failed_call_gives_a_named_result_and_a_message_that_stays_readable)
{
    foe_archetype_def def = def_for(&puppet_brain);
    def.name = "ogre";
    def.attacks[0].windup = -1;

    cr_assert_eq(foe_add_archetype(stage.world, &def), FOE_NO_ARCHETYPE);
    run(1);

    cr_assert_eq(stage.last_error, FOE_ERROR_INVALID);
    assert_text(foe_last_error(stage.world),
                "archetype \"ogre\": attack \"strike\": windup is -1; give 0 to 86400 (seconds)");
    assert_contains(stage.errors, foe_last_error(stage.world));
}

Test(rule_20, a_world_that_cannot_be_made_is_null_and_the_callback_says_which_field)
{
    foe_world_def def = stage_world_def();
    def.tick_rate = 0;

    cr_assert_null(foe_world_create(&def));
    assert_contains(stage.errors, "tick_rate must be from 1 to 1000");
    cr_assert_null(foe_world_create(NULL));
}

Test(rule_20, a_full_world_says_what_to_raise)
{
    const foe_archetype_def def = def_for(&puppet_brain);
    const foe_archetype_id archetype = add(&def);

    int spawned = 0;
    while (foe_spawn(stage.world, archetype))
        spawned++;

    cr_assert_eq(spawned, 1024);
    assert_contains(stage.errors, "raise capacity");
}

Test(rule_20, numbers_that_are_not_finite_are_refused)
{
    const foe_id id = spawn_brain(&puppet_brain);
    const uint64_t before = foe_world_hash(stage.world);
    foe_spawn_def nowhere = foe_default_spawn_def();
    nowhere.position.y = NAN;

    const foe_result results[] = {
        foe_post(stage.world, id, (foe_event){.type = FOE_EVENT_DAMAGED, .amount = NAN}),
        foe_post(stage.world, id, (foe_event){.type = FOE_EVENT_NOISE_HEARD, .point.x = INFINITY}),
        foe_hurt(stage.world, id, (foe_hit){.amount = NAN}),
        foe_heal(stage.world, id, INFINITY),
        foe_start_timer(enemy(id), 0, NAN),
        foe_set_lead(enemy(id), nowhere.position),
        foe_report_sighting(stage.world, id, (foe_sighting){.distance = NAN}),
        foe_report_awareness(stage.world, id, NAN),
        foe_post_nearby(stage.world, NAN, (foe_event){.type = FOE_EVENT_NOISE_HEARD}),
    };

    for (size_t i = 0; i < sizeof results / sizeof *results; i++)
        cr_assert_eq(results[i], FOE_ERROR_INVALID, "call %zu", i);
    cr_assert_not(foe_spawn_with(stage.world, foe_archetype_of(enemy(id)), &nowhere));
    cr_assert_eq(foe_world_hash(stage.world), before);
}

static void step_from_inside(foe_world *world, const foe_event *event, void *context)
{
    (void)event;
    foe_world_destroy(world);
    *(bool *)context = foe_world_step(world) == FOE_ERROR_NESTED &&
                       foe_world_clear(world) == FOE_ERROR_NESTED &&
                       foe_world_flush(world) == FOE_ERROR_NESTED;
}

Test(rule_20, a_listener_cannot_step_clear_or_destroy_the_world)
{
    bool were_refused = false;
    foe_listen(stage.world, FOE_EVENT_SPAWNED, step_from_inside, &were_refused);

    spawn_brain(&puppet_brain);

    cr_assert(were_refused);
}

static void *brawl(void *hash)
{
    const foe_world_def world_def = foe_default_world_def();
    foe_world *world = foe_world_create(&world_def);
    foe_archetype_def def = foe_default_archetype_def();
    def.name = "thug";
    def.brain = &thug_brain;
    const foe_archetype_id thug = foe_add_archetype(world, &def);
    foe_id ids[100];
    for (int i = 0; i < 100; i++)
        ids[i] = foe_spawn(world, thug);

    for (int tick = 0; tick < 20000; tick++) {
        const foe_id id = ids[tick % 100];
        const foe_id other = ids[(int)foe_random(foe_find(world, id), 0, 100)];
        foe_post(world, id,
                 (foe_event){.type = FOE_EVENT_TARGET_ACQUIRED, .source = other, .amount = 10});
        foe_send(world, other, FOE_EVENT_STAGGERED);
        foe_world_step(world);
    }
    *(uint64_t *)hash = foe_world_hash(world);
    foe_world_destroy(world);
    return NULL;
}

Test(rule_20, two_worlds_on_two_threads_each_go_as_one_does_alone)
{
    uint64_t alone = 0;
    uint64_t hashes[2] = {0};
    pthread_t threads[2];
    brawl(&alone);

    for (int i = 0; i < 2; i++)
        cr_assert_eq(pthread_create(&threads[i], NULL, brawl, &hashes[i]), 0);
    for (int i = 0; i < 2; i++)
        pthread_join(threads[i], NULL);

    cr_assert(hashes[0] == alone && hashes[1] == alone);
}
