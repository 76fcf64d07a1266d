/*
 * The rig tests a brain with fake events. It is the real runtime with one enemy, a dummy target,
 * recording controllers and a clock that the test turns. It delivers an event at once, without
 * moving the clock. It needs no test framework; <foe/criterion.h> adds assertions, and
 * <foe/rig_yaml.h> starts one from archetype files.
 *
 * A rig call that goes wrong, such as one that names no setting, spoils the rig, and later ones do
 * nothing. Every call accepts a null rig.
 */
#ifndef FOE_RIG_H
#define FOE_RIG_H

#include <foe/foe.h>

FOE_BEGIN_C

typedef struct foe_rig foe_rig;

/* ---- Starting. The enemy has been given SPAWNED when these return. Null if memory runs out. ----
 */

/*
 * Gives a brain the default archetype, with a controller named "move" behind each state but Attack,
 * and one named "attack" behind its attack, "strike".
 */
foe_rig *foe_rig_create(const foe_brain *brain);

/* Keeps the definition's own controllers. The stock ones do nothing, since there are no systems. */
foe_rig *foe_rig_create_from(const foe_archetype_def *def);

/*
 * Tests a controller alone, under the base brain. A movement controller has entered behind Chase,
 * an attack controller is in its wind-up, and a defence is in place; the dummy is the visible
 * target.
 */
foe_rig *foe_rig_create_for_controller(const foe_controller *controller, const foe_value *values);

/* The same in two steps, between which a test can add systems and archetypes to the world. */
foe_rig *foe_rig_create_empty(void);
void foe_rig_spawn(foe_rig *rig, const char *archetype);
void foe_rig_spawn_for_controller(foe_rig *rig, const foe_controller *controller,
                                  const foe_value *values);

/* Before spawning: takes every controller off every archetype, so that the test plays their part.
 */
void foe_rig_drop_controllers(foe_rig *rig);

/* Seeds the enemy's random streams, now or when it is spawned. */
void foe_rig_seed(foe_rig *rig, uint32_t seed);

void foe_rig_destroy(foe_rig *rig);

/* ---- Acting. Each of these delivers all that follows from it. ---- */

/* A sighting, noise or blow with no source is the dummy's. */
void foe_rig_post(foe_rig *rig, foe_event event);
void foe_rig_send(foe_rig *rig, const foe_event_type *type);

/* An event type that the brain subscribes to, by name; for one that the test cannot point at. */
const foe_event_type *foe_rig_event_type(foe_rig *rig, const char *name);

/* Report the target's distance: in a clear line, and with something in the way. */
void foe_rig_set_distance(foe_rig *rig, float distance);
void foe_rig_set_blocked_distance(foe_rig *rig, float distance);

/* A real hit, which can kill. One with no source is the dummy's. */
void foe_rig_hurt(foe_rig *rig, foe_hit hit);

/* Kills the dummy or an added actor, and brings it back as a stranger. */
void foe_rig_kill(foe_rig *rig, foe_id id);

/* Forces a state by name, as a game may. `attack` is null, or names one for the state Attack. */
void foe_rig_force(foe_rig *rig, const char *state, const char *attack);

/* Sets one field of foe_facts, as foe_set_facts does. A target that is visible is the dummy. */
#define foe_rig_set_fact(rig, field, value)                                                        \
    do {                                                                                           \
        foe_rig *const foe_setting_rig_ = (rig);                                                   \
        foe_facts foe_facts_ = *foe_facts_of(foe_rig_enemy(foe_setting_rig_));                     \
        foe_facts_.field = (value);                                                                \
        foe_rig_set_facts(foe_setting_rig_, &foe_facts_);                                          \
    } while (0)

/* The same for all of them. Setting `minions` spawns or despawns actors that the enemy owns. */
void foe_rig_set_facts(foe_rig *rig, const foe_facts *facts);

/* As a share of the maximum, from 0 to 1. */
void foe_rig_set_health(foe_rig *rig, float share);
void foe_rig_set_target_health(foe_rig *rig, float share);
void foe_rig_set_actor_health(foe_rig *rig, foe_id id, float share);

/* Changes a setting, as foe_tune_archetype does: "heavy_hit", or "attacks.strike.cooldown". */
void foe_rig_set(foe_rig *rig, const char *setting, float number);

/* The same for any archetype, and before spawning too. */
void foe_rig_tune(foe_rig *rig, const char *archetype, const char *setting, float number);

/* Turn the clock, by seconds or by ticks. */
void foe_rig_wait(foe_rig *rig, float seconds);
void foe_rig_step(foe_rig *rig, uint32_t ticks);

/* From now on every attack waits, as for an animation, for foe_rig_advance and STATE_FINISHED. */
void foe_rig_animate(foe_rig *rig);
void foe_rig_advance(foe_rig *rig, foe_phase phase);

/* Keep the dummy's and added actors' tokens from everyone, as other attackers would; and let go. */
void foe_rig_hold_token(foe_rig *rig);
void foe_rig_grant_token(foe_rig *rig);

/* Another enemy of the same archetype, near enough for any call. It counts in `allies_near`. */
foe_id foe_rig_add_ally(foe_rig *rig);

/* Another actor with no brain: a second hostile, or an ally. */
foe_id foe_rig_add_actor(foe_rig *rig, foe_relation relation);

/* Starts a new life for an enemy that is dead. */
void foe_rig_revive(foe_rig *rig);

/* ---- Looking. Each text lasts until the same function is called again. ---- */

/* For any other call of the library. */
foe_world *foe_rig_world(const foe_rig *rig);
foe_enemy *foe_rig_enemy(const foe_rig *rig);
foe_id foe_rig_target(const foe_rig *rig);

/* Every state that the enemy has entered: "idle > patrol > chase". */
const char *foe_rig_path(foe_rig *rig);

/* Those that it has entered since this was last called, with attacks: "attack slam > chase". */
const char *foe_rig_next_states(foe_rig *rig);

/* The calls that its controllers have received: "move.enter move.exit attack.enter". */
const char *foe_rig_calls(foe_rig *rig);

/* The events that its brain and controllers have posted: "ally_called staggered". */
const char *foe_rig_sent(foe_rig *rig);

/* The name of the running attack, and of the option last chosen; or "". */
const char *foe_rig_attack(const foe_rig *rig);
const char *foe_rig_choice(const foe_rig *rig);

/* An option's score now; negative if the archetype has no such option. */
float foe_rig_score(const foe_rig *rig, const char *option);

/* Whether any request for that state has been refused with that result. */
bool foe_rig_was_refused(foe_rig *rig, const foe_state *state, foe_result why);

/* The end of its trace, one record to a line, and the latest error. */
const char *foe_rig_story(foe_rig *rig);

/* A hash of the whole story and of the world, for telling whether two runs went the same way. */
uint64_t foe_rig_digest(foe_rig *rig);

/* What spoiled the rig, or null. */
const char *foe_rig_error(const foe_rig *rig);

/*
 * The same; or else the latest call to fail in its world, whoever made it. While there is one,
 * every assertion fails. foe_rig_forgive is for a test that meant a call to fail.
 */
const char *foe_rig_complaint(const foe_rig *rig);
void foe_rig_forgive(foe_rig *rig);

FOE_END_C

#endif
