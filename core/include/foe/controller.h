/*
 * Controllers act. They move, swing and shoot, and report back with events; they never choose a
 * state. Most write an order for a system on enter and clear it on exit, so that they cost nothing
 * in between. Any controller works under any brain, and can be swapped on a live enemy.
 */
#ifndef FOE_CONTROLLER_H
#define FOE_CONTROLLER_H

#include <foe/attack.h>
#include <foe/health.h>
#include <foe/state.h>

FOE_BEGIN_C

typedef enum foe_role {
    FOE_ROLE_MOVEMENT, /* stands behind a state, Attack included */
    FOE_ROLE_ATTACK,   /* stands behind an attack */
    FOE_ROLE_DEFENCE   /* sees every hit that the enemy takes */
} foe_role;

/* "movement", "attack" or "defence". */
const char *foe_role_name(foe_role role);

/* What a controller is given with each call. All of it is borrowed until the call returns. */
typedef struct foe_control {
    foe_world *world;
    foe_enemy *enemy;
    foe_id id;
    const void *settings;         /* the struct that its table describes */
    void *memory;                 /* zeroed before each enter; for a defence, before each life */
    const foe_attack_def *attack; /* in the game's units; null outside Attack */
    foe_entry entry;
    foe_phase phase;
} foe_control;

typedef void foe_callback(const foe_control *control);

/* Must outlive every world that uses it. Every callback is optional. */
struct foe_controller {
    const char *name;
    const char *help;
    foe_role role;
    const foe_setting *settings;
    size_t memory_size; /* keep pointers out of it */

    foe_callback *enter;
    foe_callback *phase;  /* the attack reached control->phase */
    foe_callback *cancel; /* the attack ends early; exit follows when the state is left */
    foe_callback *exit;   /* exactly once for each enter */
    foe_callback *wake;   /* the time given to foe_wake_controller is up */
    foe_callback *tick;   /* on every tick after the one on which it entered */

    /* A defence's only callback. It may change the hit, and returns false to block it. */
    bool (*defend)(const foe_control *control, foe_hit *hit);
};

/*
 * Has the running movement or attack controller woken in that time, and on the next tick at the
 * soonest. It replaces any earlier request, and is forgotten on exit.
 */
foe_result foe_wake_controller(foe_world *world, foe_id id, foe_role role, float seconds);

/*
 * Put another controller, or none, behind one state or attack of one enemy. If the old one is
 * running it exits first: the new movement controller enters in its place, while an attack is
 * cancelled. The swap lasts until the enemy becomes another archetype, or its own is reloaded.
 * Each different set of swaps counts once toward FOE_MAX_ARCHETYPES.
 */
foe_result foe_swap_movement(foe_enemy *enemy, const foe_state *state,
                             const foe_controller *controller, const foe_value *values);
foe_result foe_swap_attack(foe_enemy *enemy, const char *attack, const foe_controller *controller,
                           const foe_value *values);

/* The controller that is in that role now, or null. */
const foe_controller *foe_controller_of(const foe_enemy *enemy, foe_role role);

/* The controller behind the enemy's attack of that name, running or not; or null. */
const foe_controller *foe_attack_controller_of(const foe_enemy *enemy, const char *attack);

FOE_END_C

#endif
