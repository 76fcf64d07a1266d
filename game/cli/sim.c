/* foe sim: the bot fights, with no window. */
#include "../sim/bot.h"
#include "../sim/match.h"
#include "../view/studio.h"
#include "balance.h"
#include "commands.h"
#include "summary.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Unless told otherwise, a run stops here: sooner if it could never end by itself. */
enum { ENDLESS_SECONDS = 60, LONGEST_SECONDS = 900 };

enum { TICKS_PER_FRAME = 3 };

typedef struct run {
    const options *given;
    match *match;
    umpire umpire;
    studio studio; /* has a view only if pictures are wanted */
} run;

static bool take_picture(run *self, const char *path)
{
    if (studio_save(&self->studio, path))
        return true;
    (void)fprintf(stderr, "%s: cannot save the screenshot: %s\n", path, SDL_GetError());
    return false;
}

static bool take_frame(run *self)
{
    const uint32_t tick = foe_world_tick(self->match->game->world);
    char path[PATH_MAX];
    (void)snprintf(path, sizeof path, "%s/%06u.png", self->given->film, tick / TICKS_PER_FRAME);
    return tick % TICKS_PER_FRAME != 0 || take_picture(self, path);
}

static bool open_studio(run *self)
{
    const char *film = self->given->film;
    if (film && mkdir(film, S_IRWXU | S_IRWXG | S_IRWXO) != 0) {
        (void)fprintf(stderr, "%s: cannot make a new folder for the film: %s\n", film,
                      strerror(errno));
        return false;
    }
    if (studio_open(&self->studio, self->match->game))
        return true;
    (void)fprintf(stderr, "cannot draw the fight: %s\n", SDL_GetError());
    return false;
}

static uint32_t last_tick(const run *self)
{
    const fight *game = self->match->game;
    const double usual = game->scene.endless ? ENDLESS_SECONDS : LONGEST_SECONDS;
    return foe_ticks(game->world, (float)(self->given->seconds < 0 ? usual : self->given->seconds));
}

static bool fight_it_out(run *self)
{
    fight *game = self->match->game;
    bot fighter = bot_create(self->match->def.seed);
    const uint32_t end = last_tick(self);
    while (foe_world_tick(game->world) < end && !fight_is_over(game)) {
        const player_input input = self->given->still ? game->input : bot_play(&fighter, game);
        if (self->studio.view)
            studio_step(&self->studio, self->match, &input);
        else
            match_step(self->match, &input);
        umpire_watch(&self->umpire, game);
        if (self->studio.view && self->given->film && !take_frame(self))
            return false;
    }
    return !self->studio.view || !self->given->screenshot ||
           take_picture(self, self->given->screenshot);
}

static bool report(const run *self, balance *sheet)
{
    const fight *game = self->match->game;
    if (self->given->json)
        return summary_print_json(game, &self->umpire);
    if (!self->given->has_runs)
        summary_print_text(game, &self->umpire);
    return balance_add(sheet, game, &self->umpire);
}

static bool run_once(const options *given, match_def def, bool is_last, balance *sheet)
{
    def.record_path = is_last ? def.record_path : NULL;
    run self = {.given = given, .match = match_create(&def, given->operand)};
    const bool is_shown = is_last && (given->screenshot || given->film);
    if (!self.match)
        command_explain_scene(given->operand);
    const bool succeeded = self.match && umpire_start(&self.umpire, self.match->game) &&
                           (!is_shown || open_studio(&self)) && fight_it_out(&self) &&
                           report(&self, sheet);
    const bool is_recorded = match_destroy(self.match);
    studio_close(&self.studio);
    return succeeded && is_recorded;
}

/* On a line that the next output wipes. */
static void show_progress(const options *given, const balance *sheet, uint64_t done)
{
    enum { WIDTH = 30 };
    if (!given->has_runs || !isatty(STDERR_FILENO) || (given->json && isatty(STDOUT_FILENO)))
        return;
    (void)fputs("\r\x1b[K", stderr);
    if (done == given->runs)
        return;
    const int filled = (int)(WIDTH * done / given->runs);
    (void)fprintf(stderr, "[%.*s%*s] %llu of %llu runs", filled, "##############################",
                  WIDTH - filled, "", (unsigned long long)done, (unsigned long long)given->runs);
    if (!given->json)
        (void)fprintf(stderr, ", %lu won", sheet->outcomes[FIGHT_WON]);
}

exit_status command_sim(const options *given)
{
    match_def def = options_match(given);
    balance sheet = {0};
    bool succeeded = true;
    for (uint64_t done = 1; succeeded && done <= given->runs; done++, def.fight.seed++) {
        succeeded = run_once(given, def, done == given->runs, &sheet);
        show_progress(given, &sheet, succeeded ? done : given->runs);
    }
    if (succeeded && given->has_runs && !given->json)
        balance_print(&sheet);
    balance_free(&sheet);
    return succeeded ? STATUS_SUCCESS : STATUS_BAD_INPUT;
}
