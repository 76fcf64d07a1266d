/* The boss does whatever its archetype's options score highest. */
#ifndef FOE_BOSS_H
#define FOE_BOSS_H

#include <foe/foe.h>

FOE_BEGIN_C

extern const foe_brain foe_boss_brain;
extern const foe_state foe_state_keep_away, foe_state_roar;
#define FOE_STATE_KEEP_AWAY (&foe_state_keep_away)
#define FOE_STATE_ROAR (&foe_state_roar) /* committed, invulnerable and unstaggerable; 1.2 s */

FOE_END_C

#endif
