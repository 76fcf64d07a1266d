/* From an archetype's merged tree to its definition. */
#ifndef FOE_YAML_READER_H
#define FOE_YAML_READER_H

#include "pool.h"

#include <foe/yaml.h>

typedef struct foe_reader {
    const foe_world *world;
    const foe_library *library;
    const char *file; /* nodes from any other were inherited */
    foe_report *report;
    foe_pool *pool; /* for the definition's lists of values */
} foe_reader;

/* Reports every error that it finds. The definition points into the tree. */
void foe_read_archetype(const foe_reader *reader, const foe_node *root, foe_archetype_def *def);

/* Whether the library or its world has an archetype of the node's name. Reports it if not. */
bool foe_library_check_name(const foe_library *library, const foe_node *node, foe_report *report);

#endif
