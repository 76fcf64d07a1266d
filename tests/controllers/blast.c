/* The stock bomber's blasts, and the infighting that they start. */
#include "support/yard.h"

static void set_up(void)
{
    yard_open_room(24, 11);
    cr_assert_eq(foe_load_archetypes(stage.world, &stock_sources), FOE_OK, "%s", stage.errors);
}

static foe_id place_stock(const char *archetype, foe_vec2 position)
{
    return place(foe_find_archetype(stage.world, archetype), position);
}

static foe_id target_of(foe_id id)
{
    const foe_facts *facts = foe_facts_of(enemy(id));
    return facts->target_visible ? facts->target : FOE_NO_ID;
}

static float health_of(foe_id id)
{
    return foe_get_health(stage.world, id).current;
}

static void run_until_dead(foe_id id)
{
    for (int tick = 0; tick < 600 && !foe_is_dead(stage.world, id); tick++)
        run(1);
    assert_in(id, FOE_STATE_DEAD);
}

TestSuite(blast, .init = set_up, .fini = stage_close, .timeout = TEST_TIMEOUT);

Test(blast, a_bomber_survives_its_first_and_dies_in_its_second)
{
    const foe_id player = place_player(tile(8, 5));
    const foe_id bomber = place_stock("bomber", tile(4, 5));

    run(150);
    cr_assert(damage_to(player) == 15 && health_of(bomber) == 10);
    run_until_dead(bomber);

    cr_assert_eq(damage_to(player), 30);
}

Test(blast, hurts_a_whole_crowd_but_nobody_out_of_reach_or_behind_a_wall)
{
    enum { CROWD = 8 };
    const foe_id bomber = place_stock("bomber", tile(5, 5));
    foe_id crowd[CROWD];
    for (int i = 0; i < CROWD; i++)
        crowd[i] = place_player(foe_along(tile(5, 5), foe_direction(75 + 30 * (float)i), 60));
    foe_set_wall(stage.world, 6, 5, true);
    const foe_id sheltered = place_player(tile(7, 5));
    const foe_id distant = place_player(tile(5, 9));

    foe_hurt(stage.world, bomber, (foe_hit){.amount = 100});
    run_until_dead(bomber);

    for (int i = 0; i < CROWD; i++)
        cr_assert_eq(damage_to(crowd[i]), 15);
    cr_assert(damage_to(sheltered) == 0 && damage_to(distant) == 0);
}

Test(blast, a_grunt_caught_in_one_kills_the_bomber_and_goes_back_to_the_player)
{
    const foe_id player = place_player(tile(8, 5));
    const foe_id grunt = place_stock("grunt", tile(7, 4));
    const foe_id bomber = place_stock("bomber", tile(7, 5));

    run(60);
    cr_assert_eq(target_of(grunt), bomber);
    run(120);
    cr_assert_eq(health_of(bomber), 0);
    run(240);

    cr_assert_eq(target_of(grunt), player);
}

Test(blast, the_victim_of_a_last_one_fights_the_bombers_killer)
{
    const foe_id bomber = place_stock("bomber", tile(5, 5));
    const foe_id killer = place_stock("grunt", tile(10, 5));
    const foe_id victim = place_stock("grunt", tile(5, 4));

    foe_hurt(stage.world, bomber, (foe_hit){.amount = 100, .source = killer});
    run_until_dead(bomber);
    cr_assert(target_of(victim) == killer && health_of(killer) == 40);
    run(180);

    cr_assert_lt(health_of(killer), 40);
    cr_assert_eq(target_of(killer), victim);
}

Test(blast, a_grudge_spares_other_allies_and_runs_out)
{
    foe_archetype_def dummy = def_for(&foe_base_brain);
    const foe_id offender = place_new(&dummy, tile(6, 5));
    const foe_id bystander = place(foe_archetype_of(enemy(offender)), foe_xy(tile(6, 5).x, 202));
    const foe_id grunt = place_stock("grunt", tile(5, 5));
    const foe_id player = place_player(tile(11, 5));

    foe_hurt(stage.world, grunt, (foe_hit){.amount = 1, .source = offender});
    run(230);
    cr_assert_eq(target_of(grunt), offender);
    cr_assert(foe_health_share_of(enemy(offender)) < 1 &&
              foe_health_share_of(enemy(bystander)) == 1);
    run(120);

    cr_assert_eq(target_of(grunt), player);
}
