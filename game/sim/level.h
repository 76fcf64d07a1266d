/* One level of a scene: its map, where the player starts, and who comes. */
#ifndef FOE_SIM_LEVEL_H
#define FOE_SIM_LEVEL_H

#include "map.h"

enum { LEVEL_MAX_ENEMIES = 1000000, LEVEL_MAX_ROUTE = 64, LEVEL_MAX_WAVES = 100 };

typedef struct level_spawn {
    const foe_node *archetype;
    foe_vec2 at;
    int count, team;
    int wave;     /* 0 for those that are there from the start */
    float facing; /* degrees */
    bool aware;
    foe_vec2 *route;
    size_t route_length;
} level_spawn;

/* The keys of a spawn that are plain numbers and flags. */
extern const foe_setting level_spawn_settings[];

/* Its texts are in the document that it was read from. */
typedef struct level {
    const char *name, *hint;
    uint32_t color; /* of the light on its walls */
    map map;
    bool owns_map;
    foe_vec2 player;
    level_spawn *spawns;
    size_t spawn_count, enemy_count;
    int last_wave;
} level;

/*
 * Reads a level's keys from `node`, and takes those that it lacks from the scene's `root`.
 * `shared` is the root's map, once some level has needed it. Free the level either way.
 */
void level_read(level *self, const foe_node *node, const foe_node *root, map *shared,
                foe_report *report);

/* Whether there is anything in it to kill or to take. */
bool level_has_goal(const level *self);

void level_free(level *self);

#endif
