/* Whether a recording's fight still goes the same way. */
#ifndef FOE_CLI_VERIFY_H
#define FOE_CLI_VERIFY_H

#include "../sim/match.h"

/* Replays a match that stands at its start, up to the first difference, and prints what it finds.
 */
bool verify(match *played, uint32_t last_tick);

#endif
