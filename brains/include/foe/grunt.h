/* The grunt patrols, is alerted, chases, swings, is stunned by a heavy hit, searches and gives up.
 * Its grudge against an ally uses the last timer, so a brain that extends it has the others. */
#ifndef FOE_GRUNT_H
#define FOE_GRUNT_H

#include <foe/foe.h>

FOE_BEGIN_C

extern const foe_brain foe_grunt_brain;

FOE_END_C

#endif
