#include "raise.h"

/* What losing a target can raise for one follower: lost, cancelled, finished and ready. */
enum { LETTERS_PER_FOLLOWER = 4 };

/* Between turns, the letters that may wait beyond max_posts for each actor that the world holds. */
enum { WAITING_LETTERS_PER_ACTOR = 16 };

bool foe_bus_init(foe_world *world)
{
    /* One more, since foe_admit_action writes before it knows whether to count. */
    const size_t size = ((size_t)world->def.capacity + 1) * sizeof *world->bus.active;
    world->bus.active = foe_allocate_scratch(world, size);
    world->bus.is_overheard = true;
    return world->bus.active && foe_bus_make_room(world, 0) == FOE_OK;
}

static uint64_t most_waiting(const foe_world *world)
{
    return (uint64_t)FOE_PARCELS_PER_OPERATION * world->def.max_posts +
           (uint64_t)WAITING_LETTERS_PER_ACTOR * world->def.capacity;
}

foe_result foe_bus_make_room(foe_world *world, size_t others)
{
    foe_queue *queue = &world->bus.queue;
    if (world->bus.is_closed) {
        foe_queue_clear(queue);
        return FOE_OK;
    }
    const uint64_t limit = most_waiting(world);
    if (!world->bus.in_turn && queue->letter_count > limit)
        return foe_report_error(world, FOE_ERROR_LIMIT,
                                "%zu events are waiting; step the world, or raise max_posts",
                                queue->letter_count);

    const size_t letters = FOE_LETTERS_PER_OPERATION + others * LETTERS_PER_FOLLOWER;
    if (!foe_queue_reserve(queue, &world->heap, letters, FOE_PARCELS_PER_OPERATION + others) ||
        !foe_wheel_reserve(&world->timers.wheel, &world->heap, FOE_LETTERS_PER_OPERATION + others))
        return foe_errors_memory(world, "events and timers");
    const size_t most = queue->letter_capacity - FOE_LETTERS_PER_OPERATION;
    world->bus.roomy_below = (most < limit ? most : (size_t)limit) + 1;
    return FOE_OK;
}

bool foe_bus_overflow(foe_world *world)
{
    if (world->bus.is_closed)
        foe_queue_clear(&world->bus.queue);
    if (foe_queue_reserve(&world->bus.queue, &world->heap, 1, 1))
        return true;
    foe_errors_memory(world, "an event, which is lost");
    return false;
}

void foe_bus_push_parcel(foe_world *world, foe_letter letter, const foe_parcel *parcel)
{
    foe_queue *queue = &world->bus.queue;
    if (!foe_queue_has_room(queue, 1, 1) && !foe_bus_overflow(world))
        return;
    letter.marks |= FOE_MARK_PARCEL;
    foe_queue_add(queue, letter);
    queue->parcels[queue->parcel_count++] = *parcel;
    if (!foe_queue_has_room(queue, 0, FOE_PARCELS_PER_OPERATION))
        foe_bus_doubt_room(&world->bus);
}

foe_result foe_bus_admit_post(foe_world *world)
{
    if (FOE_RARELY(world->bus.posts >= world->def.max_posts))
        return foe_report_error(world, FOE_ERROR_LIMIT,
                                "%lu events were posted in one tick; look for a listener that "
                                "answers its own events, or raise max_posts",
                                (unsigned long)world->bus.posts);
    world->bus.posts++;
    return foe_reserve(world);
}

foe_result foe_bus_report_loop(foe_world *world, foe_enemy *enemy, const foe_state *state)
{
    if (enemy->actions > world->def.max_actions)
        return FOE_ERROR_LOOP;
    enemy->actions++;

    const foe_event_type *cause = world->event_types.descriptors[world->bus.handling];
    const foe_state *previous = foe_previous_state_of(enemy);
    const char *archetype = foe_archetype_name(world, foe_archetype_of(enemy));
    const char *advice = "it may do no more this tick; break the loop, or raise max_actions";
    if (state && previous)
        return foe_report_error(world, FOE_ERROR_LOOP, "\"%s\" loops on %s: %s > %s > %s; %s",
                                archetype, cause ? cause->name : "a system's call", previous->name,
                                foe_state_of(enemy)->name, state->name, advice);
    return foe_report_error(world, FOE_ERROR_LOOP, "\"%s\" loops on %s, posting in %s; %s",
                            archetype, cause ? cause->name : "a system's call",
                            foe_state_of(enemy)->name, advice);
}

void foe_bus_begin_turn(foe_world *world)
{
    world->bus.in_turn = true;
    world->bus.is_overheard = world->listeners.count > 0 || foe_is_tracing(world);
}

void foe_bus_end_turn(foe_world *world)
{
    foe_bus *bus = &world->bus;
    for (uint32_t i = 0; i < bus->active_count; i++)
        world->actors.records[bus->active[i]].actions = 0;
    bus->active_count = 0;
    bus->posts = 0;
    bus->in_turn = false;
    bus->is_overheard = true;
}
