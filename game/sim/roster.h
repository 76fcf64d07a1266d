/* The archetypes that a world of the arena has: the stock ones, and the user's own. */
#ifndef FOE_SIM_ROSTER_H
#define FOE_SIM_ROSTER_H

#include "dossier.h"
#include "silhouettes.h"

#include <foe/yaml.h>

/* From an archetype's `game:` map. */
typedef struct livery {
    uint32_t color; /* 0xRRGGBB */
    const silhouette *shape;
    char title[2 * FOE_NAME_SIZE]; /* one that has any gets a boss's health bar */
} livery;

typedef struct roster {
    foe_library *library;
    livery *liveries; /* by archetype id */
    size_t livery_count;
} roster;

/* Is handed each scene file that is met among the archetype files, and takes it over. */
typedef void roster_scene_taker(foe_document *scene, void *context);

typedef struct roster_sources {
    const char *const *paths; /* files, or folders of them */
    size_t path_count;
    plugin *plugins;
    size_t plugin_count;
    const dossier *recalled;        /* for each archetype that neither of those has; may be null */
    roster_scene_taker *take_scene; /* if null, a scene in a folder is passed over */
    void *context;
} roster_sources;

/*
 * Registers the stock parts and loads every archetype. Errors go to `report`, or to the world's
 * callback. Free the roster either way, and before the world.
 */
bool roster_load(roster *self, foe_world *world, const roster_sources *sources, foe_report *report);

/*
 * Takes up the files and plugins as they are now, between steps. They are tried in another world
 * first: if one has an error, it goes to `report` and nothing changes.
 */
bool roster_reload(roster *self, foe_world *world, const roster_sources *sources,
                   foe_report *report);
/* Adds the text of every archetype to an empty dossier; and the sources that give those again. */
bool roster_fill_dossier(const roster *self, const foe_world *world, const roster_sources *sources,
                         dossier *into);
roster_sources roster_sources_of(const dossier *files);

void roster_free(roster *self);

#endif
