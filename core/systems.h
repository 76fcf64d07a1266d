/* The systems that run in a world, and the hooks by which they follow its actors. */
#ifndef FOE_CORE_SYSTEMS_H
#define FOE_CORE_SYSTEMS_H

#include <foe/system.h>

typedef struct foe_running_system {
    const foe_system *system;
    void *context;
    const void *defaults; /* its settings, for an archetype that gives none */
} foe_running_system;

typedef struct foe_systems {
    foe_running_system items[FOE_MAX_SYSTEMS];
    int count;
    const foe_running_system *locator; /* the last that has a locate hook */
    foe_id *found;
} foe_systems;

/* Runs each in turn, and drains the queue after each. */
void foe_systems_run(foe_world *world);

void foe_systems_spawned(foe_world *world, foe_id id, const foe_spawn_def *def);
void foe_systems_changed(foe_world *world, foe_id id);
void foe_systems_despawned(foe_world *world, foe_id id);
void foe_systems_cleared(foe_world *world);

/* Fills `found`, and returns how many. With no locator, nobody is near. */
size_t foe_systems_locate(foe_world *world, const foe_vicinity *vicinity);

#endif
