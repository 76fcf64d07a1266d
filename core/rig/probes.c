#include "probes.h"

/* In ticks, of which a rig has 60 in a second. */
enum {
    SECOND = 60,
    WATCHING_TIME = 2 * SECOND,
    PATIENCE = 10 * SECOND,
    LONGEST_ATTACK = 60 * SECOND,
    HITBOX_GRACE = SECOND / 10,
    LONGEST_FLICKER = SECOND / 4
};

enum { FLICKER_ENTRIES = 6, ESCAPE_TRIES = 2000, DEATHS = 10 };

static foe_enemy *enemy_of(const foe_thrower *thrower)
{
    return foe_rig_enemy(thrower->rig);
}

static bool is_dead(const foe_thrower *thrower)
{
    return foe_state_of(enemy_of(thrower)) == FOE_STATE_DEAD;
}

static bool loops(foe_thrower *thrower)
{
    return thrower->rig->progress.has_looped;
}

static bool errs(foe_thrower *thrower)
{
    return thrower->rig->progress.has_erred;
}

static bool is_stuck(foe_thrower *thrower)
{
    const foe_enemy *enemy = enemy_of(thrower);
    const foe_entry entry = foe_entry_of(enemy);
    if (!foe_is_finished(enemy) || is_dead(thrower) ||
        foe_is_own_untimed_state(thrower->rig, foe_state_of(enemy)))
        return false;
    for (int tick = 0; tick < PATIENCE && foe_entry_of(enemy) == entry; tick++)
        foe_rig_step(thrower->rig, 1);
    return foe_entry_of(enemy) == entry;
}

static bool has_entered_another(const foe_rig *rig, size_t first, const foe_state *state)
{
    for (size_t i = first; i < rig->progress.record_count; i++)
        if (rig->records[i].kind == FOE_TRACE_ENTER && rig->records[i].state != state)
            return true;
    return false;
}

/* A blow can be a way out, as when it makes the enemy flee; but one that stuns it is taken back. */
static bool is_trapped(foe_thrower *thrower)
{
    foe_rig *rig = thrower->rig;
    const foe_state *state = foe_state_of(enemy_of(thrower));
    foe_checkpoint before_blow = {0};
    bool has_left = is_dead(thrower);
    for (int tried = 0; tried < ESCAPE_TRIES && !has_left && !foe_rig_error(rig); tried++) {
        const foe_stimulus stimulus = foe_thrower_pick(thrower);
        const size_t first = rig->progress.record_count;
        const bool is_blow = stimulus.type == FOE_EVENT_DAMAGED;
        if (stimulus.type == FOE_EVENT_DIED || stimulus.type == FOE_EVENT_STAGGERED)
            continue;
        if (is_blow)
            foe_rig_save(rig, &before_blow);
        foe_thrower_throw(thrower, stimulus);
        if (is_blow && foe_state_of(enemy_of(thrower)) == FOE_STATE_STUNNED)
            foe_rig_rewind(rig, &before_blow);
        has_left = has_entered_another(rig, first, state);
    }
    foe_snapshot_destroy(before_blow.snapshot);
    return !has_left;
}

/* A quick attack may be meant, so Attack is left out. */
static bool flickers(foe_thrower *thrower)
{
    foe_rig *rig = thrower->rig;
    const size_t first = rig->progress.record_count;
    foe_rig_step(rig, WATCHING_TIME);

    const foe_trace_record *last = NULL;
    int run = 0;
    for (size_t i = first; i < rig->progress.record_count && run < FLICKER_ENTRIES; i++) {
        const foe_trace_record *record = &rig->records[i];
        if (record->kind != FOE_TRACE_ENTER)
            continue;
        const bool is_quick = last && record->tick - last->tick <= LONGEST_FLICKER &&
                              record->state != last->state && record->state != FOE_STATE_ATTACK &&
                              last->state != FOE_STATE_ATTACK;
        run = is_quick ? run + 1 : 1;
        last = record;
    }
    return run == FLICKER_ENTRIES && !rig->progress.has_looped;
}

static bool holds_token(const foe_thrower *thrower)
{
    return foe_get_tokens(thrower->rig->world, thrower->rig->target).lent > 0 &&
           foe_attack_of(enemy_of(thrower)).def;
}

static bool keeps_token(foe_thrower *thrower)
{
    if (holds_token(thrower))
        foe_thrower_send(thrower, FOE_EVENT_TARGET_LOST);
    for (int tick = 0; tick < LONGEST_ATTACK && holds_token(thrower); tick++)
        foe_rig_step(thrower->rig, 1);
    return holds_token(thrower);
}

static bool has_stray_hitbox(const foe_thrower *thrower)
{
    return foe_has_hitbox(thrower->rig->world, thrower->rig->enemy) &&
           !foe_attack_of(enemy_of(thrower)).def;
}

static bool keeps_hitbox(foe_thrower *thrower)
{
    if (foe_has_hitbox(thrower->rig->world, thrower->rig->enemy) && !has_stray_hitbox(thrower))
        foe_thrower_send(thrower, FOE_EVENT_STAGGERED);
    for (int tick = 0; tick < HITBOX_GRACE && has_stray_hitbox(thrower); tick++)
        foe_rig_step(thrower->rig, 1);
    return has_stray_hitbox(thrower);
}

static bool is_immortal(foe_thrower *thrower)
{
    for (int death = 0; death < DEATHS && !is_dead(thrower); death++) {
        foe_thrower_send(thrower, FOE_EVENT_DIED);
        for (int tick = 0; tick < WATCHING_TIME && !is_dead(thrower); tick++)
            foe_rig_step(thrower->rig, 1);
    }
    return !is_dead(thrower);
}

/* Core keeps these from the dead, so passing them on does nothing. */
static bool is_harmless_post(const foe_trace_record *record)
{
    return record->event == FOE_EVENT_STAGGERED || record->event == FOE_EVENT_DIED;
}

static bool is_undead(foe_thrower *thrower)
{
    foe_rig *rig = thrower->rig;
    if (is_immortal(thrower))
        return false;
    foe_rig_step(rig, PATIENCE);
    const size_t first = rig->progress.record_count;
    foe_thrower_sweep(thrower);
    foe_rig_step(rig, WATCHING_TIME);
    for (size_t i = first; i < rig->progress.record_count; i++)
        if (rig->records[i].kind == FOE_TRACE_POST && !is_harmless_post(&rig->records[i]))
            return true;
    return false;
}

static bool needs_two_runs(foe_thrower *thrower)
{
    (void)thrower;
    return false;
}

static const struct {
    bool (*probe)(foe_thrower *thrower);
    const char *constant, *name, *test_name, *trial;
} faults[FOE_FAULT_COUNT] = {
    [FOE_FAULT_LOOP] = {loops, "LOOP", "runs away in a loop", "does_not_loop",
                        "looks for the diagnostic"},
    [FOE_FAULT_ERROR] = {errs, "ERROR", "makes a call that fails", "makes_no_call_that_fails",
                         "looks for the error"},
    [FOE_FAULT_STUCK] = {is_stuck, "STUCK", "is stuck in a finished state",
                         "leaves_a_finished_state", "waits"},
    [FOE_FAULT_TRAPPED] = {is_trapped, "TRAPPED", "never leaves a state", "can_leave_its_state",
                           "tries every way out"},
    [FOE_FAULT_FLICKER] = {flickers, "FLICKER", "flickers between states", "does_not_flicker",
                           "watches it"},
    [FOE_FAULT_TOKEN_KEPT] = {keeps_token, "TOKEN_KEPT", "never gives back its token",
                              "gives_back_its_token", "takes its target away"},
    [FOE_FAULT_HITBOX_KEPT] = {keeps_hitbox, "HITBOX_KEPT", "never gives back its hitbox",
                               "gives_back_its_hitbox", "staggers it"},
    [FOE_FAULT_IMMORTAL] = {is_immortal, "IMMORTAL", "cannot die", "can_die", "kills it"},
    [FOE_FAULT_UNDEAD] = {is_undead, "UNDEAD", "acts when dead", "does_nothing_when_dead",
                          "kills it, sends it each event"},
    [FOE_FAULT_OUTSIDE_STATE] = {needs_two_runs, "OUTSIDE_STATE",
                                 "keeps state outside its own memory",
                                 "tells_the_same_story_each_time", "does so again"},
};

const char *foe_fault_name(foe_fault fault)
{
    return (unsigned)fault < FOE_FAULT_COUNT ? faults[fault].name : "has an unknown fault";
}

const char *foe_fault_constant(foe_fault fault)
{
    return faults[fault].constant;
}

const char *foe_fault_test_name(foe_fault fault)
{
    return faults[fault].test_name;
}

const char *foe_fault_trial(foe_fault fault)
{
    return faults[fault].trial;
}

bool foe_probe(const foe_thrower *thrower, foe_fault fault, uint64_t *events)
{
    foe_thrower own = *thrower;
    own.dice = own.events = 0;
    const bool is_found = faults[fault].probe(&own);
    *events += own.events;
    return is_found;
}

bool foe_rig_has_fault(foe_rig *rig, foe_fault fault)
{
    if (foe_rig_error(rig) || (unsigned)fault >= FOE_FAULT_COUNT)
        return false;
    foe_checkpoint start = {0};
    foe_thrower thrower = foe_thrower_for(rig, 0);
    foe_rig_save(rig, &start);
    const bool is_found = foe_probe(&thrower, fault, &thrower.events);

    /* A trap's story is how the enemy got into it, not the thousands of tries to get it out. */
    if (!is_found || fault == FOE_FAULT_TRAPPED)
        foe_rig_rewind(rig, &start);
    foe_snapshot_destroy(start.snapshot);
    return is_found;
}
