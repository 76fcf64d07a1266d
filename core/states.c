#include "states.h"

#include "attacks.h"
#include "life.h"
#include "raise.h"
#include "relay.h"
#include "utility.h"

typedef enum insistence { ASK, FORCE, RESTART } insistence;

typedef struct request {
    const foe_state *state;
    int attack;
    insistence insistence;
} request;

static const char *name_of_attack(const foe_world *world, const foe_enemy *enemy, int attack)
{
    return attack == FOE_NO_ATTACK ? NULL
                                   : foe_archetype_for(world, enemy)->attacks[attack].def.name;
}

static void trace_state(foe_world *world, const foe_enemy *enemy, foe_trace_kind kind)
{
    foe_trace_record *record = foe_trace_add(world, enemy->id, kind);
    record->state = foe_state_for(world, enemy->state);
    record->attack = name_of_attack(world, enemy, enemy->attack);
}

FOE_APART static void announce_exit(foe_world *world, const foe_enemy *enemy)
{
    if (foe_is_tracing(world))
        trace_state(world, enemy, FOE_TRACE_EXIT);
    foe_raise_about_state(world, enemy, FOE_ON_STATE_EXITED, 0);
}

FOE_APART static void announce_entry(foe_world *world, const foe_enemy *enemy)
{
    if (foe_is_tracing(world))
        trace_state(world, enemy, FOE_TRACE_ENTER);
    if (foe_is_tracing(world) && enemy->previous_state != FOE_NO_CODE)
        foe_trace_blame_latest(world);
    foe_raise_about_state(world, enemy, FOE_ON_STATE_ENTERED, 0);
}

FOE_INLINE void leave(foe_relay relay)
{
    foe_enemy *enemy = relay.enemy;
    if (enemy->phase != FOE_PHASE_NONE)
        foe_attacks_cancel(relay.world, enemy);
    if (foe_may_be_heard(relay.world, relay.archetype, FOE_ON_STATE_EXITED))
        announce_exit(relay.world, enemy);
    foe_relay_exit(relay, FOE_ROLE_ATTACK);
    foe_relay_exit(relay, FOE_ROLE_MOVEMENT);
    enemy->attack = FOE_NO_ATTACK;
    enemy->deadline = FOE_UNARMED;
}

/* Returns the relay of the new state. */
FOE_INLINE foe_relay swap(foe_relay old, uint8_t code, uint8_t attack)
{
    foe_world *world = old.world;
    foe_enemy *enemy = old.enemy;
    enemy->previous_state = enemy->state;
    enemy->state = code;
    enemy->attack = attack;
    enemy->entry += enemy->entry == UINT32_MAX ? 2 : 1;
    enemy->entered_at = world->tick;
    enemy->finished = false;
    enemy->committed = foe_state_for(world, code)->committed;
    const foe_relay relay = foe_relay_within(world, enemy, old.archetype);
    if (foe_may_be_heard(world, relay.archetype, FOE_ON_STATE_ENTERED))
        announce_entry(world, enemy);
    return relay;
}

static uint32_t duration_in_ticks(foe_relay relay)
{
    const bool is_defined = relay.state != relay.archetype->states;
    return is_defined
               ? relay.state->ticks
               : foe_ticks(relay.world, foe_state_for(relay.world, relay.enemy->state)->duration);
}

FOE_INLINE void enter(foe_relay relay)
{
    const uint32_t ticks = duration_in_ticks(relay);
    if (ticks > 0)
        foe_timers_arm(relay.world, relay.enemy, FOE_TIMER_STATE, ticks);
    if (FOE_RARELY(relay.enemy->state == FOE_IN_DEAD))
        foe_life_end(relay.world, relay.enemy);
    foe_attacks_refresh(relay.world, relay.enemy);
    foe_relay_enter(relay, FOE_ROLE_MOVEMENT);
}

FOE_INLINE void change(foe_world *world, foe_enemy *enemy, uint8_t code)
{
    const foe_relay old = foe_relay_for(world, enemy);
    leave(old);
    enter(swap(old, code, FOE_NO_ATTACK));
}

/* The tokens come first, while the check that allowed the attack still holds. */
static void change_to_attack(foe_world *world, foe_enemy *enemy, int attack)
{
    const foe_relay old = foe_relay_for(world, enemy);
    foe_tokens_hold(world, enemy, attack);
    world->tokens.claimant = enemy->id;
    leave(old);
    const foe_relay relay = swap(old, FOE_IN_ATTACK, (uint8_t)attack);
    foe_attacks_refresh(world, enemy);
    foe_relay_enter(relay, FOE_ROLE_MOVEMENT);
    foe_relay_enter(relay, FOE_ROLE_ATTACK);
    world->tokens.claimant = FOE_NO_ID;
    foe_attacks_begin(relay);
}

void foe_states_reset(foe_world *world, foe_enemy *enemy)
{
    enemy->state = FOE_NO_CODE;
    swap(foe_relay_for(world, enemy), FOE_IN_IDLE, FOE_NO_ATTACK);
}

void foe_states_start(foe_world *world, foe_enemy *enemy)
{
    enter(foe_relay_for(world, enemy));
}

void foe_states_stop(foe_world *world, foe_enemy *enemy)
{
    leave(foe_relay_for(world, enemy));
    enemy->committed = true;
    foe_attacks_refresh(world, enemy);
}

void foe_states_finish(foe_world *world, foe_enemy *enemy, bool failed)
{
    enemy->finished = true;
    enemy->committed = enemy->dead;
    enemy->deadline = FOE_UNARMED;
    if (enemy->state == FOE_IN_SEARCH)
        foe_targets_give_up(world, enemy);
    foe_raise_about_state(world, enemy, FOE_ON_STATE_FINISHED, failed ? FOE_MARK_FAILED : 0);
    foe_attacks_refresh(world, enemy);
}

void foe_states_retime(foe_world *world, foe_enemy *enemy)
{
    if (enemy->finished || enemy->phase != FOE_PHASE_NONE)
        return;
    const uint32_t ticks = duration_in_ticks(foe_relay_for(world, enemy));
    const uint32_t spent = world->tick - enemy->entered_at;
    if (ticks == 0)
        enemy->deadline = FOE_UNARMED;
    else if (enemy->deadline != enemy->entered_at + ticks)
        foe_timers_arm(world, enemy, FOE_TIMER_STATE, ticks > spent ? ticks - spent : 1);
}

void foe_states_time_out(foe_world *world, foe_enemy *enemy)
{
    if (enemy->phase != FOE_PHASE_NONE)
        foe_attacks_time_out(world, enemy);
    else
        foe_states_finish(world, enemy, false);
}

/* Says whether a request may go ahead. If it is for Attack, it names its attack afterwards. */
FOE_INLINE foe_result judge(foe_world *world, foe_enemy *enemy, uint8_t code, request *asked)
{
    if (FOE_RARELY(world->callback_depth > 0))
        return foe_relay_refuse(world, "change a state");
    if (FOE_RARELY(enemy->dead))
        return code == FOE_IN_DEAD ? FOE_UNCHANGED : FOE_REFUSED_DEAD;

    const bool is_running = code == enemy->state && !enemy->finished &&
                            (asked->attack == FOE_NO_ATTACK || asked->attack == enemy->attack);
    if (is_running && asked->insistence != RESTART)
        return FOE_UNCHANGED;
    if (enemy->committed && asked->insistence == ASK)
        return FOE_REFUSED_COMMITTED;
    if (FOE_RARELY(code == FOE_IN_DEAD))
        return foe_life_make_room(world, enemy);

    if (code == FOE_IN_ATTACK) {
        if (foe_archetype_for(world, enemy)->attack_count == 0)
            return foe_report_error(world, FOE_ERROR_NOT_FOUND,
                                    "archetype \"%s\" has no attack to enter Attack with",
                                    foe_archetype_name(world, foe_archetype_of(enemy)));
        const foe_result picked = foe_attacks_pick(world, enemy, &asked->attack);
        if (picked != FOE_OK)
            return picked;
    }
    return foe_admit_action(world, enemy, asked->state);
}

FOE_INLINE void grant(foe_world *world, foe_enemy *enemy, uint8_t code, int attack)
{
    if (code == FOE_IN_ATTACK)
        change_to_attack(world, enemy, attack);
    else
        change(world, enemy, code);
}

/* The request becomes the cause of what comes of it. */
FOE_APART static void answer_traced(foe_world *world, foe_enemy *enemy, uint8_t code, int attack,
                                    const char *file, int line, foe_result result)
{
    if (result == FOE_OK && world->trace.chooser == enemy->id)
        foe_utility_trace_kept_choice(world, enemy);
    foe_trace_record *record = foe_trace_add(world, enemy->id, FOE_TRACE_REQUEST);
    record->state = foe_state_for(world, code);
    record->attack = name_of_attack(world, enemy, attack);
    record->file = file;
    record->line = line;
    record->result = result;
    const foe_cause cause = foe_trace_blame_latest(world);
    if (result == FOE_OK)
        grant(world, enemy, code, attack);
    foe_trace_blame(world, cause);
}

FOE_HOT static foe_result submit(foe_enemy *enemy, const foe_state *state, const char *file,
                                 int line, int attack, insistence how)
{
    request asked = {state, attack, how};
    if (FOE_RARELY(!foe_is_enemy(enemy)))
        return foe_absent(enemy, "a request for a state");
    foe_world *world = foe_world_of(enemy);
    const uint8_t code = foe_code_for_state(world, asked.state);
    if (FOE_RARELY(code == FOE_NO_CODE))
        return FOE_ERROR_INVALID;

    const foe_result result = judge(world, enemy, code, &asked);

    /* A request that comes to nothing must not keep the base brain from hearing of a death. */
    world->bus.answered |= result == FOE_OK || world->bus.handling != FOE_ON_DIED;
    if (foe_is_tracing(world))
        answer_traced(world, enemy, code, asked.attack, file, line, result);
    else if (result == FOE_OK)
        grant(world, enemy, code, asked.attack);
    return result;
}

foe_result foe_change_state_at(foe_enemy *enemy, const foe_state *state, const char *file, int line)
{
    return submit(enemy, state, file, line, FOE_NO_ATTACK, ASK);
}

foe_result foe_force_state_at(foe_enemy *enemy, const foe_state *state, const char *file, int line)
{
    return submit(enemy, state, file, line, FOE_NO_ATTACK, FORCE);
}

foe_result foe_restart_state_at(foe_enemy *enemy, const char *file, int line)
{
    const int attack = enemy ? enemy->attack : FOE_NO_ATTACK;
    return submit(enemy, foe_state_of(enemy), file, line, attack, RESTART);
}

static foe_result submit_attack(foe_enemy *enemy, const char *name, const char *file, int line,
                                insistence how)
{
    int attack = 0;
    const foe_result found = foe_attacks_look_up(enemy, name, &attack);
    return found == FOE_OK ? submit(enemy, FOE_STATE_ATTACK, file, line, attack, how) : found;
}

foe_result foe_start_attack_at(foe_enemy *enemy, const char *name, const char *file, int line)
{
    return submit_attack(enemy, name, file, line, ASK);
}

foe_result foe_force_attack_at(foe_enemy *enemy, const char *name, const char *file, int line)
{
    return submit_attack(enemy, name, file, line, FORCE);
}

foe_result foe_finish_state(foe_world *world, foe_id id, foe_entry entry)
{
    return foe_post(world, id, (foe_event){.type = FOE_EVENT_STATE_FINISHED, .entry = entry});
}

foe_result foe_fail_state(foe_world *world, foe_id id, foe_entry entry)
{
    return foe_post(world, id,
                    (foe_event){.type = FOE_EVENT_STATE_FINISHED, .entry = entry, .failed = true});
}

const foe_state *foe_state_of(const foe_enemy *enemy)
{
    return enemy ? foe_state_for(foe_world_of(enemy), enemy->state) : NULL;
}

const foe_state *foe_previous_state_of(const foe_enemy *enemy)
{
    return enemy ? foe_state_for(foe_world_of(enemy), enemy->previous_state) : NULL;
}

foe_entry foe_entry_of(const foe_enemy *enemy)
{
    return enemy ? enemy->entry : 0;
}

float foe_seconds_in_state(const foe_enemy *enemy)
{
    return enemy ? foe_seconds_since(foe_world_of(enemy), enemy->entered_at) : 0;
}

bool foe_is_finished(const foe_enemy *enemy)
{
    return enemy && enemy->finished;
}

bool foe_is_committed(const foe_enemy *enemy)
{
    return enemy && enemy->committed;
}
