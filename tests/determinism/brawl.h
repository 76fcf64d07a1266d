/* A fight of three brains, sixteen controllers and every curve. It is all in C, so it needs no
 * libyaml. */
#ifndef FOE_DETERMINISM_BRAWL_H
#define FOE_DETERMINISM_BRAWL_H

#include <foe/foe.h>

enum { BRAWL_TICKS = 3000 };

/* `def` gives the seed, and anything else that the caller cares to change. Null on failure. */
foe_world *brawl_create(foe_world_def def);

/* One tick: revives the dead, moves a wall now and then, and steps. */
void brawl_step(foe_world *world);

/* Every tick's hash folded into one; or 0 if one of its controllers never ran. */
uint64_t brawl_run(uint64_t seed);

#endif
