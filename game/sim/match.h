/*
 * A fight as somebody plays it: with a clock that can be slowed or stopped, a journal of all that
 * was done to it, and so a past that it can go back to.
 */
#ifndef FOE_SIM_MATCH_H
#define FOE_SIM_MATCH_H

#include "history.h"
#include "recorder.h"

/* Is told of each poke before it is made, and with null after each step and each poke. */
typedef void match_observer(const poke *coming, void *context);

typedef struct match_def {
    fight_def fight;         /* its scene is not read */
    bool can_rewind;         /* it keeps a history and a chronicle */
    const char *record_path; /* or null */
} match_def;

typedef struct match {
    char *source;         /* a built-in scene's name, or a path */
    recording *recording; /* that it came from, if any */
    foe_document *document;
    fight_def def;
    fight *game;

    float speed; /* 1 is real time */
    bool is_frozen;
    bool is_replaying; /* the journal drives the player, as far as it goes */
    bool was_eased;    /* by slowing, stepping or rewinding */
    bool is_scored;
    float lag; /* the share of a tick that has passed since the latest step */

    journal journal;
    size_t entries_applied;
    uint32_t frontier; /* the last tick that has been reached, of the way that the fight now goes */
    chronicle chronicle;
    history history;
    recorder *recorder;
    match_observer *observer;
    void *observer_context;

    dossier *dossiers;
    const dossier *first_files, *files_in_force, *newest_files;
} match;

/* Both give null on failure, with the errors reported. The second takes the recording over. */
match *match_create(const match_def *def, const char *source);
match *match_replay(const match_def *def, recording *played);

/* Returns false if its recording could not all be written. */
bool match_destroy(match *self);

/* How many steps that much real time calls for. A long frame slows the fight, and cannot freeze it.
 */
int match_steps_due(match *self, float seconds);

/* Halves the speed; or, from an eighth, goes back to real time. */
void match_slow_down(match *self);

/* In the past, a step with an input of its own leaves behind all that came after. */
void match_step(match *self, const player_input *input);

/* A step as the journal has it. False at its end. */
bool match_follow(match *self);

/* In the past, these two leave behind all that came after but the player's inputs. */
void match_poke(match *self, poke change);

/* Takes up the archetype files and plugins as they are now; or, if one has an error, none. */
bool match_reload(match *self);

/* Goes to any tick of the journal. */
void match_seek(match *self, uint32_t tick);

/* The same in two halves: back to the last snapshot on or before a tick, and on from there. */
void match_rewind(match *self, uint32_t tick);
void match_catch_up(match *self, uint32_t tick);

/* The first of the journal's entries since the archetypes were last loaded. */
size_t match_entries_since_load(const match *self, size_t applied);

static inline uint32_t match_tick(const match *self)
{
    return foe_world_tick(self->game->world);
}

#endif
