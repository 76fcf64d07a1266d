/* The texts that a fight's archetypes came from at one time, so that they can be had again. */
#ifndef FOE_SIM_DOSSIER_H
#define FOE_SIM_DOSSIER_H

#include "plugin.h"

typedef struct dossier {
    foe_file *files;
    size_t count, capacity;
    plugin *plugins; /* as they were loaded then */
    size_t plugin_count;
    struct dossier *next; /* in its owner's list */
} dossier;

/* Starts an empty one at the head of a list. Null when out of memory. */
dossier *dossier_create(dossier **list);
void dossier_free_all(dossier *list);

/* These copy what they are given. */
bool dossier_add(dossier *self, const foe_file *file);
bool dossier_keep_plugins(dossier *self, const plugin *plugins, size_t count);

#endif
