/*
 * A maze ghost. The game keeps the clock and the pellets, and posts the events below, most often
 * with foe_post_to_team. Until told otherwise it chases any target that it has, and scatters while
 * it has none. A call that comes while it is busy is remembered.
 */
#ifndef FOE_GHOST_H
#define FOE_GHOST_H

#include <foe/foe.h>

FOE_BEGIN_C

extern const foe_brain foe_ghost_brain;

extern const foe_state foe_state_scatter, foe_state_frightened, foe_state_eaten, foe_state_caged;

/* Keeping to its own corner. It still attacks what it meets. */
#define FOE_STATE_SCATTER (&foe_state_scatter)
/* Committed and unstaggerable; 6 s. */
#define FOE_STATE_FRIGHTENED (&foe_state_frightened)
/* On the way to its cage. Committed, and cannot be harmed; until it arrives, or 30 s. */
#define FOE_STATE_EATEN (&foe_state_eaten)
/* Waiting to come back. Committed, and cannot be harmed; 2 s. */
#define FOE_STATE_CAGED (&foe_state_caged)

extern const foe_event_type foe_event_scatter_called, foe_event_chase_called,
    foe_event_pellet_eaten, foe_event_caught;

/* The game's timer calls for one or the other, until its next call. */
#define FOE_EVENT_SCATTER_CALLED (&foe_event_scatter_called)
#define FOE_EVENT_CHASE_CALLED (&foe_event_chase_called)
/* A power pellet: frightens it afresh, unless it is eaten or caged. */
#define FOE_EVENT_PELLET_EATEN (&foe_event_pellet_eaten)
/* The player touched it. If it is frightened it is eaten, as it is by any hit that it survives. */
#define FOE_EVENT_CAUGHT (&foe_event_caught)

FOE_END_C

#endif
