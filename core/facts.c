/* Reading an enemy's facts, and the few that are set by a call and not by an event. */
#include "attacks.h"
#include "raise.h"
#include "relay.h"

#include <float.h>

const foe_facts *foe_facts_of(const foe_enemy *enemy)
{
    static const foe_facts nothing = {.target_distance = FLT_MAX};
    return enemy ? &enemy->facts : &nothing;
}

foe_vec3 foe_lead_of(const foe_enemy *enemy)
{
    return enemy ? foe_world_of(enemy)->targets.leads[foe_slot(enemy)] : (foe_vec3){0};
}

foe_result foe_set_lead(foe_enemy *self, foe_vec3 point)
{
    if (!foe_is_enemy(self))
        return foe_absent(self, __func__);
    if (!foe_is_finite(point))
        return foe_errors_invalid(foe_world_of(self), __func__, "the point must be finite");
    foe_targets_note_place(foe_world_of(self), self, point);
    self->facts.has_lead = true;
    return FOE_OK;
}

foe_result foe_drop_lead(foe_enemy *self)
{
    if (!foe_is_enemy(self))
        return foe_absent(self, __func__);
    self->facts.has_lead = false;
    return FOE_OK;
}

static float share_of_health(const foe_enemy *asker, foe_id id, float otherwise)
{
    const foe_health health = foe_get_health(asker ? foe_world_of(asker) : NULL, id);
    return health.max > 0 ? health.current / health.max : otherwise;
}

float foe_health_share_of(const foe_enemy *enemy)
{
    return share_of_health(enemy, foe_id_of(enemy), 0);
}

float foe_target_health_share_of(const foe_enemy *enemy)
{
    return share_of_health(enemy, foe_facts_of(enemy)->target, 1);
}

foe_result foe_pin_target(foe_enemy *self, foe_id target)
{
    if (!foe_is_enemy(self))
        return foe_absent(self, __func__);
    foe_world *world = foe_world_of(self);
    if (target == FOE_NO_ID) {
        self->pinned = false;
        return FOE_OK;
    }
    if (!foe_exists(world, target))
        return foe_errors_stale(world, __func__);
    if (target == self->id)
        return foe_errors_invalid(world, __func__, "an enemy cannot be its own target");
    if (!foe_is_alive(world, target))
        return FOE_REFUSED_DEAD;

    const foe_result admitted = foe_admit_action(world, self, NULL);
    if (admitted == FOE_OK)
        foe_bus_push_parcel(world,
                            (foe_letter){.to = self->id,
                                         .detail = FOE_PINNED,
                                         .type = FOE_ON_TARGET_ACQUIRED,
                                         .marks = FOE_MARK_POSTED},
                            &(foe_parcel){.source = target, .point = foe_lead_of(self)});
    return admitted;
}

bool foe_is_target_pinned(const foe_enemy *enemy)
{
    return enemy && enemy->pinned;
}

foe_result foe_report_awareness(foe_world *world, foe_id id, float awareness)
{
    foe_enemy *enemy = foe_find(world, id);
    if (!enemy)
        return foe_errors_stale(world, __func__);
    if (!(awareness >= 0 && awareness <= 1))
        return foe_errors_invalid(world, __func__, "awareness must be from 0 to 1");
    enemy->facts.awareness = awareness;
    return FOE_OK;
}

foe_result foe_report_allies(foe_world *world, foe_id id, int count)
{
    foe_enemy *enemy = foe_find(world, id);
    if (!enemy)
        return foe_errors_stale(world, __func__);
    if (count < 0)
        return foe_errors_invalid(world, __func__, "count must be 0 or more");
    enemy->facts.allies_near = count < UINT16_MAX ? (uint16_t)count : UINT16_MAX;
    return FOE_OK;
}

static const char *problem_with_facts(const foe_world *world, foe_id id, const foe_facts *facts)
{
    if (!facts)
        return "the facts are null";
    if (facts->target && (facts->target == id || !foe_is_alive(world, facts->target)))
        return "the target must be another actor that is alive, or FOE_NO_ID";
    if (!(facts->target_distance >= 0 && facts->target_distance <= FLT_MAX))
        return "target_distance must be finite, and 0 or more";
    return facts->awareness >= 0 && facts->awareness <= 1 ? NULL : "awareness must be from 0 to 1";
}

foe_result foe_set_facts(foe_world *world, foe_id id, const foe_facts *facts)
{
    foe_enemy *enemy = foe_find(world, id);
    if (!enemy)
        return foe_errors_stale(world, __func__);
    const char *problem = problem_with_facts(world, id, facts);
    if (problem)
        return foe_errors_invalid(world, __func__, problem);
    if (world->callback_depth > 0)
        return foe_relay_refuse(world, "set facts");
    const foe_result admitted = foe_bus_admit_post(world);
    if (admitted != FOE_OK)
        return admitted;

    foe_facts wanted = *facts;
    const bool makes_ready = wanted.attack_ready && !enemy->facts.attack_ready;
    const bool ends_ready = !wanted.attack_ready && enemy->facts.attack_ready;
    const bool loses_line = !wanted.line_of_sight && enemy->facts.line_of_sight;
    if (wanted.target != enemy->facts.target)
        foe_targets_set(world, enemy, wanted.target);
    wanted.target_visible |= makes_ready;
    wanted.minions = enemy->facts.minions;
    wanted.waiting_for_token = enemy->facts.waiting_for_token;
    wanted.attack_ready = enemy->facts.attack_ready;
    enemy->facts = wanted;

    const uint8_t reached = enemy->in_range ? enemy->in_range : UINT8_MAX;
    foe_attacks_set_range(world, enemy,
                          wanted.target_in_range && !ends_ready && !loses_line ? reached : 0);
    if (makes_ready)
        foe_attacks_make_ready(world, enemy, UINT8_MAX);
    return FOE_OK;
}

foe_relation foe_relation_to(const foe_enemy *enemy, foe_id other)
{
    if (!foe_is_enemy(enemy) || other == enemy->id)
        return FOE_RELATION_NONE;
    const foe_world *world = foe_world_of(enemy);
    if (!foe_is_alive(world, other))
        return FOE_RELATION_NONE;
    return foe_get_team(world, other) == foe_get_team(world, enemy->id) ? FOE_RELATION_ALLY
                                                                        : FOE_RELATION_HOSTILE;
}
