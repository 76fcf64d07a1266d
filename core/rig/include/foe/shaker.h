/*
 * The shaker throws seeded, plausible sequences of events at a rig's brain and looks for the faults
 * that state machines fall into. It shrinks each one that it finds to a sequence from which nothing
 * can be left out, and writes that as a Criterion test.
 */
#ifndef FOE_SHAKER_H
#define FOE_SHAKER_H

#include <foe/rig.h>

FOE_BEGIN_C

typedef enum foe_fault {
    FOE_FAULT_LOOP,          /* it went past its cap of changes and posts in one tick */
    FOE_FAULT_ERROR,         /* one of its calls failed, such as for an attack that it lacks */
    FOE_FAULT_STUCK,         /* it stays in a finished state for 10 s */
    FOE_FAULT_TRAPPED,       /* only being stunned or dying gets it out of its state */
    FOE_FAULT_FLICKER,       /* left alone, it goes through six states, at most 0.25 s in each */
    FOE_FAULT_TOKEN_KEPT,    /* it holds a token for 60 s after losing its target */
    FOE_FAULT_HITBOX_KEPT,   /* a system has a hitbox out for it 0.1 s after its attack ended */
    FOE_FAULT_IMMORTAL,      /* it is not dead after being given DIED ten times, 2 s apart */
    FOE_FAULT_UNDEAD,        /* it still posts events more than 10 s after dying */
    FOE_FAULT_OUTSIDE_STATE, /* the same events gave two stories */
    FOE_FAULT_COUNT
} foe_fault;

/* Half a sentence, such as "is stuck in a finished state". */
const char *foe_fault_name(foe_fault fault);

/*
 * Tries the rig for one fault from where it is now. If there is none, the rig is left as it was; if
 * there is, its story shows it. FOE_FAULT_OUTSIDE_STATE needs two runs, and is never found here.
 */
bool foe_rig_has_fault(foe_rig *rig, foe_fault fault);

/* Start from foe_default_shake_def. */
typedef struct foe_shake_def {
    uint64_t seed;
    uint64_t events;   /* it stops after about this many; 100,000 by default */
    unsigned allowed;  /* faults that are meant, as bits: 1 << FOE_FAULT_IMMORTAL */
    const char *setup; /* the C expression that makes the rig, whole, for the tests it writes */
} foe_shake_def;

foe_shake_def foe_default_shake_def(void);

typedef struct foe_finding {
    foe_fault fault;
    const foe_state *state; /* that the sequence ends in */
    size_t length;          /* of the sequence, in calls */
    const char *test;
} foe_finding;

/* Each text lasts until the report is destroyed. */
typedef struct foe_shake_report {
    foe_finding findings[FOE_FAULT_COUNT]; /* at most one of each fault */
    size_t finding_count;
    uint64_t events;      /* thrown, counting those of replays and probes, but not waits */
    const char *verdict;  /* each finding and its test, or a line to say that there is none */
    const char *coverage; /* which events were met in which states */
    const char *dot;      /* the changes of state that were seen, with counts, for Graphviz */
} foe_shake_report;

/* Leaves the rig as it was. Null if the rig is spoiled, or memory runs out. */
foe_shake_report *foe_shake(foe_rig *rig, const foe_shake_def *def);
void foe_shake_report_destroy(foe_shake_report *report);

/* Writes any text as a C string literal, for a `setup`. Returns the length needed, as snprintf
 * does. */
size_t foe_quote(char *literal, size_t size, const char *text);

FOE_END_C

#endif
