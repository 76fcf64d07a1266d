/* The ring of trace records, and the thread of cause that runs through them. */
#ifndef FOE_CORE_TRACE_H
#define FOE_CORE_TRACE_H

#include "timers.h"

#include <foe/trace.h>

/* A record's number. Failing that, 0 for the game, or -1 less a system's index. */
typedef int64_t foe_cause;

/* The letters up to `end` in the queue have this cause, so that a letter need not carry its own. */
typedef struct foe_cause_run {
    size_t end;
    foe_cause cause;
} foe_cause_run;

typedef struct foe_trace {
    foe_trace_record *records; /* null when the trace is off */
    uint64_t count;            /* ever added */
    uint32_t next;             /* the place in the ring for the next */
    foe_cause cause;           /* of whatever is being done now */

    foe_cause_run *runs; /* a ring as long as the trace */
    uint64_t first_run, run_end;
    foe_cause (*timer_causes)[FOE_TIMER_STATE + 1]; /* by slot */
    foe_id controlled;                              /* whose controller is being called */
    foe_id chooser; /* has just kept its choice, which is told only if a change follows from it */
} foe_trace;

bool foe_trace_init(foe_world *world);

/* For all the rest, the trace must be on. */

/* Adds a blank record, stamped with the tick and the cause, for the caller to fill in. */
foe_trace_record *foe_trace_add(foe_world *world, foe_id subject, foe_trace_kind kind);

/* Makes something the cause of what is done from now on, and returns what was before. */
foe_cause foe_trace_blame(foe_world *world, foe_cause cause);

/* The same for the latest record. */
foe_cause foe_trace_blame_latest(foe_world *world);

/* Takes up the cause of the letter that has just been taken off the queue. */
void foe_trace_open_letter(foe_world *world);

/* The queue is empty, or holds letters of unknown cause. */
void foe_trace_forget_letters(foe_world *world);

/* The same, and the timers have unknown causes too. */
void foe_trace_forget_causes(foe_world *world);

#endif
