/* A fight as it stands, as a scene file. */
#ifndef FOE_SIM_SCENE_SAVE_H
#define FOE_SIM_SCENE_SAVE_H

#include "fight.h"

/*
 * Writes the rules, the tiles, the player, each living enemy and the waves still to come. Of a
 * scene with several levels it writes the present one. Returns what store_close does.
 */
int scene_save(const fight *game, const char *name, const char *path, bool may_replace);

#endif
