/* Sight, hearing and range. */
#ifndef FOE_SENSES_SENSES_H
#define FOE_SENSES_SENSES_H

#include <foe/world.h>

foe_result foe_senses_add(foe_world *world);

#endif
