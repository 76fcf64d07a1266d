/*
 * The bomber extends the grunt. Killed by another, it pins its killer and makes one last attack,
 * which nothing can stop, before it enters Dead. Give that attack no cooldown and no tokens: a
 * bomber that cannot start it just dies.
 */
#ifndef FOE_BOMBER_H
#define FOE_BOMBER_H

#include <foe/foe.h>

FOE_BEGIN_C

extern const foe_brain foe_bomber_brain;

FOE_END_C

#endif
