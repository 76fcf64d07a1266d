#include "support/yard.h"

TestSuite(archetype_files, .init = stage_open, .fini = stage_close, .timeout = TEST_TIMEOUT);

/* The listings of docs/files.md. */
extern const foe_file listed_files[];

static foe_result load_file(foe_file file)
{
    stage.errors[0] = '\0';
    foe_library *library = open_stock_library(stage.world);
    foe_result result = foe_library_add_file(library, &file);
    if (result == FOE_OK)
        result = foe_library_load(library);
    foe_library_destroy(library);
    return result;
}

static foe_result load(const char *text)
{
    return load_file((foe_file){"bull.yaml", text, strlen(text)});
}

/* The hash of a short fight against the bull that a file describes. */
static uint64_t fight_bull(foe_file file)
{
    yard_open_room(30, 10);
    cr_assert_eq(load_file(file), FOE_OK, "%s", stage.errors);
    const foe_id player = place_player(tile(7, 5));
    place(foe_find_archetype(stage.world, "bull"), tile(2, 5));
    run(600);
    cr_assert_gt(damage_to(player), 0);
    return foe_world_hash(stage.world);
}

static uint64_t fight_text(const char *text)
{
    return fight_bull((foe_file){"bull.yaml", text, strlen(text)});
}

Test(archetype_files, the_manuals_bull_extends_the_grunt_and_swaps_its_swing_for_a_rush)
{
    yard_open_room(30, 10);
    cr_assert_eq(load_file(listed_files[0]), FOE_OK, "%s", stage.errors);
    const foe_id player = place_player(tile(7, 5));
    const foe_id bull = place(foe_find_archetype(stage.world, "bull"), tile(2, 5));

    cr_assert_eq(foe_get_health(stage.world, bull).max, 60);
    cr_assert_eq(foe_start_attack(enemy(bull), "swing"), FOE_ERROR_NOT_FOUND);
    run(10);
    cr_assert_eq(foe_controller_of(enemy(bull), FOE_ROLE_ATTACK), &foe_charge_controller);
    run(70);
    cr_assert_eq(damage_to(player), 20);

    tell(bull, FOE_EVENT_STAGGERED);
    run(89);
    assert_in(bull, FOE_STATE_STUNNED);
    run(1);
    cr_assert_neq(foe_state_of(enemy(bull)), FOE_STATE_STUNNED);
}

static const char plain_bull[] = "name: bull\nextends: grunt\nhealth: 60\n"
                                 "attacks:\n  spit:\n    controller: projectile\n    range: 150.5\n"
                                 "    lead: true\n";

Test(archetype_files, a_file_as_people_save_or_type_it_gives_the_same_enemy)
{
    static const char *const spellings[] = {
        ("\xEF\xBB\xBFname: bull\r\nextends: grunt\r\n\r\nhealth: 60  \r\nattacks:\r\n  spit:\r\n"
         "    controller: projectile\r\n    range: 150.5\r\n    lead: true"),
        ("---\n# a bull\nNAME: Bull\nExtends: GRUNT\nHealth: \"60\"\n"
         "ATTACKS: {Spit: {Controller: Projectile, Range: '1.505e2', Lead: Yes}}\n...\n"),
        ("{\"attacks\": {\"spit\": {\"lead\": true, \"range\": +150.50, \"controller\": "
         "\"projectile\"}}, \"health\": 60.0, \"extends\": \"grunt\", \"name\": \"bull\"}\n---\n"),
    };
    const uint64_t wanted = fight_text(plain_bull);
    for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++)
        cr_assert_eq(fight_text(spellings[i]), wanted, "spelling %zu", i);

    char wide[2 * sizeof plain_bull] = "\xFF\xFE";
    for (size_t i = 0; plain_bull[i]; i++)
        wide[2 + 2 * i] = plain_bull[i];
    cr_assert_eq(fight_bull((foe_file){"bull.yaml", wide, sizeof wide}), wanted);
    cr_assert_neq(fight_text("name: bull\nextends: grunt\nhealth: 60\n"), wanted);
}

Test(archetype_files, a_bad_file_gets_its_name_line_and_cause_and_loads_nothing)
{
    static const struct {
        const char *text, *error;
    } cases[] = {
        {"health: 1,5", "bull.yaml:3: health: \"1,5\" is not a number; write 1.5"},
        {"health: 1,500", "bull.yaml:3: health: \"1,500\" is not a number; use a point"},
        {"health: 12abc", "bull.yaml:3: health: \"12abc\" is not a number; write one from"},
        {"health: nan", "bull.yaml:3: health: \"nan\" is not a number"},
        {"health: 1e99", "bull.yaml:3: health: 1e99 is out of range"},
        {"health: -4", "bull.yaml:3: health: -4 is out of range; write a number from 0.001"},
        {"tokens: 1.5", "bull.yaml:3: tokens: 1.5 is out of range; write a whole number"},
        {"health:", "bull.yaml:3: health: has no value"},
        {"health: [1]", "bull.yaml:3: health: found a list; write one value"},
        {"helth: 5", "bull.yaml:3: unknown key \"helth\"; did you mean \"health\"?"},
        {"health: 5\nHEALTH: 6", "bull.yaml:4: \"HEALTH\" was given on line 3 already"},
        {"brain: gruntt", "bull.yaml:3: unknown brain \"gruntt\"; did you mean \"grunt\"?"},
        {"senses:\n\tsight_range: 5", "bull.yaml:4: a tab is used for indentation"},
        {"senses:\n  hearing:1.5\n  view_angle: 90", "a space follows each colon"},
        {"health:1.5\npoise: 3", "bull.yaml:3: could not find expected ':'"},
        {"senses: {hearing:1.5}", "bull.yaml:3: \"hearing:1.5\" reads as one word"},
        {"senses: {hearing: 0,5}", "bull.yaml:3: a comma splits the number before \"5\""},
        {"health:\xC2\xA0"
         "5\npoise: 1",
         "bull.yaml:3: this line has a no-break space"},
        {"\xC2\xA0poise: 1", "has a no-break space in it"},
        {"```", "bull.yaml:3: this is a Markdown fence"},
        {"attacks: {swnig: {damage: 30}}", "swnig: this new attack has no controller"},
        {"attacks: {jab: {controller: none, damage: 30}}", "unknown key \"damage\""},
        {"senses: 5", "bull.yaml:3: senses: found \"5\"; write a map"},
        {"states:\n  chas: {}", "bull.yaml:4: unknown state \"chas\"; did you mean \"chase\"?"},
        {"states:\n  chase:", "bull.yaml:4: chase: found nothing; write a map"},
        {"states: {chase: {controller: melee}}", "\"melee\" is for attack; name a controller for"},
        {"states: {attack: {duration: 2}}", "Attack lasts as long as its attack"},
        {"attacks:\n  swng: null", "bull.yaml:4: swng: null removes nothing"},
        {"attacks: {swing: {staggers: maybe}}", "\"maybe\" is not a flag; write true or false"},
        {"attacks: {swing: {min_range: 99}}", "swing: min_range 99 is beyond range 44"},
        {"attacks: {call: {controller: summon}}", "call: \"archetype\" is missing"},
        {"attacks: {call: {controller: summon, archetype: grunts}}",
         "unknown archetype \"grunts\""},
        {"options: {a: {attack: swig}}", "unknown attack \"swig\"; did you mean \"swing\"?"},
        {"options: {a: {considerations: {luck: {}}}}",
         "unknown input \"luck\"; use one of distance"},
        {"options: {a: {considerations: {health: {curve: wavy}}}}", "unknown curve \"wavy\""},
        {"options: {a: {considerations: {health: {to: 0}}}}", "from and to are both 0"},
        {"game: &a [*a]", "bull.yaml:3: &, * and ! have no meaning here"},
        {"---\nname: calf", "bull.yaml:4: a second document starts"},
        {"game: [[[[[[[[[[[[[[[[[[[[", "bull.yaml:3: lists and maps are nested more than 16 deep"},
        {"\n# caf\xE9\n", "bull.yaml:4: invalid trailing UTF-8 octet; save the file as UTF-8"},
        {"\"\\e[2J\": 1", "unknown key \"?[2J\""},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char text[STAGE_LOG_SIZE] = "name: bull\nextends: grunt\n";
        log_text(text, "%s\n", cases[i].text);

        cr_expect_eq(load(text), FOE_ERROR_INVALID, "%s", cases[i].text);

        cr_expect(strstr(stage.errors, cases[i].error), "wanted %s\n  but got %s", cases[i].error,
                  stage.errors);
        cr_assert_eq(foe_next_archetype(stage.world, FOE_NO_ARCHETYPE), FOE_NO_ARCHETYPE);
    }
}

Test(archetype_files, a_file_needs_a_new_name_and_a_brain_or_a_base_that_exists)
{
    static const struct {
        const char *text, *error;
    } cases[] = {
        {"# nothing yet\n", "bull.yaml:1: the file is empty"},
        {"- name: bull\n", "bull.yaml:1: the file is not a map"},
        {"extends: grunt\n", "bull.yaml:1: it has no name"},
        {"name: bull\n", "bull.yaml:1: it has no brain"},
        {"name: Grunt\n", "bull.yaml:1: name: \"Grunt\" is taken by grunt.yaml"},
        {"name: bull\nextends: grunty\n",
         "bull.yaml:2: unknown archetype \"grunty\"; did you mean"},
        {"name: bull\nextends: bull\n", "bull.yaml:2: extends: \"bull\" leads back to \"bull\""},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        cr_assert_eq(load(cases[i].text), FOE_ERROR_INVALID);
        assert_contains(stage.errors, cases[i].error);
    }
}

Test(archetype_files, all_of_a_files_errors_come_at_once)
{
    load("name: bull\nextends: grunt\nhealth: x\nsenses: {sigt_range: 1}\n"
         "attacks:\n  swing: {damage: -1}\n");

    cr_assert_eq(stage.error_count, 3, "%s", stage.errors);
}

Test(archetype_files, a_new_controller_or_brain_drops_the_inherited_settings_that_it_lacks)
{
    cr_assert_eq(load("name: bull\nextends: boss\nbrain: grunt\n"
                      "states: {keep_away: {controller: stand}}\n"
                      "attacks: {beam: null, summon: {controller: melee}}\n"),
                 FOE_OK, "%s", stage.errors);
}

static foe_result load_chain(int length, bool is_circle)
{
    foe_library *library = open_stock_library(stage.world);
    for (int i = length; i > 0; i--) {
        char text[STAGE_LOG_SIZE] = "";
        log_text(text, "name: link%d\n", i);
        if (i > 1 || is_circle)
            log_text(text, "extends: link%d\n", i > 1 ? i - 1 : length);
        else
            log_text(text, "extends: grunt\ngame: {loot: [gold]}\n");
        foe_library_add_file(library, &(foe_file){"link.yaml", text, strlen(text)});
    }
    const foe_result result = foe_library_load(library);
    const foe_node *game = foe_node_find(foe_library_find(library, "link9"), "game");
    if (game)
        log_text(stage.calls, "%s %s", foe_node_find(game, "shape")->text,
                 foe_node_find(game, "loot")->first->text);
    foe_library_destroy(library);
    return result;
}

Test(archetype_files, files_load_in_any_order_and_the_game_map_passes_through_merged)
{
    cr_assert_eq(load_chain(FOE_MAX_EXTENDS, false), FOE_OK, "%s", stage.errors);

    assert_text(stage.calls, "square gold");
}

Test(archetype_files, a_circle_or_too_long_a_chain_of_extends_is_one_error)
{
    cr_assert_eq(load_chain(3000, true), FOE_ERROR_INVALID);
    assert_contains(stage.errors, "in a circle");
    cr_assert_eq(load_chain(3000, false), FOE_ERROR_INVALID);
    assert_contains(stage.errors, "more than 32 files deep");

    cr_assert_eq(stage.error_count, 2, "%s", stage.errors);
}

Test(archetype_files, a_file_that_is_missing_a_folder_or_endless_is_refused_by_name)
{
    foe_library *library = foe_library_create(stage.world);

    cr_assert_eq(foe_library_add_path(library, "no/such.yaml"), FOE_ERROR_INVALID);
    cr_assert_eq(foe_library_add_path(library, "/"), FOE_ERROR_INVALID);
    cr_assert_eq(foe_library_add_path(library, "/dev/zero"), FOE_ERROR_INVALID);

    assert_text(stage.errors, "no/such.yaml: cannot be read: No such file or directory\n"
                              "/: cannot be read: Is a directory\n"
                              "/dev/zero: the file is larger than 8 MiB; is it the right one?\n");
    foe_library_destroy(library);
}
