/* The contract's rule 16, and the curves and inputs behind it. */
#include "support/stage.h"

#include <float.h>

STAGE_SUITE(rule_16);
STAGE_SUITE(curves);
STAGE_SUITE(inputs);

/* What the test wants options "a", "b" and "c" to read. */
static float dials[3];

static float read_dial(const foe_enemy *self, const foe_option *option)
{
    (void)self;
    return dials[option->name[0] - 'a'];
}

static const foe_input dial = {.name = "dial", .read = read_dial};

static foe_option option_of(const char *name, const foe_input *input, int considerations)
{
    foe_option option = {.name = name, .weight = 1};
    for (int i = 0; i < considerations; i++)
        option.considerations[i] = (foe_consideration){input, foe_default_curve(FOE_CURVE_LINEAR)};
    return option;
}

static foe_id spawn_chooser(void)
{
    foe_archetype_def def = def_for(&puppet_brain);
    def.options[0] = option_of("a", &dial, 1);
    def.options[1] = option_of("b", &dial, 1);
    def.options[2] = option_of("c", &dial, 1);
    return spawn(&def);
}

static const char *choose(foe_id id, float a, float b, float c)
{
    dials[0] = a;
    dials[1] = b;
    dials[2] = c;
    const foe_option *option = foe_choose(enemy(id));
    return option ? option->name : "none";
}

Test(rule_16, four_considerations_of_0_8_give_0_716_times_the_weight)
{
    foe_archetype_def def = def_for(&puppet_brain);
    def.options[0] = option_of("a", &dial, 4);
    def.options[1] = option_of("b", &dial, 4);
    def.options[1].weight = 2;
    const foe_id id = spawn(&def);

    dials[0] = dials[1] = 0.8f;

    assert_near(foe_scoring_of(enemy(id), "a").score, 0.716, 0.0005);
    assert_near(foe_scoring_of(enemy(id), "b").score, 2 * 0.716, 0.001);
}

Test(rule_16, considerations_are_clamped)
{
    const foe_id id = spawn_chooser();

    choose(id, 7, -7, 0);

    cr_assert(foe_scoring_of(enemy(id), "a").score == 1 &&
              foe_scoring_of(enemy(id), "b").score == 0);
}

Test(rule_16, a_zero_or_non_finite_score_never_wins)
{
    const foe_id id = spawn_chooser();

    assert_text(choose(id, 0, NAN, INFINITY), "none");
    assert_text(choose(id, 0.001f, NAN, INFINITY), "a");
    assert_text(choose(id, 0, 0, 0), "none");
    cr_assert_null(foe_choose(enemy(spawn_brain(&puppet_brain))));
}

Test(rule_16, ties_go_to_the_current_choice_then_to_the_first_declared)
{
    foe_archetype_def def = def_for(&puppet_brain);
    def.choice_margin = def.choice_stay = 0;
    def.options[0] = option_of("a", &dial, 1);
    def.options[1] = option_of("b", &dial, 1);
    def.options[2] = option_of("c", &dial, 1);
    const foe_id id = spawn(&def);

    assert_text(choose(id, 0, 0.5f, 0.5f), "b");
    assert_text(choose(id, 0.5f, 0.5f, 0.5f), "b");
}

Test(rule_16, scores_that_trade_places_within_the_margin_cause_no_switch_but_0_8_wins)
{
    const foe_id id = spawn_chooser();

    for (int i = 0; i < 20; i++) {
        const char *choice = choose(id, i % 2 ? 0.50f : 0.55f, i % 2 ? 0.55f : 0.50f, 0);
        assert_text(choice, "a");
        run(30);
    }

    assert_text(choose(id, 0.55f, 0.8f, 0), "b");
    cr_assert_eq(told(FOE_EVENT_CHOICE_UNLOCKED), 0);
}

Test(rule_16, the_end_of_a_stay_that_held_off_a_rival_raises_an_event)
{
    const foe_id id = spawn_chooser();
    choose(id, 0.3f, 0, 0);
    run(5);

    assert_text(choose(id, 0.3f, 0.9f, 0), "a");
    run(10);

    cr_assert_eq(heard_at(FOE_EVENT_CHOICE_UNLOCKED), 15);
    assert_text(choose(id, 0.3f, 0.9f, 0), "b");
    assert_text(TRACED(FOE_TRACE_CHOICE),
                "it chooses a, scoring 0.300; it chooses b, scoring 0.900");
}

Test(rule_16, a_choice_that_scores_zero_loses_at_once)
{
    const foe_id id = spawn_chooser();
    choose(id, 0.9f, 0, 0);

    assert_text(choose(id, 0, 0.01f, 0), "b");
}

Test(curves, each_shape_agrees_with_its_formula)
{
    for (int step = 0; step <= 100; step++) {
        const float x = (float)step / 100;
        const double offset = (double)x - 0.5;
        const double wanted[] = {
            [FOE_CURVE_LINEAR] = (double)x,
            [FOE_CURVE_POLYNOMIAL] = pow((double)x, 2.5),
            [FOE_CURVE_LOGISTIC] = 1 / (1 + exp(-10 * offset)),
            [FOE_CURVE_BELL] = exp(-offset * offset / (2 * 0.2 * 0.2)),
            [FOE_CURVE_STEP] = step >= 50,
        };
        for (foe_curve_shape shape = 0; foe_curve_name(shape); shape++) {
            foe_curve curve = foe_default_curve(shape);
            curve.exponent = 2.5f;
            assert_near(foe_evaluate_curve(&curve, x), wanted[shape], 1e-6);
        }
    }
}

Test(curves, from_and_to_place_the_input_and_low_and_high_the_score)
{
    foe_curve curve = foe_default_curve(FOE_CURVE_LINEAR);
    curve.from = 300;
    curve.to = 100;
    curve.low = 0.2f;
    curve.high = 0.6f;

    assert_near(foe_evaluate_curve(&curve, FLT_MAX), 0.2, 1e-6);
    assert_near(foe_evaluate_curve(&curve, 150), 0.5, 1e-6);
    assert_near(foe_evaluate_curve(&curve, 0), 0.6, 1e-6);
}

Test(inputs, the_stock_inputs_read_the_enemys_facts)
{
    const foe_id id = spawn_brain(&puppet_brain);
    const foe_id player = spawn_player(1);
    foe_spawn_def minion = foe_default_spawn_def();
    minion.owner = id;
    foe_spawn_with(stage.world, foe_archetype_of(enemy(id)), &minion);
    show(id, player);
    run(1);

    foe_report_sighting(stage.world, id, (foe_sighting){.distance = 123, .blocked = true});
    foe_report_allies(stage.world, id, 4);
    foe_hurt(stage.world, id, (foe_hit){.amount = 25});
    foe_hurt(stage.world, player, (foe_hit){.amount = 50});

    cr_assert_eq(FOE_INPUT_DISTANCE->read(enemy(id), NULL), 123);
    cr_assert_eq(FOE_INPUT_HEALTH->read(enemy(id), NULL), 0.75f);
    cr_assert_eq(FOE_INPUT_TARGET_HEALTH->read(enemy(id), NULL), 0.5f);
    cr_assert_eq(FOE_INPUT_ALLIES_NEAR->read(enemy(id), NULL), 4);
    cr_assert_eq(FOE_INPUT_MINIONS->read(enemy(id), NULL), 1);
    cr_assert_eq(FOE_INPUT_LINE_OF_SIGHT->read(enemy(id), NULL), 0);
}

Test(inputs, an_attacks_option_waits_for_readiness_and_counts_time_from_the_attacks_end)
{
    foe_archetype_def def = def_for(&puppet_brain);
    def.options[0] = option_of("hit", FOE_INPUT_TIME_SINCE_USE, 1);
    def.options[0].attack = "strike";
    def.options[0].considerations[0].curve.to = 10;
    const foe_id id = spawn(&def);
    cr_assert_eq(foe_scoring_of(enemy(id), "hit").score, 0, "it is not ready");
    show(id, FOE_NO_ID);
    run(1);
    cr_assert_eq(foe_scoring_of(enemy(id), "hit").score, 1, "it has never been used");

    foe_change_state(enemy(id), FOE_STATE_ATTACK);
    run(54 + 180);

    assert_near(foe_scoring_of(enemy(id), "hit").score, 0.3, 1e-6);
}

Test(inputs, another_options_time_counts_from_when_it_was_given_up)
{
    foe_archetype_def def = def_for(&puppet_brain);
    def.options[0] = option_of("a", &dial, 1);
    def.options[1] = option_of("rest", FOE_INPUT_TIME_SINCE_USE, 1);
    def.options[1].weight = 0.5f;
    const foe_id id = spawn(&def);
    assert_text(choose(id, 0, 0, 0), "rest");
    run(60);

    assert_text(choose(id, 1, 0, 0), "a");
    run(30);

    assert_near(foe_scoring_of(enemy(id), "rest").score, 0.5 * 0.5, 1e-6);
}
