/* The arena as it is played, in a window that nobody sees and with the software renderer. */
#include "flow/app.h"
#include "measure.h"
#include "terrain.h"
#include "trials.h"
#include "worlds.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FRAMES = 120, MOST_IN_A_SPAWN = 50, HISTORY_TICKS = 600, SEEKS = 10 };

/* A folder of its own, so that the user's options and scores are neither read nor changed. */
typedef struct desk {
    char home[PATH_MAX / 2];
    char scene[PATH_MAX], recording[PATH_MAX];
    match_def def;
} desk;

static void write_scene(FILE *file, const terrain *ground)
{
    (void)fputs("name: bench\nendless: true\nhunted: true\nzoom: 0.45\nwalls: |", file);
    for (int tile = 0; tile < ground->side * ground->side; tile++)
        (void)fprintf(file, "%s%c", tile % ground->side ? "" : "\n  ",
                      ground->is_wall[tile] ? '#' : '.');
    (void)fprintf(file, "\nplayer: [%d, %d]\nspawns:\n", ground->side / 2, ground->side / 2);
    for (int i = 0; i < ground->enemy_count; i += MOST_IN_A_SPAWN)
        (void)fprintf(file, "  - {archetype: %s, at: [%d, %d], count: %d}\n",
                      i / MOST_IN_A_SPAWN % 5 == 4 ? "ranged" : "grunt", (int)ground->starts[i].x,
                      (int)ground->starts[i].y, SDL_min(ground->enemy_count - i, MOST_IN_A_SPAWN));
}

static void lay_desk(desk *self, uint32_t size, uint64_t seed)
{
    *self = (desk){"/tmp/foe-bench-XXXXXX", .def.fight = {.seed = seed, .on_error = fail_on_error}};
    if (!mkdtemp(self->home))
        fail("cannot make a folder in /tmp");
    (void)snprintf(self->scene, sizeof self->scene, "%s/bench.yaml", self->home);
    (void)snprintf(self->recording, sizeof self->recording, "%s/bench.foe", self->home);
    setenv("XDG_DATA_HOME", self->home, true);
    setenv("SDL_VIDEODRIVER", "dummy", true);
    setenv("SDL_AUDIODRIVER", "dummy", true);

    const terrain ground = create_terrain((bench_options){size, .per_tile = 0.25, .seed = seed});
    FILE *file = fopen(self->scene, "w");
    if (!file)
        fail("cannot write %s", self->scene);
    write_scene(file, &ground);
    (void)fclose(file);
    destroy_terrain(&ground);
}

static timing clear_desk(const desk *self, double ms)
{
    char folder[PATH_MAX];
    (void)snprintf(folder, sizeof folder, "%s/foe", self->home);
    (void)remove(folder);
    (void)remove(self->scene);
    (void)remove(self->recording);
    (void)remove(self->home);
    return (timing){.ms = ms};
}

static app *open_arena(const desk *self)
{
    app *arena = app_create(&(app_def){self->def, self->scene, NULL});
    app_frame(arena, 0);
    app_frame(arena, 0);
    return arena;
}

static timing time_start(uint32_t size, uint64_t seed)
{
    desk self;
    lay_desk(&self, size, seed);
    const double start = clock_seconds();
    app *arena = open_arena(&self);
    const double ms = ms_since(start);
    app_destroy(arena);
    return clear_desk(&self, ms);
}

/* Each frame has a step, with the trace and the history on, and the whole picture. */
static timing time_frames_after(SDL_Scancode key, uint32_t size, uint64_t seed)
{
    desk self;
    lay_desk(&self, size, seed);
    app *arena = open_arena(&self);
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .state = SDL_PRESSED, .keysym.scancode = key}});
    app_frame(arena, 0);
    arena->match->is_frozen = false;

    const double start = clock_seconds();
    for (int frame = 0; frame < FRAMES; frame++)
        app_frame(arena, 1.0f / FIGHT_TICK_RATE);
    const double ms = ms_since(start) / FRAMES;

    if (match_tick(arena->match) < FRAMES / 2)
        fail("the fight that was being drawn stood still");
    app_destroy(arena);
    return clear_desk(&self, ms);
}

static timing time_frame(uint32_t size, uint64_t seed)
{
    return time_frames_after(SDL_SCANCODE_W, size, seed);
}

static timing time_inspector(uint32_t size, uint64_t seed)
{
    return time_frames_after(SDL_SCANCODE_TAB, size, seed);
}

static match *let_bot_play(const desk *self, int ticks)
{
    match *played = match_create(&self->def, self->scene);
    bot pilot = bot_create(self->def.fight.seed);
    for (int tick = 0; tick < ticks; tick++) {
        const player_input input = bot_play(&pilot, played->game);
        match_step(played, &input);
    }
    return played;
}

static timing time_steps(bool records, uint32_t size, uint64_t seed)
{
    desk self;
    lay_desk(&self, size, seed);
    self.def.record_path = records ? self.recording : NULL;
    const double start = clock_seconds();
    match_destroy(let_bot_play(&self, HISTORY_TICKS));
    return clear_desk(&self, ms_since(start) / HISTORY_TICKS);
}

static timing time_sim(uint32_t size, uint64_t seed)
{
    return time_steps(false, size, seed);
}

static timing time_recording(uint32_t size, uint64_t seed)
{
    return time_steps(true, size, seed);
}

/* Each goes to the tick that is farthest from a snapshot. */
static timing time_seek(uint32_t size, uint64_t seed)
{
    desk self;
    lay_desk(&self, size, seed);
    self.def.can_rewind = self.def.fight.is_traced = true;
    match *played = let_bot_play(&self, HISTORY_TICKS);

    const double start = clock_seconds();
    for (uint32_t seek = 0; seek < SEEKS; seek++)
        match_seek(played, HISTORY_TICKS - 1 - seek * HISTORY_INTERVAL);
    const double ms = ms_since(start) / SEEKS;

    match_destroy(played);
    return clear_desk(&self, ms);
}

const trial arena_trials[] = {
    {"start", 1, time_start},         {"frame", 1, time_frame},
    {"inspector", 1, time_inspector}, {"sim", 1, time_sim},
    {"recording", 1, time_recording}, {"seek-few", 0.01, time_seek},
    {"seek", 1, time_seek},           {0},
};
