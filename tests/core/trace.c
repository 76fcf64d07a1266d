/* The trace says why. */
#include "support/stage.h"
#include "support/stock.h"

#include <foe/yaml.h>

STAGE_SUITE(trace);

static uint64_t latest(foe_trace_kind kind, foe_id subject)
{
    uint64_t number = 0;
    foe_trace_record record;
    for (uint64_t cursor = 0; foe_read_trace(stage.world, &cursor, &record);)
        number = record.kind == kind && record.subject == subject ? record.number : number;
    return number;
}

static const char *why(foe_trace_kind kind, foe_id subject)
{
    static char text[STAGE_LOG_SIZE];
    cr_assert_gt(foe_explain_trace(stage.world, latest(kind, subject), text, sizeof text), 0);
    return text;
}

Test(trace, leads_from_a_change_through_the_handlers_line_to_the_event)
{
    const foe_id thug = spawn_brain(&thug_brain);
    run(3);

    foe_post(stage.world, thug, (foe_event){FOE_EVENT_DAMAGED, .amount = 25});
    run(1);

    const char *reason = why(FOE_TRACE_ENTER, thug);
    assert_contains(reason, "tick 4: enter stunned\nbecause ");
    assert_contains(reason, "thug.c:22 asks for stunned: ok\n"
                            "because damaged 25 -> thug\n"
                            "which came from the game");
}

Test(trace, follows_a_timeout_back_to_what_began_the_state)
{
    const foe_id thug = spawn_brain(&thug_brain);
    run(1);
    foe_post(stage.world, thug, (foe_event){FOE_EVENT_DAMAGED, .amount = 25});

    run(120);

    assert_contains(why(FOE_TRACE_ENTER, thug), "because state_finished stunned -> thug\n"
                                                "because on tick 2, enter stunned\n");
    assert_contains(why(FOE_TRACE_ENTER, thug), "because damaged 25 -> thug\n");
}

static foe_id bystander;

static void pass_it_on(foe_enemy *self, const foe_event *event)
{
    if (event->type == FOE_EVENT_NOISE_HEARD && foe_id_of(self) != bystander)
        foe_post(stage.world, bystander, (foe_event){FOE_EVENT_DAMAGED, .amount = 30});
}

Test(trace, follows_a_cause_from_one_enemy_to_another)
{
    const foe_id caller = spawn_brain(&puppet_brain);
    bystander = spawn_brain(&thug_brain);
    const foe_id unconcerned = spawn_brain(&thug_brain);
    stage.script = pass_it_on;

    foe_send(stage.world, caller, FOE_EVENT_NOISE_HEARD);
    foe_post(stage.world, unconcerned, (foe_event){FOE_EVENT_DAMAGED, .amount = 30});
    run(1);

    assert_contains(why(FOE_TRACE_ENTER, bystander), "because damaged 30 -> thug\n"
                                                     "because puppet1 #0: noise_heard -> puppet\n");
    cr_assert_null(strstr(why(FOE_TRACE_ENTER, unconcerned), "noise_heard"));
}

static void startle(foe_world *world, void *context)
{
    (void)context;
    foe_post(world, bystander, (foe_event){FOE_EVENT_DAMAGED, .amount = 30});
}

Test(trace, names_the_system_that_began_it)
{
    static const foe_system trap = {.name = "trap", .run = startle};
    foe_add_system(stage.world, &trap, NULL);
    bystander = spawn_brain(&thug_brain);

    run(1);

    assert_contains(why(FOE_TRACE_ENTER, bystander), "\nwhich came from the trap system");
}

Test(trace, tells_of_a_refusal_and_of_an_event_that_nobody_listened_to)
{
    const foe_id thug = spawn_brain(&thug_brain);
    tell(thug, FOE_EVENT_STAGGERED);

    tell(thug, FOE_EVENT_ATTACK_READY);
    foe_change_state(enemy(thug), FOE_STATE_FLEE);
    tell(thug, FOE_EVENT_NOISE_HEARD);

    assert_contains(why(FOE_TRACE_REQUEST, thug), "asks for flee: refused: committed");
    assert_contains(why(FOE_TRACE_EVENT, thug), "noise_heard -> (no brain listens)");
}

Test(trace, gives_every_options_score_by_consideration)
{
    foe_load_archetypes(stage.world, &stock_sources);
    const foe_id boss = foe_spawn(stage.world, foe_find_archetype(stage.world, "boss"));
    const foe_id player = spawn_player(3);
    run(1);

    foe_post(stage.world, boss, (foe_event){FOE_EVENT_TARGET_ACQUIRED, .source = player});
    run(1);

    const foe_archetype_def *def = foe_archetype_def_of(stage.world, foe_archetype_of(enemy(boss)));
    const char *reason = why(FOE_TRACE_ENTER, boss);
    assert_contains(reason, "because it chooses ");
    for (const foe_option *option = def->options; option->name; option++) {
        char line[STAGE_LOG_SIZE] = "";
        log_text(line, "  %s scores ", option->name);
        assert_contains(reason, line);
    }
    assert_contains(reason, "\n    target_health 1 gives 0.700\n");
}

Test(trace, is_a_ring_that_forgets_its_oldest_and_says_so)
{
    foe_world_def def = stage_world_def();
    def.trace_capacity = 3;
    stage_close();
    stage_open_with(&def);
    const foe_id thug = spawn_brain(&thug_brain);

    for (int i = 0; i < 9; i++)
        foe_post(stage.world, thug, (foe_event){FOE_EVENT_DAMAGED, .amount = i < 8 ? 1 : 25});
    run(1);

    const uint64_t count = foe_trace_count(stage.world);
    uint64_t cursor = 0;
    foe_trace_record record;
    cr_assert(foe_read_trace(stage.world, &cursor, &record) && record.number == count - 2);
    cr_assert(foe_find_trace(stage.world, count) && !foe_find_trace(stage.world, count - 3));
    cr_assert_eq(foe_explain_trace(stage.world, 1, NULL, 0), -1);
    assert_contains(why(FOE_TRACE_ENTER, thug), "and so on, further back");
}

Test(trace, cuts_an_explanation_short_as_snprintf_does)
{
    const foe_id thug = spawn_brain(&thug_brain);
    run(1);
    char text[8];

    const int length =
        foe_explain_trace(stage.world, latest(FOE_TRACE_ENTER, thug), text, sizeof text);

    assert_text(text, "tick 0:");
    cr_assert_eq((size_t)length, strlen(why(FOE_TRACE_ENTER, thug)));
}
