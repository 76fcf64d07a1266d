/* Raising and delivering events, and the caps that keep a tick from running away. */
#ifndef FOE_CORE_BUS_H
#define FOE_CORE_BUS_H

#include "actors.h"
#include "hints.h"
#include "queue.h"

/* More letters, parcels and alarms than one operation on one enemy can need. */
enum { FOE_LETTERS_PER_OPERATION = 32, FOE_PARCELS_PER_OPERATION = 4 };

/* A turn is a step or a flush: the time during which events are delivered. */
typedef struct foe_bus {
    foe_queue queue;
    size_t roomy_below; /* with fewer letters queued, an operation has room for all that it needs */
    bool in_turn;
    bool is_overheard; /* by listeners or the trace; or it may be, since no turn is running */
    bool is_closed;    /* the world is being cleared, and events are thrown away */
    bool answered;     /* a handler asked for a state, or marked the event handled */
    uint8_t handling;
    uint32_t posts;   /* by the game and systems since the last turn ended */
    uint32_t *active; /* the slots whose `actions` are to be reset when the turn ends */
    uint32_t active_count;
} foe_bus;

bool foe_bus_init(foe_world *world);

/* Makes room for one operation on one enemy, plus a few events for each of `others`. */
FOE_COLD foe_result foe_bus_make_room(foe_world *world, size_t others);

static inline bool foe_bus_has_room(const foe_bus *bus)
{
    return bus->queue.letter_count < bus->roomy_below;
}

/* Has the next operation make its own room, as parcels or alarms may have run short. */
static inline void foe_bus_doubt_room(foe_bus *bus)
{
    bus->roomy_below = 0;
}

/* Counts a post by the game or a system, and makes room for it. */
foe_result foe_bus_admit_post(foe_world *world);

/* Reports, once a turn, that the enemy is past its cap. `state` is what it asked for, if anything.
 */
FOE_COLD foe_result foe_bus_report_loop(foe_world *world, foe_enemy *enemy, const foe_state *state);

/* The last resort of a push that outran its reservation, because a callback used the room. */
FOE_COLD bool foe_bus_overflow(foe_world *world);

/* Queues a letter with a parcel. Unless it is marked as posted, its effects have been applied. */
void foe_bus_push_parcel(foe_world *world, foe_letter letter, const foe_parcel *parcel);

/* Finds the code of an attack's name, which may be null, or reports that no attack has it. */
foe_result foe_bus_name_attack(foe_world *world, const char *name, uint16_t *code);

/* Delivers until the queue is empty. If memory runs out, the rest waits for the next call. */
foe_result foe_bus_drain(foe_world *world);

void foe_bus_begin_turn(foe_world *world);
void foe_bus_end_turn(foe_world *world);

/* The reason that foe_bus_take_in gives for a post that has done its work. */
extern const char foe_bus_carried_out[];

/*
 * Applies what an event says to its subject, just before delivery. It may change the event's type.
 * Returns null if the event is to be delivered, and otherwise why not.
 */
const char *foe_bus_take_in(foe_world *world, foe_enemy *actor, foe_letter *letter,
                            foe_event *event);

#endif
