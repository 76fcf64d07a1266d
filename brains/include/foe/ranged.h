/* The ranged enemy keeps its distance in Chase, and backs off in Flee. */
#ifndef FOE_RANGED_H
#define FOE_RANGED_H

#include <foe/foe.h>

FOE_BEGIN_C

extern const foe_brain foe_ranged_brain;
extern const foe_state foe_state_flank, foe_state_press;
#define FOE_STATE_FLANK (&foe_state_flank) /* moving to get a clear shot */
#define FOE_STATE_PRESS (&foe_state_press) /* closing in on a weak target */

FOE_END_C

#endif
