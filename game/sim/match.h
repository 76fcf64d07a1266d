/* A fight as somebody plays it: the scene that it came from, and a clock that can be slowed or
 * stopped. */
#ifndef FOE_SIM_MATCH_H
#define FOE_SIM_MATCH_H

#include "poke.h"

typedef struct match {
    char *source; /* a built-in scene's name, or a path */
    foe_document *document;
    fight_def def;
    fight *game;
    float speed; /* 1 is real time */
    bool is_frozen;
    bool was_slowed; /* or frozen, during some step */
    float lag;       /* the share of a tick that has passed since the latest step */
} match;

/* The definition's own scene is not read. Null on failure, with the errors given to its callback.
 */
match *match_create(const fight_def *def, const char *source);
void match_destroy(match *self);

/* How many steps that much real time calls for. A long frame slows the fight, and cannot freeze it.
 */
int match_steps_due(match *self, float seconds);

void match_step(match *self, const player_input *input);
void match_poke(match *self, poke change);

/* Takes up the archetype files and plugins as they are now; or, if one has an error, none. */
bool match_reload(match *self);

#endif
