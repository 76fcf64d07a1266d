/* The contract's invariants, checked against core's own records. */
#ifndef FOE_STRESS_INVARIANTS_H
#define FOE_STRESS_INVARIANTS_H

#include <foe/foe.h>

/* Aborts if one does not hold. Call it after a step or a flush. */
void check_invariants(foe_world *world);

#endif
