#include "attacks.h"
#include "raise.h"

#include <float.h>
#include <math.h>

bool foe_targets_init(foe_world *world)
{
    world->targets.followers = foe_allocate_column(world, sizeof(foe_line_node));
    world->targets.leads = foe_allocate_column(world, sizeof(foe_vec3));
    return world->targets.followers && world->targets.leads;
}

foe_facts foe_targets_blank_facts(void)
{
    return (foe_facts){.target_distance = FLT_MAX};
}

void foe_targets_note_place(foe_world *world, const foe_enemy *enemy, foe_vec3 point)
{
    world->targets.leads[foe_slot(enemy)] = point;
}

FOE_APART static void drop_target(foe_world *world, foe_enemy *enemy)
{
    foe_facts *facts = &enemy->facts;
    if (!facts->target)
        return;
    foe_tokens_stand_down(world, enemy);
    foe_line_leave(world->targets.followers, foe_slot_of(facts->target), foe_slot(enemy));
    facts->target = FOE_NO_ID;
    facts->target_distance = FLT_MAX;
    facts->target_near = facts->target_health_low = false;
    enemy->pinned = false;
    foe_attacks_set_range(world, enemy, 0);
}

void foe_targets_set(foe_world *world, foe_enemy *enemy, foe_id target)
{
    drop_target(world, enemy);
    enemy->facts.target = target;
    if (target)
        foe_line_join(world->targets.followers, foe_slot_of(target), foe_slot(enemy));
}

FOE_APART static void follow(foe_world *world, foe_enemy *enemy, foe_id target)
{
    foe_targets_set(world, enemy, target);
    if (foe_actor_at(world, target)->facts.health_low && !enemy->facts.target_health_low) {
        enemy->facts.target_health_low = true;
        foe_raise(world, enemy, FOE_ON_TARGET_HEALTH_LOW);
    }
}

/* The attacks whose ranges hold the distance, one bit each. */
static uint8_t attacks_in_range(const foe_archetype *archetype, float distance)
{
    unsigned attacks = 0;
    for (int i = 0; i < archetype->attack_count; i++) {
        const foe_attack_def *attack = &archetype->attacks[i].def;
        attacks |= (unsigned)(distance <= attack->range && distance >= attack->min_range) << i;
    }
    return (uint8_t)attacks;
}

/* Sets a fact, and raises one event or the other if that changes it. */
static void update_fact(foe_world *world, const foe_enemy *enemy, bool *fact, bool value,
                        foe_event_code if_set, foe_event_code if_cleared)
{
    if (*fact == value)
        return;
    *fact = value;
    foe_raise(world, enemy, value ? if_set : if_cleared);
}

FOE_APART static void measure(foe_world *world, foe_enemy *enemy, float distance, bool is_clear)
{
    const foe_archetype *archetype = foe_archetype_for(world, enemy);
    foe_facts *facts = &enemy->facts;
    const uint8_t in_range = is_clear ? attacks_in_range(archetype, distance) : 0;
    const bool is_near =
        distance < (facts->target_near ? archetype->far_range : archetype->near_range);

    facts->target_distance = distance;
    update_fact(world, enemy, &facts->line_of_sight, is_clear, FOE_ON_LINE_CLEARED,
                FOE_ON_LINE_BLOCKED);
    update_fact(world, enemy, &facts->target_near, is_near, FOE_ON_TARGET_NEAR, FOE_ON_TARGET_FAR);
    update_fact(world, enemy, &facts->target_in_range, in_range != 0, FOE_ON_TARGET_IN_RANGE,
                FOE_ON_TARGET_OUT_OF_RANGE);
    if (in_range != enemy->in_range)
        foe_attacks_set_range(world, enemy, in_range);
}

void foe_targets_remeasure(foe_world *world, foe_enemy *enemy, bool was_in_range)
{
    if (enemy->facts.target_visible && enemy->facts.target_distance < FLT_MAX)
        measure(world, enemy, enemy->facts.target_distance, enemy->facts.line_of_sight);
    else
        foe_attacks_set_range(world, enemy, was_in_range ? UINT8_MAX : 0);
    foe_attacks_refresh(world, enemy);
}

void foe_targets_acquire(foe_world *world, foe_enemy *enemy, const foe_event *event)
{
    if (event->source && event->source != enemy->facts.target)
        follow(world, enemy, event->source);
    enemy->facts.target_visible = enemy->facts.line_of_sight = true;
    enemy->facts.awareness = 1;
    foe_targets_note_place(world, enemy, event->point);
    if (event->amount > 0)
        measure(world, enemy, event->amount, true);
    foe_attacks_refresh(world, enemy);
}

void foe_targets_lose(foe_world *world, foe_enemy *enemy)
{
    foe_facts *facts = &enemy->facts;
    facts->target_visible = facts->line_of_sight = facts->target_near = false;
    facts->target_distance = FLT_MAX;
    facts->has_lead = true;
    enemy->pinned = false;
    foe_attacks_set_range(world, enemy, 0);
}

void foe_targets_give_up(foe_world *world, foe_enemy *enemy)
{
    enemy->facts.has_lead = false;
    if (enemy->facts.target_visible)
        return;
    enemy->facts.awareness = 0;
    drop_target(world, enemy);
}

void foe_targets_forget(foe_world *world, foe_enemy *enemy)
{
    foe_targets_lose(world, enemy);
    foe_targets_give_up(world, enemy);
}

size_t foe_targets_count_followers(const foe_world *world, const foe_enemy *actor)
{
    const foe_line_node *followers = world->targets.followers;
    size_t count = 0;
    for (uint32_t at = followers[foe_slot(actor)].first; at; at = followers[at - 1].next)
        count++;
    return count;
}

/*
 * The facts that could start an attack change at once. The rest wait for TARGET_LOST to be
 * delivered, so that it still alternates with a TARGET_ACQUIRED that is ahead of it in the queue.
 */
void foe_targets_dismiss_followers(foe_world *world, const foe_enemy *actor)
{
    const foe_line_node *line = &world->targets.followers[foe_slot(actor)];
    while (line->first) {
        foe_enemy *follower = &world->actors.records[line->first - 1];
        drop_target(world, follower);
        if (follower->facts.target_visible) {
            const foe_letter lost = {
                .to = follower->id, .type = FOE_ON_TARGET_LOST, .marks = FOE_MARK_POSTED};
            foe_bus_push_parcel(world, lost, &(foe_parcel){.source = actor->id});
        }
        if (follower->phase == FOE_PHASE_WINDUP)
            foe_attacks_fail(world, follower);
    }
}

void foe_targets_report_health(foe_world *world, const foe_enemy *actor)
{
    const foe_line_node *followers = world->targets.followers;
    for (uint32_t at = followers[foe_slot(actor)].first; at; at = followers[at - 1].next) {
        foe_enemy *follower = &world->actors.records[at - 1];
        update_fact(world, follower, &follower->facts.target_health_low, actor->facts.health_low,
                    FOE_ON_TARGET_HEALTH_LOW, FOE_ON_TARGET_HEALTH_RECOVERED);
    }
}

foe_result foe_report_sighting(foe_world *world, foe_id id, foe_sighting sighting)
{
    foe_enemy *enemy = foe_find(world, id);
    if (!enemy)
        return foe_errors_stale(world, __func__);
    if (!(sighting.distance >= 0 && isfinite(sighting.distance) && foe_is_finite(sighting.point)))
        return foe_errors_invalid(world, __func__,
                                  "distance must be 0 or more, and it and the point finite");
    if (enemy->dead)
        return FOE_REFUSED_DEAD;
    if (sighting.target && (!enemy->facts.target_visible || enemy->facts.target != sighting.target))
        return sighting.blocked
                   ? FOE_UNCHANGED
                   : foe_post(world, id,
                              (foe_event){FOE_EVENT_TARGET_ACQUIRED, .source = sighting.target,
                                          .amount = sighting.distance, .point = sighting.point});
    const foe_result admitted = foe_bus_admit_post(world);
    if (admitted != FOE_OK)
        return admitted;
    foe_targets_note_place(world, enemy, sighting.point);
    measure(world, enemy, sighting.distance, !sighting.blocked);
    return FOE_OK;
}
