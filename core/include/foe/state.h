/*
 * A state is a name, a few flags and an optional duration. It passes enter, exit, phase and cancel
 * to the controllers that the archetype put behind it, and says when it has finished. It knows no
 * other state.
 *
 * A state is known by its address, so a state of your own is the equal of a stock one:
 *
 *     static const foe_state scatter = {.name = "scatter", .duration = 7};
 */
#ifndef FOE_STATE_H
#define FOE_STATE_H

#include <foe/types.h>

FOE_BEGIN_C

/* Must outlive every world that meets it. A world can meet 255 states, the stock ones included. */
typedef struct foe_state {
    const char *name;
    float duration;     /* seconds until it finishes by itself, or 0; an archetype can override */
    bool committed;     /* refuses plain requests until it finishes */
    bool invulnerable;  /* blocks every hit */
    bool unstaggerable; /* is not given STAGGERED */
} foe_state;

extern const foe_state foe_state_idle, foe_state_patrol, foe_state_alert, foe_state_chase,
    foe_state_attack, foe_state_search, foe_state_flee, foe_state_return, foe_state_stunned,
    foe_state_dead;

#define FOE_STATE_IDLE (&foe_state_idle)       /* where every life starts */
#define FOE_STATE_PATROL (&foe_state_patrol)   /* untimed */
#define FOE_STATE_ALERT (&foe_state_alert)     /* 0.4 s */
#define FOE_STATE_CHASE (&foe_state_chase)     /* untimed */
#define FOE_STATE_ATTACK (&foe_state_attack)   /* committed; lasts as long as its attack */
#define FOE_STATE_SEARCH (&foe_state_search)   /* 2 s; finishing clears has_lead */
#define FOE_STATE_FLEE (&foe_state_flee)       /* untimed */
#define FOE_STATE_RETURN (&foe_state_return)   /* untimed */
#define FOE_STATE_STUNNED (&foe_state_stunned) /* committed; 0.5 s */
#define FOE_STATE_DEAD (&foe_state_dead)       /* final: only foe_revive leaves it */

/*
 * Exits the running state and enters another, all before returning. Asking for the running state
 * does nothing unless it has finished. A refused request is traced and forgotten. Brains and the
 * game may ask; controllers may not.
 */
#define foe_change_state(enemy, state) foe_change_state_at(enemy, state, __FILE__, __LINE__)

/* The same, but also interrupts a committed state. */
#define foe_force_state(enemy, state) foe_force_state_at(enemy, state, __FILE__, __LINE__)

/* Exits the running state and enters it afresh. */
#define foe_restart_state(enemy) foe_restart_state_at(enemy, __FILE__, __LINE__)

/* The functions behind the macros. The trace keeps `file`, so it must outlive the world. With a
 * `line` of 0, `file` can name any caller. */
foe_result foe_change_state_at(foe_enemy *enemy, const foe_state *state, const char *file,
                               int line);
foe_result foe_force_state_at(foe_enemy *enemy, const foe_state *state, const char *file, int line);
foe_result foe_restart_state_at(foe_enemy *enemy, const char *file, int line);

/*
 * Say that a state is over, as done (arrived; the animation ended) or as failed (there is no way
 * there). Both post STATE_FINISHED, which is ignored if the enemy has left that entry by then.
 * An attack that is done runs through its remaining phases; one that failed is cancelled.
 */
foe_result foe_finish_state(foe_world *world, foe_id id, foe_entry entry);
foe_result foe_fail_state(foe_world *world, foe_id id, foe_entry entry);

/* Null for a null enemy. The previous state is also null before the first change. */
const foe_state *foe_state_of(const foe_enemy *enemy);
const foe_state *foe_previous_state_of(const foe_enemy *enemy);

foe_entry foe_entry_of(const foe_enemy *enemy);
float foe_seconds_in_state(const foe_enemy *enemy);
bool foe_is_finished(const foe_enemy *enemy);

/* Whether a plain request would be refused: a committed state is running, or the enemy is dead. */
bool foe_is_committed(const foe_enemy *enemy);

FOE_END_C

#endif
