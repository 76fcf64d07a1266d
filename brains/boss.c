#include <foe/boss.h>

enum { THINKING_TIMER };

typedef struct boss_settings {
    float think_interval;
    char next_phase[FOE_NAME_SIZE];
} boss_settings;

static const foe_setting settings_table[] = {
    FOE_SETTING(boss_settings, think_interval, FOE_UNIT_SECONDS, 0.01f, 60, 0.2f,
                "How often it scores its options while it fights."),
    FOE_SETTING(boss_settings, next_phase, FOE_UNIT_NAME, 0, 0, 0,
                "The archetype that it becomes when its health is low."),
    {0},
};

const foe_state foe_state_keep_away = {.name = "keep_away"};
const foe_state foe_state_roar = {
    .name = "roar",
    .duration = 1.2f,
    .committed = true,
    .invulnerable = true,
    .unstaggerable = true,
};

static void fight(foe_enemy *self)
{
    const boss_settings *settings = foe_brain_settings(self, &foe_boss_brain);
    const foe_option *option = foe_choose(self);
    foe_start_timer(self, THINKING_TIMER, settings->think_interval);

    if (option && option->attack)
        foe_start_attack(self, option->attack);
    else if (option && option->state)
        foe_change_state(self, option->state);
    else if (foe_facts_of(self)->attack_ready)
        foe_change_state(self, FOE_STATE_ATTACK);
    else
        foe_change_state(self, FOE_STATE_CHASE);
}

static void decide(foe_enemy *self, const foe_event *event)
{
    const foe_facts *facts = foe_facts_of(self);
    if (foe_is_committed(self))
        return;

    if (facts->target_visible)
        fight(self);
    else if (facts->has_lead)
        foe_change_state(self, FOE_STATE_SEARCH);
    else if (event->state == FOE_STATE_SEARCH)
        foe_change_state(self, FOE_STATE_RETURN);
    else if (event->type == FOE_EVENT_STATE_FINISHED)
        foe_change_state(self, FOE_STATE_IDLE);
}

static void enter_next_phase(foe_enemy *self, const foe_event *event)
{
    const boss_settings *settings = foe_brain_settings(self, &foe_boss_brain);
    (void)event;

    foe_force_state(self, FOE_STATE_ROAR);
    if (settings->next_phase[0] != '\0')
        foe_become(self, settings->next_phase);
}

static const foe_subscription subscriptions[] = {
    {FOE_EVENT_TRANSFORMED, decide},
    {FOE_EVENT_TARGET_ACQUIRED, decide},
    {FOE_EVENT_TARGET_LOST, decide},
    {FOE_EVENT_NOISE_HEARD, decide},
    {FOE_EVENT_ATTACK_READY, decide},
    {FOE_EVENT_STATE_FINISHED, decide},
    {FOE_EVENT_TIMER, decide},
    {FOE_EVENT_CHOICE_UNLOCKED, decide},
    {FOE_EVENT_HEALTH_LOW, enter_next_phase},
    {0},
};

static const foe_state *const states[] = {FOE_STATE_KEEP_AWAY, FOE_STATE_ROAR, NULL};

const foe_brain foe_boss_brain = {
    .name = "boss",
    .help = "Scores its archetype's options to pick its state and its attack; roars at low health.",
    .base = &foe_base_brain,
    .subscriptions = subscriptions,
    .settings = settings_table,
    .states = states,
};
