/* Taking up changed files and rebuilt parts in a running world. `foe new` cannot take these names.
 */
#include "sim/watch.h"
#include "support/yard.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { PATH_SIZE = 64 };

static char folder[] = "/tmp/foe-reload-XXXXXX";
static const char *const paths[] = {folder};
static const roster_sources sources = {.paths = paths, .path_count = 1};
static roster loaded;
static foe_report report;

/* With no text, removes the file. */
static void save(const char *name, const char *text)
{
    char path[PATH_SIZE];
    (void)snprintf(path, sizeof path, "%s/%s", folder, name);
    if (!text) {
        (void)remove(path);
        return;
    }
    FILE *file = fopen(path, "w");
    cr_assert(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

static void set_up(void)
{
    stage_open();
    yard_open_room(30, 10);
    cr_assert(mkdtemp(folder));
    save("ox.yaml", "{name: ox-1, extends: grunt, health: 80, game: {color: '#010203'}}");
    report = (foe_report){.on_error = stage_world_def().on_error};
    cr_assert(roster_load(&loaded, stage.world, &sources, &report), "%s", stage.errors);
}

static void tear_down(void)
{
    save("ox.yaml", NULL);
    save("diver.yaml", NULL);
    save("yak.yaml", NULL);
    (void)rmdir(folder);
    roster_free(&loaded);
    stage_close();
}

TestSuite(reload, .init = set_up, .fini = tear_down, .timeout = TEST_TIMEOUT);

static bool reload(void)
{
    return roster_reload(&loaded, stage.world, &sources, &report);
}

static foe_archetype_id named(const char *name)
{
    return foe_find_archetype(stage.world, name);
}

static float health_of(const char *archetype)
{
    return foe_archetype_def_of(stage.world, named(archetype))->health;
}

Test(reload, an_enemy_keeps_its_place_its_health_and_its_target)
{
    const foe_id player = place_player(tile(20, 5));
    const foe_id ox = place(named("ox-1"), tile(2, 5));
    hunt(ox, player);
    foe_post(stage.world, ox, (foe_event){.type = FOE_EVENT_DAMAGED, .amount = 15});
    run(30);
    const foe_vec2 before = position_of(ox);

    save("ox.yaml", "{name: ox-1, extends: grunt, health: 200, states: {chase: {speed: 600}}}");
    cr_assert(reload(), "%s", stage.errors);

    const foe_health health = foe_get_health(stage.world, ox);
    cr_assert(health.current == 65 && health.max == 200);
    cr_assert_eq(foe_distance(before, position_of(ox)), 0);
    cr_assert_eq(foe_facts_of(foe_find(stage.world, ox))->target, player);
    run(60);
    cr_assert_gt(foe_distance(before, position_of(ox)), 300);
}

Test(reload, a_running_state_gets_its_new_duration_and_fails_if_the_brain_no_longer_has_it)
{
    save("ox.yaml", "{name: ox-1, extends: knight, states: {brace: {duration: 100}}}");
    save("yak.yaml", "{name: yak-1, extends: ox-1}");
    cr_assert(reload(), "%s", stage.errors);
    foe_enemy *ox = enemy(place(named("ox-1"), tile(2, 5)));
    foe_enemy *yak = enemy(place(named("yak-1"), tile(9, 5)));
    run(1);
    foe_change_state(ox, FOE_STATE_BRACE);
    foe_change_state(yak, FOE_STATE_BRACE);
    run(30);

    save("ox.yaml", "{name: ox-1, extends: knight, states: {brace: {duration: 1}}}");
    save("yak.yaml", "{name: yak-1, extends: grunt}");
    cr_assert(reload(), "%s", stage.errors);

    run(28);
    cr_assert(foe_state_of(ox) == FOE_STATE_BRACE && foe_state_of(yak) == FOE_STATE_PATROL);
    run(4);
    cr_assert_eq(foe_state_of(ox), FOE_STATE_PATROL);
}

Test(reload, one_broken_file_keeps_every_archetype_as_it_was)
{
    static const char *const broken[] = {"", "{name: yak-1, extends: gr",
                                         "{name: yak-1, extends: gr}",
                                         "{name: yak-1, extends: ox-1, game: {color: red}}"};
    save("ox.yaml", "{name: ox-1, extends: grunt, health: 200}");
    for (size_t i = 0; i < sizeof broken / sizeof *broken; i++) {
        stage.errors[0] = '\0';
        save("yak.yaml", broken[i]);

        cr_assert_not(reload(), "%s", broken[i]);

        assert_contains(stage.errors, "yak.yaml:");
        cr_assert(health_of("ox-1") == 80 && !named("yak-1"));
    }
}

Test(reload, a_new_file_is_added_and_a_deleted_ones_archetype_stays)
{
    save("ox.yaml", NULL);
    save("yak.yaml", "{name: yak-1, extends: grunt, game: {color: '#040506'}}");

    cr_assert(reload(), "%s", stage.errors);

    cr_assert_eq(loaded.liveries[named("ox-1")].color, 0x010203);
    cr_assert_eq(loaded.liveries[named("yak-1")].color, 0x040506);
}

Test(reload, the_source_of_a_compiled_in_file_takes_its_place_even_as_a_base)
{
    const foe_archetype_id diver = named("diver");
    save("ox.yaml", "{name: ox-1, extends: diver}");
    save("diver.yaml", "{name: diver, brain: grunt, health: 7}");

    cr_assert(reload(), "%s", stage.errors);

    cr_assert(named("diver") == diver && health_of("diver") == 7 && health_of("ox-1") == 7);
}

Test(reload, a_change_is_told_once_when_the_file_has_been_left_alone)
{
    watch files = watch_start(&sources);
    cr_assert_not(watch_look(&files));

    save("yak.yaml", "name:");
    cr_assert_not(watch_look(&files));
    save("yak.yaml", "name: yak-1");
    cr_assert_not(watch_look(&files));

    cr_assert(watch_look(&files));
    cr_assert_not(watch_look(&files));
}

/* Two builds of one plugin. */
static const foe_state lurks[2] = {{.name = "lurk"}, {.name = "lurk"}};
static const foe_event_type pokes[2] = {{"poke"}, {"poke"}};

static void bolt(foe_enemy *self, const foe_event *event)
{
    foe_change_state(self, event->type == &pokes[1] ? FOE_STATE_FLEE : FOE_STATE_IDLE);
}

static void wake(foe_enemy *self, const foe_event *event)
{
    (void)event;
    foe_change_state(self, FOE_STATE_PATROL);
}

static const foe_state *const states[2][2] = {{&lurks[0]}, {&lurks[1]}};
static const foe_subscription subscriptions[2][3] = {{{&pokes[0], bolt}},
                                                     {{&pokes[1], bolt}, {FOE_EVENT_TIMER, wake}}};
static const foe_brain builds[2] = {
    {.name = "lurker", .states = states[0], .subscriptions = subscriptions[0]},
    {.name = "lurker", .states = states[1], .subscriptions = subscriptions[1]},
};

static foe_result replace_with(const foe_brain *brain)
{
    return foe_replace_kit(stage.world, &(foe_kit){.brains = (const foe_brain *[]){brain, NULL}});
}

Test(reload, a_rebuilt_brain_takes_over_its_states_timers_and_waiting_events)
{
    save("yak.yaml", "{name: yak-1, brain: lurker}");
    char path[PATH_SIZE];
    (void)snprintf(path, sizeof path, "%s/yak.yaml", folder);
    cr_assert_eq(replace_with(&builds[0]), FOE_OK);
    cr_assert_eq(foe_load_archetypes(stage.world, &(foe_sources){.paths = {path}}), FOE_OK);
    const foe_id yak = place(named("yak-1"), tile(2, 5));
    run(1);
    foe_change_state(foe_find(stage.world, yak), &lurks[0]);
    foe_send(stage.world, yak, &pokes[0]);
    foe_start_timer(enemy(yak), 0, 1);

    cr_assert_eq(replace_with(&builds[1]), FOE_OK);
    foe_library *library = foe_library_create(stage.world);
    foe_library_add_path(library, path);
    cr_assert_eq(foe_library_load(library), FOE_ERROR_INVALID);
    cr_assert_eq(foe_library_reload(library), FOE_OK);
    foe_library_destroy(library);

    cr_assert_eq(foe_state_of(foe_find(stage.world, yak)), &lurks[1]);
    run(1);
    cr_assert_eq(foe_state_of(foe_find(stage.world, yak)), FOE_STATE_FLEE);
    run(60);
    cr_assert_eq(foe_state_of(enemy(yak)), FOE_STATE_PATROL);
}

Test(reload, a_stock_state_cannot_be_replaced)
{
    static const foe_state chase = {.name = "chase"};
    static const foe_state *const own[] = {&chase, NULL};
    static const foe_brain usurper = {.name = "usurper", .states = own};

    cr_assert_eq(replace_with(&usurper), FOE_ERROR_INVALID);

    cr_assert_eq(foe_find_part(stage.world, FOE_PART_STATE, "chase")->as.state, FOE_STATE_CHASE);
}
