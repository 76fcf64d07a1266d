/*
 * Archetype files. A library gathers them, in any order, and then loads them into a world:
 *
 *     foe_register_stock_brains(world);
 *     foe_register_stock_controllers(world);
 *     foe_library *library = foe_library_create(world);
 *     foe_library_add_files(library, foe_stock_archetypes);
 *     foe_library_add_path(library, "enemies/bull.yaml");
 *     foe_library_load(library);
 *     foe_library_destroy(library);
 *
 * Each error goes to the world's error callback, as "file:line: what was found; what would be
 * right". Files can name only the parts that have been registered: see <foe/catalog.h>.
 */
#ifndef FOE_YAML_H
#define FOE_YAML_H

#include <foe/document.h>
#include <foe/foe.h>

FOE_BEGIN_C

#define FOE_MAX_EXTENDS 32

typedef struct foe_library foe_library;

/* It must be destroyed before its world. Null when out of memory; every call accepts null. */
foe_library *foe_library_create(foe_world *world);
void foe_library_destroy(foe_library *library);

/* These parse at once. A file that fails is left out, and the others are kept. */
foe_result foe_library_add_path(foe_library *library, const char *path);
foe_result foe_library_add_file(foe_library *library, const foe_file *file);
foe_result foe_library_add_files(foe_library *library, const foe_file *files);

/* The same for a document that has been parsed. The library takes it over, even on failure. */
foe_result foe_library_add_document(foe_library *library, foe_document *document);

/* Adds to the world each archetype that it has not yet; or none of them, if one has an error. */
foe_result foe_library_load(foe_library *library);

/* A loaded archetype's file, merged with those that it extends, or null. It has the `game:` map. */
const foe_node *foe_library_find(const foe_library *library, const char *archetype);

FOE_END_C

#endif
