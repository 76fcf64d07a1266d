/* The guard: a grunt with a post to keep. It has one state of its own. */
#ifndef FOE_GUARD_H
#define FOE_GUARD_H

#include <foe/foe.h>

FOE_BEGIN_C

extern const foe_brain foe_guard_brain;
extern const foe_state foe_state_wary;
#define FOE_STATE_WARY (&foe_state_wary) /* staring at what caught its eye; 1.2 s */

FOE_END_C

#endif
