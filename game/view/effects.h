/*
 * Sparks, rings, flashes, shake and hit-stop. They listen to the bus and never touch the
 * simulation, and they have a clock and random numbers of their own.
 */
#ifndef FOE_VIEW_EFFECTS_H
#define FOE_VIEW_EFFECTS_H

#include "../sim/fight.h"
#include "camera.h"

enum { EFFECTS_MOTES = 768, EFFECTS_FLIPS = 128 };

typedef enum mote_kind {
    MOTE_SPARK, /* a streak along its way */
    MOTE_RING,  /* grows to its size */
    MOTE_NOISE, /* the same, but only an overlay shows it */
    MOTE_GLOW,
    MOTE_ECHO, /* where a dashing body has been */
    MOTE_SLASH,
    MOTE_NUMBER
} mote_kind;

typedef struct mote {
    mote_kind kind;
    foe_vec2 place, velocity;
    float size; /* or a number's value */
    uint32_t color;
    float life, age; /* seconds */
} mote;

/* What drawing needs to know of an actor's recent past. */
typedef struct presence {
    foe_id id;
    foe_vec2 place; /* before the latest step */
    foe_vec2 gaze;
    float flash, startle, arrival; /* seconds left of each */
} presence;

typedef struct effects {
    const fight *game;
    const camera *camera; /* what happens out of its sight makes nothing */
    presence *presences;  /* by slot */
    mote motes[EFFECTS_MOTES];
    size_t next_mote;
    uint64_t dice;
    double clock;
    float trauma;   /* from 0 to 1; the screen shakes by its square */
    float hit_stop; /* seconds for which the fight should stand still */
    float wound;    /* from 1, when the player has just been hurt, down to 0 */

    /* The ticks on which enemies last found or lost a target. */
    uint32_t flips[EFFECTS_FLIPS];
    size_t flip_count;
} effects;

/* Listens to a fight, which holds the effects' memory and must not step once they are gone. */
bool effects_start(effects *self, const fight *game, const camera *lens);

/* Forgets what has been happening, as when the fight has jumped to another moment. */
void effects_clear(effects *self);

/* Call it before each step. */
void effects_note_places(effects *self);

void effects_advance(effects *self, float seconds);

presence *effects_presence_of(const effects *self, const foe_body *body);
const livery *effects_livery_of(const effects *self, foe_id id);

#endif
