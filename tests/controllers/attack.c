#include "support/yard.h"

TestSuite(attack, .fini = stage_close, .timeout = TEST_TIMEOUT);

static const foe_controller *const all_six[] = {
    &foe_melee_controller, &foe_projectile_controller, &foe_charge_controller,
    &foe_dive_controller,  &foe_slam_controller,       &foe_beam_controller,
};

/* Its phases last 24, 18 and 24 ticks, and its aim locks after 12. */
static foe_archetype_def attacker_def(const foe_controller *controller, float range,
                                      const foe_value *values)
{
    foe_archetype_def def = def_for(&puppet_brain);
    def.attacks[0].controller = controller;
    def.attacks[0].range = range;
    def.attacks[0].active = 0.3f;
    def.attacks[0].values = values;
    return def;
}

static foe_id start_attack(const foe_archetype_def *def, foe_vec2 from, foe_id target)
{
    const foe_id id = place_new(def, from);
    hunt(id, target);
    cr_assert_eq(foe_change_state(enemy(id), FOE_STATE_ATTACK), FOE_OK);
    return id;
}

static foe_id attack_with(const foe_controller *controller, float range, const foe_value *values,
                          foe_id target)
{
    const foe_archetype_def def = attacker_def(controller, range, values);
    return start_attack(&def, tile(2, 5), target);
}

Test(attack, all_six_run_under_the_one_state_warn_first_and_then_hit)
{
    for (int i = 0; i < 6; i++) {
        yard_open_room(20, 11);
        const foe_id player = place_player(tile(5, 5));
        const foe_id id = attack_with(all_six[i], 120, VALUES(SET("damage", 7)), player);

        run(23);
        assert_in(id, FOE_STATE_ATTACK);
        cr_assert(foe_get_strike(stage.world, id) && damage_to(player) == 0, "%s",
                  all_six[i]->name);
        run(43);

        cr_assert_eq(damage_to(player), all_six[i] == &foe_beam_controller ? 14 : 7, "%s",
                     all_six[i]->name);
        cr_assert(foe_is_finished(enemy(id)) && !foe_get_strike(stage.world, id));
        cr_assert(told(FOE_EVENT_ATTACK_HIT) > 0 && told(FOE_EVENT_ATTACK_MISSED) == 0);
    }
}

Test(attack, none_of_the_six_hits_through_a_wall_or_carries_a_body_through_one)
{
    for (int i = 0; i < 6; i++) {
        yard_open_room(20, 11);
        for (int row = 0; row < 11; row++)
            foe_set_wall(stage.world, 3, row, true);
        const foe_id player = place_player(foe_xy(4 * 32 + 12, tile(2, 5).y));
        const foe_id id = attack_with(all_six[i], 300, NULL, player);

        run(120);

        cr_assert_eq(damage_to(player), 0, "%s", all_six[i]->name);
        cr_assert_eq(told(FOE_EVENT_ATTACK_MISSED), 1, "%s", all_six[i]->name);
        cr_assert_leq(position_of(id).x, 3 * 32 - 11.9f);
    }
}

Test(attack, the_aim_follows_the_target_until_it_locks_and_can_then_be_dodged)
{
    for (int i = 0; i < 6; i++) {
        for (int is_late = 0; is_late < 2 && all_six[i] != &foe_slam_controller; is_late++) {
            yard_open_room(20, 11);
            const foe_id player = place_player(tile(5, 5));
            attack_with(all_six[i], 120, NULL, player);

            run(is_late ? 11 : 10);
            teleport(player, tile(2, 8));
            run(120);

            cr_assert_eq(damage_to(player) == 0, is_late, "%s", all_six[i]->name);
        }
    }
}

Test(attack, an_active_window_of_no_length_or_one_that_is_skipped_still_gets_one_hit_test)
{
    for (int is_animated = 0; is_animated < 2; is_animated++) {
        yard_open_room(20, 11);
        const foe_id player = place_player(tile(3, 5));
        foe_archetype_def def = attacker_def(&foe_melee_controller, 40, NULL);
        def.attacks[0].active = def.attacks[0].recovery = 0;
        def.attacks[0].animated = is_animated;
        const foe_id id = start_attack(&def, tile(2, 5), player);

        run(24);
        foe_finish_state(stage.world, id, foe_entry_of(enemy(id)));
        run(10);

        cr_assert_eq(damage_to(player), 10);
    }
}

Test(attack, the_hitbox_is_off_before_the_next_test_however_the_attack_is_left)
{
    for (int way = 0; way < 5; way++) {
        yard_open_room(20, 11);
        const foe_id player = place_player(tile(10, 5));
        const foe_archetype_def def = attacker_def(&foe_slam_controller, 100, NULL);
        const foe_id id = start_attack(&def, tile(2, 5), player);
        run(26);
        cr_assert(foe_is_strike_open(stage.world, id));

        teleport(player, tile(4, 5));
        if (way < 2)
            foe_send(stage.world, id, way ? FOE_EVENT_DIED : FOE_EVENT_STAGGERED);
        else if (way == 2)
            foe_despawn(stage.world, id);
        else if (way == 3)
            foe_reload_archetype(stage.world, &def);
        else
            foe_swap_attack(enemy(id), "strike", &foe_melee_controller, NULL);
        run(60);

        cr_assert_eq(damage_to(player), 0, "way %d", way);
    }
}

Test(attack, a_swing_covers_its_arc_and_reach_and_no_more)
{
    yard_open_room(20, 11);
    const foe_vec2 from = tile(2, 5);
    const foe_id ahead = place_player(foe_along(from, foe_direction(0), 110));
    const foe_id too_far = place_player(foe_along(from, foe_direction(20), 114));
    const foe_id grazed = place_player(foe_along(from, foe_direction(-52), 80));
    const foe_id aside = place_player(foe_along(from, foe_direction(56), 80));
    const foe_id behind = place_player(foe_along(from, foe_direction(180), 40));

    attack_with(&foe_melee_controller, 100, VALUES(SET("arc", 90), SET("knockback", 0)), ahead);
    run(60);

    cr_assert(damage_to(ahead) == 10 && damage_to(grazed) == 10);
    cr_assert(damage_to(too_far) == 0 && damage_to(aside) == 0 && damage_to(behind) == 0);
}

Test(attack, a_slam_hits_each_of_a_crowd_once_and_spares_allies_unless_told)
{
    for (int hurts_allies = 0; hurts_allies < 2; hurts_allies++) {
        yard_open(NULL);
        foe_id crowd[12];
        for (int i = 0; i < 12; i++)
            crowd[i] = place_player(foe_along(tile(2, 5), foe_direction(30 * (float)i), 80));
        const foe_archetype_def friend_def = def_for(&foe_base_brain);
        const foe_id ally = place_new(&friend_def, tile(3, 5));

        attack_with(&foe_slam_controller, 100, VALUES(SET("hurts_allies", (float)hurts_allies)),
                    crowd[0]);
        run(60);

        for (int i = 0; i < 12; i++)
            cr_assert_eq(damage_to(crowd[i]), 25);
        cr_assert_eq(foe_get_health(stage.world, ally).current, hurts_allies ? 75 : 100);
    }
}

Test(attack, a_hit_knocks_its_victim_back_and_tells_it_where_the_attacker_is)
{
    yard_open(NULL);
    const foe_archetype_def victim_def = def_for(&foe_base_brain);
    const foe_id victim = place_new(&victim_def, tile(6, 5));
    foe_face_body(stage.world, victim, foe_xy(1, 0));

    attack_with(&foe_slam_controller, 150, VALUES(SET("hurts_allies", 1)), victim);
    run(60);

    assert_near(position_of(victim).x - tile(6, 5).x, 520.0 / 9, 10);
    cr_assert(foe_facts_of(enemy(victim))->has_lead &&
              foe_lead_of(enemy(victim)).x == tile(2, 5).x);
}

Test(attack, a_charge_runs_its_length_and_hits_all_in_its_way_however_fast)
{
    yard_open_room(40, 11);
    const foe_id near = place_player(tile(5, 5));
    const foe_id far = place_player(tile(12, 5));
    foe_archetype_def def = attacker_def(&foe_charge_controller, 600, NULL);
    def.attacks[0].active = 2.0f / 60;

    const foe_id id = start_attack(&def, tile(2, 5), near);
    run(60);

    assert_near(position_of(id).x, tile(2, 5).x + 640, 1);
    cr_assert(damage_to(near) == 20 && damage_to(far) == 20);
}

Test(attack, a_dive_leaps_over_a_body_unharmed_and_bursts_where_it_lands)
{
    yard_open_room(20, 11);
    const foe_id under = place_player(tile(5, 5));
    const foe_id target = place_player(tile(10, 5));
    const foe_id id = attack_with(&foe_dive_controller, 300, NULL, target);

    run(41);
    cr_assert(foe_distance(position_of(id), tile(10, 5)) < 1 && damage_to(target) == 0);
    run(1);

    cr_assert(damage_to(target) == 18 && damage_to(under) == 0);
}

Test(attack, a_burst_fires_spaced_volleys_that_fan_out)
{
    yard_open(NULL);
    attack_with(&foe_projectile_controller, 900,
                VALUES(SET("burst", 3), SET("shots", 3), SET("spread", 30)),
                place_player(tile(30, 5)));

    run(24);
    size_t count = 0;
    const foe_shot *shots = foe_get_shots(stage.world, &count);
    cr_assert_eq(count, 3);
    for (int i = 0; i < 3; i++)
        assert_near(shots[i].velocity.y, (i - 1) * 340 * 0.5, 0.01);

    run(60);
    cr_assert(heard(FOE_EVENT_SHOT_FIRED) == 9 && heard_at(FOE_EVENT_SHOT_FIRED) == 24 + 12);
}

Test(attack, a_leading_shot_meets_a_runner_that_a_straight_one_misses)
{
    for (int leads = 0; leads < 2; leads++) {
        yard_open(NULL);
        const foe_id runner = place_player(tile(10, 0));
        foe_drive_body(stage.world, runner, foe_xy(0, 150));
        const foe_value values[] = {SET("lead", (float)leads), {0}};
        foe_archetype_def def = attacker_def(&foe_projectile_controller, 400, values);
        def.attacks[0].aim_lock = 0;

        start_attack(&def, tile(2, 5), runner);
        run(120);

        cr_assert_eq(damage_to(runner), leads ? 8 : 0);
    }
}

Test(attack, a_very_fast_shot_hits_the_first_body_and_stops_at_a_thin_wall)
{
    for (int has_wall = 0; has_wall < 2; has_wall++) {
        yard_open_room(60, 11);
        foe_set_wall(stage.world, 20, 5, has_wall);
        const foe_id behind = place_player(tile(50, 5));
        const foe_id first = place_player(tile(40, 5));

        attack_with(&foe_projectile_controller, 5000, VALUES(SET("speed", 600000)), behind);
        run(60);

        cr_assert(damage_to(first) == (has_wall ? 0 : 8) && damage_to(behind) == 0);
    }
}

Test(attack, summon_calls_up_minions_that_know_the_target_up_to_its_limit)
{
    YARD("......", "......", "......", "......", "######", "......", "######", "......");
    foe_archetype_def imp = def_for(&foe_base_brain);
    imp.name = "imp";
    add(&imp);
    const foe_id player = place_player(tile(5, 5));
    const foe_id id = attack_with(
        &foe_summon_controller, 900,
        VALUES({.name = "archetype", .text = "imp"}, SET("count", 4), SET("limit", 3)), player);

    run(25);

    cr_assert_eq(foe_facts_of(enemy(id))->minions, 3);
    for (foe_id minion = id; (minion = foe_next_actor(stage.world, minion));) {
        cr_assert_eq(foe_facts_of(enemy(minion))->target, player);
        assert_near(position_of(minion).y, tile(2, 5).y, 5);
    }
}

/* The listing of docs/reference.md, which has no cancel callback. */
extern const foe_controller stab_controller;

Test(attack, the_manuals_controller_hits_and_its_strike_ends_with_a_cancelled_attack)
{
    for (int is_cancelled = 0; is_cancelled < 2; is_cancelled++) {
        yard_open_room(20, 11);
        const foe_id player = place_player(tile(12, 5));
        const foe_id id = attack_with(&stab_controller, 100, NULL, player);
        run(26);

        teleport(player, tile(4, 5));
        if (is_cancelled)
            foe_send(stage.world, id, FOE_EVENT_STAGGERED);
        run(60);

        cr_assert_eq(damage_to(player), is_cancelled ? 0 : 15);
        cr_assert_null(foe_get_strike(stage.world, id));
    }
}
