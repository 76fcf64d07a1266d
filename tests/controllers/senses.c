#include "support/yard.h"

TestSuite(senses, .fini = stage_close, .timeout = TEST_TIMEOUT);

/* At tile 0, 5, facing east. It sees 240 and loses at 360, in a cone of 140 degrees. */
static foe_id place_watcher(const foe_value *values)
{
    foe_archetype_def def = def_for(&puppet_brain);
    def.systems[0] = (foe_system_def){&foe_senses_system, values};
    return place_new(&def, tile(0, 5));
}

static foe_vec2 offset(float degrees, float distance)
{
    return foe_along(tile(0, 5), foe_direction(degrees), distance);
}

static bool sees(foe_id id)
{
    return foe_facts_of(enemy(id))->target_visible;
}

Test(senses, sight_is_a_cone_with_a_range_and_a_small_circle_all_round)
{
    static const struct {
        float degrees, distance;
        bool is_seen;
    } cases[] = {{0, 239, true},   {0, 241, false},  {69, 100, true}, {-69, 100, true},
                 {71, 100, false}, {180, 49, false}, {180, 47, true}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        yard_open(NULL);
        const foe_id id = place_watcher(NULL);
        place_player(offset(cases[i].degrees, cases[i].distance));

        run(6);

        cr_assert_eq(sees(id), cases[i].is_seen, "case %zu", i);
    }
}

Test(senses, it_picks_the_nearest_hostile_that_no_wall_hides)
{
    yard_open_room(20, 11);
    foe_set_wall(stage.world, 1, 5, true);
    const foe_id id = place_watcher(NULL);
    place_new((foe_archetype_def[]){def_for(&foe_base_brain)}, tile(1, 3));
    place_player(tile(2, 5));
    place_player(tile(3, 0));
    const foe_id nearest_in_sight = place_player(tile(2, 8));

    run(6);

    cr_assert_eq(foe_facts_of(enemy(id))->target, nearest_in_sight);
}

Test(senses, a_target_is_kept_up_to_the_lose_range_and_then_for_the_delay)
{
    yard_open(NULL);
    const foe_id id = place_watcher(NULL);
    const foe_id player = place_player(offset(0, 200));
    run(6);

    teleport(player, offset(180, 359));
    run(600);
    cr_assert(sees(id));
    teleport(player, offset(180, 361));
    run(90);
    cr_assert(sees(id));
    run(12);

    cr_assert(!sees(id) && foe_facts_of(enemy(id))->has_lead);
    assert_near(foe_lead_of(enemy(id)).x, offset(180, 361).x, 0);
}

Test(senses, a_target_that_hovers_on_the_edge_of_sight_for_a_minute_is_acquired_once)
{
    yard_open(NULL);
    place_watcher(NULL);
    const foe_id player = place_player(offset(0, 250));

    for (int half_second = 0; half_second < 120; half_second++) {
        teleport(player, offset(0, half_second % 8 ? 250 : 230));
        run(30);
    }

    cr_assert(told(FOE_EVENT_TARGET_ACQUIRED) == 1 && told(FOE_EVENT_TARGET_LOST) == 0);
}

Test(senses, a_wall_puts_a_target_out_of_range_at_once_though_it_is_not_yet_lost)
{
    yard_open_room(20, 11);
    foe_archetype_def def = def_for(&puppet_brain);
    def.attacks[0].range = 200;
    const foe_id id = place_new(&def, tile(0, 5));
    place_player(tile(4, 5));
    run(6);
    cr_assert(foe_facts_of(enemy(id))->attack_ready &&
              foe_facts_of(enemy(id))->target_distance == 128);

    foe_set_wall(stage.world, 2, 5, true);
    run(6);

    cr_assert(sees(id) && !foe_facts_of(enemy(id))->attack_ready);
    cr_assert(told(FOE_EVENT_LINE_BLOCKED) == 1 && told(FOE_EVENT_TARGET_OUT_OF_RANGE) == 1);
}

Test(senses, it_turns_on_a_much_nearer_hostile_unless_its_target_is_pinned)
{
    for (int is_pinned = 0; is_pinned < 2; is_pinned++) {
        yard_open(NULL);
        const foe_id id = place_watcher(NULL);
        const foe_id first = place_player(offset(0, 200));
        run(6);
        foe_pin_target(enemy(id), is_pinned ? first : FOE_NO_ID);

        const foe_id second = place_player(offset(30, 150));
        run(12);
        cr_assert_eq(foe_facts_of(enemy(id))->target, first);
        teleport(second, offset(30, 100));
        run(12);

        cr_assert_eq(foe_facts_of(enemy(id))->target, is_pinned ? first : second);
    }
}

Test(senses, suspicion_grows_before_the_target_is_acquired_and_fades_without_it)
{
    yard_open(NULL);
    const foe_id id = place_watcher(VALUES(SET("notice_time", 1)));
    const foe_id player = place_player(offset(0, 100));

    run(30);
    assert_near(foe_facts_of(enemy(id))->awareness, 0.5, 0.01);
    teleport(player, offset(0, 900));
    run(36);
    cr_assert(foe_facts_of(enemy(id))->awareness == 0 && told(FOE_EVENT_SUSPICIOUS) == 1);

    teleport(player, offset(0, 100));
    run(66);
    cr_assert(sees(id) && told(FOE_EVENT_SUSPICIOUS) == 2);
}

Test(senses, a_noise_reaches_as_far_as_its_radius_times_the_hearing)
{
    yard_open(NULL);
    const foe_id deaf = place_watcher(VALUES(SET("hearing", 0)));
    const foe_id plain = place_watcher(NULL);
    const foe_id keen = place_watcher(VALUES(SET("hearing", 2)));
    run(30);

    foe_make_noise(stage.world, FOE_NO_ID, offset(0, 150), 100);
    foe_make_noise(stage.world, FOE_NO_ID, offset(0, 50), 100);
    run(1);

    cr_assert_eq(count_of(&stage.told, FOE_EVENT_NOISE_HEARD, deaf), 0);
    cr_assert_eq(count_of(&stage.told, FOE_EVENT_NOISE_HEARD, plain), 1);
    cr_assert_eq(count_of(&stage.told, FOE_EVENT_NOISE_HEARD, keen), 2);
    cr_assert_eq(foe_lead_of(enemy(plain)).x, offset(0, 50).x);
}

Test(senses, allies_are_counted_and_called_within_a_radius)
{
    yard_open(NULL);
    const foe_id id = place_watcher(VALUES(SET("ally_range", 100)));
    for (int i = 1; i <= 4; i++)
        place(foe_archetype_of(enemy(id)), offset(90, 40 * (float)i));
    place_player(offset(-90, 60));
    run(6);

    foe_tell_allies(enemy(id), 130, (foe_event){.type = FOE_EVENT_ALLY_CALLED});
    run(1);

    cr_assert(foe_facts_of(enemy(id))->allies_near == 2 && told(FOE_EVENT_ALLY_CALLED) == 3);
}

Test(senses, looking_is_spread_evenly_over_ticks)
{
    yard_open(NULL);
    const foe_archetype_id archetype = foe_archetype_of(enemy(place_watcher(NULL)));
    for (int i = 1; i < 60; i++)
        place(archetype, foe_add(tile(0, 5), foe_xy(0, (float)i)));
    place_player(offset(0, 200));

    for (int tick = 1; tick <= 6; tick++) {
        run(1);
        cr_assert_eq(told(FOE_EVENT_TARGET_ACQUIRED), 10 * tick);
    }
}

Test(senses, a_hidden_actor_is_neither_acquired_nor_kept)
{
    yard_open(NULL);
    const foe_id id = place_watcher(VALUES(SET("give_up_delay", 0.5f)));
    const foe_id player = place_player(offset(0, 30));
    cr_assert_eq(foe_set_hidden(stage.world, player, true), FOE_OK);
    run(30);
    cr_assert_not(sees(id));

    foe_set_hidden(stage.world, player, false);
    run(6);
    cr_assert(sees(id));

    foe_set_hidden(stage.world, player, true);
    run(42);
    cr_assert_not(sees(id));
}
