/* The ring of trace records. */
#ifndef FOE_CORE_TRACE_H
#define FOE_CORE_TRACE_H

#include "hints.h"

#include <foe/trace.h>

typedef struct foe_trace {
    foe_trace_record *records; /* null when the trace is off */
    uint64_t count;            /* ever added */
} foe_trace;

bool foe_trace_init(foe_world *world);

/* Stamps a record with the tick and its subject, and keeps it. The trace must be on. */
FOE_COLD void foe_trace_add(foe_world *world, foe_id subject, const foe_trace_record *record);

#endif
