/* The stock knight's shield, and the arena's player against it. */
#include "sim/player.h"
#include "support/yard.h"

static foe_id knight;

/* It faces east. */
static void set_up(void)
{
    yard_open_room(20, 11);
    cr_assert_eq(foe_load_archetypes(stage.world, &stock_sources), FOE_OK, "%s", stage.errors);
    const foe_archetype_id archetype = foe_find_archetype(stage.world, "knight");
    foe_tune_archetype(stage.world, archetype, (foe_value)SET("feint_chance", 0));
    knight = place(archetype, tile(5, 5));
}

static foe_result hit_from(float degrees)
{
    const foe_vec2 travel = foe_scale(foe_direction(degrees), -3);
    return foe_hurt(stage.world, knight, (foe_hit){.amount = 1, .direction = foe_to_vec3(travel)});
}

/* Returns the damage that the player takes from one slash, swinging that many ticks into it. */
static float duel(int swing_tick)
{
    player hero = {0};
    cr_assert(player_spawn(&hero, stage.world, foe_add(tile(5, 5), foe_xy(40, 0)), 100));
    hunt(knight, hero.id);
    cr_assert_eq(foe_start_attack(enemy(knight), "slash"), FOE_OK);
    for (int tick = 0; tick < 40; tick++) {
        player_act(
            &hero, stage.world,
            &(player_input){.aim = position_of(knight), .wants[PLAYER_SWING] = tick == swing_tick});
        run(1);
    }
    const foe_health health = foe_get_health(stage.world, hero.id);
    return health.max - health.current;
}

TestSuite(shield, .init = set_up, .fini = stage_close, .timeout = TEST_TIMEOUT);

Test(shield, blocks_only_what_comes_from_the_front)
{
    cr_assert_eq(hit_from(0), FOE_REFUSED_BLOCKED);
    cr_assert_eq(hit_from(65), FOE_REFUSED_BLOCKED);
    cr_assert_eq(hit_from(-65), FOE_REFUSED_BLOCKED);
    cr_assert_eq(hit_from(75), FOE_OK);
    cr_assert_eq(hit_from(180), FOE_OK);
    cr_assert_eq(foe_hurt(stage.world, knight, (foe_hit){.amount = 1}), FOE_OK);
}

Test(shield, is_up_for_a_wind_up_and_down_for_the_recovery)
{
    foe_start_attack(enemy(knight), "thrust");
    cr_assert_eq(hit_from(0), FOE_REFUSED_BLOCKED);

    run(45);

    cr_assert_eq(hit_from(0), FOE_OK);
}

Test(shield, a_swing_just_before_the_blow_parries_it_and_leaves_the_knight_open)
{
    cr_assert_eq(duel(22), 0);

    assert_in(knight, FOE_STATE_STUNNED);
    cr_assert_eq(hit_from(0), FOE_OK);
}

Test(shield, a_swing_too_soon_is_blocked_and_parries_nothing)
{
    cr_assert_eq(duel(5), 8);

    assert_in(knight, FOE_STATE_ATTACK);
    cr_assert_eq(foe_health_share_of(enemy(knight)), 1);
}
