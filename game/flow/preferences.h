/*
 * Options and high scores, in the user's preference folder. A file that cannot be understood is set
 * aside under another name, and one from a newer foe is left alone; neither is ever written over.
 */
#ifndef FOE_FLOW_PREFERENCES_H
#define FOE_FLOW_PREFERENCES_H

#include <foe/document.h>

enum { PREFERENCES_VERSION = 1, SCORES_PER_SCENE = 10, SCORES_MOST = 1000 };

typedef struct player_options {
    float volume;
    bool mute, shake, full_screen;
} player_options;

typedef struct high_score {
    char scene[FOE_NAME_SIZE];
    char date[FOE_NAME_SIZE];
    int score, level;
} high_score;

typedef struct preferences {
    char *folder; /* ends with a separator; null if there is none, and then nothing is kept */
    foe_error_callback *on_error;
    void *context;
    player_options options;
    high_score scores[SCORES_MOST + 1]; /* the best first */
    size_t score_count;
} preferences;

/* Trouble goes to the callback, and leaves the defaults. */
void preferences_open(preferences *self, foe_error_callback *on_error, void *context);
void preferences_close(preferences *self);

void preferences_save_options(preferences *self);

/* Keeps a score if it is among the scene's best, and returns its place from 1; or else 0. */
int preferences_add_score(preferences *self, const char *scene_name, int score, int level);

#endif
