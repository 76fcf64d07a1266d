/* Files that are written from a match. Neither call ever replaces a file. */
#ifndef FOE_SIM_EXPORT_H
#define FOE_SIM_EXPORT_H

#include "match.h"

#include <limits.h>

typedef struct export_result {
    char path[PATH_MAX];
    char message[PATH_MAX + 256]; /* what was written, or why nothing was */
    bool is_written;
} export_result;

/*
 * A Criterion test of one enemy, from its birth up to the present. With no path, it makes up a name
 * in the working folder. The match must be one that can rewind.
 */
export_result export_test(match *played, foe_id id, const char *path);

/* An archetype file that extends this one with what has been tuned, in the working folder. */
export_result export_tuning(const match *played, foe_archetype_id archetype);

/* Whether a setting, or with null any, has been tuned since the archetype was loaded. */
bool export_is_tuned(const match *played, const char *archetype, const char *setting);

#endif
