/*
 * The rough way to one region from every other, by a search from region to region. It is scratch.
 * A region's cost is reckoned in a straight line from one of the two before it, so that a way may
 * run aslant through the sectors.
 */
#ifndef FOE_SPACE_COURSE_H
#define FOE_SPACE_COURSE_H

#include "field.h"
#include "frontier.h"

typedef struct foe_leg {
    uint32_t cost;     /* UINT32_MAX if there is no way */
    foe_region beacon; /* the farthest region to which its way is straight */
} foe_leg;

/* Starts as zero. */
typedef struct foe_course {
    foe_leg *legs; /* by the index of a region */
    uint32_t capacity;
} foe_course;

/* What a search needs only while it runs. Starts as zero. */
typedef struct foe_plotter {
    foe_frontier frontier;
    size_t capacity;
} foe_plotter;

/* Makes room to plot a course over that many regions. */
bool foe_course_reserve(foe_course *course, foe_plotter *plotter, foe_world *world,
                        uint32_t region_count);

void foe_course_plot(foe_course *course, foe_plotter *plotter, const foe_atlas *atlas,
                     foe_region goal);

/*
 * Seeds a sector's ring wherever it leads to a region that is nearer the goal. So each sector that
 * a body leaves brings it nearer, however rough the costs are.
 */
void foe_course_seed(const foe_course *course, const foe_atlas *atlas, int sector,
                     foe_relief *relief);

#endif
