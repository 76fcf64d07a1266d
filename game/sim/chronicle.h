/* The latest states and attack phases that every enemy has entered. It is no part of the
 * simulation. */
#ifndef FOE_SIM_CHRONICLE_H
#define FOE_SIM_CHRONICLE_H

#include <foe/foe.h>

typedef struct chronicle_entry {
    foe_id id;
    const char *state, *attack;
    uint64_t previous; /* the number of the entry before it in the same slot, or 0 */
    uint32_t tick;
    uint16_t archetype;
    uint8_t phase; /* none for a decision, which is the entry into a state */
} chronicle_entry;

/* Entries are numbered from 1. */
typedef struct chronicle {
    chronicle_entry *entries; /* a ring */
    uint64_t capacity, first, last;
    uint64_t *latest; /* by slot */
    bool is_paused;
} chronicle;

/* Listens to the world, which holds its memory. */
bool chronicle_start(chronicle *self, foe_world *world);

/* Forgets what came after a tick. */
void chronicle_cut(chronicle *self, uint32_t tick);

/* Null if it is not kept. */
const chronicle_entry *chronicle_at(const chronicle *self, uint64_t number);

/* An enemy's last entry of all, and the one before any; or null. */
const chronicle_entry *chronicle_last(const chronicle *self, foe_id id);
const chronicle_entry *chronicle_before(const chronicle *self, const chronicle_entry *entry);

/* Its last decision on or before a tick, and its first after one; or null. */
const chronicle_entry *chronicle_decision_by(const chronicle *self, foe_id id, uint32_t tick);
const chronicle_entry *chronicle_decision_after(const chronicle *self, foe_id id, uint32_t tick);

#endif
