/*
 * With no transition table to read, the trace is how people understand a brain. It is a ring of the
 * latest records: events, requests and their results, changes, and calls to controllers. It is off
 * unless the world was given a trace_capacity, and it never changes the fight.
 */
#ifndef FOE_TRACE_H
#define FOE_TRACE_H

#include <foe/event.h>

FOE_BEGIN_C

typedef enum foe_trace_kind {
    FOE_TRACE_EVENT,      /* `event` went to the brain `name`; a null name means no brain heard */
    FOE_TRACE_DROPPED,    /* `event` was kept from the brain, and `note` says why */
    FOE_TRACE_POST,       /* its brain or a controller posted `event`; `note` says to whom */
    FOE_TRACE_REQUEST,    /* `file` and `line` asked for `state`, and got `result` */
    FOE_TRACE_EXIT,       /* from `state` */
    FOE_TRACE_ENTER,      /* into `state`; `name` is the attack, if any */
    FOE_TRACE_CALL,       /* the controller `name` was relayed `note` */
    FOE_TRACE_UNANSWERED, /* `state` finished, and nobody asked for another */
    FOE_TRACE_CHOICE      /* the option `name`, or none, became the choice with `score` */
} foe_trace_kind;

typedef struct foe_trace_record {
    foe_trace_kind kind;
    uint32_t tick;
    foe_id subject;
    const foe_event_type *event;
    const foe_state *state;
    const char *name;
    const char *note;
    const char *file;
    int line;
    foe_result result;
    float score;
} foe_trace_record;

/*
 * Reads the record at `*cursor`, or the oldest one that is still kept, and moves the cursor past
 * it. Start with 0. Returns false when there is no more.
 */
bool foe_read_trace(const foe_world *world, uint64_t *cursor, foe_trace_record *record);

/* Describes a record in one line, without its tick and subject. Returns what snprintf does. */
int foe_format_trace(const foe_trace_record *record, char *text, size_t size);

FOE_END_C

#endif
