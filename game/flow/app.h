/* The arena in a window, with all that its screens share. */
#ifndef FOE_FLOW_APP_H
#define FOE_FLOW_APP_H

#include "../inspector/inspector.h"
#include "../sim/bot.h"
#include "../sim/match.h"
#include "../sim/watch.h"
#include "../view/sounds.h"
#include "../view/view.h"
#include "../view/widgets.h"
#include "flow.h"
#include "notice.h"
#include "preferences.h"
#include "shelf.h"
#include "tools.h"

typedef struct app_def {
    match_def matches;    /* for every fight; the extras join only the first scene's */
    const char *scene;    /* to start in; or null, for the title */
    recording *recording; /* to start in instead, which the app takes over; or null */
} app_def;

struct app {
    app_def def;
    SDL_Window *window;
    SDL_Renderer *renderer;
    view *view;
    sounds sounds;
    controls controls;
    widgets widgets;
    preferences preferences;
    notice notice;
    flow flow;

    match *match;
    uint64_t matches_begun;
    bot demonstrator;
    tools tools;
    inspector inspector;
    int last_place; /* among the high scores, of the game that has just ended; or 0 */
    char scene_name[FOE_NAME_SIZE]; /* that a page is about */
    bool is_name_offered;           /* so that typing replaces it */
    shelf shelf;

    watch files;
    float since_watched;
    float frame_seconds; /* smoothed */
    bool has_quit, has_lost_recording;
};

/* Null, having told the definition's callback why, if the scene or the window cannot be opened. */
app *app_create(const app_def *def);

/* Returns false if some recording could not all be written. */
bool app_destroy(app *self);

/* One frame: takes the events that have come, moves on by that much time, and draws. */
void app_frame(app *self, float seconds);

/* Frames by the clock, until the person quits. */
void app_run(app *self);

/* Changes to another fight. If it cannot be had, says why and leaves the old one. */
bool app_open(app *self, const char *source, bool is_played);

/* The same, and starts playing it; and the same for the present scene. */
void app_play(app *self, const char *source);
void app_restart(app *self);

/* Gives the input for a step. */
typedef player_input app_pilot(app *self);

/* Runs the steps that this much real time calls for, and moves the view on. */
void app_run_fight(app *self, float seconds, app_pilot *pilot);
void app_step(app *self, const player_input *input);

/* Makes the options take effect, and saves them. */
void app_change_options(app *self);

#endif
