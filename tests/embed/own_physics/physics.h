/* Chipmunk2D owns the bodies, the walls and the ray casts. foe senses, steers and strikes. */
#ifndef PHYSICS_H
#define PHYSICS_H

#include <chipmunk/chipmunk.h>
#include <foe/controllers.h>

enum { COLUMNS = 24, ROWS = 16, TILE = 32, MOST_ACTORS = 64 };

typedef struct actor {
    const foe_body *known; /* what foe knows of it */
    cpShape *shape;
} actor;

typedef struct physics {
    foe_world *world;
    cpSpace *space;
    cpShape *walls[COLUMNS * ROWS];
    size_t wall_count;
    actor actors[MOST_ACTORS]; /* by slot */
} physics;

/* Adds the stock systems to a world that has no actors yet. */
void physics_start(physics *self, foe_world *world);

/* After the world has been destroyed. */
void physics_free(physics *self);

/* A wall need not keep to the tiles, nor be square to them. */
void physics_add_wall(physics *self, cpVect from, cpVect to);

void physics_step(physics *self);

#endif
