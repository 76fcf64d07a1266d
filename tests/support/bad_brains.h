/* Brains with one fault planted in each, for the shaker to find. All but the fault is the thug's.
 */
#ifndef FOE_SUPPORT_BAD_BRAINS_H
#define FOE_SUPPORT_BAD_BRAINS_H

#include <foe/shaker.h>

/* A rig with that fault. The tests that the shaker writes call this too. */
foe_rig *rig_with_fault(foe_fault fault);

/* Shakes that rig, with a setup that calls the function above. */
foe_shake_report *shake_planted(foe_fault fault, uint64_t seed);

#endif
