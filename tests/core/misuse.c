/* A call with a bad argument gets a named result, and a message that says what to do. */
#include "support/stage.h"

STAGE_SUITE(misuse);

#define assert_error(call, result, words)                                                          \
    do {                                                                                           \
        stage.errors[0] = '\0';                                                                    \
        cr_assert_eq(call, result, #call);                                                         \
        assert_contains(stage.errors, words);                                                      \
    } while (0)

Test(misuse, every_call_on_a_despawned_enemy_is_stale)
{
    const foe_id id = spawn_brain(&puppet_brain);
    foe_world *world = stage.world;
    foe_enemy *gone = enemy(id);
    const foe_event event = {.type = FOE_EVENT_DIED};
    foe_despawn(world, id);

    const foe_result results[] = {
        foe_post(world, id, event),
        foe_tell_self(gone, event),
        foe_tell_allies(gone, 1, event),
        foe_start_attack(gone, "strike"),
        foe_start_timer(gone, 0, 1),
        foe_set_lead(gone, (foe_vec3){0}),
        foe_pin_target(gone, id),
        foe_become(gone, "any"),
        foe_swap_movement(gone, FOE_STATE_IDLE, NULL, NULL),
        foe_wake_controller(world, id, FOE_ROLE_MOVEMENT, 1),
        foe_report_sighting(world, id, (foe_sighting){0}),
        foe_report_awareness(world, id, 1),
        foe_report_allies(world, id, 1),
        foe_set_facts(world, id, foe_facts_of(gone)),
        foe_set_tokens(world, id, 1),
        foe_set_invulnerable(world, id, true),
        foe_heal(world, id, 1),
        foe_revive(world, id),
    };

    for (size_t i = 0; i < sizeof results / sizeof *results; i++)
        cr_assert_eq(results[i], FOE_ERROR_STALE, "call %zu", i);
    cr_assert(foe_last_result(world) == FOE_ERROR_STALE && foe_random(gone, 3, 9) == 3);
    cr_assert(!foe_brain_settings(gone, &puppet_brain) && foe_get_tokens(world, id).size == 0);
}

Test(misuse, each_bad_argument_is_named)
{
    static const foe_event_type nameless = {0};
    static const foe_state endless = {.name = "endless", .duration = -1};
    const foe_id id = spawn_brain(&puppet_brain);
    foe_world *world = stage.world;
    foe_facts facts = *foe_facts_of(enemy(id));

    assert_error(foe_send(world, id, &nameless), FOE_ERROR_INVALID, "is null or has no name");
    assert_error(foe_change_state(enemy(id), &endless), FOE_ERROR_INVALID, "duration is -1");
    assert_error(foe_advance_attack(world, id, 0, (foe_phase)9), FOE_ERROR_INVALID, "no foe_phase");
    assert_error(foe_hurt(world, id, (foe_hit){.attack = "bite"}), FOE_ERROR_NOT_FOUND, "\"bite\"");
    assert_error(foe_set_tokens(world, id, -1), FOE_ERROR_INVALID, "size is -1");
    assert_error(foe_report_allies(world, id, -1), FOE_ERROR_INVALID, "count must be");
    assert_error(foe_wake_controller(world, id, FOE_ROLE_DEFENCE, 1), FOE_ERROR_INVALID,
                 "only movement");
    assert_error(foe_listen(world, NULL, NULL, NULL), 0, "the listener is null");
    assert_error(foe_spawn(world, 99), FOE_NO_ID, "cannot spawn archetype 99");
    assert_error(foe_spawn_actor(world, NULL), FOE_NO_ID, "the definition is null");
    assert_error(foe_spawn_actor(world, &(foe_actor_def){0}), FOE_NO_ID, "health is 0");
    assert_error(foe_add_archetype(world, NULL), FOE_NO_ARCHETYPE, "the definition or its name");
    assert_error(foe_reload_archetype(world, NULL), FOE_ERROR_NOT_FOUND, "use foe_add_archetype");
    assert_error(foe_tune_archetype(world, 99, (foe_value){0}), FOE_ERROR_NOT_FOUND, "pass what");
    assert_error(foe_world_restore(world, NULL), FOE_ERROR_INVALID, "the snapshot is null");
    assert_error(foe_snapshot_update(NULL, world), FOE_ERROR_INVALID, "the snapshot is null");
    assert_error(foe_set_facts(world, id, NULL), FOE_ERROR_INVALID, "the facts are null");
    facts.target_distance = -1;
    assert_error(foe_set_facts(world, id, &facts), FOE_ERROR_INVALID, "target_distance");
    facts.target = id;
    assert_error(foe_set_facts(world, id, &facts), FOE_ERROR_INVALID, "another actor");
}

Test(misuse, a_null_part_cannot_be_registered_and_a_system_comes_once_and_first)
{
    static const foe_system early = {.name = "early"};
    static const foe_system late = {.name = "late"};
    foe_world *world = stage.world;

    assert_error(foe_register_brain(world, NULL), FOE_ERROR_INVALID, "a brain that is null");
    assert_error(foe_register_controller(world, NULL), FOE_ERROR_INVALID, "a controller that is");
    assert_error(foe_register_input(world, NULL), FOE_ERROR_INVALID, "is null or has no name");
    assert_error(foe_register_kit(world, NULL), FOE_ERROR_INVALID, "the kit is null");
    assert_error(foe_add_system(world, NULL, NULL), FOE_ERROR_INVALID, "a system that is null");
    cr_assert_eq(foe_add_system(world, &early, NULL), FOE_OK);
    assert_error(foe_add_system(world, &early, NULL), FOE_ERROR_INVALID, "added already");
    spawn_player(1);
    assert_error(foe_add_system(world, &late, NULL), FOE_ERROR_INVALID, "before spawning");
}

Test(misuse, each_field_of_a_worlds_definition_is_checked)
{
    static const char *const fields[] = {"capacity",    "units_per_pixel", "max_posts",
                                         "max_actions", "max_steps",       "trace_capacity"};
    foe_world_def defs[6];
    for (int i = 0; i < 6; i++)
        defs[i] = stage_world_def();
    defs[0].capacity = 0;
    defs[1].units_per_pixel = NAN;
    defs[2].max_posts = 0;
    defs[3].max_actions = 251;
    defs[4].max_steps = 0;
    defs[5].trace_capacity = UINT32_MAX;

    for (int i = 0; i < 6; i++)
        assert_error(foe_world_create(&defs[i]), NULL, fields[i]);
}

Test(misuse, each_broken_part_of_an_archetype_is_named)
{
    static const foe_subscription deaf[] = {{FOE_EVENT_DIED, NULL}, {0}};
    static const foe_brain brains[] = {
        {0}, {.name = "a", .subscriptions = deaf}, {.name = "b", .memory_size = 1 << 20}};
    static const foe_controller nameless = {0};
    static const foe_system senses = {.name = "senses"};
    static const foe_input blind = {.name = "blind"};
    static const char *const reasons[] = {
        "has no name",
        "a null handler",
        "memory_size is 1048576",
        "its controller has no name",
        "a missing controller has no setting",
        "state \"idle\": it is defined twice",
        "duration is -1",
        "settings are given twice",
        "option \"a\": it is defined twice",
        "no read function",
        "a `from` that differs",
        "health needs .number",
    };
    enum { COUNT = sizeof reasons / sizeof *reasons };
    static foe_archetype_def defs[COUNT];
    for (int i = 0; i < COUNT; i++)
        defs[i] = def_for(&puppet_brain);
    for (int i = 0; i < 3; i++)
        defs[i].brain = &brains[i];
    defs[3].states[0] = (foe_state_def){FOE_STATE_IDLE, &nameless, NULL, 0};
    defs[4].attacks[0].values = (foe_value[]){{"damage", 1, NULL}, {0}};
    defs[5].states[0].state = defs[5].states[1].state = FOE_STATE_IDLE;
    defs[6].states[0] = (foe_state_def){FOE_STATE_IDLE, NULL, NULL, -1};
    defs[7].systems[0].system = defs[7].systems[1].system = &senses;
    defs[8].options[0].name = defs[8].options[1].name = "a";
    defs[9].options[0] = (foe_option){.name = "a", .considerations = {{.input = &blind}}};
    defs[10].options[0] =
        (foe_option){.name = "a", .considerations = {{.input = FOE_INPUT_HEALTH}}};

    for (int i = 0; i < COUNT - 1; i++)
        assert_error(foe_add_archetype(stage.world, &defs[i]), FOE_NO_ARCHETYPE, reasons[i]);
    assert_error(
        foe_tune_archetype(stage.world, add(&defs[COUNT - 1]), (foe_value){"health", 0, "lots"}),
        FOE_ERROR_INVALID, reasons[COUNT - 1]);
}

static foe_result attempts[5];

static void overreach(const foe_control *control)
{
    attempts[0] = foe_despawn(control->world, control->id);
    attempts[1] = foe_revive(control->world, control->id);
    attempts[2] = foe_become(control->enemy, "any");
    attempts[3] = foe_swap_attack(control->enemy, "strike", NULL, NULL);
    attempts[4] = foe_set_facts(control->world, control->id, foe_facts_of(control->enemy));
}

Test(misuse, a_controller_cannot_despawn_revive_transform_swap_or_set_facts)
{
    static const foe_controller usurper = {.name = "usurper", .enter = overreach};
    foe_archetype_def def = def_for(&puppet_brain);
    foe_define_state(&def, FOE_STATE_IDLE)->controller = &usurper;

    spawn(&def);

    for (int i = 0; i < 5; i++)
        cr_assert_eq(attempts[i], FOE_ERROR_NESTED, "attempt %d", i);
}
