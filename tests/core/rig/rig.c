#include "support/stage.h"

#include <foe/criterion.h>

TestSuite(rig, .timeout = TEST_TIMEOUT);

Test(rig, delivers_at_once_without_moving_the_clock)
{
    foe_rig *rig = foe_rig_create(&thug_brain);

    for (int i = 0; i < 200; i++) {
        foe_rig_send(rig, FOE_EVENT_TARGET_ACQUIRED);
        foe_assert_state(rig, FOE_STATE_CHASE);
        foe_rig_send(rig, FOE_EVENT_TARGET_LOST);
    }

    cr_assert_eq(foe_world_tick(foe_rig_world(rig)), 0);
    cr_assert_eq(foe_facts_of(foe_rig_enemy(rig))->target, foe_rig_target(rig));
    foe_rig_destroy(rig);
}

Test(rig, records_the_calls_that_controllers_receive)
{
    foe_rig *rig = foe_rig_create(&thug_brain);

    foe_rig_send(rig, FOE_EVENT_TARGET_ACQUIRED);
    foe_rig_set_distance(rig, 30);
    foe_assert_attack(rig, "strike");
    foe_rig_send(rig, FOE_EVENT_STAGGERED);

    foe_assert_calls(rig, "move.enter move.exit move.enter move.exit move.enter move.exit "
                          "attack.enter attack.windup attack.cancel attack.exit move.enter");
    foe_rig_destroy(rig);
}

Test(rig, tells_the_story_of_who_heard_what_and_what_came_of_it)
{
    foe_rig *rig = foe_rig_create(&thug_brain);

    foe_rig_step(rig, 3);
    foe_rig_send(rig, FOE_EVENT_STAGGERED);
    foe_rig_send(rig, FOE_EVENT_TARGET_ACQUIRED);

    assert_contains(foe_rig_story(rig), "tick    3  staggered -> base\n");
    assert_contains(foe_rig_story(rig), "tick    3  target_acquired -> thug\n");
    assert_contains(foe_rig_story(rig), "asks for chase: refused: committed\n");
    foe_rig_destroy(rig);
}

Test(rig, that_could_not_make_its_enemy_says_why)
{
    foe_rig *rig = foe_rig_create(NULL);
    foe_rig *named = foe_rig_create_named(NULL, "ogre");

    foe_rig_send(rig, FOE_EVENT_DIED);

    cr_assert_null(foe_rig_enemy(rig));
    assert_contains(foe_rig_story(rig), "brain is null");
    assert_contains(foe_rig_story(named), "no archetype named \"ogre\"");
    foe_rig_destroy(rig);
    foe_rig_destroy(named);
}
