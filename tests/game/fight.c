/* Scenes, and whole fights in them with the bot. */
#include "sim/bot.h"
#include "support/yard.h"

/* The listings of docs/files.md. */
extern const foe_file listed_files[];

static foe_document *document;
static fight *game;

static void tear_down(void)
{
    fight_destroy(game);
    foe_document_destroy(document);
    game = NULL;
    document = NULL;
    stage.world = NULL;
}

TestSuite(scenes, .fini = tear_down, .timeout = TEST_TIMEOUT);
TestSuite(fights, .fini = tear_down, .timeout = TEST_TIMEOUT);
TestSuite(rule_19, .fini = tear_down, .timeout = TEST_TIMEOUT);

static foe_report report_to_stage(void)
{
    stage.errors[0] = '\0';
    return (foe_report){.on_error = stage_world_def().on_error};
}

static void start(foe_document *opened, fight_def def)
{
    tear_down();
    def.scene = document = opened;
    def.on_error = stage_world_def().on_error;
    game = document ? fight_create(&def) : NULL;
    stage.world = game ? game->world : NULL;
}

static void start_text(const char *text)
{
    foe_report report = report_to_stage();
    start(foe_document_parse(&(foe_file){"yard.yaml", text, strlen(text)}, &report),
          (fight_def){0});
}

static void start_named(const char *name, fight_def def)
{
    foe_report report = report_to_stage();
    start(scene_open(name, &report), def);
    cr_assert(game, "%s", stage.errors);
}

static void assert_everyone_clear_of_walls(void)
{
    for (foe_id id = FOE_NO_ID; (id = foe_next_actor(game->world, id));)
        assert_clear_of_walls(id);
}

static void let_bot_play(int seconds)
{
    bot fighter = bot_create(foe_world_def_of(game->world)->seed);
    for (int tick = 0; tick < seconds * 60 && game->state->outcome == FIGHT_RUNNING; tick++) {
        game->input = bot_play(&fighter, game);
        run(1);
        assert_everyone_clear_of_walls();
    }
    cr_assert_eq(stage.error_count, 0, "%s", stage.errors);
}

static unsigned long tallied(const char *archetype, const char *name)
{
    const foe_archetype_id id = foe_find_archetype(game->world, archetype);
    const tally_row *row = id < game->tally.length ? &game->tally.rows[id] : NULL;
    for (size_t i = 0; row && i < row->length; i++)
        if (strcmp(row->counts[i].name, name) == 0)
            return row->counts[i].count;
    return 0;
}

Test(scenes, the_manuals_yard_puts_everyone_on_their_tiles)
{
    start_text(listed_files[1].text);

    cr_assert(game, "%s", stage.errors);
    cr_assert(game->scene.columns == 14 && game->scene.rows == 5 && foe_is_wall(game->world, 5, 2));
    cr_assert_eq(foe_distance(fight_player(game)->position, tile(1, 1)), 0);
    cr_assert_eq(foe_distance(position_of(foe_id_in_slot(game->world, 1)), tile(5, 1)), 0);
    cr_assert(tallied("grunt", "idle") == 1 && tallied("ranged", "idle") == 2);
}

Test(scenes, line_ends_blank_lines_and_letter_case_make_no_difference)
{
    start_text("name: a\nwalls: |\n  #...\n  ....\nplayer: [1, 0]\n"
               "spawns:\n  - {archetype: grunt, at: [3, 1]}\n");
    const uint64_t wanted = foe_world_hash(stage.world);

    start_text("\xEF\xBB\xBFNAME: b\r\nWalls: |\r\n\r\n  #...  \r\n\r\n  ....\t\r\n\r\n"
               "Spawns:\r\n- Archetype: GRUNT\r\n  At:\r\n  - 3\r\n  - \"1\"\r\nPlayer: [1.0, 0]");

    cr_assert(game && foe_world_hash(game->world) == wanted, "%s", stage.errors);
}

Test(scenes, a_bad_scene_gets_its_name_line_and_cause)
{
    static const struct {
        const char *text, *error;
    } cases[] = {
        {"  ###\n", "yard.yaml:6: walls: this row is 3 tiles wide; make it 4"},
        {"  #x.#\n", "yard.yaml:6: walls: column 1 is neither # (wall) nor . (floor)"},
        {"spawn: []\n", "yard.yaml:6: unknown key \"spawn\"; did you mean \"spawns\"?"},
        {"spawns:\n- {archetype: grunt, at: [0, 0]}", "yard.yaml:7: at: [0, 0] is inside a wall"},
        {"spawns:\n- {archetype: grunt, at: [4, 1]}",
         "yard.yaml:7: at: [4, 1] is outside the walls"},
        {"spawns:\n- {archetype: grunt, at: [1,5, 1]}", "yard.yaml:7: at: a place is two whole"},
        {"spawns:\n- {archetype: grunt}", "yard.yaml:7: \"at\" is missing"},
        {"spawns:\n- {archetype: grunts, at: [1, 1]}", "yard.yaml:7: unknown archetype \"grunts\""},
        {"spawns:\n- {archetype: grunt, at: [1, 1], count: 2e9}", "count: 2e9 is out of range"},
        {"spawns:\n- {archetype: grunt, at: [1, 1], route: [[0, 1]]}", "[0, 1] is inside a wall"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char text[STAGE_LOG_SIZE] = "name: yard\nplayer: [1, 1]\nwalls: |\n  ####\n  #...\n";
        log_text(text, "%s", cases[i].text);

        start_text(text);

        cr_assert_null(game, "%s", cases[i].text);
        assert_contains(stage.errors, cases[i].error);
    }
}

Test(scenes, walls_without_their_bar_are_told_to_add_it)
{
    static const char *const openings[] = {"", " >", " [\"##\"]"};
    for (size_t i = 0; i < sizeof openings / sizeof *openings; i++) {
        char text[STAGE_LOG_SIZE] = "";
        log_text(text, "name: a\nplayer: [1, 0]\nwalls:%s\n  #.\n  #.\n", openings[i]);

        start_text(text);

        assert_contains(stage.errors, "yard.yaml:3: walls: write \"walls: |\", with the bar");
    }
}

Test(fights, in_the_sandbox_the_bot_meets_all_three_and_comes_back_to_life)
{
    start_named("sandbox",
                (fight_def){.seed = 1, .extras = &(fight_extra){"boss", 2}, .extra_count = 1});

    let_bot_play(180);

    cr_assert(foe_world_tick(game->world) == 180 * 60 && game->state->deaths > 0);
    cr_assert(tallied("grunt", "swing") && tallied("ranged", "volley") && tallied("boss", "slam"));
    cr_assert(tallied("grunt", "dead") && tallied("ranged", "dead") &&
              tallied("boss_enraged", "dead"));
}

Test(fights, the_boss_uses_every_option_and_can_be_beaten_and_can_win)
{
    static const char *const used[] = {"chase",  "keep_away", "slam", "beam",
                                       "charge", "summon",    "dive"};
    unsigned long counts[sizeof used / sizeof *used] = {0};
    int outcomes[3] = {0};
    for (uint64_t seed = 1; seed <= 20; seed++) {
        start_named("boss", (fight_def){.seed = seed});
        let_bot_play(300);
        outcomes[game->state->outcome]++;
        for (size_t i = 0; i < sizeof used / sizeof *used; i++)
            counts[i] += tallied("boss", used[i]) + tallied("boss_enraged", used[i]);
    }

    cr_assert(outcomes[FIGHT_WON] > 0 && outcomes[FIGHT_LOST] > 0 && outcomes[FIGHT_RUNNING] == 0);
    for (size_t i = 0; i < sizeof used / sizeof *used; i++)
        cr_assert_gt(counts[i], 0, "%s", used[i]);
}

Test(fights, a_player_who_stands_still_loses)
{
    start_named("boss", (fight_def){.seed = 1});

    run(60 * 60);

    cr_assert_eq(game->state->outcome, FIGHT_LOST);
}

Test(fights, the_player_swings_shoots_and_cannot_be_hurt_in_a_dash)
{
    start_text("name: a\nwalls: |\n  ................\nplayer: [0, 0]\n"
               "spawns: [{archetype: boss, at: [2, 0], facing: 0}]\n");
    if (!game) {
        cr_assert_fail("%s", stage.errors);
        return;
    }
    const foe_id boss = foe_id_in_slot(game->world, 1);

    game->input = (player_input){.aim = tile(9, 0), .swing = true, .shoot = true};
    run(15);
    cr_assert_eq(foe_get_health(game->world, boss).current, 600 - 20 - 5);

    game->input = (player_input){.move = {1, 0}, .dash = true};
    run(5);
    cr_assert_eq(foe_hurt(game->world, game->state->player.id, (foe_hit){.amount = 1}),
                 FOE_REFUSED_BLOCKED);
}

static uint64_t hash_of_fight(uint64_t seed, uint32_t trace_capacity)
{
    const fight_extra extras[] = {{"boss_enraged", 1}, {"grunt", 6}, {"ranged", 4}};
    start_named("sandbox", (fight_def){.seed = seed,
                                       .trace_capacity = trace_capacity,
                                       .extras = extras,
                                       .extra_count = 3});
    let_bot_play(40);
    return foe_world_hash(game->world);
}

Test(rule_19, the_same_seed_and_inputs_give_the_same_fight_with_the_trace_on_or_off)
{
    const uint64_t wanted = hash_of_fight(7, 0);

    cr_assert_eq(hash_of_fight(7, 0), wanted);
    cr_assert_eq(hash_of_fight(7, 100), wanted);
    cr_assert_neq(hash_of_fight(8, 0), wanted);
}

/* With neither a listener nor the trace, core does not even queue what no brain would hear. */
static uint64_t hash_of_brawl(uint32_t trace_capacity)
{
    foe_world_def def = foe_default_world_def();
    def.trace_capacity = trace_capacity;
    foe_world *world = foe_world_create(&def);
    const foe_space_def space = foe_default_space_def();
    foe_add_stock_systems(world, &space);
    foe_load_archetypes(world, &stock_sources);
    for (int i = 0; i < 40; i++) {
        foe_spawn_def start_at = foe_default_spawn_def();
        start_at.position = foe_to_vec3(tile(i % 8, i / 8));
        start_at.team = (foe_team)(i % 3);
        foe_spawn_with(world, (foe_archetype_id)(1 + i % 4), &start_at);
    }
    for (int tick = 0; tick < 1200; tick++)
        foe_world_step(world);
    const uint64_t hash = foe_world_hash(world);
    foe_world_destroy(world);
    return hash;
}

Test(rule_19, leaving_out_the_events_that_nobody_hears_changes_nothing)
{
    cr_assert_eq(hash_of_brawl(0), hash_of_brawl(64));
}
