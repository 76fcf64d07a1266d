/*
 * The game's own flow: a small state machine, with a stack for pause and menus. Like an enemy's, it
 * has no table: a screen asks for the next one by name.
 */
#ifndef FOE_FLOW_FLOW_H
#define FOE_FLOW_FLOW_H

#include <stdbool.h>

typedef struct app app;

/* Only the name is needed. */
typedef struct screen {
    const char *name;
    void (*enter)(app *self);
    void (*advance)(app *self, float seconds); /* before the arena is drawn */
    void (*present)(app *self);                /* over it; only the top screen is asked */
    bool runs_when_covered;
    bool is_play; /* somebody is playing: it has a heads-up display, and pauses if they look away */
} screen;

/* These take each other's place, at the bottom of the stack. */
extern const screen initialize_screen, attract_screen, playing_screen, life_lost_screen,
    level_over_screen, game_over_screen, inspect_screen;

/* These are pushed over them. */
extern const screen pause_screen, scenes_screen, scores_screen, options_screen, help_screen,
    save_screen, replace_screen;

enum { FLOW_DEPTH = 8 };

typedef struct flow_layer {
    const screen *screen;
    int focus; /* of its menu */
    float age; /* seconds */
} flow_layer;

typedef struct flow {
    flow_layer stack[FLOW_DEPTH];
    int depth;
} flow;

/* Empties the stack, and starts it again with that screen. */
void flow_switch(app *self, const screen *next);
void flow_push(app *self, const screen *next);
void flow_pop(app *self);

flow_layer *flow_top(app *self);

void flow_advance(app *self, float seconds);
void flow_present(app *self);

#endif
