#include <foe/grunt.h>
#include <foe/knight.h>

enum { FEINT_TIMER };

typedef struct knight_settings {
    float feint_chance, feint_time;
} knight_settings;

static const foe_setting settings_table[] = {
    FOE_SETTING(knight_settings, feint_chance, FOE_UNIT_FRACTION, 0, 1, 0.3f,
                "The share of its slashes that are feints."),
    FOE_SETTING(knight_settings, feint_time, FOE_UNIT_SECONDS, 0.01f, 60, 0.35f,
                "How far into the wind-up a feint turns into a thrust."),
    {0},
};

const foe_state foe_state_brace = {.name = "brace", .duration = 1, .committed = true};
const foe_event_type foe_event_feinted = {.name = "feinted"};

static bool is_using(const foe_enemy *self, const char *attack)
{
    const foe_attack_def *running = foe_attack_of(self).def;
    return running && foe_same_name(running->name, attack);
}

static void plan_feint(foe_enemy *self)
{
    const knight_settings *settings = foe_brain_settings(self, &foe_knight_brain);
    if (foe_random(self, 0, 1) < settings->feint_chance)
        foe_start_timer(self, FEINT_TIMER, settings->feint_time);
    else
        foe_stop_timer(self, FEINT_TIMER);
}

static void feint(foe_enemy *self, const foe_event *event)
{
    if (event->tag == FEINT_TIMER && is_using(self, "slash") &&
        foe_attack_of(self).phase == FOE_PHASE_WINDUP && foe_force_attack(self, "thrust") == FOE_OK)
        foe_tell_self(self, (foe_event){.type = FOE_EVENT_FEINTED});
}

static void press_on(foe_enemy *self, const foe_event *event)
{
    const bool can_chain =
        event->phase == FOE_PHASE_RECOVERY && foe_facts_of(self)->target_in_range;

    if (event->phase == FOE_PHASE_WINDUP && is_using(self, "slash"))
        plan_feint(self);
    else if (can_chain && is_using(self, "slash"))
        foe_force_attack(self, "backhand");
    else if (can_chain && is_using(self, "backhand"))
        foe_force_attack(self, "thrust");
}

static void reel(foe_enemy *self, const foe_event *event)
{
    if (event->attack && is_using(self, event->attack))
        foe_force_state(self, FOE_STATE_STUNNED);
}

static void brace(foe_enemy *self, const foe_event *event)
{
    if (event->state == FOE_STATE_ATTACK)
        foe_change_state(self, FOE_STATE_BRACE);
}

static const foe_subscription subscriptions[] = {
    {FOE_EVENT_ATTACK_PHASE, press_on},
    {FOE_EVENT_TIMER, feint},
    {FOE_EVENT_ATTACK_BLOCKED, reel},
    {FOE_EVENT_STATE_FINISHED, brace},
    {0},
};

static const foe_state *const states[] = {FOE_STATE_BRACE, NULL};

const foe_brain foe_knight_brain = {
    .name = "knight",
    .help = "A grunt that chains slash, backhand and thrust, feints, and is stunned by a parry.",
    .base = &foe_grunt_brain,
    .subscriptions = subscriptions,
    .settings = settings_table,
    .states = states,
};
