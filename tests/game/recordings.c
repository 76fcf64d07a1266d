/* Writing a recording, and reading it or a damaged one. */
#include "support/bout.h"

#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

BOUT_SUITE(recordings);

static const char HEADER[] =
    "{\"foe_recording\": 1, \"version\": \"0.1.0\", \"seed\": 1, \"spawn\": [], \"archetypes\": [],"
    " \"scene\": {\"file\": \"a.yaml\", \"text\": \"{name: a, walls: .., player: [0, 0]}\"}}";

static recording *read_back(const char *name)
{
    foe_report report = {.on_error = stage_world_def().on_error};
    stage.errors[0] = '\0';
    return recording_read(bout_path(name), &report);
}

static recording *read_text(const char *before, const char *after)
{
    char text[STAGE_LOG_SIZE];
    (void)snprintf(text, sizeof text, "%s%s\n%s", before, HEADER, after);
    bout_write("by-hand", text);
    return read_back("by-hand");
}

static uint64_t hash_at_end_of(const char *name)
{
    recording *recorded = read_back(name);
    cr_assert(recorded, "%s", stage.errors);
    match *played =
        match_replay(&(match_def){.fight.on_error = stage_world_def().on_error}, recorded);
    cr_assert(played, "%s", stage.errors);
    match_catch_up(played, UINT32_MAX);
    const uint64_t hash = foe_world_hash(played->game->world);
    match_destroy(played);
    return hash;
}

Test(recordings, hold_the_whole_fight_with_its_files_pokes_reloads_and_rewinds)
{
    char path[PATH_MAX];
    bout_write("wolf.yaml", "{name: wolf, extends: grunt}");
    (void)snprintf(path, sizeof path, "%s", bout_path("wolf.yaml"));
    bout_record("boss", (fight_def){.enemies = {(const char *[]){path}, .path_count = 1},
                                    .extras = &(fight_extra){"wolf", 2},
                                    .extra_count = 1,
                                    .seed = UINT64_MAX});
    bout_let_bot_play(2);
    match_poke(bout, poke_named((poke){POKE_TUNE, .number = 0.1f}, "wolf", "body.mass"));
    bout_let_bot_play(2);
    match_seek(bout, 150);
    bout_write("wolf.yaml", "{name: wolf, extends: ranged}");
    cr_assert(match_reload(bout));
    bout_hold((player_input){.move = {0.3f, -1}, .sneak = true}, 100);
    const uint64_t hash = foe_world_hash(game->world);

    bout_end();
    (void)unlink(path);

    cr_assert_eq(hash_at_end_of("fight.foe"), hash);
}

Test(recordings, that_are_cut_off_anywhere_play_up_to_near_there)
{
    bout_record("boss", (fight_def){0});
    uint32_t ticks[10];
    off_t sizes[10];
    for (int second = 0; second < 10; second++) {
        struct stat file;
        bout_let_bot_play(1);
        cr_assert_eq(stat(bout_path("fight.foe"), &file), 0);
        ticks[second] = match_tick(bout);
        sizes[second] = file.st_size;
    }
    bout_end();

    for (int second = 9; second >= 0; second--) {
        for (int more = 7; more >= 0; more--) {
            cr_assert_eq(truncate(bout_path("fight.foe"), sizes[second] + more), 0);
            recording *recorded = read_back("fight.foe");
            cr_assert(recorded && !recorded->is_whole, "%s", stage.errors);
            cr_assert_geq(recorded->journal.length + FIGHT_TICK_RATE, ticks[second]);
            recording_destroy(recorded);
        }
    }
}

Test(recordings, set_an_older_file_aside)
{
    bout_write("fight.foe", "older");
    bout_write("fight.foe.1", "oldest");

    bout_record("patrol", (fight_def){0});

    assert_text(bout_read("fight.foe.1"), "oldest");
    assert_text(bout_read("fight.foe.2"), "older");
}

Test(recordings, may_be_unpacked_and_saved_by_any_editor)
{
    recording *recorded = read_text("\xEF\xBB\xBF\r\n", "\r\n{\"tick\": 9, \"end\": true}");

    cr_assert(recorded && recorded->is_whole && recorded->journal.length == 9, "%s", stage.errors);
    recording_destroy(recorded);
}

Test(recordings, that_are_damaged_are_refused_with_the_line_and_the_cause)
{
    static const char *const cases[][2] = {
        {"{\"tick\": 1\n", "by-hand:2: the recording is damaged: '}' expected"},
        {"{\"tick\": 5}\n{\"tick\": 4}\n",
         "by-hand:3: the recording is damaged: its ticks are out"},
        {"{\"tick\": 5, \"rewind\": true}\n", "out of order"},
        {"{\"tick\": 99999999}\n", "longer than a day"},
        {"{\"tick\": 1, \"hash\": \"12\"}\n", "16 hexadecimal digits"},
        {"{\"tick\": 1, \"plugin\": \"evil.so\"}\n", "plugin"},
        {"{\"tick\": 1, \"decisions\": [[1]]}\n", "damaged"},
        {"{\"tick\": 1, \"input\": {\"move\": [1e30, 0], \"aim\": [0, 0], \"hold\": []}}\n",
         "beyond a thousand million"},
        {"{\"tick\": 1, \"input\": {\"move\": [0, 0], \"aim\": [0, 0], \"hold\": [\"fly\"]}}\n",
         "a move or a poke that there is not"},
        {"{\"tick\": 1, \"reload\": [{\"file\": \"a\", \"text\": {\"hex\": \"zz\"}}]}\n",
         "\"hex\" holds something else"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        cr_assert_null(read_text("", cases[i][0]), "%s", cases[i][0]);
        assert_contains(stage.errors, cases[i][1]);
    }
}

Test(recordings, that_are_missing_foreign_or_newer_are_refused)
{
    bout_write("notes", "milk, eggs\n");
    bout_write("newer", "{\"foe_recording\": 2}\n");

    cr_assert_null(read_back("missing"));
    assert_contains(stage.errors, "missing: cannot be read: No such file");
    cr_assert_null(read_back("notes"));
    assert_contains(stage.errors, "this is no recording");
    cr_assert_null(read_back("newer"));
    assert_contains(stage.errors, "is in format 2, and this foe reads up to format 1");
}

Test(recordings, that_unpack_to_a_vast_line_are_refused)
{
    static char spaces[1 << 20];
    memset(spaces, ' ', sizeof spaces);
    gzFile file = gzopen(bout_path("vast"), "wb1");
    for (int i = 0; i <= RECORDING_LONGEST_LINE >> 20; i++)
        gzwrite(file, spaces, sizeof spaces);
    gzclose(file);

    cr_assert_null(read_back("vast"));
    assert_contains(stage.errors, "longer than 32 MiB");
}
