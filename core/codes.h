/*
 * The codes of states, event types, names and variants depend on the order in which a world met
 * them. A snapshot carries what its codes stood for, and another world works out its own from that.
 */
#ifndef FOE_CORE_CODES_H
#define FOE_CORE_CODES_H

#include "actors.h"
#include "queue.h"
#include "registry.h"
#include "tape.h"

/* From a snapshot's codes to a world's. A null table means that none of its codes differ. */
typedef struct foe_codes {
    uint8_t states[FOE_CODE_COUNT], event_types[FOE_CODE_COUNT];
    uint16_t *names, *archetypes;
    bool differ;
} foe_codes;

void foe_codes_write(const foe_world *world, foe_tape *tape);

/* Refuses a world that lacks an archetype. It may meet descriptors, and add names and variants. */
foe_result foe_codes_read(foe_world *world, foe_tape *tape, foe_codes *codes);

/* Rewrites the records and the queue that have just been restored. */
void foe_codes_translate(foe_world *world, const foe_codes *codes);
void foe_codes_free(const foe_world *world, foe_codes *codes);

#endif
