/* One experiment for each fault, which starts from wherever the rig is and leaves it changed. */
#ifndef FOE_RIG_PROBES_H
#define FOE_RIG_PROBES_H

#include "stimuli.h"

#include <foe/shaker.h>

/* It always does the same from the same start. The events that it throws are added to `events`. */
bool foe_probe(const foe_thrower *thrower, foe_fault fault, uint64_t *events);

/* "STUCK", as in FOE_FAULT_STUCK; and the name of a test that the fault would fail. */
const char *foe_fault_constant(foe_fault fault);
const char *foe_fault_test_name(foe_fault fault);

/* What the probe does, such as "waits". */
const char *foe_fault_trial(foe_fault fault);

#endif
