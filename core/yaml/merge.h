/* What `extends` means. */
#ifndef FOE_YAML_MERGE_H
#define FOE_YAML_MERGE_H

#include "pool.h"

#include <foe/document.h>

/*
 * Merges maps by key, keeping the base's order. Anything else replaces what the base had, and null
 * removes it. A null that removes nothing stays, for the reader to report. `base` may be null.
 * Returns null when out of memory.
 */
const foe_node *foe_merge(foe_pool *pool, const foe_node *base, const foe_node *over);

#endif
