/*
 * A world holds actors, archetypes, systems and one integer clock. A step advances the clock by a
 * tick, delivers what the game posted and all that it causes, fires the timers that are due, and
 * then runs the systems. The same seed and inputs give the same fight.
 */
#ifndef FOE_WORLD_H
#define FOE_WORLD_H

#include <foe/types.h>

FOE_BEGIN_C

#define FOE_MAX_ACTORS 16777216

/* Works as realloc does, except that a size of 0 frees the block and returns null. */
typedef void *foe_allocator(void *block, size_t size, void *context);

/* The message lasts until the next error. The callback must not change the world. */
typedef void foe_error_callback(foe_result result, const char *message, void *context);

/* Start from foe_default_world_def. */
typedef struct foe_world_def {
    uint64_t seed;
    uint32_t capacity;       /* actors at one time; 1,024 by default */
    uint32_t tick_rate;      /* ticks a second, from 1 to 1,000; 60 by default */
    float units_per_pixel;   /* scales every length and speed in a definition; 1 by default */
    uint32_t max_posts;      /* by the game and systems, in one tick; 1,048,576 by default */
    uint32_t max_actions;    /* changes and posts by one enemy in one tick, to 250; 64 by default */
    uint32_t max_steps;      /* in one foe_world_advance; 8 by default */
    uint32_t trace_capacity; /* records that the trace keeps; 0, the default, turns it off */
    foe_error_callback *on_error;
    foe_allocator *allocator; /* null for the C library's */
    void *context;            /* for both callbacks */
} foe_world_def;

foe_world_def foe_default_world_def(void);

/* Null on failure, with the reason given to def->on_error. */
foe_world *foe_world_create(const foe_world_def *def);

/* Exits every running state and frees everything. Not from inside a callback. */
void foe_world_destroy(foe_world *world);

/* Despawns everyone and drops pending events. Archetypes, systems, listeners and the clock stay. */
foe_result foe_world_clear(foe_world *world);

foe_result foe_world_step(foe_world *world);

/*
 * Runs as many whole steps as fit in the time given so far, up to max_steps, and returns how many.
 * Time beyond that cap is dropped, so a long frame slows the game and cannot freeze it.
 */
int foe_world_advance(foe_world *world, float seconds);

/* The share of a tick that foe_world_advance has left over, for drawing between two steps. */
float foe_world_blend(const foe_world *world);

/* Delivers what has been posted, and all that it causes, without moving the clock. */
foe_result foe_world_flush(foe_world *world);

/* How many steps have begun. */
uint32_t foe_world_tick(const foe_world *world);

/* The definition that the world was made from. */
const foe_world_def *foe_world_def_of(const foe_world *world);

/* Covers the state of the simulation, and nothing about files, listeners or the trace. */
uint64_t foe_world_hash(const foe_world *world);

/* Rounds to the nearest tick; a positive time is at least one. */
uint32_t foe_ticks(const foe_world *world, float seconds);

/* The message of the latest error, or ""; and its result, for the calls that return a handle. */
const char *foe_last_error(const foe_world *world);
foe_result foe_last_result(const foe_world *world);

/* Reports an error as core does, for use in systems and controllers. Returns `result`. */
foe_result foe_report_error(foe_world *world, foe_result result, const char *format, ...)
    FOE_PRINTF(3, 4);

FOE_END_C

#endif
