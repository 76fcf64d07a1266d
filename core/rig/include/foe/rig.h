/*
 * The rig tests a brain with fake events. It is the real runtime with one enemy, a dummy target,
 * recording controllers and a clock that the test turns. It delivers an event at once, without
 * moving the clock. It needs no test framework; <foe/criterion.h> adds assertions.
 */
#ifndef FOE_RIG_H
#define FOE_RIG_H

#include <foe/foe.h>

FOE_BEGIN_C

typedef struct foe_rig foe_rig;

/* Adds archetypes to the rig's world, for example from files. */
typedef foe_result foe_rig_loader(foe_world *world);

/*
 * The enemy has been given SPAWNED when these return. If it could not be made, the rig has no
 * enemy and its story says why. Null only when out of memory; every call accepts a null rig.
 *
 * The first gives a brain the default archetype, with a controller named "move" behind each state
 * and one named "attack" behind its attack. The others keep the archetype's own controllers; the
 * stock ones do nothing here, since the rig has no systems.
 */
foe_rig *foe_rig_create(const foe_brain *brain);
foe_rig *foe_rig_create_from(const foe_archetype_def *def);
foe_rig *foe_rig_create_named(foe_rig_loader *load, const char *archetype);

void foe_rig_destroy(foe_rig *rig);

/* Deliver an event to the enemy. A sighting, noise or blow with no source is the dummy's. */
void foe_rig_post(foe_rig *rig, foe_event event);
void foe_rig_send(foe_rig *rig, const foe_event_type *type);

/* Reports the target's distance, in a clear line, and delivers what follows from it. */
void foe_rig_set_distance(foe_rig *rig, float distance);

/* Turn the clock, by seconds or by ticks. */
void foe_rig_wait(foe_rig *rig, float seconds);
void foe_rig_step(foe_rig *rig, uint32_t ticks);

/* For any other call of the library. */
foe_world *foe_rig_world(const foe_rig *rig);
foe_enemy *foe_rig_enemy(const foe_rig *rig);
foe_id foe_rig_target(const foe_rig *rig);

/* Each text lasts until the same function is called again, or the rig delivers an event. */

/* Every state that the enemy has entered: "idle > patrol > chase". */
const char *foe_rig_path(foe_rig *rig);

/* The calls that its controllers have received: "move.enter move.exit attack.enter". */
const char *foe_rig_calls(foe_rig *rig);

/* The name of the running attack, or "". */
const char *foe_rig_attack(const foe_rig *rig);

/* The latest thousand or so lines of the trace, and the latest error. */
const char *foe_rig_story(foe_rig *rig);

FOE_END_C

#endif
