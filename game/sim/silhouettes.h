/* The shapes that an archetype's `game:` map can name. */
#ifndef FOE_SIM_SILHOUETTES_H
#define FOE_SIM_SILHOUETTES_H

#include <foe/vec2.h>

enum { SILHOUETTE_POINTS = 14 };

/*
 * A shape faces along x, in body radii, and is the same on both sides. `half` runs from its nose to
 * its tail and ends at the first point that is zero. All of it is in sight of its middle.
 */
typedef struct silhouette {
    const char *name;
    bool is_upright; /* it points up the screen whichever way it goes */
    foe_vec2 half[SILHOUETTE_POINTS];
} silhouette;

/* The first is a circle, which has no points. The list ends with a null name. */
extern const silhouette silhouettes[];

const char *silhouette_name(int index);

#endif
