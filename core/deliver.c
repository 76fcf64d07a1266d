/* Takes each letter off the queue to its subject's facts, then its brain, then the listeners. */
#include "raise.h"

#include <math.h>
#include <string.h>

/* The record becomes the cause of all that follows from the event. */
FOE_APART static void trace_event(foe_world *world, foe_letter letter, const foe_event *event,
                                  const char *brain, const char *why_dropped)
{
    /* With no brain to hear them, these would only say again what the change did. */
    if (!brain && !why_dropped &&
        (letter.type == FOE_ON_STATE_ENTERED || letter.type == FOE_ON_STATE_EXITED))
        return;

    foe_trace_record *record =
        foe_trace_add(world, event->subject, why_dropped ? FOE_TRACE_DROPPED : FOE_TRACE_EVENT);
    record->event = event->type;
    record->state = event->state;
    record->attack = event->attack;
    record->name = brain;
    record->note = why_dropped;
    record->result = !why_dropped || why_dropped == foe_bus_carried_out ? FOE_OK : FOE_UNCHANGED;
    record->amount = event->amount;
    record->source = event->source;
    record->tag = event->tag;
    record->phase = (uint8_t)event->phase;
    record->failed = event->failed;
    record->is_posted = letter.marks & FOE_MARK_POSTED;
    foe_trace_blame_latest(world);
}

FOE_INLINE void read_marks(const foe_world *world, foe_letter letter, foe_event *event)
{
    event->phase = (foe_phase)(letter.marks >> FOE_MARK_PHASE_SHIFT & FOE_PHASE_RECOVERY);
    event->failed = (letter.marks & FOE_MARK_FAILED) != 0;
    const foe_detail detail = (foe_detail)(letter.marks & FOE_MARK_DETAIL);
    if (detail == FOE_DETAIL_STATE) {
        event->state = foe_state_for(world, (uint8_t)letter.detail);
    } else if (detail == FOE_DETAIL_ATTACK) {
        event->state = FOE_STATE_ATTACK;
        event->attack = foe_names_text(&world->names, letter.detail);
    } else {
        event->tag = letter.detail;
    }
}

static void open_parcel(foe_world *world, foe_event *event)
{
    const foe_parcel *parcel = &world->bus.queue.parcels[world->bus.queue.next_parcel++];
    event->source = parcel->source;
    event->amount = parcel->amount;
    event->tag = parcel->tag;
    event->point = parcel->point;
    event->direction = parcel->direction;
    event->attack = foe_names_text(&world->names, parcel->attack);
    memcpy(event->data, parcel->data, sizeof event->data);
}

/* In two halves, since gcc clears a whole event with a loop. */
FOE_INLINE void clear_event(foe_event *event)
{
    enum { HALF = offsetof(foe_event, data) };
    memset(event, 0, HALF);
    memset((unsigned char *)event + HALF, 0, sizeof *event - HALF);
}

FOE_INLINE void open_letter(foe_world *world, foe_letter letter, foe_event *event)
{
    clear_event(event);
    event->type = world->event_types.descriptors[letter.type];
    event->subject = letter.to;
    event->entry = letter.entry;
    if (!(letter.marks & ~(FOE_MARK_POSTED | FOE_MARK_LISTENERS_ONLY)))
        return;
    read_marks(world, letter, event);
    if (letter.marks & FOE_MARK_PARCEL)
        open_parcel(world, event);
}

/* What belonged to a state dies with it, except the news that it was left. */
FOE_INLINE bool is_out_of_date(const foe_enemy *enemy, foe_letter letter)
{
    return letter.entry != 0 && letter.entry != enemy->entry &&
           letter.type != FOE_ON_STATE_EXITED && letter.type != FOE_ON_ATTACK_CANCELLED;
}

FOE_INLINE void tell_brain(foe_world *world, foe_enemy *enemy, foe_letter letter,
                           const foe_event *event, bool is_traced)
{
    const foe_archetype *archetype = foe_archetype_for(world, enemy);
    const bool listens = archetype && !(letter.marks & FOE_MARK_LISTENERS_ONLY);
    const uint16_t first = listens ? archetype->first_handler[letter.type] : 0;
    if (first == 0 || is_out_of_date(enemy, letter)) {
        if (is_traced)
            trace_event(world, letter, event, NULL, first == 0 ? NULL : "its state has been left");
        return;
    }

    world->bus.answered = false;
    const foe_cause cause = world->trace.cause;
    const foe_bound_handler *next = &archetype->handlers[first];
    do {
        if (is_traced) {
            foe_trace_blame(world, cause);
            trace_event(world, letter, event, next->brain->name, NULL);
        }
        next->handler(enemy, event);
    } while (!world->bus.answered && (++next)->handler && foe_is_enemy(enemy));
}

/* Returns whether the event stood, and so is for the listeners too. */
FOE_INLINE bool tell_actor(foe_world *world, foe_enemy *actor, foe_letter letter, foe_event *event,
                           bool is_traced)
{
    const char *why_not = foe_bus_take_in(world, actor, &letter, event);
    if (why_not) {
        if (is_traced)
            trace_event(world, letter, event, NULL, why_not);
        return false;
    }
    tell_brain(world, actor, letter, event, is_traced);

    if (is_traced && letter.type == FOE_ON_STATE_FINISHED && letter.entry == actor->entry &&
        !actor->dead)
        foe_trace_add(world, actor->id, FOE_TRACE_UNANSWERED)->state = event->state;
    return true;
}

static void tell_one_of_many(foe_world *world, foe_id id, foe_letter letter, foe_event event,
                             foe_audience audience)
{
    foe_enemy *enemy = foe_find(world, id);
    if (!enemy || enemy->newborn || id == event.source ||
        (audience.team_only && foe_get_team(world, id) != audience.team))
        return;
    const foe_cause cause = world->trace.cause;
    letter.to = event.subject = id;
    tell_actor(world, enemy, letter, &event, foe_is_tracing(world));
    if (foe_is_tracing(world))
        foe_trace_blame(world, cause);
}

/* A broadcast always has a parcel, which has just been opened. */
FOE_APART static void tell_many(foe_world *world, foe_letter letter, const foe_event *event)
{
    const foe_queue *queue = &world->bus.queue;
    const foe_audience audience = queue->parcels[queue->next_parcel - 1].audience;
    if (foe_is_tracing(world)) {
        const foe_cause cause = world->trace.cause;
        trace_event(world, letter, event, "many", NULL);
        foe_trace_blame(world, cause);
    }
    if (!isfinite(audience.radius)) {
        for (foe_id id = foe_next_actor(world, FOE_NO_ID); id; id = foe_next_actor(world, id))
            tell_one_of_many(world, id, letter, *event, audience);
        return;
    }
    const foe_vicinity vicinity = {
        .event = event,
        .around = audience.around_source ? event->source : FOE_NO_ID,
        .radius = audience.radius,
    };
    const size_t count = foe_systems_locate(world, &vicinity);
    for (size_t i = 0; i < count; i++)
        tell_one_of_many(world, world->systems.found[i], letter, *event, audience);
}

/* The game's listeners still hear what really happened to an actor that has gone since. */
FOE_APART static bool tell_nobody(foe_world *world, foe_letter letter, const foe_event *event)
{
    const bool happened = !(letter.marks & FOE_MARK_POSTED) && letter.type != FOE_ON_ATTACK_READY;
    if (foe_is_tracing(world))
        trace_event(world, letter, event, NULL, happened ? NULL : "its subject has been despawned");
    return happened;
}

FOE_INLINE void deliver(foe_world *world, foe_letter letter, bool is_traced)
{
    const size_t listener_count = world->listeners.count;
    foe_event event;
    open_letter(world, letter, &event);
    world->bus.handling = letter.type;
    if (is_traced)
        foe_trace_open_letter(world);

    bool stands = true;
    foe_enemy *actor = &world->actors.records[foe_slot_of(letter.to)];
    if (FOE_RARELY(letter.to == FOE_NO_ID))
        tell_many(world, letter, &event);
    else if (FOE_RARELY(actor->id != letter.to))
        stands = tell_nobody(world, letter, &event);
    else
        stands = tell_actor(world, actor, letter, &event, is_traced);

    if (listener_count > 0 && stands)
        foe_listeners_tell(world, listener_count, &event);
}

FOE_INLINE foe_result drain(foe_world *world, bool is_traced)
{
    foe_queue *queue = &world->bus.queue;
    while (!foe_queue_is_empty(queue)) {
        const foe_result room = foe_reserve(world);
        if (FOE_RARELY(room != FOE_OK))
            return room;
        if (queue->next_letter + FOE_LOOKAHEAD < queue->letter_count) {
            const foe_id later = queue->letters[queue->next_letter + FOE_LOOKAHEAD].to;
            foe_actors_send_for(&world->actors, foe_slot_of(later));
        }
        deliver(world, queue->letters[queue->next_letter++], is_traced);
    }
    foe_queue_clear(queue);
    if (is_traced)
        foe_trace_forget_letters(world);
    world->bus.handling = FOE_NO_CODE;
    return FOE_OK;
}

FOE_HOT FOE_APART static foe_result drain_traced(foe_world *world)
{
    return drain(world, true);
}

/* The compiler makes a loop for each case, so a world with no trace pays nothing for it. */
FOE_HOT foe_result foe_bus_drain(foe_world *world)
{
    return foe_is_tracing(world) ? drain_traced(world) : drain(world, false);
}
