/* Sight, hearing and range. */
#ifndef FOE_SENSES_SENSES_H
#define FOE_SENSES_SENSES_H

#include <foe/world.h>

/* Listed when somebody looks for one after a death. Some may have been revived or despawned since.
 */
typedef struct foe_corpses {
    foe_id *ids;
    size_t count;
    uint64_t listed_at_restore;
    bool is_current;
} foe_corpses;

foe_result foe_senses_add(foe_world *world);

/* Of a world that has senses. */
foe_corpses *foe_senses_corpses(const foe_world *world);

#endif
