/* Entering, leaving and finishing states, for the modules that do so without a request. */
#ifndef FOE_CORE_STATES_H
#define FOE_CORE_STATES_H

#include "actors.h"

/* A life starts in two halves, between which the systems hear of it: into Idle, then its enter. */
void foe_states_reset(foe_world *world, foe_enemy *enemy);
void foe_states_start(foe_world *world, foe_enemy *enemy);

/* Leaves the running state, cancelling its attack, at the end of a life. */
void foe_states_stop(foe_world *world, foe_enemy *enemy);

/* Marks the running state as finished, and says so. Its attack, if any, has ended. */
void foe_states_finish(foe_world *world, foe_enemy *enemy, bool failed);

void foe_states_time_out(foe_world *world, foe_enemy *enemy);

/* Holds the running state to the duration that it has now, counted from when it was entered. */
void foe_states_retime(foe_world *world, foe_enemy *enemy);

#endif
