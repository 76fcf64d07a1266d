/* The two commands that fight: in a window, and with the bot. */
#include "../sim/bot.h"
#include "../view/view.h"
#include "../view/window.h"
#include "commands.h"
#include "summary.h"

#include <stdio.h>
#include <unistd.h>

typedef bool fight_runner(const options *given, fight_def def);

static exit_status with_scene(const options *given, fight_runner *run)
{
    foe_report report = {.on_error = command_print_error};
    foe_document *document = scene_open(given->operand, &report);
    if (!document && access(given->operand, F_OK) != 0)
        (void)fputs("Nor is it a built-in scene; \"foe list\" names those.\n", stderr);

    const fight_def def = {
        .scene = document,
        .enemies = options_sources(given),
        .extras = given->extras,
        .extra_count = given->extra_count,
        .seed = given->seed,
        .on_error = command_print_error,
    };
    const bool succeeded = document && run(given, def);
    foe_document_destroy(document);
    return succeeded ? STATUS_SUCCESS : STATUS_BAD_INPUT;
}

static bool play(const options *given, fight_def def)
{
    watch files = watch_start(&def.enemies);
    fight *game = fight_create(&def);
    const bool succeeded =
        game && window_play(&game, &def, &files) && (!given->json || summary_print_json(game));
    fight_destroy(game);
    return succeeded;
}

static void let_the_bot_fight(fight *game, uint64_t seed, double seconds)
{
    bot fighter = bot_create(seed);
    const uint32_t ticks = foe_ticks(game->world, (float)seconds);
    while (foe_world_tick(game->world) < ticks && game->state->outcome == FIGHT_RUNNING) {
        game->input = bot_play(&fighter, game);
        foe_world_step(game->world);
    }
}

static bool report_run(const options *given, const fight *game, bool is_last)
{
    if (is_last && given->screenshot && !view_save_screenshot(game, given->screenshot)) {
        (void)fprintf(stderr, "%s: cannot save the screenshot: %s\n", given->screenshot,
                      SDL_GetError());
        return false;
    }
    if (!given->json)
        summary_print_text(game);
    return !given->json || summary_print_json(game);
}

static bool simulate(const options *given, fight_def def)
{
    bool succeeded = true;
    for (uint64_t run = 1; succeeded && run <= given->runs; run++, def.seed++) {
        fight *game = fight_create(&def);
        if (game)
            let_the_bot_fight(game, def.seed, given->seconds);
        succeeded = game && report_run(given, game, run == given->runs);
        fight_destroy(game);
    }
    return succeeded;
}

exit_status command_play(const options *given)
{
    return with_scene(given, play);
}

exit_status command_sim(const options *given)
{
    return with_scene(given, simulate);
}
