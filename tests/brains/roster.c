/* The whole roster, in a game that is not the arena. */
#include "support/yard.h"

TestSuite(roster, .fini = stage_close, .timeout = TEST_TIMEOUT);

static const char *const names[] = {
    "grunt",          "ranged",        "boss",      "charger", "diver",  "guard",  "ghost",
    "ghost_ambusher", "ghost_flanker", "ghost_shy", "knight",  "bomber", "shaman", "doorman"};

Test(roster, each_attacks_a_decoy_in_metres_with_uneven_frames_after_a_change_of_level)
{
    foe_world_def def = stage_world_def();
    def.units_per_pixel = 1.0f / 32;
    stage_open_with(&def);
    foe_space_def space = foe_default_space_def();
    space.columns = 80;
    space.rows = 12;
    foe_add_stock_systems(stage.world, &space);
    cr_assert_eq(foe_load_archetypes(stage.world, &stock_sources), FOE_OK, "%s", stage.errors);

    uint64_t dice = 1;
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        cr_assert_eq(foe_world_clear(stage.world), FOE_OK);
        foe_actor_def actor = foe_default_actor_def();
        actor.health = 1000;
        actor.spawn.position = (foe_vec3){75.5f, 5.5f, 0};
        const foe_id player = foe_spawn_actor(stage.world, &actor);
        actor.spawn.position.x = 8.5f;
        const foe_id decoy = foe_spawn_actor(stage.world, &actor);
        foe_spawn_def spawn = foe_default_spawn_def();
        spawn.position = (foe_vec3){4.5f, 5.5f, 0};
        spawn.facing = (foe_vec3){1, 0, 0};
        spawn.user = i;
        const foe_id id =
            foe_spawn_with(stage.world, foe_find_archetype(stage.world, names[i]), &spawn);

        for (int frame = 0; frame < 500; frame++)
            foe_world_advance(stage.world, (float)(5 + roll(&dice, 40)) / 1000);

        cr_expect_lt(foe_get_health(stage.world, decoy).current, actor.health, "%s", names[i]);
        cr_expect_eq(foe_get_health(stage.world, player).current, actor.health, "%s", names[i]);
        cr_expect_eq(foe_get_user(stage.world, id), i, "%s", names[i]);
    }
    cr_assert_eq(stage.error_count, 0, "%s", stage.errors);
}
