/*
 * The shaman: a ranged enemy that tends its allies. Its three states of its own are committed, and
 * their controllers finish them sooner than the durations given here.
 */
#ifndef FOE_SHAMAN_H
#define FOE_SHAMAN_H

#include <foe/foe.h>

FOE_BEGIN_C

extern const foe_brain foe_shaman_brain;
extern const foe_state foe_state_heal, foe_state_revive, foe_state_dodge;
#define FOE_STATE_HEAL (&foe_state_heal)     /* 2 s */
#define FOE_STATE_REVIVE (&foe_state_revive) /* 2 s */
#define FOE_STATE_DODGE (&foe_state_dodge)   /* 0.5 s */

FOE_END_C

#endif
