/* The charger and the diver among real walls, and the flight that the diver needs. */
#include "support/yard.h"

TestSuite(charger_and_diver, .fini = stage_close, .timeout = TEST_TIMEOUT);

static foe_id place_stock(const char *name, foe_vec2 position, foe_id target)
{
    cr_assert_eq(foe_load_archetypes(stage.world, &stock_sources), FOE_OK, "%s", stage.errors);
    const foe_id id = place(foe_find_archetype(stage.world, name), position);
    foe_pin_target(enemy(id), target);
    return id;
}

static void open_two_rooms(void)
{
    YARD(".....##.....", ".....##.....", ".....##.....");
}

static foe_id place_flier(const foe_controller *controller, foe_vec2 position)
{
    const foe_archetype_def def = mover_def(controller, NULL);
    const foe_archetype_id archetype = add(&def);
    cr_assert_eq(foe_tune_archetype(stage.world, archetype, (foe_value)SET("body.flies", 1)),
                 FOE_OK);
    return place(archetype, position);
}

Test(charger_and_diver, a_charger_runs_through_its_target_from_afar)
{
    yard_open_room(20, 5);
    const foe_id player = place_player(tile(8, 2));
    const foe_id id = place_stock("charger", tile(2, 2), player);

    run(90);

    assert_near(damage_to(player), 18, 0);
    cr_assert_gt(position_of(id).x, position_of(player).x);
}

Test(charger_and_diver, a_charger_is_kept_out_by_a_wall)
{
    open_two_rooms();
    const foe_id player = place_player(tile(8, 1));
    const foe_id id = place_stock("charger", tile(2, 1), player);

    run(600);

    assert_near(damage_to(player), 0, 0);
    cr_assert_lt(position_of(id).x, tile(5, 1).x);
}

Test(charger_and_diver, a_diver_crosses_a_wall_and_lands_its_first_dive)
{
    open_two_rooms();
    const foe_id player = place_player(tile(11, 1));
    place_stock("diver", tile(2, 1), player);

    run(170);

    assert_near(damage_to(player), 12, 0);
    cr_assert_eq(heard(FOE_EVENT_ATTACK_MISSED), 0);
}

Test(charger_and_diver, a_diver_does_not_hit_a_target_that_a_wall_has_come_to_hide)
{
    yard_open_room(12, 1);
    const foe_id player = place_player(tile(6, 0));
    const foe_id id = place_stock("diver", tile(2, 0), player);
    run(10);
    assert_in(id, FOE_STATE_ATTACK);

    foe_set_wall(stage.world, 5, 0, true);
    run(70);

    cr_assert_eq(heard(FOE_EVENT_ATTACK_MISSED), 1);
    assert_near(damage_to(player), 0, 0);
}

Test(charger_and_diver, a_flier_cannot_be_thrown_or_placed_off_the_map)
{
    open_two_rooms();
    const foe_id id = place_flier(NULL, tile(2, 1));

    foe_shove_body(stage.world, id, foe_xy(100000, 100000));
    run(120);
    assert_near(foe_distance(position_of(id), foe_xy(12 * 32 - 12, 3 * 32 - 12)), 0, 0.01);

    teleport(id, foe_xy(-500, -500));
    run(1);
    assert_near(foe_distance(position_of(id), foe_xy(12, 12)), 0, 0.01);
}

Test(charger_and_diver, a_flier_hovers_over_a_wall_and_falls_beside_it_when_it_dies)
{
    open_two_rooms();
    const foe_id id = place_flier(NULL, tile(2, 1));
    teleport(id, tile(5, 1));
    run(10);
    cr_assert(foe_is_flying(stage.world, id));
    assert_near(foe_distance(position_of(id), tile(5, 1)), 0, 0);

    tell(id, FOE_EVENT_DIED);
    run(1);

    cr_assert_not(foe_is_flying(stage.world, id));
    assert_clear_of_walls(id);
}

Test(charger_and_diver, a_cornered_flier_flees_over_the_wall)
{
    open_two_rooms();
    const foe_id id = place_flier(&foe_flee_controller, tile(4, 1));

    hunt(id, place_player(tile(1, 1)));
    run(120);

    cr_assert_gt(position_of(id).x, tile(7, 1).x);
}

Test(charger_and_diver, a_diver_that_meets_its_target_over_a_wall_comes_down_to_fight)
{
    YARD("..............", "..............", "...###........", "...###........", "...###........",
         "..............");
    const foe_id player = place_player(foe_add(tile(6, 3), foe_xy(-4, 0)));
    const foe_id id = place_stock("diver", tile(8, 3), player);
    teleport(id, foe_add(tile(5, 3), foe_xy(4, 0)));

    run(300);

    cr_assert_gt(damage_to(player), 0);
}
