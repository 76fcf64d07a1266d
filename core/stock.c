#include "world.h"

const foe_state foe_state_idle = {.name = "idle"};
const foe_state foe_state_patrol = {.name = "patrol"};
const foe_state foe_state_alert = {.name = "alert", .duration = 0.4f};
const foe_state foe_state_chase = {.name = "chase"};
const foe_state foe_state_attack = {.name = "attack", .committed = true};
const foe_state foe_state_search = {.name = "search", .duration = 2.0f};
const foe_state foe_state_flee = {.name = "flee"};
const foe_state foe_state_return = {.name = "return"};
const foe_state foe_state_stunned = {.name = "stunned", .duration = 0.5f, .committed = true};
const foe_state foe_state_dead = {.name = "dead", .committed = true};

const foe_event_type foe_event_spawned = {"spawned"};
const foe_event_type foe_event_revived = {"revived"};
const foe_event_type foe_event_transformed = {"transformed"};
const foe_event_type foe_event_despawned = {"despawned"};
const foe_event_type foe_event_suspicious = {"suspicious"};
const foe_event_type foe_event_target_acquired = {"target_acquired"};
const foe_event_type foe_event_target_changed = {"target_changed"};
const foe_event_type foe_event_target_lost = {"target_lost"};
const foe_event_type foe_event_line_blocked = {"line_blocked"};
const foe_event_type foe_event_line_cleared = {"line_cleared"};
const foe_event_type foe_event_noise_heard = {"noise_heard"};
const foe_event_type foe_event_ally_called = {"ally_called"};
const foe_event_type foe_event_target_in_range = {"target_in_range"};
const foe_event_type foe_event_target_out_of_range = {"target_out_of_range"};
const foe_event_type foe_event_target_near = {"target_near"};
const foe_event_type foe_event_target_far = {"target_far"};
const foe_event_type foe_event_target_health_low = {"target_health_low"};
const foe_event_type foe_event_target_health_recovered = {"target_health_recovered"};
const foe_event_type foe_event_damaged = {"damaged"};
const foe_event_type foe_event_healed = {"healed"};
const foe_event_type foe_event_staggered = {"staggered"};
const foe_event_type foe_event_health_low = {"health_low"};
const foe_event_type foe_event_health_recovered = {"health_recovered"};
const foe_event_type foe_event_died = {"died"};
const foe_event_type foe_event_minion_died = {"minion_died"};
const foe_event_type foe_event_attack_ready = {"attack_ready"};
const foe_event_type foe_event_attack_phase = {"attack_phase"};
const foe_event_type foe_event_attack_cancelled = {"attack_cancelled"};
const foe_event_type foe_event_attack_hit = {"attack_hit"};
const foe_event_type foe_event_attack_missed = {"attack_missed"};
const foe_event_type foe_event_attack_blocked = {"attack_blocked"};
const foe_event_type foe_event_state_entered = {"state_entered"};
const foe_event_type foe_event_state_exited = {"state_exited"};
const foe_event_type foe_event_state_finished = {"state_finished"};
const foe_event_type foe_event_timer = {"timer"};
const foe_event_type foe_event_choice_unlocked = {"choice_unlocked"};
const foe_event_type foe_event_corpse_seen = {"corpse_seen"};
const foe_event_type foe_event_ally_hurt = {"ally_hurt"};
const foe_event_type foe_event_shot_incoming = {"shot_incoming"};

static const foe_state *const stock_states[FOE_STOCK_STATES_END] = {
    [FOE_IN_IDLE] = FOE_STATE_IDLE,       [FOE_IN_PATROL] = FOE_STATE_PATROL,
    [FOE_IN_ALERT] = FOE_STATE_ALERT,     [FOE_IN_CHASE] = FOE_STATE_CHASE,
    [FOE_IN_ATTACK] = FOE_STATE_ATTACK,   [FOE_IN_SEARCH] = FOE_STATE_SEARCH,
    [FOE_IN_FLEE] = FOE_STATE_FLEE,       [FOE_IN_RETURN] = FOE_STATE_RETURN,
    [FOE_IN_STUNNED] = FOE_STATE_STUNNED, [FOE_IN_DEAD] = FOE_STATE_DEAD,
};

static const foe_event_type *const stock_event_types[FOE_STOCK_EVENTS_END] = {
    [FOE_ON_SPAWNED] = FOE_EVENT_SPAWNED,
    [FOE_ON_REVIVED] = FOE_EVENT_REVIVED,
    [FOE_ON_TRANSFORMED] = FOE_EVENT_TRANSFORMED,
    [FOE_ON_DESPAWNED] = FOE_EVENT_DESPAWNED,
    [FOE_ON_SUSPICIOUS] = FOE_EVENT_SUSPICIOUS,
    [FOE_ON_TARGET_ACQUIRED] = FOE_EVENT_TARGET_ACQUIRED,
    [FOE_ON_TARGET_CHANGED] = FOE_EVENT_TARGET_CHANGED,
    [FOE_ON_TARGET_LOST] = FOE_EVENT_TARGET_LOST,
    [FOE_ON_LINE_BLOCKED] = FOE_EVENT_LINE_BLOCKED,
    [FOE_ON_LINE_CLEARED] = FOE_EVENT_LINE_CLEARED,
    [FOE_ON_NOISE_HEARD] = FOE_EVENT_NOISE_HEARD,
    [FOE_ON_ALLY_CALLED] = FOE_EVENT_ALLY_CALLED,
    [FOE_ON_TARGET_IN_RANGE] = FOE_EVENT_TARGET_IN_RANGE,
    [FOE_ON_TARGET_OUT_OF_RANGE] = FOE_EVENT_TARGET_OUT_OF_RANGE,
    [FOE_ON_TARGET_NEAR] = FOE_EVENT_TARGET_NEAR,
    [FOE_ON_TARGET_FAR] = FOE_EVENT_TARGET_FAR,
    [FOE_ON_TARGET_HEALTH_LOW] = FOE_EVENT_TARGET_HEALTH_LOW,
    [FOE_ON_TARGET_HEALTH_RECOVERED] = FOE_EVENT_TARGET_HEALTH_RECOVERED,
    [FOE_ON_DAMAGED] = FOE_EVENT_DAMAGED,
    [FOE_ON_HEALED] = FOE_EVENT_HEALED,
    [FOE_ON_STAGGERED] = FOE_EVENT_STAGGERED,
    [FOE_ON_HEALTH_LOW] = FOE_EVENT_HEALTH_LOW,
    [FOE_ON_HEALTH_RECOVERED] = FOE_EVENT_HEALTH_RECOVERED,
    [FOE_ON_DIED] = FOE_EVENT_DIED,
    [FOE_ON_MINION_DIED] = FOE_EVENT_MINION_DIED,
    [FOE_ON_ATTACK_READY] = FOE_EVENT_ATTACK_READY,
    [FOE_ON_ATTACK_PHASE] = FOE_EVENT_ATTACK_PHASE,
    [FOE_ON_ATTACK_CANCELLED] = FOE_EVENT_ATTACK_CANCELLED,
    [FOE_ON_ATTACK_HIT] = FOE_EVENT_ATTACK_HIT,
    [FOE_ON_ATTACK_MISSED] = FOE_EVENT_ATTACK_MISSED,
    [FOE_ON_ATTACK_BLOCKED] = FOE_EVENT_ATTACK_BLOCKED,
    [FOE_ON_STATE_ENTERED] = FOE_EVENT_STATE_ENTERED,
    [FOE_ON_STATE_EXITED] = FOE_EVENT_STATE_EXITED,
    [FOE_ON_STATE_FINISHED] = FOE_EVENT_STATE_FINISHED,
    [FOE_ON_TIMER] = FOE_EVENT_TIMER,
    [FOE_ON_CHOICE_UNLOCKED] = FOE_EVENT_CHOICE_UNLOCKED,
    [FOE_ON_CORPSE_SEEN] = FOE_EVENT_CORPSE_SEEN,
    [FOE_ON_ALLY_HURT] = FOE_EVENT_ALLY_HURT,
    [FOE_ON_SHOT_INCOMING] = FOE_EVENT_SHOT_INCOMING,
};

void foe_stock_register(foe_registry *states, foe_registry *event_types)
{
    for (int code = 1; code < FOE_STOCK_STATES_END; code++)
        foe_registry_add(states, stock_states[code]);
    for (int code = 1; code < FOE_STOCK_EVENTS_END; code++)
        foe_registry_add(event_types, stock_event_types[code]);
}

static uint8_t meet(foe_world *world, foe_registry *registry, const void *descriptor,
                    const char *kind, const char *name)
{
    if (!name) {
        foe_report_error(world, FOE_ERROR_INVALID,
                         "the %s is null or has no name; point at a descriptor with .name set",
                         kind);
        return FOE_NO_CODE;
    }
    const uint8_t code = foe_registry_add(registry, descriptor);
    if (code == FOE_NO_CODE)
        foe_report_error(world, FOE_ERROR_INVALID,
                         "%s \"%s\": a world can meet only %d of these; tell events apart by tag, "
                         "and states by controller",
                         kind, name, FOE_CODE_COUNT - 1);
    return code;
}

uint8_t foe_stock_meet_state(foe_world *world, const foe_state *state)
{
    if (state && state->name && !(state->duration >= 0 && state->duration <= FOE_MAX_SECONDS)) {
        foe_report_error(world, FOE_ERROR_INVALID,
                         "state \"%s\": duration is %g; give 0 to %g seconds", state->name,
                         (double)state->duration, (double)FOE_MAX_SECONDS);
        return FOE_NO_CODE;
    }
    return meet(world, &world->states, state, "state", state ? state->name : NULL);
}

uint8_t foe_stock_meet_event_type(foe_world *world, const foe_event_type *type)
{
    return meet(world, &world->event_types, type, "event type", type ? type->name : NULL);
}

const foe_event_type *foe_event_type_at(const foe_world *world, size_t index)
{
    return world && index < world->event_types.count ? world->event_types.descriptors[index + 1]
                                                     : NULL;
}
