/*
 * With no transition table to read, the trace is how people understand a brain. It is a ring of the
 * latest records: events, requests and their results, changes, scores, and calls to controllers.
 * Each record names the one that caused it. The trace is off unless the world was given a
 * trace_capacity, and it never changes the fight.
 */
#ifndef FOE_TRACE_H
#define FOE_TRACE_H

#include <foe/event.h>

FOE_BEGIN_C

typedef enum foe_trace_kind {
    FOE_TRACE_EVENT,      /* `event` went to the brain `name`; a null name means no brain heard */
    FOE_TRACE_DROPPED,    /* `event` was kept from the brain, and `note` says why */
    FOE_TRACE_POST,       /* it posted `event`; `note` says to whom, and `name` from what part */
    FOE_TRACE_REQUEST,    /* `file` and `line` asked for `state`, and got `result` */
    FOE_TRACE_EXIT,       /* from `state` */
    FOE_TRACE_ENTER,      /* into `state` */
    FOE_TRACE_CALL,       /* the controller `name` was relayed `note` */
    FOE_TRACE_UNANSWERED, /* `state` finished, and nobody asked for another */
    FOE_TRACE_CHOICE,     /* the option `name`, or none, is the choice, with `score` */

    /* These follow a choice: one for each option, and after it one for each consideration. */
    FOE_TRACE_OPTION,       /* `name` has `score`; `note` says if its attack is not ready */
    FOE_TRACE_CONSIDERATION /* the input `name` read `amount`, which its curve made `score` */
} foe_trace_kind;

typedef struct foe_trace_record {
    uint64_t number;    /* counted from 1 */
    uint64_t cause;     /* the number of the record that led to it, or 0 */
    const char *origin; /* with no cause: the system that began it, or null for the game */
    foe_trace_kind kind;
    uint32_t tick;
    foe_id subject;
    const foe_event_type *event;
    const foe_state *state;
    const char *attack;
    const char *name;
    const char *note;
    const char *file;
    int line;
    foe_result result; /* of a dropped event too, which is FOE_OK if it had its effect */
    float score;

    /* As in the event. */
    float amount;
    foe_id source;
    int32_t tag;
    uint8_t phase;
    bool failed;
    bool is_posted; /* and not raised by core */
} foe_trace_record;

/*
 * Reads the record after the one numbered `*cursor`, or the oldest that is still kept, and moves
 * the cursor on to it. Start with 0. Returns false when there is no more.
 */
bool foe_read_trace(const foe_world *world, uint64_t *cursor, foe_trace_record *record);

/* The number of the latest record, which is also a cursor past all that there is now. */
uint64_t foe_trace_count(const foe_world *world);

/* The record with that number, until the world next changes; or null, if it is not kept. */
const foe_trace_record *foe_find_trace(const foe_world *world, uint64_t number);

/* Describes a record in one line, without its tick and subject. Returns what snprintf does. */
int foe_format_trace(const foe_trace_record *record, char *text, size_t size);

/*
 * Says why: a line for the record, one for each of up to eight causes, and then the scores behind a
 * choice among them. Returns what snprintf does; or -1, if the record is not kept.
 */
int foe_explain_trace(const foe_world *world, uint64_t number, char *text, size_t size);

FOE_END_C

#endif
