/* The contract's rule 18. */
#include "determinism/brawl.h"
#include "support/yard.h"

STAGE_SUITE(rule_18);

static const foe_event_type ping = {"ping"};
static const foe_event_type pong = {"pong"};
static const foe_state nap = {.name = "nap"};
static const foe_state doze = {.name = "doze"};

static foe_snapshot *snapshot;

static void take(void)
{
    foe_snapshot_destroy(snapshot);
    snapshot = foe_snapshot_create(stage.world);
    cr_assert(snapshot, "%s", stage.errors);
}

static void restore(void)
{
    cr_assert_eq(foe_world_restore(stage.world, snapshot), FOE_OK, "%s", stage.errors);
}

Test(rule_18, restored_with_17_ticks_of_stun_left_it_ends_after_17_with_no_second_enter)
{
    foe_archetype_def def = def_for(&thug_brain);
    foe_define_state(&def, FOE_STATE_STUNNED)->controller = &legs_controller;
    const foe_id id = spawn(&def);
    tell(id, FOE_EVENT_STAGGERED);
    run(13);
    take();
    run(100);
    stage.calls[0] = '\0';
    stage.heard.count = 0;

    restore();
    run(16);

    assert_in(id, FOE_STATE_STUNNED);
    cr_assert(stage.calls[0] == '\0' && stage.heard.count == 0, "restoring is silent");
    run(1);
    assert_in(id, FOE_STATE_PATROL);
    assert_text(stage.calls, "legs.exit(stunned)");
}

Test(rule_18, it_holds_pending_events_far_timers_tokens_random_streams_and_the_next_ids)
{
    const foe_id player = spawn_player(1);
    const foe_id id = spawn_brain(&puppet_brain);
    foe_despawn(stage.world, spawn_player(1));
    show(id, player);
    run(1);
    foe_start_timer(enemy(id), 0, 10);
    foe_post(stage.world, id, (foe_event){.type = FOE_EVENT_DAMAGED, .amount = 7});
    take();
    const float drawn = foe_random(enemy(id), 0, 1);
    const foe_id next = spawn_player(1);
    foe_world_clear(stage.world);

    restore();

    cr_assert(foe_random(enemy(id), 0, 1) == drawn && spawn_player(1) == next);
    cr_assert_eq(foe_get_tokens(stage.world, player).lent, 1);
    run(700);
    cr_assert(foe_get_health(stage.world, id).current == 93 && heard_at(FOE_EVENT_TIMER) == 601);
}

static foe_world *brawl_with(uint64_t seed, uint32_t trace_capacity)
{
    foe_world_def def = foe_default_world_def();
    def.seed = seed;
    def.trace_capacity = trace_capacity;
    return brawl_create(def);
}

/* The brawl, with a swap, a hit and a wall now and then that depend only on the tick. */
static uint64_t meddle_and_step(foe_world *world)
{
    uint64_t dice = foe_world_tick(world);
    const foe_id id = foe_id_in_slot(world, (uint32_t)roll(&dice, 27));
    const foe_value pace[] = {SET("speed", (float)(50 + roll(&dice, 4) * 50)), {0}};
    if (roll(&dice, 40) == 0)
        foe_swap_movement(foe_find(world, id), FOE_STATE_CHASE, &foe_pursue_controller, pace);
    if (roll(&dice, 20) == 0) {
        const int column = roll(&dice, 28);
        foe_set_wall(world, column, roll(&dice, 28), foe_world_tick(world) % 3 == 0);
    }
    brawl_step(world);
    foe_hurt(world, id, (foe_hit){.amount = 3});
    return foe_world_hash(world);
}

Test(rule_18, random_fights_go_the_same_way_after_a_restore_into_the_same_world_or_another)
{
    enum { TICKS = 300 };
    for (uint64_t seed = 1; seed <= 12; seed++) {
        uint64_t dice = seed;
        foe_world *worlds[] = {brawl_with(seed, 0), brawl_with(seed + 100, 16)};
        for (int i = 0; i < 2; i++)
            for (int ticks = roll(&dice, 900); ticks > 0; ticks--)
                meddle_and_step(worlds[i]);
        foe_snapshot *moment = foe_snapshot_create(worlds[0]);
        uint64_t hashes[TICKS];
        for (int tick = 0; tick < TICKS; tick++)
            hashes[tick] = meddle_and_step(worlds[0]);

        for (int i = 0; i < 2; i++) {
            cr_assert_eq(foe_world_restore(worlds[i], moment), FOE_OK, "%s",
                         foe_last_error(worlds[i]));
            int tick = 0;
            while (tick < TICKS && meddle_and_step(worlds[i]) == hashes[tick])
                tick++;
            cr_assert_eq(tick, TICKS, "seed %d, world %d, differs at %d", (int)seed, i, tick);
            foe_world_destroy(worlds[i]);
        }
        foe_snapshot_destroy(moment);
    }
}

Test(rule_18, another_world_may_have_met_states_events_and_names_in_another_order)
{
    static const foe_brain roomy = {.name = "roomy", .memory_size = 100};
    foe_archetype_def def = def_for(&puppet_brain);
    const foe_id id = spawn(&def);
    foe_change_state(enemy(id), FOE_STATE_ATTACK);
    foe_force_state(enemy(id), &nap);
    foe_post(stage.world, id, (foe_event){.type = &ping, .attack = "strike"});
    const uint64_t hash = foe_world_hash(stage.world);
    take();

    stage_open();
    foe_archetype_def refused = def_for(&roomy);
    refused.options[0] = (foe_option){.name = "bad", .attack = "none"};
    cr_assert_not(foe_add_archetype(stage.world, &refused));
    const foe_id other = spawn(&def);
    foe_change_state(enemy(other), &doze);
    tell(other, &pong);
    restore();

    cr_assert_eq(foe_world_hash(stage.world), hash);
    assert_in(id, &nap);
    run(1);
    cr_assert(heard(&ping) == 1 && heard(&pong) == 1 && heard(FOE_EVENT_ATTACK_CANCELLED) == 1);
    cr_assert_eq(stage.heard.events[stage.heard.count - 2].state, &nap);
}

static void assert_refused(const char *reason)
{
    const uint64_t before = foe_world_hash(stage.world);
    cr_assert_eq(foe_world_restore(stage.world, snapshot), FOE_ERROR_INVALID, "%s", reason);
    assert_contains(foe_last_error(stage.world), reason);
    cr_assert_eq(foe_world_hash(stage.world), before);
}

Test(rule_18, a_snapshot_that_does_not_fit_is_refused_and_changes_nothing)
{
    foe_archetype_def def = def_for(&puppet_brain);
    def.name = "ogre";
    const foe_id id = spawn(&def);
    take();

    foe_tune_archetype(stage.world, foe_archetype_of(enemy(id)),
                       (foe_value)SET("attacks.strike.windup", 1));
    assert_refused("archetype \"ogre\" is missing or differs");
    foe_reload_archetype(stage.world, &def);
    restore();

    stage_open();
    assert_refused("archetype \"ogre\" is missing or differs");
    yard_open(NULL);
    add(&def);
    assert_refused("had other systems");
    foe_world_def small = stage_world_def();
    small.capacity = 8;
    stage_open_with(&small);
    add(&def);
    assert_refused("had another capacity");
}

Test(rule_18, a_space_of_another_shape_or_scale_does_not_fit)
{
    yard_open_room(20, 20);
    take();

    yard_open_room(40, 10);
    assert_refused("configured them otherwise");
    foe_space_def space = foe_default_space_def();
    space.columns = space.rows = 20;
    space.tile_size = 48;
    stage_open();
    foe_add_stock_systems(stage.world, &space);
    assert_refused("configured them otherwise");
}

static void try_from_inside(foe_world *world, const foe_event *event, void *context)
{
    (void)event;
    *(bool *)context =
        !foe_snapshot_create(world) && foe_world_restore(world, snapshot) == FOE_ERROR_NESTED;
}

Test(rule_18, neither_taking_nor_restoring_is_allowed_inside_a_step)
{
    bool were_refused = false;
    take();
    foe_listen(stage.world, FOE_EVENT_SPAWNED, try_from_inside, &were_refused);

    spawn_brain(&puppet_brain);

    cr_assert(were_refused);
}

Test(rule_18, rolling_back_again_and_again_allocates_nothing)
{
    const foe_id id = spawn_brain(&thug_brain);
    show(id, spawn_player(1));
    run(300);
    take();
    const long before = stage.allocations;

    for (int frame = 0; frame < 200; frame++) {
        run(8);
        restore();
        run(1);
        foe_snapshot_update(snapshot, stage.world);
    }

    cr_assert_eq(stage.allocations, before);
    cr_assert_lt(foe_snapshot_size(snapshot), 8000);
}

Test(rule_18, the_hash_follows_every_kind_of_state)
{
    const foe_id id = spawn_brain(&puppet_brain);
    take();
    const uint64_t before = foe_world_hash(stage.world);

    for (int change = 0; change < 6; change++) {
        if (change == 0)
            foe_random(enemy(id), 0, 1);
        else if (change == 1)
            foe_start_timer(enemy(id), 0, 1);
        else if (change == 2)
            foe_send(stage.world, id, &ping);
        else if (change == 3)
            foe_swap_attack(enemy(id), "strike", &fist_controller, NULL);
        else if (change == 4)
            foe_set_health(stage.world, id, 99);
        else
            foe_change_state(enemy(id), &nap);

        cr_assert_neq(foe_world_hash(stage.world), before, "change %d", change);
        restore();
        cr_assert_eq(foe_world_hash(stage.world), before);
    }
}

Test(rule_18, a_systems_array_is_restored_to_its_length_and_items_and_is_hashed)
{
    foe_array *array = foe_allocate_array(stage.world, sizeof(int));
    const uint64_t empty = foe_world_hash(stage.world);
    int *added = foe_extend_array(stage.world, array, 1000);
    cr_assert(added == array->items && array->count == 1000 && added[999] == 0);
    cr_assert_neq(foe_world_hash(stage.world), empty);
    added[999] = 7;
    take();
    array->count = 0;
    cr_assert_eq(foe_world_hash(stage.world), empty);

    restore();

    cr_assert(array->count == 1000 && ((const int *)array->items)[999] == 7);
}

Test(rule_18, an_array_that_cannot_grow_says_why_and_keeps_what_it_has)
{
    foe_array *array = foe_allocate_array(stage.world, 1);
    foe_extend_array(stage.world, array, 3);

    cr_assert_null(foe_allocate_array(stage.world, 0));
    cr_assert_null(foe_extend_array(stage.world, array, 1 << 24));
    assert_contains(stage.errors, "at most 16777216 items");
    stage.allocations_left = 0;
    cr_assert_null(foe_extend_array(stage.world, array, 1000));

    cr_assert(stage.last_error == FOE_ERROR_MEMORY && array->count == 3);
}
