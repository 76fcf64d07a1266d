/* Counts of the events met in each state, and of the changes from one state to another. */
#ifndef FOE_RIG_COVERAGE_H
#define FOE_RIG_COVERAGE_H

#include "rig.h"

/* Either `event` or `next` is null. */
typedef struct foe_count {
    const foe_state *state, *next;
    const foe_event_type *event;
    uint64_t count;
} foe_count;

enum { FOE_COVERAGE_BUCKETS = 8192 };

/* In the order first met. Pairs beyond half the buckets go uncounted, which no real brain reaches.
 */
typedef struct foe_coverage {
    foe_count counts[FOE_COVERAGE_BUCKETS / 2];
    uint16_t buckets[FOE_COVERAGE_BUCKETS];
    size_t length;
} foe_coverage;

/* Counts the rig's records from `first` on, which start in `state`. */
void foe_coverage_add(foe_coverage *coverage, const foe_rig *rig, size_t first,
                      const foe_state *state);

void foe_coverage_write_table(const foe_coverage *coverage, const foe_brain *brain, foe_text *text);
void foe_coverage_write_dot(const foe_coverage *coverage, const char *name, foe_text *text);

#endif
