/* The arena in a window: whole steps at a fixed rate, and drawing in between them. */
#ifndef FOE_VIEW_WINDOW_H
#define FOE_VIEW_WINDOW_H

#include "../sim/fight.h"
#include "../sim/watch.h"

/*
 * Plays until the person quits, and reloads the roster whenever `files` sees a change. A restart
 * replaces `*game` with a new fight from `def`. Returns false, having told def->on_error why, if
 * there could be no window.
 */
bool window_play(fight **game, const fight_def *def, watch *files);

#endif
