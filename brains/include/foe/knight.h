/*
 * The knight extends the grunt. Its archetype needs attacks named "slash", "backhand" and "thrust",
 * which it chains in that order. It opens with the first that is ready, so list the slash first,
 * with no cooldown and the longest range.
 */
#ifndef FOE_KNIGHT_H
#define FOE_KNIGHT_H

#include <foe/foe.h>

FOE_BEGIN_C

extern const foe_brain foe_knight_brain;

extern const foe_state foe_state_brace;
#define FOE_STATE_BRACE (&foe_state_brace) /* the rest after a combo; committed; 1 s */

/* It broke off a slash, to thrust instead. */
extern const foe_event_type foe_event_feinted;
#define FOE_EVENT_FEINTED (&foe_event_feinted)

FOE_END_C

#endif
