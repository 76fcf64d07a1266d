/* The contract's rules 12 to 15: attacks. Hit tests are in controllers/attack.c. */
#include "support/stage.h"

STAGE_SUITE(rule_12);
STAGE_SUITE(rule_13);
STAGE_SUITE(rule_14);
STAGE_SUITE(rule_15);

static const char whole_attack[] = "fist.enter fist.windup fist.active fist.recovery";

static bool is_ready(foe_id id)
{
    return foe_facts_of(enemy(id))->attack_ready;
}

static foe_archetype_def boxer_def(const foe_brain *brain)
{
    foe_archetype_def def = def_for(brain);
    def.attacks[0].controller = &fist_controller;
    def.attacks[1] = foe_default_attack_def();
    def.attacks[1].name = "kick";
    def.attacks[1].controller = &boot_controller;
    def.attacks[1].min_range = 50;
    def.attacks[1].range = 100;
    return def;
}

/* In the wind-up of "strike", and holding the player's only token. */
static foe_id spawn_striking(const foe_archetype_def *def, foe_id player)
{
    const foe_id id = spawn(def);
    show(id, player);
    foe_world_flush(stage.world);
    cr_assert_eq(foe_start_attack(enemy(id), "strike"), FOE_OK);
    cr_assert_eq(foe_get_tokens(stage.world, player).lent, 1);
    return id;
}

Test(rule_12, ready_needs_sight_range_cooldown_a_token_and_no_commitment)
{
    const foe_id id = spawn_brain(&puppet_brain);
    const foe_id player = spawn_player(1);
    tell(id, FOE_EVENT_TARGET_IN_RANGE);
    cr_assert_not(is_ready(id), "it is not visible");
    show(id, player);
    run(1);
    cr_assert(is_ready(id));

    tell(id, FOE_EVENT_TARGET_OUT_OF_RANGE);
    cr_assert_not(is_ready(id), "it is out of range");
    tell(id, FOE_EVENT_TARGET_IN_RANGE);
    foe_set_tokens(stage.world, player, 0);
    cr_assert_not(is_ready(id), "there is no token");
    foe_set_tokens(stage.world, player, 1);
    cr_assert(is_ready(id));

    tell(id, FOE_EVENT_STAGGERED);
    cr_assert_not(is_ready(id), "it is committed");
    run(30);
    cr_assert_eq(foe_change_state(enemy(id), FOE_STATE_ATTACK), FOE_OK);
    run(54 + 59);
    cr_assert_not(is_ready(id), "it is cooling down");
    run(1);
    cr_assert(is_ready(id));
}

Test(rule_12, readiness_is_worked_out_for_each_attack)
{
    const foe_archetype_def def = boxer_def(&puppet_brain);
    const foe_id id = spawn(&def);
    tell(id, FOE_EVENT_TARGET_ACQUIRED);

    foe_report_sighting(stage.world, id, (foe_sighting){.distance = 70});
    cr_assert(foe_is_attack_ready(enemy(id), "kick") && !foe_is_attack_ready(enemy(id), "strike"));
    foe_report_sighting(stage.world, id, (foe_sighting){.distance = 45});
    cr_assert_not(is_ready(id));
    foe_report_sighting(stage.world, id, (foe_sighting){.distance = 70, .blocked = true});
    cr_assert_not(is_ready(id));

    foe_report_sighting(stage.world, id, (foe_sighting){.distance = 70});
    foe_change_state(enemy(id), FOE_STATE_ATTACK);
    assert_text(foe_attack_of(enemy(id)).def->name, "kick");
}

Test(rule_12, attack_ready_is_raised_when_it_turns_true_and_dropped_if_false_by_delivery)
{
    const foe_id id = spawn_brain(&puppet_brain);
    tell(id, FOE_EVENT_TARGET_ACQUIRED);

    foe_send(stage.world, id, FOE_EVENT_TARGET_IN_RANGE);
    foe_send(stage.world, id, FOE_EVENT_TARGET_OUT_OF_RANGE);
    run(1);
    cr_assert_eq(told(FOE_EVENT_ATTACK_READY) + heard(FOE_EVENT_ATTACK_READY), 0);

    tell(id, FOE_EVENT_TARGET_IN_RANGE);
    run(100);
    cr_assert_eq(told(FOE_EVENT_ATTACK_READY), 1);
}

Test(rule_12, an_attack_is_refused_only_for_cooldown_or_tokens_and_both_can_be_turned_off)
{
    foe_archetype_def def = def_for(&puppet_brain);
    const foe_id player = spawn_player(0);
    const foe_id plain = spawn(&def);
    def.name = "tireless";
    def.attacks[0].cooldown = 0;
    def.attacks[0].tokens = 0;
    const foe_id tireless = spawn(&def);
    show(plain, player);
    show(tireless, player);
    tell(tireless, FOE_EVENT_TARGET_OUT_OF_RANGE);

    cr_assert_eq(foe_change_state(enemy(plain), FOE_STATE_ATTACK), FOE_REFUSED_NO_TOKEN);
    cr_assert_eq(foe_change_state(enemy(tireless), FOE_STATE_ATTACK), FOE_OK);
    run(54);
    cr_assert_eq(foe_change_state(enemy(tireless), FOE_STATE_ATTACK), FOE_OK);
}

Test(rule_12, a_posted_attack_ready_ends_the_cooldown_and_puts_a_visible_target_in_range)
{
    const foe_id id = spawn_brain(&thug_brain);
    tell(id, FOE_EVENT_ATTACK_READY);
    assert_in(id, FOE_STATE_PATROL);
    tell(id, FOE_EVENT_TARGET_ACQUIRED);

    for (int i = 0; i < 2; i++) {
        tell(id, FOE_EVENT_ATTACK_READY);
        assert_in(id, FOE_STATE_ATTACK);
        tell(id, FOE_EVENT_STATE_FINISHED);
        assert_in(id, FOE_STATE_CHASE);
    }
    cr_assert_eq(heard(FOE_EVENT_ATTACK_READY), 2);
}

Test(rule_12, nothing_is_ready_after_becoming_an_archetype_with_no_attack)
{
    foe_archetype_def def = def_for(&puppet_brain);
    def.attacks[0].tokens = 0;
    const foe_id id = spawn(&def);
    def.name = "lamb";
    def.attacks[0].name = NULL;
    add(&def);
    show(id, spawn_player(1));
    run(1);

    foe_become(enemy(id), "lamb");

    cr_assert_not(is_ready(id));
    cr_assert_eq(foe_change_state(enemy(id), FOE_STATE_ATTACK), FOE_ERROR_NOT_FOUND);
}

Test(rule_13, the_clock_drives_each_phase_once_and_in_order)
{
    const foe_archetype_def def = boxer_def(&puppet_brain);
    const foe_id id = spawn_striking(&def, spawn_player(1));

    run(12);
    assert_near(foe_attack_of(enemy(id)).progress, 0.5, 1e-6);
    run(11);
    cr_assert_eq(foe_attack_of(enemy(id)).phase, FOE_PHASE_WINDUP);
    run(1);
    cr_assert_eq(foe_attack_of(enemy(id)).phase, FOE_PHASE_ACTIVE);
    run(6);
    cr_assert_eq(foe_attack_of(enemy(id)).phase, FOE_PHASE_RECOVERY);
    run(100);

    assert_text(stage.calls, whole_attack);
    cr_assert_eq(told(FOE_EVENT_ATTACK_PHASE), 3);
    cr_assert_eq(heard_at(FOE_EVENT_STATE_FINISHED), 54);
}

Test(rule_13, phases_of_no_length_still_come_once_each)
{
    foe_archetype_def def = boxer_def(&puppet_brain);
    def.attacks[0].windup = def.attacks[0].active = def.attacks[0].recovery = 0;
    const foe_id id = spawn(&def);

    foe_start_attack(enemy(id), "strike");

    assert_text(stage.calls, whole_attack);
    cr_assert(foe_is_finished(enemy(id)));
}

Test(rule_13, an_animation_that_skips_repeats_or_goes_back_still_gives_each_phase_once)
{
    foe_archetype_def def = boxer_def(&puppet_brain);
    def.attacks[0].animated = true;
    const foe_id id = spawn_striking(&def, spawn_player(1));
    const foe_entry entry = foe_entry_of(enemy(id));
    run(100);
    assert_text(stage.calls, "fist.enter fist.windup");

    foe_advance_attack(stage.world, id, entry, FOE_PHASE_RECOVERY);
    foe_advance_attack(stage.world, id, entry, FOE_PHASE_RECOVERY);
    foe_advance_attack(stage.world, id, entry, FOE_PHASE_ACTIVE);
    run(1);
    cr_assert_not(foe_is_finished(enemy(id)));
    foe_finish_state(stage.world, id, entry);
    run(1);

    assert_text(stage.calls, whole_attack);
    cr_assert(told(FOE_EVENT_ATTACK_PHASE) == 3 && told(FOE_EVENT_STATE_FINISHED) == 1);
}

Test(rule_13, an_animation_that_never_reports_does_not_hold_its_token_for_ever)
{
    foe_archetype_def def = boxer_def(&puppet_brain);
    def.attacks[0].animated = true;
    def.attacks[1].name = NULL;
    const foe_id player = spawn_player(1);
    spawn_striking(&def, player);

    run(300);

    cr_assert_eq(foe_get_tokens(stage.world, player).lent, 0);
    cr_assert_eq(heard_at(FOE_EVENT_ATTACK_CANCELLED), 300);
    cr_assert_eq(told(FOE_EVENT_STATE_FINISHED), 1);
}

Test(rule_13, the_aim_locks_that_long_before_the_windup_ends)
{
    const foe_archetype_def def = boxer_def(&puppet_brain);
    const foe_id id = spawn_striking(&def, spawn_player(1));

    run(11);
    cr_assert_not(foe_attack_of(enemy(id)).aim_locked);
    run(1);
    cr_assert(foe_attack_of(enemy(id)).aim_locked);
}

enum { BY_STUN, BY_DEATH, BY_DESPAWN, BY_RELOAD, BY_SWAP, BY_BECOMING, BY_FAILING, WAYS_OUT };

static void leave_attack(int way, foe_id id, const foe_archetype_def *def)
{
    if (way == BY_STUN || way == BY_DEATH)
        tell(id, way == BY_STUN ? FOE_EVENT_STAGGERED : FOE_EVENT_DIED);
    else if (way == BY_DESPAWN)
        foe_despawn(stage.world, id);
    else if (way == BY_RELOAD)
        foe_reload_archetype(stage.world, def);
    else if (way == BY_SWAP)
        foe_swap_attack(enemy(id), "strike", &boot_controller, NULL);
    else if (way == BY_BECOMING)
        foe_become(enemy(id), "other");
    else
        foe_fail_state(stage.world, id, foe_entry_of(enemy(id)));
}

Test(rule_14, however_an_attack_is_left_it_is_cancelled_once_and_gives_back_its_token)
{
    for (int way = 0; way < WAYS_OUT; way++) {
        stage_open();
        foe_archetype_def def = boxer_def(&puppet_brain);
        def.attacks[1].name = NULL;
        foe_archetype_def other = def;
        other.name = "other";
        add(&other);
        const foe_id player = spawn_player(1);
        const foe_id id = spawn_striking(&def, player);
        run(25);

        leave_attack(way, id, &def);
        run(40);

        cr_assert_eq(foe_get_tokens(stage.world, player).lent, 0, "way %d", way);
        cr_assert_eq(heard(FOE_EVENT_ATTACK_CANCELLED), 1, "way %d", way);
        foe_world_clear(stage.world);
        assert_text(stage.calls, "fist.enter fist.windup fist.active fist.cancel fist.exit");
    }
}

Test(rule_14, the_old_attack_is_cleaned_up_before_the_next_starts_and_hands_on_its_token)
{
    const foe_archetype_def def = boxer_def(&puppet_brain);
    const foe_id player = spawn_player(1);
    const foe_id id = spawn_striking(&def, player);
    const foe_id rival = spawn_brain(&thug_brain);
    show(rival, player);
    run(1);

    cr_assert_eq(foe_start_attack(enemy(id), "kick"), FOE_REFUSED_COMMITTED);
    cr_assert_eq(foe_force_attack(enemy(id), "strike"), FOE_UNCHANGED);
    cr_assert_eq(foe_force_attack(enemy(id), "kick"), FOE_OK);
    run(1);

    assert_text(stage.calls, "fist.enter fist.windup fist.cancel fist.exit boot.enter boot.windup");
    cr_assert_eq(foe_get_tokens(stage.world, player).lent, 1);
    cr_assert(foe_facts_of(enemy(rival))->waiting_for_token);
}

Test(rule_14, a_cancelled_attacks_token_goes_to_the_line_behind_its_old_target)
{
    const foe_archetype_def def = def_for(&puppet_brain);
    const foe_id player = spawn_player(1);
    const foe_id holder = spawn_striking(&def, player);
    const foe_id waiter = spawn_brain(&thug_brain);
    show(waiter, player);
    show(holder, spawn_player(1));
    run(1);

    tell(holder, FOE_EVENT_STAGGERED);

    assert_in(waiter, FOE_STATE_ATTACK);
}

static int count_attackers(void)
{
    int count = 0;
    for (foe_id id = FOE_NO_ID; (id = foe_next_actor(stage.world, id));)
        count += foe_attack_of(foe_find(stage.world, id)).def != NULL;
    return count;
}

Test(rule_15, a_pool_limits_attackers_and_everyone_gets_a_turn_in_order)
{
    foe_archetype_def def = def_for(&thug_brain);
    def.attacks[0].cooldown = 0;
    const foe_archetype_id thug = add(&def);
    const foe_id player = spawn_player(2);
    foe_id ids[10];
    for (int i = 0; i < 10; i++)
        show(ids[i] = foe_spawn(stage.world, thug), player);

    for (int tick = 0; tick < 54 * 10; tick++) {
        run(1);
        cr_assert_eq(count_attackers(), 2);
        const int whose_turn = tick / 54 % 5 * 2;
        assert_in(ids[whose_turn], FOE_STATE_ATTACK);
    }

    for (int i = 0; i < 10; i++)
        cr_assert_eq(count_of(&stage.heard, FOE_EVENT_ATTACK_READY, ids[i]), 2);
}

Test(rule_15, when_the_holder_is_stunned_one_of_5000_waiting_is_told_by_the_next_tick)
{
    foe_world_def world_def = stage_world_def();
    world_def.capacity = 5002;
    stage_open_with(&world_def);
    const foe_archetype_def def = def_for(&thug_brain);
    const foe_id player = spawn_player(1);
    const foe_id holder = spawn(&def);
    show(holder, player);
    for (int i = 0; i < 5000; i++)
        show(foe_spawn(stage.world, foe_archetype_of(enemy(holder))), player);
    run(1);
    stage.heard.count = 0;

    foe_send(stage.world, holder, FOE_EVENT_STAGGERED);
    run(1);

    cr_assert_eq(heard(FOE_EVENT_ATTACK_READY), 1);
    cr_assert_eq(count_attackers(), 1);
}

Test(rule_15, an_offer_unused_for_two_ticks_passes_on_so_a_pacifist_starves_nobody)
{
    const foe_id player = spawn_player(1);
    const foe_id pacifist = spawn_brain(&puppet_brain);
    const foe_id thug = spawn_brain(&thug_brain);
    show(pacifist, player);
    show(thug, player);
    run(2);
    cr_assert(is_ready(pacifist));
    cr_assert_eq(foe_change_state(enemy(thug), FOE_STATE_ATTACK), FOE_REFUSED_NO_TOKEN);

    run(1);

    assert_in(thug, FOE_STATE_ATTACK);
    cr_assert(!is_ready(pacifist) && foe_facts_of(enemy(pacifist))->waiting_for_token);
}

Test(rule_15, an_attack_heavier_than_the_pool_takes_all_of_it_in_its_turn)
{
    foe_archetype_def def = def_for(&thug_brain);
    def.attacks[0].cooldown = 0;
    const foe_id player = spawn_player(2);
    const foe_id light = spawn(&def);
    def.name = "heavy";
    def.attacks[0].tokens = 5;
    const foe_id heavy = spawn(&def);
    const foe_id last = spawn_brain(&thug_brain);
    show(light, player);
    show(heavy, player);
    show(last, player);

    run(54);
    cr_assert_eq(count_attackers(), 1, "nobody jumps the line for the spare token");
    run(1);
    assert_in(heavy, FOE_STATE_ATTACK);
    cr_assert_eq(count_attackers(), 1);
    run(54);
    assert_in(last, FOE_STATE_ATTACK);
    assert_in(light, FOE_STATE_ATTACK);
}

Test(rule_15, a_token_goes_back_to_its_lender_though_the_target_has_changed)
{
    const foe_archetype_def def = def_for(&puppet_brain);
    const foe_id first = spawn_player(1);
    const foe_id second = spawn_player(1);
    const foe_id id = spawn_striking(&def, first);

    show(id, second);
    run(53);
    cr_assert(foe_get_tokens(stage.world, first).lent == 1 &&
              foe_get_tokens(stage.world, second).lent == 0);

    run(1);
    cr_assert_eq(foe_get_tokens(stage.world, first).lent, 0);
}
