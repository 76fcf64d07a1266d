/*
 * The classic first state machine: it idles, patrols, chases what it sees, and gives up at once
 * when it loses it. It hears nothing and searches for nothing. Give its Idle a duration.
 */
#ifndef FOE_SENTINEL_H
#define FOE_SENTINEL_H

#include <foe/foe.h>

FOE_BEGIN_C

extern const foe_brain foe_sentinel_brain;

FOE_END_C

#endif
