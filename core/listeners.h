/* The game's subscriptions. Removal leaves a gap, which is closed when the turn ends. */
#ifndef FOE_CORE_LISTENERS_H
#define FOE_CORE_LISTENERS_H

#include "heap.h"

#include <foe/event.h>

typedef struct foe_subscriber {
    foe_listener *listener; /* null in a gap */
    void *context;
    const foe_event_type *type;
    foe_listener_id id;
} foe_subscriber;

typedef struct foe_listeners {
    foe_subscriber *items;
    size_t count, capacity;
    foe_listener_id last_id;
    bool has_gaps;
} foe_listeners;

/* Tells the first `count`, so that those added since the event's delivery began do not hear it. */
void foe_listeners_tell(foe_world *world, size_t count, const foe_event *event);
void foe_listeners_close_gaps(foe_listeners *listeners);

#endif
