/* Each enemy's deadlines, and what happens when one is due. */
#ifndef FOE_CORE_TIMERS_H
#define FOE_CORE_TIMERS_H

#include "actors.h"
#include "wheel.h"

#include <foe/brain.h>
#include <foe/controller.h>

typedef enum foe_timer {
    FOE_TIMER_WAKE_MOVEMENT = FOE_ROLE_MOVEMENT,
    FOE_TIMER_WAKE_ATTACK = FOE_ROLE_ATTACK,
    FOE_TIMER_TICK,
    FOE_TIMER_OFFER,
    FOE_TIMER_STAY,
    FOE_TIMER_BRAIN,
    FOE_TIMER_COOLDOWN = FOE_TIMER_BRAIN + FOE_MAX_TIMERS,
    FOE_TIMER_STATE = FOE_TIMER_COOLDOWN + FOE_MAX_ATTACKS /* its deadline is in the record */
} foe_timer;

/* An alarm is a slot above this many bits of timer. */
enum { FOE_TIMER_BITS = 5, FOE_UNARMED = 0 };

/* A cooldown's deadline is among the memories, since few archetypes have many attacks. */
typedef struct foe_timers {
    uint32_t (*deadlines)[FOE_TIMER_COOLDOWN];
    uint8_t *ringing; /* one bit for each of the brain's timers whose event is on its way */
    foe_wheel wheel;
} foe_timers;

bool foe_timers_init(foe_world *world);

/* Arms a timer to be due in `ticks`, which is at least 1. */
void foe_timers_arm(foe_world *world, foe_enemy *enemy, foe_timer timer, uint32_t ticks);
void foe_timers_disarm(foe_world *world, foe_enemy *enemy, foe_timer timer);

/* Ticks until an armed timer is due. */
uint32_t foe_timers_left(const foe_world *world, const foe_enemy *enemy, foe_timer timer);

void foe_timers_stop_brain(foe_world *world, foe_enemy *enemy);
void foe_timers_stop_all(foe_world *world, const foe_enemy *enemy);

/* Whether a brain timer's event still stands, which it does only once. */
bool foe_timers_claim(foe_world *world, const foe_enemy *enemy, int tag);

void foe_timers_fire(foe_world *world);

#endif
