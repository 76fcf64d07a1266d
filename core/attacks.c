#include "attacks.h"

#include "raise.h"
#include "states.h"
#include "utility.h"

#define ATTACK_SETTING(...) FOE_SETTING(foe_attack_def, __VA_ARGS__)

const foe_setting foe_attack_settings[] = {
    ATTACK_SETTING(range, FOE_UNIT_LENGTH, 0, FOE_MAX_LENGTH, 40,
                   "Is ready only with the target this near, centre to centre."),
    ATTACK_SETTING(min_range, FOE_UNIT_LENGTH, 0, FOE_MAX_LENGTH, 0,
                   "Is not ready with the target nearer than this."),
    ATTACK_SETTING(windup, FOE_UNIT_SECONDS, 0, FOE_MAX_SECONDS, 0.4f,
                   "The warning before it strikes."),
    ATTACK_SETTING(active, FOE_UNIT_SECONDS, 0, FOE_MAX_SECONDS, 0.1f, "How long it strikes."),
    ATTACK_SETTING(recovery, FOE_UNIT_SECONDS, 0, FOE_MAX_SECONDS, 0.4f,
                   "How long the enemy stays committed afterwards."),
    ATTACK_SETTING(cooldown, FOE_UNIT_SECONDS, 0, FOE_MAX_SECONDS, 1,
                   "The wait from its end, finished or cancelled, until it can start again."),
    ATTACK_SETTING(aim_lock, FOE_UNIT_SECONDS, 0, FOE_MAX_SECONDS, 0.2f,
                   "The aim stops following the target this long before the wind-up ends."),
    ATTACK_SETTING(tokens, FOE_UNIT_COUNT, 0, FOE_MAX_TOKEN_WEIGHT, 1,
                   "How many of the target's tokens it takes; 0 needs none."),
    ATTACK_SETTING(animated, FOE_UNIT_FLAG, 0, 1, 0,
                   "The game's animation drives the phases, and not the clock."),
    ATTACK_SETTING(time_limit, FOE_UNIT_SECONDS, 0.001f, FOE_MAX_SECONDS, 5,
                   "An animated attack that has not finished by then is cancelled."),
    {0},
};

foe_attack_def foe_default_attack_def(void)
{
    foe_attack_def def = {.name = "strike"};
    foe_reset_settings(foe_attack_settings, &def);
    return def;
}

const char *foe_phase_name(foe_phase phase)
{
    static const char *const names[] = {"none", "windup", "active", "recovery"};
    return names[(unsigned)phase <= FOE_PHASE_RECOVERY ? phase : FOE_PHASE_NONE];
}

static const foe_bound_attack *running_attack(const foe_world *world, const foe_enemy *enemy)
{
    assert(enemy->attack != FOE_NO_ATTACK);
    return &foe_archetype_for(world, enemy)->attacks[enemy->attack];
}

/* The attacks that lack nothing, except perhaps a token. */
static uint8_t wanted_attacks(const foe_enemy *enemy)
{
    const bool is_free = enemy->facts.target_visible & !enemy->committed;
    return (uint8_t)((enemy->in_range & ~enemy->cooling) * is_free);
}

FOE_APART void foe_attacks_settle(foe_world *world, foe_enemy *enemy)
{
    const bool is_attacking = foe_tokens_in_use(&world->tokens, enemy);
    const uint8_t ready = is_attacking ? 0 : foe_tokens_settle(world, enemy, wanted_attacks(enemy));
    const bool has_new = (ready & ~enemy->ready) != 0;
    enemy->ready = ready;
    enemy->facts.attack_ready = ready != 0;
    if (has_new && !enemy->ready_queued) {
        enemy->ready_queued = true;
        foe_push(world, (foe_letter){.to = enemy->id, .type = FOE_ON_ATTACK_READY});
    }
}

void foe_attacks_refresh(foe_world *world, foe_enemy *enemy)
{
    const unsigned holds_or_waits = enemy->ready | enemy->tokens | enemy->facts.waiting_for_token;
    if (FOE_RARELY(holds_or_waits | enemy->in_range) && (holds_or_waits || wanted_attacks(enemy))) {
        foe_attacks_settle(world, enemy);
        foe_tokens_serve(world, enemy->facts.target);
    }
}

void foe_attacks_set_range(foe_world *world, foe_enemy *enemy, uint8_t attacks)
{
    const unsigned all = (1U << foe_archetype_for(world, enemy)->attack_count) - 1;
    enemy->in_range = (uint8_t)(attacks & all);
    enemy->facts.target_in_range = enemy->in_range != 0;
    enemy->facts.line_of_sight |= enemy->facts.target_in_range;
    foe_attacks_refresh(world, enemy);
}

void foe_attacks_make_ready(foe_world *world, foe_enemy *enemy, uint8_t attacks)
{
    for (int attack = 0; (enemy->cooling & attacks) >> attack; attack++)
        if (attacks >> attack & 1)
            foe_timers_disarm(world, enemy, (foe_timer)(FOE_TIMER_COOLDOWN + attack));
    enemy->cooling &= (uint8_t)~attacks;
    if (enemy->facts.target_visible)
        foe_attacks_set_range(world, enemy, enemy->in_range | attacks);
}

foe_result foe_attacks_look_up(const foe_enemy *enemy, const char *name, int *attack)
{
    if (!foe_is_enemy(enemy))
        return foe_absent(enemy, "a call that names an attack");
    foe_world *world = foe_world_of(enemy);
    *attack = foe_archetype_attack(foe_archetype_for(world, enemy), name);
    if (*attack >= 0)
        return FOE_OK;
    return foe_report_error(world, FOE_ERROR_NOT_FOUND,
                            "archetype \"%s\" has no attack named \"%s\"; add it to its attacks",
                            foe_archetype_name(world, foe_archetype_of(enemy)), name ? name : "");
}

foe_result foe_attacks_pick(const foe_world *world, const foe_enemy *enemy, int *attack)
{
    const int count = foe_archetype_for(world, enemy)->attack_count;
    const unsigned allowed = *attack == FOE_NO_ATTACK ? (1U << count) - 1 : 1U << *attack;
    const unsigned rested = allowed & ~(unsigned)enemy->cooling;
    if (!rested)
        return FOE_REFUSED_COOLDOWN;

    unsigned affordable = 0;
    for (int i = 0; i < count; i++)
        if ((rested >> i & 1) && foe_tokens_can_afford(world, enemy, i))
            affordable |= 1U << i;
    if (!affordable)
        return FOE_REFUSED_NO_TOKEN;

    const unsigned in_range = affordable & enemy->in_range;
    *attack = foe_attacks_first(in_range ? in_range : affordable);
    return FOE_OK;
}

void foe_attacks_start_cooldown(foe_world *world, foe_enemy *enemy, int attack, uint32_t ticks)
{
    if (ticks == 0)
        return;
    enemy->cooling |= (uint8_t)(1U << attack);
    foe_timers_arm(world, enemy, (foe_timer)(FOE_TIMER_COOLDOWN + attack), ticks);
}

/* What every ending has in common. The tokens stay only if another attack has claimed them. */
static void conclude(foe_world *world, foe_enemy *enemy)
{
    const foe_bound_attack *attack = running_attack(world, enemy);
    enemy->phase = FOE_PHASE_NONE;
    foe_attacks_start_cooldown(world, enemy, enemy->attack, attack->cooldown_ticks);
    if (!foe_tokens_in_use(&world->tokens, enemy))
        foe_tokens_release(world, enemy);
    if (foe_archetype_for(world, enemy)->option_count > 0)
        foe_utility_note_attack(world, enemy, attack->def.name);
}

FOE_INLINE void announce_phase(foe_relay relay, foe_event_code type)
{
    if (foe_may_be_heard(relay.world, relay.archetype, type))
        foe_raise_about_state(relay.world, relay.enemy, type,
                              (uint8_t)(relay.enemy->phase << FOE_MARK_PHASE_SHIFT));
}

void foe_attacks_advance(foe_relay relay, int phase)
{
    foe_world *world = relay.world;
    foe_enemy *enemy = relay.enemy;
    const foe_bound_attack *attack = relay.attack;
    assert(attack);
    while (enemy->phase < FOE_PHASE_RECOVERY) {
        enemy->phase++;
        const uint32_t ticks = attack->phase_ticks[enemy->phase];
        const bool stays = enemy->phase >= phase && (attack->def.animated || ticks > 0);
        if (stays && !attack->def.animated)
            foe_timers_arm(world, enemy, FOE_TIMER_STATE, ticks);
        announce_phase(relay, FOE_ON_ATTACK_PHASE);
        foe_relay_phase(relay);
        if (stays)
            return;
    }
    conclude(world, enemy);
    foe_states_finish(world, enemy, false);
}

void foe_attacks_begin(foe_relay relay)
{
    if (relay.attack->def.animated)
        foe_timers_arm(relay.world, relay.enemy, FOE_TIMER_STATE, relay.attack->limit_ticks);
    foe_attacks_advance(relay, FOE_PHASE_WINDUP);
}

FOE_HOT FOE_APART void foe_attacks_cancel(foe_world *world, foe_enemy *enemy)
{
    const foe_relay relay = foe_relay_for(world, enemy);
    announce_phase(relay, FOE_ON_ATTACK_CANCELLED);
    foe_relay_cancel(relay);
    conclude(world, enemy);
}

FOE_APART void foe_attacks_fail(foe_world *world, foe_enemy *enemy)
{
    foe_attacks_cancel(world, enemy);
    foe_states_finish(world, enemy, true);
}

void foe_attacks_time_out(foe_world *world, foe_enemy *enemy)
{
    if (running_attack(world, enemy)->def.animated)
        foe_attacks_fail(world, enemy);
    else
        foe_attacks_advance(foe_relay_for(world, enemy), enemy->phase + 1);
}

void foe_attacks_end_cooldown(foe_world *world, foe_enemy *enemy, int attack)
{
    enemy->cooling &= (uint8_t) ~(1U << attack);
    foe_attacks_refresh(world, enemy);
}

foe_result foe_advance_attack(foe_world *world, foe_id id, foe_entry entry, foe_phase phase)
{
    return foe_post(world, id,
                    (foe_event){.type = FOE_EVENT_ATTACK_PHASE, .entry = entry, .phase = phase});
}

bool foe_is_attack_ready(const foe_enemy *enemy, const char *name)
{
    if (!foe_is_enemy(enemy))
        return false;
    const int attack = foe_archetype_attack(foe_archetype_for(foe_world_of(enemy), enemy), name);
    return attack >= 0 && (enemy->ready >> attack & 1);
}

static float phase_progress(const foe_world *world, const foe_enemy *enemy)
{
    const foe_bound_attack *attack = running_attack(world, enemy);
    const uint32_t ticks = attack->phase_ticks[enemy->phase];
    uint32_t done = world->tick - enemy->entered_at;
    if (!attack->def.animated) {
        done = ticks - foe_timers_left(world, enemy, FOE_TIMER_STATE);
    } else {
        /* An estimate, as though the animation kept to the definition's times. */
        for (int earlier = FOE_PHASE_WINDUP; earlier < enemy->phase; earlier++)
            done -= done < attack->phase_ticks[earlier] ? done : attack->phase_ticks[earlier];
    }
    return done < ticks ? (float)done / (float)ticks : 1;
}

foe_attack_status foe_attack_of(const foe_enemy *enemy)
{
    if (!foe_is_enemy(enemy) || enemy->phase == FOE_PHASE_NONE)
        return (foe_attack_status){0};
    const foe_world *world = foe_world_of(enemy);
    const foe_bound_attack *attack = running_attack(world, enemy);
    return (foe_attack_status){
        .def = &attack->def,
        .phase = (foe_phase)enemy->phase,
        .progress = phase_progress(world, enemy),
        .aim_locked =
            enemy->phase > FOE_PHASE_WINDUP || world->tick - enemy->entered_at >= attack->aim_ticks,
    };
}
