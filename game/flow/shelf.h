/* The scenes that can be picked from a list: the built-in ones, and those that were saved. */
#ifndef FOE_FLOW_SHELF_H
#define FOE_FLOW_SHELF_H

#include "preferences.h"

#include <limits.h>

typedef struct shelf_item {
    char source[PATH_MAX]; /* for app_play */
    char name[FOE_NAME_SIZE];
    char about[4 * FOE_NAME_SIZE];
} shelf_item;

typedef struct shelf {
    shelf_item *items;
    int count;
} shelf;

/* Lists them afresh. */
void shelf_fill(shelf *self, const preferences *kept);
void shelf_free(shelf *self);

/* Where a scene of that name is saved. Makes the folder. False, with errno set, if it cannot. */
bool shelf_path_for(const preferences *kept, const char *name, char path[PATH_MAX]);

#endif
