/* Each actor's health and poise. */
#ifndef FOE_CORE_HEALTH_H
#define FOE_CORE_HEALTH_H

#include "actors.h"

typedef struct foe_vitals {
    float current, max;
    float low_share; /* health is low at or below this share of the maximum */
    float strain;    /* damage taken since poise last broke or recovered */
    uint32_t strained_at;
} foe_vitals;

/* Full health, at the start of a life. */
void foe_health_fill(foe_world *world, const foe_enemy *actor, float max, float low_share);

/* A new maximum. An unhurt actor is at it, and any other keeps what health fits under it. */
void foe_health_refit(foe_world *world, foe_enemy *actor, float max, float low_share);

void foe_health_empty(foe_world *world, const foe_enemy *actor);

/* Applies a posted DAMAGED, HEALED, HEALTH_LOW or HEALTH_RECOVERED. */
void foe_health_take_report(foe_world *world, foe_enemy *actor, const foe_event *event);

#endif
