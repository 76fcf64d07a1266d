/* States only relay, and what they relay to can be swapped on a live enemy. */
#include "support/stage.h"

STAGE_SUITE(relay);
STAGE_SUITE(swap);

static void log_phase(const foe_control *control)
{
    log_text(stage.calls, " tail.%s", foe_phase_name(control->phase));
}

static void log_cancel(const foe_control *control)
{
    (void)control;
    log_text(stage.calls, " tail.cancel");
}

typedef struct hop_settings {
    float speed;
} hop_settings;

static const foe_setting hop_table[] = {
    FOE_SETTING(hop_settings, speed, FOE_UNIT_SPEED, 0, 500, 100, "How fast it hops."),
    {0},
};

static void count_hop(const foe_control *control)
{
    int *hops = control->memory;
    log_text(stage.calls, "%d@%u:%g ", ++*hops, foe_world_tick(control->world),
             (double)((const hop_settings *)control->settings)->speed);
    foe_wake_controller(control->world, control->id, FOE_ROLE_MOVEMENT, 0.5f);
}

static const foe_controller hop_controller = {
    .name = "hop",
    .settings = hop_table,
    .memory_size = sizeof(int),
    .enter = count_hop,
    .wake = count_hop,
};

static foe_archetype_def fighter_def(void)
{
    foe_archetype_def def = def_for(&puppet_brain);
    foe_define_state(&def, FOE_STATE_CHASE)->controller = &legs_controller;
    def.attacks[0].controller = &fist_controller;
    def.attacks[0].cooldown = 0;
    return def;
}

Test(relay, each_stock_state_and_a_users_own_relays_enter_and_exit_and_nothing_else)
{
    static const foe_state scatter = {.name = "scatter", .duration = 1};
    const foe_state *const states[] = {
        FOE_STATE_PATROL, FOE_STATE_ALERT,  FOE_STATE_CHASE,   FOE_STATE_ATTACK, FOE_STATE_SEARCH,
        FOE_STATE_FLEE,   FOE_STATE_RETURN, FOE_STATE_STUNNED, FOE_STATE_DEAD,   &scatter,
    };
    for (size_t i = 0; i < sizeof states / sizeof(foe_state *); i++) {
        foe_archetype_def def = def_for(&puppet_brain);
        foe_define_state(&def, states[i])->controller = &legs_controller;
        const foe_id id = spawn(&def);
        char wanted[STAGE_LOG_SIZE] = "";
        log_text(wanted, "legs.enter(%s) legs.exit(%s)", states[i]->name, states[i]->name);
        stage.calls[0] = '\0';

        foe_change_state(enemy(id), states[i]);
        run(200);
        assert_in(id, states[i]);
        foe_despawn(stage.world, id);

        assert_text(stage.calls, wanted);
    }
}

Test(relay, attack_relays_phases_and_cancel_to_both_its_controllers)
{
    static const foe_controller tail = {.name = "tail", .phase = log_phase, .cancel = log_cancel};
    foe_archetype_def def = fighter_def();
    foe_define_state(&def, FOE_STATE_ATTACK)->controller = &tail;
    const foe_id id = spawn(&def);

    foe_change_state(enemy(id), FOE_STATE_ATTACK);
    run(24);
    tell(id, FOE_EVENT_STAGGERED);

    assert_text(stage.calls, "fist.enter fist.windup tail.windup fist.active tail.active "
                             "fist.cancel tail.cancel fist.exit");
}

Test(relay, a_controller_has_its_settings_fresh_memory_and_wakes_only_while_entered)
{
    foe_archetype_def def = def_for(&puppet_brain);
    *foe_define_state(&def, FOE_STATE_CHASE) = (foe_state_def){
        FOE_STATE_CHASE, &hop_controller, (foe_value[]){{"speed", 7, NULL}, {0}}, 0};
    const foe_id id = spawn(&def);

    foe_change_state(enemy(id), FOE_STATE_CHASE);
    run(40);
    foe_restart_state(enemy(id));
    run(10);
    foe_change_state(enemy(id), FOE_STATE_IDLE);
    run(100);

    assert_text(stage.calls, "1@0:7 2@30:7 1@40:7 ");
}

Test(swap, a_running_movement_controller_exits_and_the_new_one_enters_the_same_visit)
{
    const foe_archetype_def def = fighter_def();
    const foe_id id = spawn(&def);
    foe_change_state(enemy(id), FOE_STATE_CHASE);
    const foe_entry entry = foe_entry_of(enemy(id));

    cr_assert_eq(foe_swap_movement(enemy(id), FOE_STATE_CHASE, &wheels_controller, NULL), FOE_OK);

    assert_text(stage.calls, "legs.enter(chase) legs.exit(chase) wheels.enter(chase)");
    cr_assert_eq(foe_entry_of(enemy(id)), entry);
    cr_assert_eq(foe_swap_movement(enemy(id), FOE_STATE_CHASE, &wheels_controller, NULL),
                 FOE_UNCHANGED);
}

Test(swap, a_running_attack_is_cancelled_and_the_next_one_uses_the_new_controller)
{
    const foe_archetype_def def = fighter_def();
    const foe_id id = spawn(&def);
    foe_change_state(enemy(id), FOE_STATE_ATTACK);

    cr_assert_eq(foe_swap_attack(enemy(id), "strike", &boot_controller, NULL), FOE_OK);
    run(1);
    foe_change_state(enemy(id), FOE_STATE_ATTACK);

    cr_assert_eq(told(FOE_EVENT_STATE_FINISHED), 1);
    assert_text(stage.calls, "fist.enter fist.windup fist.cancel fist.exit boot.enter boot.windup");
}

Test(swap, it_changes_one_enemy_only_and_leaves_it_of_the_same_archetype)
{
    const foe_archetype_def def = fighter_def();
    const foe_id swapped = spawn(&def);
    const foe_archetype_id archetype = foe_archetype_of(enemy(swapped));
    const foe_id other = foe_spawn(stage.world, archetype);

    foe_swap_movement(enemy(swapped), FOE_STATE_CHASE, &hop_controller,
                      (foe_value[]){{"speed", 9, NULL}, {0}});
    foe_change_state(enemy(swapped), FOE_STATE_CHASE);
    foe_change_state(enemy(other), FOE_STATE_CHASE);

    assert_text(stage.calls, "1@0:9  legs.enter(chase)");
    cr_assert_eq(foe_archetype_of(enemy(swapped)), archetype);
    cr_assert_eq(foe_next_archetype(stage.world, archetype), FOE_NO_ARCHETYPE);
}

Test(swap, a_state_that_had_no_controller_keeps_its_duration)
{
    const foe_id id = spawn_brain(&puppet_brain);

    foe_swap_movement(enemy(id), FOE_STATE_STUNNED, &legs_controller, NULL);
    tell(id, FOE_EVENT_STAGGERED);
    run(60);

    assert_text(stage.calls, "legs.enter(stunned)");
    cr_assert_eq(heard_at(FOE_EVENT_STATE_FINISHED), 30);
}

Test(swap, swapping_to_and_fro_never_runs_out_of_archetypes)
{
    const foe_archetype_def def = fighter_def();
    const foe_id id = spawn(&def);

    for (int i = 0; i < FOE_MAX_ARCHETYPES + 10; i++)
        foe_swap_attack(enemy(id), "strike", i % 2 ? &fist_controller : &boot_controller, NULL);

    cr_assert_eq(stage.error_count, 0, "%s", stage.errors);
}

Test(swap, a_wrong_role_name_or_value_is_refused_and_changes_nothing)
{
    const foe_archetype_def def = fighter_def();
    const foe_id id = spawn(&def);
    foe_enemy *self = enemy(id);
    foe_change_state(self, FOE_STATE_CHASE);

    cr_assert_eq(foe_swap_movement(self, FOE_STATE_CHASE, &boot_controller, NULL),
                 FOE_ERROR_INVALID);
    cr_assert_eq(foe_swap_attack(self, "bite", &boot_controller, NULL), FOE_ERROR_NOT_FOUND);
    cr_assert_eq(foe_swap_movement(self, FOE_STATE_CHASE, &hop_controller,
                                   (foe_value[]){{"speed", 501, NULL}, {0}}),
                 FOE_ERROR_INVALID);

    assert_contains(stage.errors, "controller \"boot\" is for attack; give one for movement");
    assert_text(stage.calls, "legs.enter(chase)");
}
