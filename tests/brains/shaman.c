#include "support/yard.h"

#include <foe/criterion.h>
#include <foe/rig_yaml.h>
#include <foe/shaman.h>

static foe_rig *rig;

static void set_up(void)
{
    rig = foe_rig_create(&foe_shaman_brain);
}

static void tear_down(void)
{
    foe_rig_destroy(rig);
}

TestSuite(shaman, .init = set_up, .fini = tear_down, .timeout = TEST_TIMEOUT);

Test(shaman, heals_and_must_wait_to_heal_again)
{
    foe_rig_send(rig, FOE_EVENT_ALLY_HURT);
    foe_rig_wait(rig, 2.9f);
    foe_rig_send(rig, FOE_EVENT_ALLY_HURT);
    foe_assert_path(rig, "idle > patrol > heal > patrol");

    foe_rig_wait(rig, 0.1f);
    foe_rig_send(rig, FOE_EVENT_ALLY_HURT);
    foe_assert_state(rig, FOE_STATE_HEAL);
}

Test(shaman, breaks_off_a_fight_to_revive_and_goes_back_to_it)
{
    foe_rig_send(rig, FOE_EVENT_TARGET_ACQUIRED);

    foe_rig_send(rig, FOE_EVENT_CORPSE_SEEN);
    foe_rig_send(rig, FOE_EVENT_STATE_FINISHED);

    foe_assert_path(rig, "idle > patrol > chase > revive > chase");
}

Test(shaman, cannot_dodge_while_it_casts_and_spends_no_cooldown_trying)
{
    foe_rig_send(rig, FOE_EVENT_ALLY_HURT);
    foe_rig_send(rig, FOE_EVENT_SHOT_INCOMING);
    foe_rig_send(rig, FOE_EVENT_STATE_FINISHED);
    foe_rig_send(rig, FOE_EVENT_SHOT_INCOMING);

    foe_assert_path(rig, "idle > patrol > heal > patrol > dodge");
}

Test(shaman, shakes_clean)
{
    foe_assert_shakes_clean(foe_rig_load("shaman", &stock_sources));
}

static foe_id healer;

static void open_yard(void)
{
    yard_open_room(30, 11);
    cr_assert_eq(foe_load_archetypes(stage.world, &stock_sources), FOE_OK);
    healer = place(foe_find_archetype(stage.world, "shaman"), tile(5, 5));
    foe_swap_movement(enemy(healer), FOE_STATE_PATROL, NULL, NULL);
}

/* It has 100 health in all, and stays where it is. */
static foe_id place_patient(foe_vec2 position, float health, foe_team team)
{
    const foe_archetype_def def = def_for(&foe_base_brain);
    foe_spawn_def where = foe_default_spawn_def();
    where.position = foe_to_vec3(position);
    where.team = team;
    const foe_id id = foe_spawn_with(stage.world, add(&def), &where);
    foe_hurt(stage.world, id, (foe_hit){.amount = 100 - health});
    return id;
}

static float health_of(foe_id id)
{
    return foe_get_health(stage.world, id).current;
}

static void shoot(foe_id owner, foe_vec2 from, float speed)
{
    const foe_shot shot = {.owner = owner,
                           .position = from,
                           .velocity = {speed, 0},
                           .radius = 4,
                           .range = 900,
                           .damage = 5};
    cr_assert_eq(foe_fire_shot(stage.world, &shot), FOE_OK);
}

TestSuite(shaman_in_yard, .init = open_yard, .fini = stage_close, .timeout = TEST_TIMEOUT);

Test(shaman_in_yard, heals_the_worst_hurt_ally_that_it_can_see)
{
    foe_set_wall(stage.world, 5, 3, true);
    const foe_id hidden = place_patient(tile(5, 1), 10, 1);
    const foe_id distant = place_patient(tile(20, 5), 10, 1);
    const foe_id hostile = place_patient(tile(1, 5), 10, 2);
    const foe_id scratched = place_patient(tile(7, 5), 80, 1);
    const foe_id wounded = place_patient(tile(9, 7), 40, 1);

    run(60);

    cr_assert_eq(health_of(wounded), 55);
    cr_assert_eq(health_of(scratched), 80);
    cr_assert_eq(health_of(hidden) + health_of(distant) + health_of(hostile), 30);
}

Test(shaman_in_yard, revives_one_ally_after_another_and_no_hostile)
{
    const foe_id first = place_patient(tile(8, 5), 0, 1);
    run(1);
    const foe_id second = place_patient(tile(8, 7), 0, 1);
    const foe_id hostile = place_patient(tile(8, 3), 0, 2);

    run(90);
    cr_assert_eq(health_of(second), 100);
    cr_assert(foe_is_dead(stage.world, first));
    run(1300);

    cr_assert(foe_is_alive(stage.world, first));
    cr_assert(foe_is_dead(stage.world, hostile));
    cr_assert_eq(heard(FOE_EVENT_REVIVED), 2);
}

Test(shaman_in_yard, a_stagger_spoils_a_revival)
{
    const foe_id corpse = place_patient(tile(8, 5), 0, 1);
    run(30);
    assert_in(healer, FOE_STATE_REVIVE);

    tell(healer, FOE_EVENT_STAGGERED);
    run(180);

    cr_assert(foe_is_dead(stage.world, corpse));
}

Test(shaman_in_yard, gives_up_on_a_corpse_that_is_cleared_away)
{
    const foe_id corpse = place_patient(tile(8, 5), 0, 1);
    run(30);
    assert_in(healer, FOE_STATE_REVIVE);

    foe_despawn(stage.world, corpse);
    run(60);

    assert_in(healer, FOE_STATE_PATROL);
    cr_assert_eq(stage.error_count, 0, "%s", stage.errors);
}

Test(shaman_in_yard, steps_out_of_the_way_of_a_shot_on_the_side_with_room)
{
    const foe_id player = place_player(tile(28, 5));
    for (int row = 0; row <= 10; row += 10) {
        teleport(healer, tile(5, row));
        shoot(player, tile(15, row), -600);

        run(120);

        cr_assert_eq(health_of(healer), 35);
        assert_near(foe_distance(position_of(healer), tile(5, row)), 56, 16);
    }
}

Test(shaman_in_yard, ignores_shots_that_would_not_hit_it)
{
    const foe_id player = place_player(tile(28, 5));
    shoot(player, tile(12, 6), -600);
    shoot(player, tile(6, 5), 600);
    shoot(place_patient(tile(12, 8), 100, 1), tile(12, 5), -600);

    run(60);

    cr_assert_eq(heard(FOE_EVENT_SHOT_INCOMING), 0);
}

Test(shaman_in_yard, senses_that_are_off_notice_nothing)
{
    foe_despawn(stage.world, healer);
    const foe_id wounded = place_patient(tile(5, 5), 50, 1);
    place_patient(tile(5, 6), 50, 1);
    place_patient(tile(5, 4), 0, 1);
    shoot(place_player(tile(28, 5)), tile(12, 5), -600);

    run(60);

    cr_assert_eq(health_of(wounded), 45);
    cr_assert_eq(heard(FOE_EVENT_SHOT_INCOMING) + heard(FOE_EVENT_ALLY_HURT) +
                     heard(FOE_EVENT_CORPSE_SEEN),
                 0);
}

Test(shaman_in_yard, sees_a_corpse_that_a_snapshot_brings_back)
{
    const foe_id corpse = place_patient(tile(8, 5), 0, 1);
    run(1);
    foe_snapshot *snapshot = foe_snapshot_create(stage.world);
    foe_despawn(stage.world, corpse);
    place_patient(tile(28, 5), 0, 1);
    run(120);

    cr_assert_eq(foe_world_restore(stage.world, snapshot), FOE_OK);
    run(120);

    cr_assert(foe_is_alive(stage.world, corpse));
    foe_snapshot_destroy(snapshot);
}

Test(shaman_in_yard, a_revival_that_comes_second_does_nothing)
{
    const foe_id corpse = place_patient(tile(28, 5), 0, 1);
    run(1);

    foe_send(stage.world, corpse, FOE_EVENT_REVIVED);
    tell(corpse, FOE_EVENT_REVIVED);

    cr_assert(foe_is_alive(stage.world, corpse));
    cr_assert_eq(heard(FOE_EVENT_REVIVED), 1);
}
