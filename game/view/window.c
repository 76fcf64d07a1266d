#include "window.h"

#include "controls.h"

/* Without vertical sync, frames are spaced at least this far apart, to spare the processor. */
enum { SHORTEST_FRAME_MS = 4 };

typedef struct session {
    const fight_def *def;
    fight *game;
    view *view;
    controls controls;
    bool has_quit;
    watch *files;
    Uint64 looked_at; /* for changes to those, in milliseconds */
} session;

/* The screen has room for the first error, and the terminal gets them all. */
static void show_error(foe_result result, const char *message, void *context)
{
    const session *self = context;
    if (self->view->notice[0] == '\0')
        SDL_utf8strlcpy(self->view->notice, message, sizeof self->view->notice);
    self->def->on_error(result, message, self->def->context);
}

static bool reload(session *self)
{
    foe_report report = {.on_error = show_error, .context = self};
    self->view->notice[0] = '\0';
    return roster_reload(&self->game->roster, self->game->world, &self->def->enemies, &report);
}

static void look_for_changes(session *self)
{
    if (SDL_GetTicks64() - self->looked_at < WATCH_INTERVAL_MS)
        return;
    self->looked_at = SDL_GetTicks64();
    if (watch_look(self->files))
        reload(self);
}

/* If a file is broken now, the old fight goes on. */
static void restart(session *self)
{
    fight *fresh = reload(self) ? fight_create(self->def) : NULL;
    if (!fresh) {
        char *notice = self->view->notice;
        char cause[sizeof self->view->notice];
        SDL_strlcpy(cause, notice[0] != '\0' ? notice : "the terminal says why", sizeof cause);
        SDL_snprintf(notice, sizeof cause, "Cannot restart: %s", cause);
        return;
    }
    fight_destroy(self->game);
    self->game = fresh;
    self->view->spawn_page = 0;
    self->view->is_paused = false;
}

static void spawn_at_cursor(session *self, int key)
{
    const foe_archetype_id archetype = view_archetype_on_key(self->view, self->game, key);
    if (archetype)
        fight_spawn_at(self->game, archetype, foe_add(self->view->camera, self->controls.cursor));
}

static void take_command(session *self, SDL_Scancode key)
{
    view *screen = self->view;
    if (key == SDL_SCANCODE_ESCAPE)
        self->has_quit = true;
    else if (key == SDL_SCANCODE_R)
        restart(self);
    else if (key == SDL_SCANCODE_P)
        screen->is_paused = !screen->is_paused;
    else if (key >= SDL_SCANCODE_1 && key <= SDL_SCANCODE_9)
        spawn_at_cursor(self, (int)(key - SDL_SCANCODE_1));
    else if (key == SDL_SCANCODE_0)
        screen->spawn_page =
            view_archetype_on_key(screen, self->game, VIEW_SPAWN_KEYS) ? screen->spawn_page + 1 : 0;
}

static void take_events(session *self)
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        controls_take_event(&self->controls, &event);
        if (event.type == SDL_QUIT)
            self->has_quit = true;
        if (event.type == SDL_KEYDOWN && !event.key.repeat)
            take_command(self, event.key.keysym.scancode);
    }
}

static void run_frames(session *self, SDL_Renderer *renderer)
{
    self->controls.cursor = foe_xy(CANVAS_WIDTH / 2.0f, CANVAS_HEIGHT / 2.0f);
    Uint64 before = SDL_GetPerformanceCounter();
    while (!self->has_quit) {
        const Uint64 started = SDL_GetTicks64();
        view_draw(self->view, self->game, foe_world_blend(self->game->world));
        SDL_RenderPresent(renderer);
        if (SDL_GetTicks64() - started < SHORTEST_FRAME_MS)
            SDL_Delay(SHORTEST_FRAME_MS);
        take_events(self);
        look_for_changes(self);

        const Uint64 now = SDL_GetPerformanceCounter();
        const float seconds =
            (float)((double)(now - before) / (double)SDL_GetPerformanceFrequency());
        before = now;
        self->game->input = controls_read(&self->controls, self->view->camera);
        if (self->view->is_paused || foe_world_advance(self->game->world, seconds) > 0)
            controls_forget_presses(&self->controls);
    }
}

/* With no display, SDL falls back to a driver that shows nothing, unless one was asked for. */
static bool start_video(void)
{
    const char *wanted = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    const char *driver = SDL_Init(SDL_INIT_VIDEO) == 0 ? SDL_GetCurrentVideoDriver() : NULL;
    const bool is_blind =
        !driver || SDL_strcmp(driver, "offscreen") == 0 || SDL_strcmp(driver, "dummy") == 0;
    if (!is_blind || (driver && wanted && wanted[0] != '\0'))
        return true;
    SDL_SetError("there is no display to open a window on; \"foe sim sandbox\" (in the checkout, "
                 "\"./run sim sandbox\") fights without one");
    return false;
}

bool window_play(fight **game, const fight_def *def, watch *files)
{
    SDL_Window *window =
        start_video() ? SDL_CreateWindow("foe", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                         CANVAS_WIDTH, CANVAS_HEIGHT, SDL_WINDOW_RESIZABLE)
                      : NULL;
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    SDL_Renderer *renderer = window ? SDL_CreateRenderer(window, -1, 0) : NULL;
    session self = {
        .def = def, .game = *game, .files = files, .view = renderer ? view_create(renderer) : NULL};

    const bool is_open = self.view != NULL;
    if (is_open) {
        SDL_RenderSetLogicalSize(renderer, CANVAS_WIDTH, CANVAS_HEIGHT);
        run_frames(&self, renderer);
    } else {
        def->on_error(FOE_ERROR_NOT_FOUND, SDL_GetError(), def->context);
    }

    *game = self.game;
    view_destroy(self.view);
    if (renderer)
        SDL_DestroyRenderer(renderer);
    if (window)
        SDL_DestroyWindow(window);
    SDL_Quit();
    return is_open;
}
