/* A scene file: the walls, where the player starts, and who else is there. */
#ifndef FOE_SIM_SCENE_H
#define FOE_SIM_SCENE_H

#include <foe/space.h>
#include <foe/yaml.h>

enum { SCENE_TILE_SIZE = 32, SCENE_MAX_ENEMIES = 1000000, SCENE_MAX_ROUTE = 64 };

typedef struct scene_spawn {
    const foe_node *archetype;
    foe_vec2 at;
    int count, team;
    float facing; /* degrees */
    bool aware;
    size_t first_route_point, route_length;
} scene_spawn;

typedef struct scene {
    const char *name, *hint; /* in the document that the scene was read from */
    bool endless;
    int columns, rows;
    bool *walls;
    foe_vec2 player;
    scene_spawn *spawns;
    size_t spawn_count, enemy_count;
    foe_vec2 *route_points;
    size_t route_point_count;
} scene;

/* The scenes that are compiled in. */
extern const foe_file scene_files[];

/* Parses a built-in scene, or else a file. Null, with the errors reported, on failure. */
foe_document *scene_open(const char *name_or_path, foe_report *report);

/* Whether a document is meant as a scene, and not as an archetype. */
bool scene_is_one(const foe_document *document);

/* Reports every error that it finds. Free the scene either way, and before the document. */
bool scene_read(scene *self, const foe_document *document, foe_report *report);

/* Reports each spawn of an archetype that the world does not have. */
bool scene_check_archetypes(const scene *self, const foe_world *world, foe_report *report);

void scene_free(scene *self);

#endif
