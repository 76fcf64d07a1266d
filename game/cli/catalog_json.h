/* The catalog and the settings tables, for programs. Each returns null when out of memory. */
#ifndef FOE_CLI_CATALOG_JSON_H
#define FOE_CLI_CATALOG_JSON_H

#include <foe/foe.h>

#include <jansson.h>

/* What `foe list` prints. */
json_t *catalog_json(const foe_world *world);

/* A JSON Schema of archetype files, for an editor to complete and check them by. */
json_t *catalog_schema(const foe_world *world);

/* A setting's default, as a number, a flag or a name. */
json_t *catalog_default(const foe_setting *row);

#endif
