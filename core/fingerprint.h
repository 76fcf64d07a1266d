/* Hashes by which two archetypes, in one world or in two, are known to be alike. */
#ifndef FOE_CORE_FINGERPRINT_H
#define FOE_CORE_FINGERPRINT_H

#include "archetypes.h"

/* Of the controllers behind its states and attacks, and their settings. */
uint64_t foe_fingerprint_bindings(const foe_world *world, const foe_archetype *archetype);

/* Of everything else that it says. */
uint64_t foe_fingerprint_rest(const foe_world *world, const foe_archetype *archetype);

#endif
