#include "life.h"
#include "raise.h"
#include "relay.h"

#include <foe/health.h>

static foe_vitals *vitals_of(const foe_world *world, const foe_enemy *actor)
{
    return &world->vitals[foe_slot(actor)];
}

static bool is_low(const foe_vitals *vitals, float health)
{
    return vitals->low_share > 0 && health <= vitals->low_share * vitals->max;
}

static void set_low(foe_world *world, foe_enemy *actor, bool low)
{
    actor->facts.health_low = low;
    foe_targets_report_health(world, actor);
}

static void review_low_health(foe_world *world, foe_enemy *actor)
{
    const foe_vitals *vitals = vitals_of(world, actor);
    const bool low = is_low(vitals, vitals->current);
    if (low == actor->facts.health_low)
        return;
    foe_raise(world, actor, low ? FOE_ON_HEALTH_LOW : FOE_ON_HEALTH_RECOVERED);
    set_low(world, actor, low);
}

/* Followers hear of a change of health only if it crosses the low mark. */
static foe_result make_room_for_change(foe_world *world, const foe_enemy *actor, float change)
{
    const foe_vitals *vitals = vitals_of(world, actor);
    const bool crosses = is_low(vitals, vitals->current + change) != actor->facts.health_low;
    return crosses ? foe_life_make_room(world, actor) : foe_reserve(world);
}

void foe_health_fill(foe_world *world, const foe_enemy *actor, float max, float low_share)
{
    *vitals_of(world, actor) = (foe_vitals){.current = max, .max = max, .low_share = low_share};
}

void foe_health_refit(foe_world *world, foe_enemy *actor, float max, float low_share)
{
    foe_vitals *vitals = vitals_of(world, actor);
    vitals->current =
        vitals->current < max && vitals->current < vitals->max ? vitals->current : max;
    vitals->max = max;
    vitals->low_share = low_share;
    if (!actor->dead && !actor->dying)
        review_low_health(world, actor);
}

FOE_APART void foe_health_empty(foe_world *world, const foe_enemy *actor)
{
    vitals_of(world, actor)->current = 0;
}

static void lower(foe_vitals *vitals, float amount)
{
    vitals->current = amount < vitals->current ? vitals->current - amount : 0;
}

/* Returns how much was really restored. */
static float restore(foe_vitals *vitals, float amount)
{
    const float missing = vitals->max - vitals->current;
    vitals->current = amount < missing ? vitals->current + amount : vitals->max;
    return amount < missing ? amount : missing;
}

static bool breaks_poise(foe_world *world, const foe_enemy *actor, float amount)
{
    const foe_archetype *archetype = foe_archetype_for(world, actor);
    if (!archetype || archetype->poise <= 0)
        return false;

    foe_vitals *vitals = vitals_of(world, actor);
    const bool has_recovered = world->tick - vitals->strained_at > archetype->poise_ticks;
    const float strain = (has_recovered ? 0 : vitals->strain) + amount;
    vitals->strain = strain < archetype->poise ? strain : 0;
    vitals->strained_at = world->tick;
    return strain >= archetype->poise;
}

static void raise_with(foe_world *world, foe_id to, foe_event_code type, const foe_parcel *parcel)
{
    foe_bus_push_parcel(world, (foe_letter){.to = to, .type = (uint8_t)type}, parcel);
}

FOE_APART void foe_health_take_report(foe_world *world, foe_enemy *actor, const foe_event *event)
{
    if (actor->dead || actor->dying)
        return;
    if (event->type == FOE_EVENT_HEALTH_LOW || event->type == FOE_EVENT_HEALTH_RECOVERED) {
        set_low(world, actor, event->type == FOE_EVENT_HEALTH_LOW);
    } else if (event->amount > 0 && event->type == FOE_EVENT_HEALED) {
        restore(vitals_of(world, actor), event->amount);
        review_low_health(world, actor);
    } else if (event->amount > 0) {
        lower(vitals_of(world, actor), event->amount);
        review_low_health(world, actor);
        if (breaks_poise(world, actor, event->amount))
            raise_with(world, actor->id, FOE_ON_STAGGERED, &(foe_parcel){.source = event->source});
    }
}

static bool is_amount(float amount)
{
    return amount >= 0 && amount <= FOE_MAX_HEALTH;
}

static foe_result pack_hit(foe_world *world, const foe_hit *hit, foe_parcel *parcel)
{
    if (!is_amount(hit->amount) || !foe_is_finite(hit->point) || !foe_is_finite(hit->direction))
        return foe_errors_invalid(world, "foe_hurt",
                                  "amount must be from 0 to 1e9, and point and direction finite");
    *parcel = (foe_parcel){
        .source = hit->source,
        .amount = hit->amount,
        .tag = hit->tag,
        .point = hit->point,
        .direction = hit->direction,
    };
    return foe_bus_name_attack(world, hit->attack, &parcel->attack);
}

static bool is_invulnerable(const foe_world *world, const foe_enemy *actor)
{
    const foe_state *state = foe_state_for(world, actor->state);
    return actor->invulnerable || (state && state->invulnerable);
}

static void tell_attacker(foe_world *world, const foe_enemy *victim, foe_event_code type,
                          foe_parcel parcel)
{
    const foe_id attacker = parcel.source;
    parcel.source = victim->id;
    if (foe_exists(world, attacker))
        raise_with(world, attacker, type, &parcel);
}

static void land(foe_world *world, foe_enemy *victim, const foe_parcel *parcel, bool staggers)
{
    foe_vitals *vitals = vitals_of(world, victim);
    lower(vitals, parcel->amount);
    raise_with(world, victim->id, FOE_ON_DAMAGED, parcel);
    if (vitals->current <= 0) {
        victim->dying = true;
        raise_with(world, victim->id, FOE_ON_DIED, parcel);
    } else {
        review_low_health(world, victim);
        if (breaks_poise(world, victim, parcel->amount) || staggers)
            raise_with(world, victim->id, FOE_ON_STAGGERED, parcel);
    }
    tell_attacker(world, victim, FOE_ON_ATTACK_HIT, *parcel);
}

/* A system's hit goes back to the attack that is running. Returns the cause from before. */
static foe_cause blame_attack(foe_world *world, foe_id attacker)
{
    const foe_enemy *enemy = foe_actor_at(world, attacker);
    const bool has_attack = world->trace.cause <= 0 && enemy && enemy->phase != FOE_PHASE_NONE;
    const foe_cause attack =
        has_attack ? world->trace.timer_causes[foe_slot(enemy)][FOE_TIMER_STATE] : 0;
    return foe_trace_blame(world, attack > 0 ? attack : world->trace.cause);
}

foe_result foe_hurt(foe_world *world, foe_id id, foe_hit hit)
{
    foe_enemy *victim = foe_actor_at(world, id);
    if (!victim)
        return foe_errors_stale(world, __func__);
    foe_parcel parcel = {0};
    foe_result result = pack_hit(world, &hit, &parcel);
    if (result == FOE_OK)
        result = foe_is_alive(world, id) ? foe_bus_admit_post(world) : FOE_REFUSED_DEAD;
    if (result != FOE_OK)
        return result;

    if (is_invulnerable(world, victim) || !foe_relay_defend(world, victim, &hit)) {
        tell_attacker(world, victim, FOE_ON_ATTACK_BLOCKED, parcel);
        return FOE_REFUSED_BLOCKED;
    }

    /* The defence may have changed the hit, or hit back with fatal results. */
    result = foe_is_alive(world, id) ? pack_hit(world, &hit, &parcel) : FOE_REFUSED_DEAD;
    if (result == FOE_OK)
        result = make_room_for_change(world, victim, -hit.amount);
    if (result != FOE_OK)
        return result;

    const foe_cause cause = foe_is_tracing(world) ? blame_attack(world, hit.source) : 0;
    land(world, victim, &parcel, hit.staggers);
    if (foe_is_tracing(world))
        foe_trace_blame(world, cause);
    return FOE_OK;
}

/* Checks a call that gives a living actor the health `base + amount`, and makes room for it. */
static foe_result admit_change(foe_world *world, foe_id id, float base, float amount,
                               const char *call)
{
    const foe_enemy *actor = foe_actor_at(world, id);
    if (!actor)
        return foe_errors_stale(world, call);
    if (!is_amount(amount))
        return foe_errors_invalid(world, call, "the amount must be from 0 to 1e9");
    const foe_result result =
        foe_is_alive(world, id) ? foe_bus_admit_post(world) : FOE_REFUSED_DEAD;
    return result == FOE_OK ? make_room_for_change(world, actor,
                                                   base + amount - vitals_of(world, actor)->current)
                            : result;
}

foe_result foe_heal(foe_world *world, foe_id id, float amount)
{
    const foe_result result =
        admit_change(world, id, foe_get_health(world, id).current, amount, __func__);
    if (result != FOE_OK)
        return result;
    foe_enemy *actor = foe_actor_at(world, id);
    const float healed = restore(vitals_of(world, actor), amount);
    if (healed <= 0)
        return FOE_UNCHANGED;
    raise_with(world, id, FOE_ON_HEALED, &(foe_parcel){.amount = healed});
    review_low_health(world, actor);
    return FOE_OK;
}

foe_result foe_set_health(foe_world *world, foe_id id, float health)
{
    const foe_result result = admit_change(world, id, 0, health, __func__);
    if (result != FOE_OK)
        return result;
    foe_enemy *actor = foe_actor_at(world, id);
    foe_health_empty(world, actor);
    restore(vitals_of(world, actor), health);
    review_low_health(world, actor);
    return FOE_OK;
}

foe_result foe_set_invulnerable(foe_world *world, foe_id id, bool invulnerable)
{
    foe_enemy *actor = foe_actor_at(world, id);
    if (!actor)
        return foe_errors_stale(world, __func__);
    actor->invulnerable = invulnerable;
    return FOE_OK;
}

foe_health foe_get_health(const foe_world *world, foe_id id)
{
    const foe_enemy *actor = foe_actor_at(world, id);
    if (!actor)
        return (foe_health){0};
    return (foe_health){vitals_of(world, actor)->current, vitals_of(world, actor)->max};
}

bool foe_is_alive(const foe_world *world, foe_id id)
{
    const foe_enemy *actor = foe_actor_at(world, id);
    return actor && !actor->dead && !actor->dying;
}

bool foe_is_dead(const foe_world *world, foe_id id)
{
    const foe_enemy *actor = foe_actor_at(world, id);
    return actor && actor->dead;
}
