/*
 * Archetype files. One call loads those of some kits, and your own:
 *
 *     const foe_sources sources = {.kits = {&foe_stock_brains, &foe_stock_controllers},
 *                                  .paths = {"enemies/bull.yaml"}};
 *     foe_load_archetypes(world, &sources);
 *
 * A library does the same in steps, for more files than that, or to read their `game:` maps. Each
 * error goes to the world's error callback, as "file:line: what was found; what would be right".
 * Files can name only the parts that have been registered: see <foe/catalog.h>.
 */
#ifndef FOE_YAML_H
#define FOE_YAML_H

#include <foe/document.h>
#include <foe/foe.h>

FOE_BEGIN_C

#define FOE_MAX_EXTENDS 32

#define FOE_MAX_KITS 8
#define FOE_MAX_PATHS 32

/* Each array ends at its first null. Files may come in any order. */
typedef struct foe_sources {
    const foe_kit *kits[FOE_MAX_KITS];
    const char *paths[FOE_MAX_PATHS];
    const foe_file *files; /* in memory; may be null */
} foe_sources;

/* Registers the kits' parts, and adds every archetype; or none, if a file has an error. */
foe_result foe_load_archetypes(foe_world *world, const foe_sources *sources);

typedef struct foe_library foe_library;

/* It must be destroyed before its world. Null when out of memory; every call accepts null. */
foe_library *foe_library_create(foe_world *world);
void foe_library_destroy(foe_library *library);

/* These parse at once. A file that fails is left out, and the others are kept. */
foe_result foe_library_add_path(foe_library *library, const char *path);
foe_result foe_library_add_file(foe_library *library, const foe_file *file);

/* Registers its parts, and adds each of its files. A file that is added later, with the same file
 * name and the same `name`, takes the place of the kit's: so one can be edited with no build. */
foe_result foe_library_add_kit(foe_library *library, const foe_kit *kit);

/* The same for a document that has been parsed. The library takes it over, even on failure. */
foe_result foe_library_add_document(foe_library *library, foe_document *document);

/* Adds to the world each archetype that it has not yet; or none of them, if one has an error. */
foe_result foe_library_load(foe_library *library);

/* The same, but reloads those that the world has already. For files that have changed, use a new
 * library. */
foe_result foe_library_reload(foe_library *library);

/* A loaded archetype's file, merged with those that it extends, or null. It has the `game:` map. */
const foe_node *foe_library_find(const foe_library *library, const char *archetype);

/* An archetype's own file, loaded or not; or null. */
const foe_file *foe_library_file(const foe_library *library, const char *archetype);

/* Whether an archetype's file is one that was compiled into a kit. */
bool foe_library_is_from_kit(const foe_library *library, const char *archetype);

FOE_END_C

#endif
