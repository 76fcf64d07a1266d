/*
 * One state, FOE_STATE_ATTACK, runs every attack through wind-up, active and recovery, and relays
 * those phases to the attack's controller. Core works out when each attack is ready: the target is
 * visible and in range, the cooldown is over, a token is kept, and no committed state runs.
 *
 * Tokens limit how many attack one target at once. Each actor has a pool, and each attack a weight.
 * Enemies that lack only a token wait in line; a freed token is kept for the first, for two ticks.
 */
#ifndef FOE_ATTACK_H
#define FOE_ATTACK_H

#include <foe/settings.h>

FOE_BEGIN_C

#define FOE_MAX_ATTACKS 8

typedef enum foe_phase {
    FOE_PHASE_NONE,
    FOE_PHASE_WINDUP,
    FOE_PHASE_ACTIVE,
    FOE_PHASE_RECOVERY
} foe_phase;

typedef struct foe_controller foe_controller;

/* Start from foe_default_attack_def. foe_attack_settings gives each number's range and meaning. */
typedef struct foe_attack_def {
    const char *name;
    const foe_controller *controller; /* or null, if listeners do the hitting */
    const foe_value *values;          /* for the controller's settings */
    float range;
    float min_range;
    float windup;
    float active;
    float recovery;
    float cooldown;
    float aim_lock;
    int tokens;
    bool animated;
    float time_limit;
} foe_attack_def;

extern const foe_setting foe_attack_settings[];

foe_attack_def foe_default_attack_def(void);

/*
 * Enters Attack with the attack of that name; foe_change_state picks the first ready one instead.
 * Beyond what refuses any change, only cooldown and tokens refuse an attack. Range does not.
 */
#define foe_start_attack(enemy, name) foe_start_attack_at(enemy, name, __FILE__, __LINE__)

/* The same, but interrupts a committed state. Forced over another attack, it keeps the token. */
#define foe_force_attack(enemy, name) foe_force_attack_at(enemy, name, __FILE__, __LINE__)

foe_result foe_start_attack_at(foe_enemy *enemy, const char *name, const char *file, int line);
foe_result foe_force_attack_at(foe_enemy *enemy, const char *name, const char *file, int line);

/* Posts that an attack has reached a phase. Skipped phases still happen, in order. */
foe_result foe_advance_attack(foe_world *world, foe_id id, foe_entry entry, foe_phase phase);

bool foe_is_attack_ready(const foe_enemy *enemy, const char *name);

typedef struct foe_attack_status {
    const foe_attack_def *def; /* in the game's units; null when no attack is running */
    foe_phase phase;
    float progress; /* through the phase, from 0 to 1 */
    bool aim_locked;
} foe_attack_status;

foe_attack_status foe_attack_of(const foe_enemy *enemy);

const char *foe_phase_name(foe_phase phase);

typedef struct foe_token_pool {
    int size;
    int lent;         /* held by attackers, or kept for them */
    bool has_waiters; /* somebody is in line */
} foe_token_pool;

/* The pool from which those who attack this actor borrow. All zero for a stale id. */
foe_token_pool foe_get_tokens(const foe_world *world, foe_id id);

/* Resizes the pool. With 0, only attacks that need no token can start. */
foe_result foe_set_tokens(foe_world *world, foe_id id, int size);

FOE_END_C

#endif
