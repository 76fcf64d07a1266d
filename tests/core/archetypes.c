#include "support/stage.h"

STAGE_SUITE(archetypes);

static void assert_rejected(const foe_archetype_def *def, const char *reason)
{
    cr_assert_eq(foe_add_archetype(stage.world, def), FOE_NO_ARCHETYPE, "%s", reason);
    assert_contains(foe_last_error(stage.world), reason);
}

Test(archetypes, a_wrong_definition_is_refused_with_its_place_and_cause)
{
    const foe_archetype_def good = def_for(&puppet_brain);
    foe_archetype_def def = good;
    def.name = "a_name_that_is_longer_than_31_bytes";
    assert_rejected(&def, "give it a name of 1 to 31 bytes");
    def = good;
    def.brain = NULL;
    assert_rejected(&def, "brain is null");
    def = good;
    def.health = NAN;
    assert_rejected(&def, "health is nan; give 0.001 to 1e+09");
    def = good;
    def.values = (foe_value[]){{"rage", 1, NULL}, {0}};
    assert_rejected(&def, "its brain has no setting named \"rage\"");
    def = good;
    def.attacks[1] = def.attacks[0];
    assert_rejected(&def, "attack \"strike\": it is defined twice");
    def = good;
    def.attacks[0].min_range = 41;
    assert_rejected(&def, "min_range is beyond range");
    def = good;
    foe_define_state(&def, FOE_STATE_ATTACK)->duration = 1;
    assert_rejected(&def, "state \"attack\": it lasts as long as its attack");
    def = good;
    def.options[0] = (foe_option){.name = "bite", .attack = "teeth"};
    assert_rejected(&def, "option \"bite\": it must name one of the archetype's attacks");

    add(&good);
    assert_rejected(&good, "exists already");
}

Test(archetypes, a_brain_that_is_its_own_base_is_refused)
{
    static const foe_brain ouroboros = {.name = "ouroboros", .base = &ouroboros};
    const foe_archetype_def def = def_for(&ouroboros);

    assert_rejected(&def, "look for a circle");
    cr_assert_eq(foe_register_brain(stage.world, &ouroboros), FOE_ERROR_INVALID);
}

Test(archetypes, a_definition_is_copied_and_found_by_name_in_any_case)
{
    char name[] = "Ogre";
    char attack[] = "club";
    foe_archetype_def def = def_for(&puppet_brain);
    def.name = name;
    def.attacks[0].name = attack;
    const foe_id id = spawn(&def);

    name[0] = attack[0] = '?';

    cr_assert_eq(foe_find_archetype(stage.world, "oGRE"), foe_archetype_of(enemy(id)));
    assert_text(foe_archetype_name(stage.world, foe_archetype_of(enemy(id))), "Ogre");
    cr_assert_eq(foe_start_attack(enemy(id), "club"), FOE_OK);
}

Test(archetypes, lengths_scale_to_the_games_unit)
{
    foe_world_def world_def = stage_world_def();
    world_def.units_per_pixel = 1.0f / 32;
    stage_open_with(&world_def);
    const foe_id id = spawn_brain(&puppet_brain);
    tell(id, FOE_EVENT_TARGET_ACQUIRED);

    foe_report_sighting(stage.world, id, (foe_sighting){.distance = 1.3f});
    cr_assert_not(foe_facts_of(enemy(id))->attack_ready);
    foe_report_sighting(stage.world, id, (foe_sighting){.distance = 1.25f});
    cr_assert(foe_facts_of(enemy(id))->attack_ready);
}

Test(archetypes, becoming_another_keeps_id_health_target_state_and_cooldowns)
{
    foe_archetype_def def = def_for(&puppet_brain);
    const foe_id id = spawn(&def);
    def.name = "enraged";
    def.health = 300;
    def.attacks[1] = def.attacks[0];
    def.attacks[0].name = "bite";
    const foe_archetype_id enraged = add(&def);
    const foe_id player = spawn_player(1);
    show(id, player);
    foe_hurt(stage.world, id, (foe_hit){.amount = 5});
    foe_start_attack(enemy(id), "strike");
    tell(id, FOE_EVENT_STAGGERED);
    run(10);

    cr_assert_eq(foe_become(enemy(id), "enraged"), FOE_OK);
    run(49);

    cr_assert(foe_archetype_of(enemy(id)) == enraged && told(FOE_EVENT_TRANSFORMED) == 1);
    cr_assert(foe_get_health(stage.world, id).current == 95 &&
              foe_get_health(stage.world, id).max == 300);
    cr_assert(foe_facts_of(enemy(id))->target == player &&
              heard_at(FOE_EVENT_STATE_FINISHED) == 30);
    cr_assert(foe_is_attack_ready(enemy(id), "bite") && !foe_is_attack_ready(enemy(id), "strike"));
    run(1);
    cr_assert(foe_is_attack_ready(enemy(id), "strike"));
    cr_assert_eq(foe_become(enemy(id), "nobody"), FOE_ERROR_NOT_FOUND);
}

Test(archetypes, a_reload_reaches_live_enemies_and_a_bad_one_changes_nothing)
{
    foe_archetype_def def = def_for(&puppet_brain);
    foe_define_state(&def, FOE_STATE_IDLE)->controller = &legs_controller;
    const foe_id id = spawn(&def);
    const foe_archetype_id archetype = foe_archetype_of(enemy(id));
    foe_swap_attack(enemy(id), "strike", &fist_controller, NULL);

    foe_define_state(&def, FOE_STATE_IDLE)->controller = &wheels_controller;
    def.health = -1;
    cr_assert_eq(foe_reload_archetype(stage.world, &def), FOE_ERROR_INVALID);
    def.health = 50;
    cr_assert_eq(foe_reload_archetype(stage.world, &def), FOE_OK);

    assert_text(stage.calls, "legs.enter(idle) legs.exit(idle) wheels.enter(idle)");
    cr_assert(foe_archetype_of(enemy(id)) == archetype && foe_health_share_of(enemy(id)) == 1);
    cr_assert_eq(foe_get_health(stage.world, foe_spawn(stage.world, archetype)).max, 50);
}

Test(archetypes, a_cleared_world_keeps_its_archetypes_and_nothing_else)
{
    const foe_id id = spawn_brain(&puppet_brain);
    const foe_archetype_id archetype = foe_archetype_of(enemy(id));
    foe_start_timer(enemy(id), 0, 1);
    foe_post_to_all(stage.world, (foe_event){.type = FOE_EVENT_DIED});

    cr_assert_eq(foe_world_clear(stage.world), FOE_OK);
    const foe_id next = foe_spawn(stage.world, archetype);
    run(100);

    cr_assert(!foe_exists(stage.world, id) && foe_is_alive(stage.world, next));
    cr_assert_eq(heard(FOE_EVENT_TIMER) + heard(FOE_EVENT_DIED), 0);
}

Test(archetypes, two_parts_cannot_share_a_name)
{
    static const foe_state other_chase = {.name = "Chase"};

    cr_assert_eq(foe_register_state(stage.world, FOE_STATE_CHASE), FOE_OK);
    cr_assert_eq(foe_register_state(stage.world, &other_chase), FOE_ERROR_INVALID);
    cr_assert_eq(foe_find_part(stage.world, FOE_PART_STATE, "CHASE")->as.state, FOE_STATE_CHASE);
}

Test(archetypes, a_world_meets_255_states_and_refuses_the_next)
{
    static foe_state states[250];
    const foe_id id = spawn_brain(&puppet_brain);

    int met = 0;
    for (int i = 0; i < 250; i++) {
        states[i].name = "own";
        met += foe_change_state(enemy(id), &states[i]) == FOE_OK;
    }

    cr_assert_eq(met, 245);
    assert_contains(stage.errors, "a world can meet only 255");
}

Test(archetypes, a_tuning_lets_an_attack_go_on_unless_it_changes_the_timing)
{
    foe_archetype_def def = def_for(&puppet_brain);
    def.attacks[0].controller = &fist_controller;
    const foe_archetype_id kind = add(&def);
    const foe_id id = foe_spawn(stage.world, kind);
    foe_change_state(enemy(id), FOE_STATE_ATTACK);
    run(1);

    foe_tune_archetype(stage.world, kind, (foe_value){"health", .number = 70});
    run(1);
    cr_assert(foe_attack_of(enemy(id)).phase == FOE_PHASE_WINDUP &&
              heard(FOE_EVENT_ATTACK_CANCELLED) == 0);

    foe_tune_archetype(stage.world, kind, (foe_value){"attacks.strike.windup", .number = 2});
    run(1);
    cr_assert(foe_attack_of(enemy(id)).phase == FOE_PHASE_NONE &&
              heard(FOE_EVENT_ATTACK_CANCELLED) == 1);
}
