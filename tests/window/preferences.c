/* Options, high scores and sound. */
#include "desk.h"

#include <stdlib.h>
#include <unistd.h>

DESK_SUITE(preferences);
DESK_SUITE(sound);

Test(preferences, options_take_effect_and_are_there_next_time)
{
    desk_open(NULL);
    desk_choose(3);
    desk_tap(SDL_SCANCODE_DOWN);
    desk_tap(SDL_SCANCODE_LEFT);
    desk_choose(1);
    desk_tap(SDL_SCANCODE_F11);
    cr_assert_str_eq(desk_read("options.yaml"),
                     "version: 1\nvolume: 0.6\nmute: false\nshake: false\nfull_screen: true\n");

    desk_open("boss");

    cr_assert(arena->view->is_steady && Mix_Volume(-1, -1) == (int)(0.6f * MIX_MAX_VOLUME));
    cr_assert(SDL_GetWindowFlags(arena->window) & SDL_WINDOW_FULLSCREEN);
    desk_tap(SDL_SCANCODE_M);
    cr_assert_eq(Mix_Volume(-1, -1), 0);
    cr_assert_str_eq(complaints, "");
}

Test(preferences, files_of_version_1_open_however_they_were_saved)
{
    desk_write("options.yaml", "\xEF\xBB\xBFVersion: 1\r\n\r\nMute: Yes\r\n");
    desk_write("scores.yaml",
               "version: 1\nscores:\n- {scene: maze, score: 5, date: \"2027-01-02\"}\n"
               "- {scene: arcade, score: 9999999, level: 5}\n");

    desk_open(NULL);

    const preferences *kept = &arena->preferences;
    cr_assert(kept->options.mute && kept->options.shake && kept->score_count == 2);
    cr_assert(kept->scores[0].score == 9999999 && kept->scores[0].level == 5);
    cr_assert_str_eq(kept->scores[1].date, "2027-01-02");
    cr_assert_str_eq(complaints, "");
}

Test(preferences, each_scene_keeps_its_ten_best_and_another_programs_too)
{
    desk_open(NULL);
    desk_write("scores.yaml", "version: 1\nscores: [{scene: maze, score: 1}]\n");
    for (int score = 10; score <= 100; score += 10)
        cr_assert_eq(preferences_add_score(&arena->preferences, "arcade", score, 1), 1);

    cr_assert_eq(preferences_add_score(&arena->preferences, "arcade", 10, 1), 0);
    cr_assert_eq(preferences_add_score(&arena->preferences, "arcade", 55, 1), 6);

    desk_open(NULL);
    const preferences *kept = &arena->preferences;
    cr_assert(kept->score_count == 11 && kept->scores[9].score == 20);
    desk_choose(2);
    desk_tap(SDL_SCANCODE_RIGHT);
    cr_assert_str_eq(arena->scene_name, "maze");
}

Test(preferences, a_damaged_file_is_set_aside_whole_and_so_is_the_next)
{
    static const char *const damaged[] = {"version: 1\nscores: [{scene: a, sco", "", "scores: []\n",
                                          "version: 1\nscores: [{scene: a, score: lots}]\n"};
    for (size_t i = 0; i < SDL_arraysize(damaged); i++) {
        desk_write("scores.yaml", damaged[i]);
        desk_open(NULL);
        cr_assert(arena->preferences.score_count == 0 && arena->notice.is_error);
        cr_assert_eq(preferences_add_score(&arena->preferences, "arcade", 7, 1), 1);
    }

    for (size_t i = 0; i < SDL_arraysize(damaged); i++) {
        char name[FOE_NAME_SIZE];
        SDL_snprintf(name, sizeof name, "scores.yaml.damaged-%d", (int)i + 1);
        cr_assert(access(desk_path(name), F_OK) == 0 && strstr(complaints, name));
        cr_assert_str_eq(desk_read(name), damaged[i]);
    }
    cr_assert(strstr(desk_read("scores.yaml"), "score: 7"));
}

Test(preferences, a_newer_file_is_left_alone)
{
    desk_write("options.yaml", "version: 2\nloudness: 11\n");
    desk_open(NULL);

    desk_tap(SDL_SCANCODE_M);

    cr_assert(arena->preferences.options.mute && strstr(complaints, "from a newer foe"));
    cr_assert_str_eq(desk_read("options.yaml"), "version: 2\nloudness: 11\n");
}

Test(sound, no_device_is_no_error)
{
    setenv("SDL_AUDIODRIVER", "no-such-driver", true);
    desk_open("boss");

    desk_tap(SDL_SCANCODE_J);
    desk_tap(SDL_SCANCODE_M);
    desk_wait(1);

    cr_assert(!arena->sounds.has_device && desk_game()->state->player.uses[PLAYER_SWING] == 1);
    cr_assert_str_eq(complaints, "");
}

/* Plays a swing, and returns the loudest sample that reached the device. */
static int peak_of_a_swing(void)
{
    setenv("SDL_AUDIODRIVER", "disk", true);
    setenv("SDL_DISKAUDIOFILE", desk_path("heard.raw"), true);
    SDL_LogSetOutputFunction(NULL, NULL);
    desk_open("sandbox");
    desk_tap(SDL_SCANCODE_J);
    while (Mix_Playing(-1) > 0)
        SDL_Delay(10);
    sounds_close(&arena->sounds);

    size_t size = 0;
    Sint16 *samples = SDL_LoadFile(desk_path("heard.raw"), &size);
    int peak = 0;
    for (size_t i = 0; i < size / sizeof *samples; i++)
        peak = SDL_max(peak, abs(samples[i]));
    SDL_free(samples);
    return peak;
}

Test(sound, a_swing_is_heard_unless_it_is_muted)
{
    cr_assert_gt(peak_of_a_swing(), 2000);

    desk_write("options.yaml", "{version: 1, mute: true}");
    cr_assert_eq(peak_of_a_swing(), 0);
}
