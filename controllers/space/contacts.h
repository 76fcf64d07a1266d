/* What the bodies that overlap do to each other in a tick. */
#ifndef FOE_SPACE_CONTACTS_H
#define FOE_SPACE_CONTACTS_H

#include <foe/space.h>

typedef struct foe_nudge {
    foe_vec2 push;  /* a move out of the others */
    foe_vec2 block; /* a velocity against its own, which may stop it but never turns it back */
} foe_nudge;

/* Adds to the nudge of each body that touches another. */
void foe_contacts_resolve(foe_world *world, struct foe_space *space);

#endif
