/*
 * The stock brains, and the stock archetype files that use them. The brains know only core, so they
 * serve a game of any kind; the files also name the stock controllers.
 */
#ifndef FOE_BRAINS_H
#define FOE_BRAINS_H

#include <foe/foe.h>

FOE_BEGIN_C

/* Patrols, is alerted, chases, swings, is stunned by a heavy hit, searches and gives up. */
extern const foe_brain foe_grunt_brain;

/* Keeps its distance in Chase, and backs off in Flee. It has two states of its own. */
extern const foe_brain foe_ranged_brain;
extern const foe_state foe_state_flank, foe_state_press;
#define FOE_STATE_FLANK (&foe_state_flank) /* moving to get a clear shot */
#define FOE_STATE_PRESS (&foe_state_press) /* closing in on a weak target */

/* Does whatever its archetype's options score highest. It has two states of its own. */
extern const foe_brain foe_boss_brain;
extern const foe_state foe_state_keep_away, foe_state_roar;
#define FOE_STATE_KEEP_AWAY (&foe_state_keep_away)
#define FOE_STATE_ROAR (&foe_state_roar) /* committed, invulnerable and unstaggerable; 1.2 s */

/* Every brain and archetype file in the brains folder. */
extern const foe_kit foe_stock_brains;

FOE_END_C

#endif
