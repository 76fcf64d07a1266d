#include "app.h"

/* Without vertical sync, frames are spaced at least this far apart, to spare the processor. */
enum { SHORTEST_FRAME_MS = 4, SMALLEST_WIDTH = 640, SMALLEST_HEIGHT = 360 };

/* The screen has room for the first error, and the terminal gets them all. */
static void show_error(foe_result result, const char *message, void *context)
{
    app *self = context;
    notice_warn(&self->notice, message);
    self->def.matches.fight.on_error(result, message, self->def.matches.fight.context);
}

/* Of a preference file's errors, the last says what became of it. */
static void show_last_error(foe_result result, const char *message, void *context)
{
    notice_clear(&((app *)context)->notice);
    show_error(result, message, context);
}

/* Only a fight that a person plays has a past to go back to, or is recorded. */
static match_def def_for(app *self, bool is_played)
{
    match_def def = self->def.matches;
    def.fight.on_error = show_error;
    def.fight.context = self;
    def.can_rewind = def.fight.is_traced = is_played;
    def.record_path = is_played ? def.record_path : NULL;
    return def;
}

static match *create_match(app *self, const char *source, bool is_played)
{
    match_def def = def_for(self, is_played);
    if (!self->def.scene || SDL_strcmp(source, self->def.scene) != 0)
        def.fight.extra_count = 0;

    /* A scene that was asked for keeps its seed, so that a restart is the same fight. */
    def.fight.seed += self->def.scene ? 0 : self->matches_begun++;
    return match_create(&def, source);
}

static match *create_first_match(app *self)
{
    const match_def def = def_for(self, true);
    if (self->def.recording)
        return match_replay(&def, self->def.recording);
    return create_match(self, self->def.scene ? self->def.scene : "arcade", self->def.scene);
}

static bool take_up(app *self, match *fresh)
{
    if (!fresh)
        return false;
    if (!view_watch(self->view, fresh->game)) {
        if (self->match)
            view_watch(self->view, self->match->game);
        match_destroy(fresh);
        return false;
    }
    self->has_lost_recording |= !match_destroy(self->match);
    self->inspector.selected = FOE_NO_ID;
    self->match = fresh;
    self->tools = tools_create();
    sounds_listen(&self->sounds, fresh->game);
    return true;
}

bool app_open(app *self, const char *source, bool is_played)
{
    return take_up(self, create_match(self, source, is_played));
}

void app_play(app *self, const char *source)
{
    notice_clear(&self->notice);
    if (app_open(self, source, true))
        flow_switch(self, &playing_screen);
}

void app_restart(app *self)
{
    if (!self->match->recording) {
        app_play(self, self->match->source);
        return;
    }
    match_seek(self->match, 0);
    effects_clear(&self->view->effects);
    self->match->is_replaying = true;
    flow_switch(self, &inspect_screen);
}

void app_step(app *self, const player_input *input)
{
    effects_note_places(&self->view->effects);
    match_step(self->match, input);
    controls_settle(&self->controls);
}

void app_run_fight(app *self, float seconds, app_pilot *pilot)
{
    match *playing = self->match;
    effects *fx = &self->view->effects;
    const float stopped = foe_min(fx->hit_stop, seconds);
    fx->hit_stop -= stopped;

    for (int steps = match_steps_due(playing, seconds - stopped); steps > 0; steps--) {
        const player_input input = pilot(self);
        if (!playing->is_replaying) {
            app_step(self, &input);
        } else {
            effects_note_places(fx);
            playing->is_frozen = !match_follow(playing);
        }
    }
    self->view->blend = playing->is_frozen ? 1 : playing->lag;
    view_advance(self->view, seconds, playing->is_frozen ? seconds : seconds * playing->speed);
}

static void apply_options(app *self)
{
    const player_options *options = &self->preferences.options;
    self->view->is_steady = !options->shake;
    sounds_set_volume(&self->sounds, options->mute ? 0 : options->volume);
    SDL_SetWindowFullscreen(self->window, options->full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void app_change_options(app *self)
{
    apply_options(self);
    preferences_save_options(&self->preferences);
}

static void start_up(app *self)
{
    preferences_open(&self->preferences, show_last_error, self);
    sounds_open(&self->sounds);
    sounds_listen(&self->sounds, self->match->game);
    apply_options(self);
}

static void go_on(app *self, float seconds)
{
    (void)seconds;
    if (self->def.recording)
        flow_switch(self, &inspect_screen);
    else
        flow_switch(self, self->def.scene ? &playing_screen : &attract_screen);
}

const screen initialize_screen = {.name = "initialize", .enter = start_up, .advance = go_on};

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

static bool open_window(app *self)
{
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    if (!start_video())
        return false;
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    SDL_StopTextInput();
    self->window =
        SDL_CreateWindow("foe", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, CANVAS_WIDTH,
                         CANVAS_HEIGHT, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!self->window)
        return false;
    SDL_SetWindowMinimumSize(self->window, SMALLEST_WIDTH, SMALLEST_HEIGHT);
    self->renderer = SDL_CreateRenderer(self->window, -1, 0);
    self->view = self->renderer ? view_create(self->renderer) : NULL;
    return self->view;
}

/* The fight comes first, so that a bad file is reported with no window in the way. */
app *app_create(const app_def *def)
{
    app *self = SDL_calloc(1, sizeof *self);
    if (!self) {
        def->matches.fight.on_error(FOE_ERROR_MEMORY, "out of memory for a window",
                                    def->matches.fight.context);
        recording_destroy(def->recording);
        return NULL;
    }
    self->def = *def;
    self->files = watch_start(&self->def.matches.fight.enemies);
    match *first = create_first_match(self);
    if (first && !open_window(self)) {
        show_error(FOE_ERROR_NOT_FOUND, SDL_GetError(), self);
        match_destroy(first);
        first = NULL;
    }
    if (!take_up(self, first)) {
        app_destroy(self);
        return NULL;
    }

    self->widgets = (widgets){.canvas = &self->view->canvas, .controls = &self->controls};
    self->controls.cursor = foe_xy(CANVAS_WIDTH / 2.0f, CANVAS_HEIGHT / 2.0f);
    flow_switch(self, &initialize_screen);
    return self;
}

bool app_destroy(app *self)
{
    if (!self)
        return true;
    const bool is_recorded = match_destroy(self->match) && !self->has_lost_recording;
    sounds_close(&self->sounds);
    shelf_free(&self->shelf);
    preferences_close(&self->preferences);
    view_destroy(self->view);
    if (self->renderer)
        SDL_DestroyRenderer(self->renderer);
    if (self->window)
        SDL_DestroyWindow(self->window);
    SDL_free(self);
    SDL_Quit();
    return is_recorded;
}

static void pause_play(app *self)
{
    if (flow_top(self)->screen->is_play && !self->match->is_frozen)
        flow_push(self, &pause_screen);
}

static void take_window_event(app *self, const SDL_Event *event)
{
    if (event->type == SDL_QUIT) {
        self->has_quit = true;
    } else if (event->type == SDL_DROPFILE) {
        app_play(self, event->drop.file);
        SDL_free(event->drop.file);
    } else if ((event->type == SDL_CONTROLLERDEVICEREMOVED && self->controls.is_pad_in_use) ||
               (event->type == SDL_WINDOWEVENT &&
                event->window.event == SDL_WINDOWEVENT_FOCUS_LOST)) {
        pause_play(self);
    }
}

/* A frame takes one press at most, so that presses count in the order in which they were made. */
static void take_events(app *self)
{
    int width = 0;
    SDL_GetWindowSize(self->window, &width, NULL);
    canvas_measure(&self->view->canvas);
    self->controls.points_per_unit = self->view->canvas.size.x / (float)SDL_max(width, 1);

    bool has_press = false;
    SDL_PumpEvents();
    for (SDL_Event event; !has_press && SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT,
                                                       SDL_LASTEVENT) > 0;) {
        take_window_event(self, &event);
        has_press = controls_take_event(&self->controls, &event);
    }
    widgets_take_input(&self->widgets);
}

/* The keys that work on every screen but one that takes text. */
static void take_commands(app *self)
{
    player_options *options = &self->preferences.options;
    const bool mutes = controls_pressed(&self->controls, ACTION_MUTE);
    const bool resizes = controls_pressed(&self->controls, ACTION_FULL_SCREEN);
    if (flow_top(self)->screen == &save_screen)
        return;

    options->mute ^= mutes;
    options->full_screen ^= resizes;
    if (mutes)
        notice_tell(&self->notice, options->mute ? "Sound is off" : "Sound is on");
    if (mutes || resizes)
        app_change_options(self);
    if (controls_pressed(&self->controls, ACTION_HELP) && flow_top(self)->screen != &help_screen)
        flow_push(self, &help_screen);
}

/* An error in a file stays up until the file is mended. */
static void look_for_changes(app *self, float seconds)
{
    self->since_watched += seconds;
    if (self->since_watched < WATCH_INTERVAL_MS / 1000.0f)
        return;
    self->since_watched = 0;
    if (!watch_look(&self->files))
        return;

    notice_clear(&self->notice);
    if (match_reload(self->match))
        notice_tell(&self->notice, "Reloaded the enemies");
    else
        self->notice.seconds_left = INFINITY;
}

static void draw(app *self, float seconds)
{
    view *picture = self->view;
    view_draw(picture);
    if (self->flow.depth == 1)
        picture->camera.stage = view_whole_stage(picture);
    widgets_begin(&self->widgets);
    flow_present(self);
    notice_present(&self->notice, &picture->canvas, view_whole_stage(picture), seconds);
    canvas_flush(&picture->canvas);

    if (self->widgets.has_chosen || self->widgets.has_moved_focus)
        sounds_play(&self->sounds, self->widgets.has_chosen ? SOUND_CHOICE : SOUND_TICK);
}

void app_frame(app *self, float seconds)
{
    self->frame_seconds += (seconds - self->frame_seconds) / 30;
    take_events(self);
    take_commands(self);
    look_for_changes(self, seconds);
    flow_advance(self, seconds);
    draw(self, seconds);
    controls_end_frame(&self->controls);
}

void app_run(app *self)
{
    Uint64 before = SDL_GetPerformanceCounter();
    while (!self->has_quit) {
        const Uint64 started = SDL_GetTicks64();
        const Uint64 now = SDL_GetPerformanceCounter();
        app_frame(self, (float)((double)(now - before) / (double)SDL_GetPerformanceFrequency()));
        before = now;
        SDL_RenderPresent(self->renderer);
        if (SDL_GetTicks64() - started < SHORTEST_FRAME_MS)
            SDL_Delay(SHORTEST_FRAME_MS);
    }
}
