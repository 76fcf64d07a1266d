/* The few lines with which every operation makes room for its events, and raises them. */
#ifndef FOE_CORE_RAISE_H
#define FOE_CORE_RAISE_H

#include "world.h"

/* Makes room for one operation on one enemy. An operation that gets none is refused whole. */
FOE_INLINE foe_result foe_reserve(foe_world *world)
{
    return FOE_RARELY(!foe_bus_has_room(&world->bus)) ? foe_bus_make_room(world, 0) : FOE_OK;
}

/* Counts a change or a post toward the enemy's cap for this turn, and makes room for it. */
FOE_INLINE foe_result foe_admit_action(foe_world *world, foe_enemy *enemy, const foe_state *state)
{
    foe_bus *bus = &world->bus;
    if (bus->in_turn) {
        if (FOE_RARELY(enemy->actions >= world->def.max_actions))
            return foe_bus_report_loop(world, enemy, state);
        bus->active[bus->active_count] = foe_slot(enemy);
        bus->active_count += enemy->actions++ == 0;
    }
    return foe_reserve(world);
}

FOE_INLINE void foe_push(foe_world *world, foe_letter letter)
{
    foe_queue *queue = &world->bus.queue;
    if (FOE_RARELY(queue->letter_count == queue->letter_capacity) && !foe_bus_overflow(world))
        return;
    foe_queue_add(queue, letter);
}

/* Whether the brain, a listener or the trace may hear news of that type. */
FOE_INLINE bool foe_may_be_heard(const foe_world *world, const foe_archetype *archetype,
                                 foe_event_code type)
{
    return FOE_RARELY(archetype->first_handler[type] | world->bus.is_overheard);
}

/*
 * Addresses and queues news whose effects have been applied already. News that nobody can hear is
 * not queued; between turns, a listener may yet be added. Whether the brain is to hear it is
 * settled here, so that it does not depend on who else is listening.
 */
FOE_INLINE void foe_raise_letter(foe_world *world, const foe_enemy *actor, foe_letter letter)
{
    const foe_archetype *archetype = foe_archetype_for(world, actor);
    if (!archetype || !archetype->first_handler[letter.type]) {
        if (!world->bus.is_overheard)
            return;
        letter.marks |= FOE_MARK_LISTENERS_ONLY;
    }
    letter.to = actor->id;
    foe_push(world, letter);
}

FOE_INLINE void foe_raise(foe_world *world, const foe_enemy *actor, foe_event_code type)
{
    foe_raise_letter(world, actor, (foe_letter){.type = (uint8_t)type});
}

/* The same for news of the running state, which names the state, its entry and its attack. */
FOE_INLINE void foe_raise_about_state(foe_world *world, const foe_enemy *enemy, foe_event_code type,
                                      uint8_t marks)
{
    const bool has_attack = enemy->attack != FOE_NO_ATTACK;
    const foe_bound_attack *attacks = foe_archetype_for(world, enemy)->attacks;
    foe_raise_letter(world, enemy,
                     (foe_letter){
                         .entry = enemy->entry,
                         .detail = has_attack ? attacks[enemy->attack].name : enemy->state,
                         .type = (uint8_t)type,
                         .marks = marks | (has_attack ? FOE_DETAIL_ATTACK : FOE_DETAIL_STATE),
                     });
}

#endif
