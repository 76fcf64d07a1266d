/* The ghost under its own archetype file, with no maze. */
#include "support/stock.h"

#include <foe/criterion.h>
#include <foe/ghost.h>
#include <foe/rig_yaml.h>

static foe_rig *rig;

static void set_up(void)
{
    rig = foe_rig_load("ghost", &stock_sources);
}

static void tear_down(void)
{
    foe_rig_destroy(rig);
}

TestSuite(ghost, .init = set_up, .fini = tear_down, .timeout = TEST_TIMEOUT);

static void see_target(void)
{
    foe_rig_post(rig, (foe_event){.type = FOE_EVENT_TARGET_ACQUIRED, .amount = 300});
}

Test(ghost, chases_while_it_has_a_target_if_nobody_calls)
{
    see_target();
    foe_rig_wait(rig, 60);
    foe_rig_send(rig, FOE_EVENT_TARGET_LOST);

    foe_assert_path(rig, "idle > scatter > chase > scatter");
}

Test(ghost, scatters_and_chases_as_it_is_called)
{
    foe_rig_send(rig, FOE_EVENT_SCATTER_CALLED);
    see_target();
    foe_assert_state(rig, FOE_STATE_SCATTER);

    foe_rig_send(rig, FOE_EVENT_CHASE_CALLED);
    foe_rig_send(rig, FOE_EVENT_CHASE_CALLED);
    foe_rig_send(rig, FOE_EVENT_SCATTER_CALLED);

    foe_assert_path(rig, "idle > scatter > chase > scatter");
}

Test(ghost, attacks_what_it_meets_while_it_scatters)
{
    foe_rig_send(rig, FOE_EVENT_SCATTER_CALLED);
    see_target();

    foe_rig_set_distance(rig, 30);
    foe_rig_wait(rig, 1);

    foe_assert_path(rig, "idle > scatter > attack > scatter");
}

Test(ghost, drops_its_attack_for_a_pellet_and_is_harmless_until_the_fright_ends)
{
    see_target();
    foe_rig_set_distance(rig, 30);

    foe_rig_send(rig, FOE_EVENT_PELLET_EATEN);
    foe_rig_wait(rig, 5.9f);
    foe_assert_path(rig, "idle > scatter > chase > attack > frightened");

    foe_rig_wait(rig, 0.2f);
    foe_assert_attack(rig, "touch");
}

Test(ghost, is_frightened_afresh_by_a_second_pellet)
{
    foe_rig_send(rig, FOE_EVENT_PELLET_EATEN);
    foe_rig_wait(rig, 5);
    foe_rig_send(rig, FOE_EVENT_PELLET_EATEN);
    foe_rig_wait(rig, 5);

    foe_assert_path(rig, "idle > scatter > frightened > frightened");
}

Test(ghost, remembers_a_call_that_came_while_it_was_frightened)
{
    see_target();
    foe_rig_send(rig, FOE_EVENT_PELLET_EATEN);

    foe_rig_send(rig, FOE_EVENT_SCATTER_CALLED);
    foe_assert_state(rig, FOE_STATE_FRIGHTENED);
    foe_rig_wait(rig, 6);

    foe_assert_path(rig, "idle > scatter > chase > frightened > scatter");
}

Test(ghost, is_eaten_by_a_touch_or_a_hit_only_while_frightened)
{
    const foe_event_type *const causes[] = {FOE_EVENT_CAUGHT, FOE_EVENT_DAMAGED};
    for (int i = 0; i < 2; i++) {
        foe_rig_send(rig, causes[i]);
        foe_assert_state(rig, FOE_STATE_SCATTER);

        foe_rig_send(rig, FOE_EVENT_PELLET_EATEN);
        foe_rig_send(rig, causes[i]);
        foe_assert_state(rig, FOE_STATE_EATEN);

        foe_rig_send(rig, FOE_EVENT_STATE_FINISHED);
        foe_rig_wait(rig, 2);
    }
}

static void assert_heeds_nothing_in(const foe_state *state)
{
    foe_rig_send(rig, FOE_EVENT_PELLET_EATEN);
    foe_rig_send(rig, FOE_EVENT_CHASE_CALLED);
    foe_hurt(foe_rig_world(rig), foe_id_of(foe_rig_enemy(rig)), (foe_hit){.amount = 1000});
    foe_rig_wait(rig, 1);
    foe_assert_state(rig, state);
}

Test(ghost, heeds_nothing_from_being_eaten_until_it_leaves_its_cage)
{
    see_target();
    foe_rig_send(rig, FOE_EVENT_PELLET_EATEN);
    foe_rig_send(rig, FOE_EVENT_CAUGHT);

    assert_heeds_nothing_in(FOE_STATE_EATEN);
    foe_rig_send(rig, FOE_EVENT_STATE_FINISHED);
    assert_heeds_nothing_in(FOE_STATE_CAGED);
    foe_rig_wait(rig, 1);

    foe_assert_path(rig, "idle > scatter > chase > frightened > eaten > caged > chase");
}

Test(ghost, comes_back_in_the_end_even_if_it_never_reaches_its_cage)
{
    foe_rig_send(rig, FOE_EVENT_PELLET_EATEN);
    foe_rig_send(rig, FOE_EVENT_CAUGHT);

    foe_rig_wait(rig, 32);

    foe_assert_path(rig, "idle > scatter > frightened > eaten > caged > scatter");
}

Test(ghost, dies_of_a_fatal_hit_even_while_frightened)
{
    foe_rig_send(rig, FOE_EVENT_PELLET_EATEN);

    foe_hurt(foe_rig_world(rig), foe_id_of(foe_rig_enemy(rig)), (foe_hit){.amount = 1000});
    foe_rig_send(rig, FOE_EVENT_PELLET_EATEN);

    foe_assert_state(rig, FOE_STATE_DEAD);
}

Test(ghost, survives_the_shaker)
{
    foe_assert_shakes_clean(foe_rig_load("ghost", &stock_sources));
}
