/* A change to a fight by hand, between two steps. It is plain data, so that it can be made again.
 */
#ifndef FOE_SIM_POKE_H
#define FOE_SIM_POKE_H

#include "fight.h"
#include "outline.h"

typedef enum poke_kind {
    POKE_SPAWN,         /* the archetype `name` at `place`, on the team `number` */
    POKE_MOVE,          /* `subject` to `place` */
    POKE_KILL,          /* `subject` */
    POKE_WALL,          /* the tile at `place` becomes a wall, or floor if `number` is 0 */
    POKE_INVULNERABLE,  /* the player is, unless `number` is 0 */
    POKE_INVISIBLE,     /* the same */
    POKE_TUNE,          /* the setting `detail` of the archetype `name` becomes `number` */
    POKE_SEND,          /* the event `name` to `subject`, with the amount `number` */
    POKE_FORCE,         /* `subject` into the state `name`; or into the attack `detail` */
    POKE_HEALTH,        /* of `subject` becomes `number` */
    POKE_SWAP_MOVEMENT, /* `subject` gets the controller `detail`, or none, for the state `name` */
    POKE_SWAP_ATTACK,   /* the same for the attack `name` */
    POKE_KIND_COUNT
} poke_kind;

typedef struct poke {
    poke_kind kind;
    float number;
    foe_id subject;
    foe_vec2 place;
    char name[FOE_NAME_SIZE];
    char detail[OUTLINE_PATH_SIZE];
} poke;

/* Gives a poke its texts. */
poke poke_named(poke bare, const char *name, const char *detail);

/* Only the tuning of such a poke. */
void poke_tune(foe_world *world, const poke *change);

/* Delivers all that follows from it, so that it shows while the fight is paused. */
void poke_apply(fight *game, const poke *change);

#endif
