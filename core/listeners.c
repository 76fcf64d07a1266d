#include "world.h"

foe_listener_id foe_listen(foe_world *world, const foe_event_type *type, foe_listener *listener,
                           void *context)
{
    if (!world || !listener) {
        foe_errors_invalid(world, __func__, "the listener is null");
        return 0;
    }
    foe_listeners *listeners = &world->listeners;
    foe_subscriber *items = foe_heap_grow(&world->heap, listeners->items, &listeners->capacity,
                                          listeners->count + 1, sizeof *items);
    if (!items) {
        foe_errors_memory(world, "a listener");
        return 0;
    }
    listeners->items = items;
    world->bus.is_overheard = true;
    listeners->last_id = listeners->last_id % UINT32_MAX + 1;
    items[listeners->count++] = (foe_subscriber){listener, context, type, listeners->last_id};
    return listeners->last_id;
}

foe_result foe_unlisten(foe_world *world, foe_listener_id id)
{
    for (size_t i = 0; world && i < world->listeners.count; i++) {
        foe_subscriber *subscriber = &world->listeners.items[i];
        if (subscriber->id == id && subscriber->listener) {
            subscriber->listener = NULL;
            world->listeners.has_gaps = true;
            if (!world->bus.in_turn)
                foe_listeners_close_gaps(&world->listeners);
            return FOE_OK;
        }
    }
    return foe_report_error(world, FOE_ERROR_NOT_FOUND,
                            "foe_unlisten: no such listener; pass what foe_listen returned, once");
}

FOE_APART void foe_listeners_tell(foe_world *world, size_t count, const foe_event *event)
{
    for (size_t i = 0; i < count; i++) {
        const foe_subscriber subscriber = world->listeners.items[i];
        if (subscriber.listener && (!subscriber.type || subscriber.type == event->type))
            subscriber.listener(world, event, subscriber.context);
    }
}

void foe_listeners_close_gaps(foe_listeners *listeners)
{
    if (!listeners->has_gaps)
        return;
    size_t kept = 0;
    for (size_t i = 0; i < listeners->count; i++)
        if (listeners->items[i].listener)
            listeners->items[kept++] = listeners->items[i];
    listeners->count = kept;
    listeners->has_gaps = false;
}
