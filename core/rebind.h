/* Giving an archetype's enemies a new definition. */
#ifndef FOE_CORE_REBIND_H
#define FOE_CORE_REBIND_H

#include <foe/archetype.h>

/* As foe_reload_archetype, for a definition that differs from the present one only in numbers. */
foe_result foe_rebind_tuned(foe_world *world, const foe_archetype_def *def);

#endif
