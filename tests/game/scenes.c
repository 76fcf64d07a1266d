/* Reading scene files, and writing them. */
#include "sim/scene_save.h"
#include "sim/tiles.h"
#include "support/bout.h"

#include <errno.h>

/* The listings of docs/files.md. */
extern const foe_file listed_files[];

BOUT_SUITE(scenes);

Test(scenes, the_manuals_yard_puts_everyone_on_their_tiles)
{
    bout_try(listed_files[1].text);

    cr_assert(game, "%s", stage.errors);
    cr_assert(game->scene.columns == 14 && game->scene.rows == 5 && foe_is_wall(game->world, 5, 2));
    cr_assert_eq(foe_distance(fight_player(game)->position, tile(1, 1)), 0);
    cr_assert_eq(foe_distance(position_of(foe_id_in_slot(game->world, 1)), tile(5, 1)), 0);
    cr_assert(tallied("grunt", "idle") == 1 && tallied("ranged", "idle") == 2);
}

Test(scenes, line_ends_blank_lines_and_letter_case_make_no_difference)
{
    bout_try("name: a\nwalls: |\n  #...\n  ....\nplayer: [1, 0]\n"
             "spawns:\n  - {archetype: grunt, at: [3, 1]}\n");
    const uint64_t wanted = foe_world_hash(stage.world);

    bout_try("\xEF\xBB\xBFNAME: b\r\nWalls: |\r\n\r\n  #...  \r\n\r\n  ....\t\r\n\r\n"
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
        {"lives: 0\n", "yard.yaml:6: lives: 0 is out of range"},
        {"show: [cone]\n", "yard.yaml:6: unknown overlay \"cone\"; did you mean \"cones\"?"},
        {"color: #ff0000\n", "yard.yaml:6: color:"},
        {"levels: [{wave: 1}]\n", "yard.yaml:6: unknown key \"wave\""},
        {"levels: [{}]\nspawns: []", "yard.yaml:7: spawns: this scene has levels; move these"},
        {"levels: [{}, {}]\nendless: true", "an endless scene never leaves its first"},
        {"levels: [{player: [0, 0]}]", "yard.yaml:6: player: [0, 0] is inside a wall"},
        {"sliders: [{archetype: grunt, setting: helth}]", "grunt has no number called \"helth\""},
        {"sliders: [{archetype: grunt, setting: health}]", "keep \"from\" and \"to\" within 0.001"},
        {"sliders: [{archetype: grunt, setting: poise, to: 0}]", "must be less than"},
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

        bout_try(text);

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

        bout_try(text);

        assert_contains(stage.errors, "yard.yaml:3: walls: write \"walls: |\", with the bar");
    }
}

Test(scenes, the_manuals_gauntlet_has_two_levels_on_one_map)
{
    bout_open(listed_files[2].text);

    cr_assert(game->scene.level_count == 2 && game->scene.levels[0].last_wave == 2);
    cr_assert_eq(game->scene.levels[1].map.tiles, game->scene.levels[0].map.tiles);
}

Test(scenes, every_built_in_one_opens_and_says_what_to_try)
{
    static const char *const names[] = {"arcade",  "sandbox", "patrol", "flicker",
                                        "stealth", "maze",    "boss",   "horde"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        bout_open_named(names[i], (fight_def){0});

        for (size_t each = 0; each < game->scene.level_count; each++)
            cr_assert_gt(strlen(game->scene.levels[each].hint), 20, "%s", names[i]);
    }
    cr_assert_eq(game->scene.enemy_count, 10000);
}

Test(scenes, a_saved_one_opens_as_it_stood)
{
    bout_open("name: a\nhint: 'It says: \"# null\"'\nlives: 4\nshow: [cones]\nplayer: [0, 0]\n"
              "walls: |\n  ....+.\n  ......\n"
              "sliders: [{label: '[x]', archetype: grunt, setting: poise, to: 9}]\n"
              "spawns: [{archetype: guard, at: [5, 1], route: [[5, 1], [3, 1]]},\n"
              "         {archetype: grunt, at: [1, 1]},\n"
              "         {archetype: knight, at: [3, 0], wave: 1, count: 2}]\n");
    match_poke(bout, (poke){POKE_KILL, .subject = bout_actor(2)});
    match_poke(bout, (poke){POKE_WALL, .place = tile(2, 0), .number = 1});
    match_poke(bout, poke_named((poke){POKE_SPAWN, .place = tile(2, 0), .number = 3}, "diver", ""));
    match_poke(bout, (poke){POKE_MOVE, .subject = bout_actor(0), .place = tile(0, 1)});

    cr_assert_eq(scene_save(game, "null", bout_path("saved.yaml"), false), 0);
    bout_open_named(bout_path("saved.yaml"), (fight_def){0});

    const level *saved = fight_level(game);
    assert_text(game->scene.name, "null");
    assert_text(saved->hint, "It says: \"# null\"");
    assert_text(game->scene.sliders[0].label, "[x]");
    cr_assert(game->scene.lives == 4 && game->scene.overlays == 1U << OVERLAY_CONES);
    cr_assert(tiles_at(game, 2, 0) == TILE_WALL && tiles_at(game, 4, 0) == TILE_HEALTH);
    cr_assert_eq(foe_distance(saved->player, tile(0, 1)), 0);
    cr_assert(saved->spawn_count == 3 && saved->spawns[0].route_length == 2);
    cr_assert(tallied("diver", "idle") == 1 && saved->spawns[1].team == 3);
    cr_assert(saved->spawns[2].wave == 1 && saved->spawns[2].count == 2);
}

Test(scenes, saving_replaces_a_file_only_when_told_to)
{
    bout_open_named("boss", (fight_def){0});
    cr_assert_eq(scene_save(game, "first", bout_path("saved.yaml"), false), 0);

    cr_assert_eq(scene_save(game, "second", bout_path("saved.yaml"), false), EEXIST);
    bout_open_named(bout_path("saved.yaml"), (fight_def){0});
    assert_text(game->scene.name, "first");

    cr_assert_eq(scene_save(game, "third", bout_path("saved.yaml"), true), 0);
    bout_open_named(bout_path("saved.yaml"), (fight_def){0});
    assert_text(game->scene.name, "third");
    cr_assert_eq(scene_save(game, "lost", bout_path("no/such.yaml"), true), ENOENT);
}
