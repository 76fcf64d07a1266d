/* A fight in the arena for one test, with its world on the stage. */
#ifndef FOE_SUPPORT_BOUT_H
#define FOE_SUPPORT_BOUT_H

#include "sim/bot.h"
#include "sim/match.h"
#include "yard.h"

extern match *bout;
extern fight *game;

#define BOUT_SUITE(name) TestSuite(name, .fini = bout_close, .timeout = TEST_TIMEOUT)

/* This one leaves `game` null, and the errors on the stage, if the scene is refused. */
void bout_try(const char *text);
void bout_open(const char *text);
void bout_open_named(const char *source, fight_def def);

/* Into "fight.foe" in the scratch folder, which is whole once the bout has ended. */
void bout_record(const char *source, fight_def def);
void bout_end(void);

/* Also empties the scratch folder. */
void bout_close(void);

/* The path of a file in the test's own scratch folder. It lasts until the next call. */
const char *bout_path(const char *name);
void bout_write(const char *name, const char *text);
const char *bout_read(const char *name);

void bout_hold(player_input input, int ticks);
void bout_wait(float seconds);

/* Until the fight is over, or the time is up. Nobody may be in a wall on any tick. */
void bout_let_bot_play(int seconds);

/* The actor in a slot: the player, and then the scene's spawns in their order. */
foe_id bout_actor(uint32_t slot);

unsigned long tallied(const char *archetype, const char *name);

#endif
