/*
 * A brain subscribes to events and calls foe_change_state. It is never polled. It reads only the
 * event, its facts, its settings, its own memory and its own random stream, and cannot reach the
 * world: that is what makes fake events and replays exact.
 */
#ifndef FOE_BRAIN_H
#define FOE_BRAIN_H

#include <foe/event.h>
#include <foe/settings.h>

FOE_BEGIN_C

typedef void foe_handler(foe_enemy *self, const foe_event *event);

/* Says what a brain listens to, never where it goes. A list of them ends with a null type. */
typedef struct foe_subscription {
    const foe_event_type *type;
    foe_handler *handler;
} foe_subscription;

/* Must outlive every world that uses it. Only the name is needed. */
typedef struct foe_brain foe_brain;
struct foe_brain {
    const char *name;
    const char *help;
    /*
     * Hears an event next, unless a handler asked for a state or called foe_mark_handled. For DIED,
     * only a request that changed the state counts. With no base, a brain must enter Dead itself.
     */
    const foe_brain *base;
    const foe_subscription *subscriptions;
    const foe_setting *settings;
    /* States of its own that files may name. The list ends with null. */
    const foe_state *const *states;
    /* Bytes for each enemy, zeroed at the start of a life. Keep pointers out of them. */
    size_t memory_size;
};

/* Knows two things: DIED forces Dead, and STAGGERED forces Stunned. */
extern const foe_brain foe_base_brain;

/* Keeps the event being handled from the brain's base. */
void foe_mark_handled(foe_enemy *self);

/*
 * The settings and the memory that belong to one brain: the enemy's own, or one of its bases. Null
 * for any other. Both are borrowed until the handler returns or calls foe_become.
 */
const void *foe_brain_settings(const foe_enemy *self, const foe_brain *brain);
void *foe_brain_memory(foe_enemy *self, const foe_brain *brain);

/*
 * The next number of the enemy's own seeded stream, from `low` up to `high`. Its controllers draw
 * from a second one, so that swapping them does not change the brain's luck.
 */
float foe_random(foe_enemy *self, float low, float high);

/* The seed that the world gave the enemy's streams; and a call that starts them again from any. */
uint32_t foe_seed_of(const foe_enemy *enemy);
foe_result foe_reseed(foe_enemy *enemy, uint32_t seed);

#define FOE_MAX_TIMERS 4

/*
 * Starts, or starts again, the timer numbered `tag`, from 0 to FOE_MAX_TIMERS - 1. It raises TIMER
 * with that tag, and lives on through changes of state, death included.
 */
foe_result foe_start_timer(foe_enemy *self, int tag, float seconds);
foe_result foe_stop_timer(foe_enemy *self, int tag);

/* Posts an event to the enemy itself, and so to the game's listeners. */
foe_result foe_tell_self(foe_enemy *self, foe_event event);

/* Posts an event, as its source, to the enemy's team within a radius: INFINITY for all of it. */
foe_result foe_tell_allies(foe_enemy *self, float radius, foe_event event);

/*
 * Turns the enemy into the archetype of that name, and raises TRANSFORMED. It keeps its id, points
 * of health, target and state, and the cooldowns of attacks of the same name. A running attack is
 * cancelled. Memory is kept if the brain is the same, and timers if it has the same name. An unhurt
 * enemy gets the new full health.
 */
foe_result foe_become(foe_enemy *self, const char *archetype);

FOE_END_C

#endif
