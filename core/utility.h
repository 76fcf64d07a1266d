/* What the other modules need of utility scoring. */
#ifndef FOE_CORE_UTILITY_H
#define FOE_CORE_UTILITY_H

#include "archetypes.h"

#include <foe/utility.h>

/* The bytes that an enemy with that many options needs, to remember its choices. */
size_t foe_utility_memory_size(size_t option_count);

/* The index of the option of that name, or -1. */
int foe_utility_find(const foe_archetype *archetype, const char *name);

int foe_utility_count_considerations(const foe_option *option);

/* An attack has ended, so the options that name it have just been used. */
void foe_utility_note_attack(foe_world *world, const foe_enemy *enemy, const char *attack);

/* Traces the choice that foe_choose has just kept to, and its scores. */
void foe_utility_trace_kept_choice(foe_world *world, const foe_enemy *enemy);

/* FLT_MAX for an option that has never been used. */
float foe_utility_seconds_since_use(const foe_enemy *enemy, const foe_option *option);

#endif
