#include <foe/grunt.h>

/* The last, so that a brain which extends this one can count its own from 0. */
enum { GRUDGE_TIMER = FOE_MAX_TIMERS - 1 };

typedef struct grunt_settings {
    float heavy_hit, grudge;
} grunt_settings;

static const foe_setting settings_table[] = {
    FOE_SETTING(grunt_settings, heavy_hit, FOE_UNIT_HEALTH, 0, FOE_MAX_HEALTH, 20,
                "One hit of this much staggers it."),
    FOE_SETTING(grunt_settings, grudge, FOE_UNIT_SECONDS, 0, FOE_MAX_SECONDS, 0,
                "How long it fights an ally that has hurt it; 0 forgives at once."),
    {0},
};

/* It takes a moment to react when it was not already on the hunt. */
static bool is_startled(const foe_enemy *self)
{
    const foe_state *state = foe_state_of(self);
    return state == FOE_STATE_IDLE || state == FOE_STATE_PATROL ||
           (state == FOE_STATE_ALERT && !foe_is_finished(self));
}

static void decide(foe_enemy *self, const foe_event *event)
{
    const foe_facts *facts = foe_facts_of(self);
    (void)event;

    if (facts->attack_ready)
        foe_change_state(self, FOE_STATE_ATTACK);
    else if (!facts->target_visible && !facts->has_lead)
        foe_change_state(self, FOE_STATE_PATROL);
    else if (is_startled(self))
        foe_change_state(self, FOE_STATE_ALERT);
    else if (facts->target_visible)
        foe_change_state(self, FOE_STATE_CHASE);
    else
        foe_change_state(self, FOE_STATE_SEARCH);
}

static void follow_lead(foe_enemy *self, const foe_event *event)
{
    if (foe_state_of(self) == FOE_STATE_SEARCH)
        foe_restart_state(self);
    else
        decide(self, event);
}

static void take_hit(foe_enemy *self, const foe_event *event)
{
    const grunt_settings *settings = foe_brain_settings(self, &foe_grunt_brain);
    if (event->amount >= settings->heavy_hit)
        foe_tell_self(self, (foe_event){.type = FOE_EVENT_STAGGERED, .source = event->source});
    if (settings->grudge > 0 && foe_relation_to(self, event->source) == FOE_RELATION_ALLY) {
        foe_pin_target(self, event->source);
        foe_start_timer(self, GRUDGE_TIMER, settings->grudge);
    }
}

/* Unpinning would not do, since the senses keep to a target for as long as they see it. */
static void forgive(foe_enemy *self, const foe_event *event)
{
    const foe_id target = foe_facts_of(self)->target;
    if (event->tag == GRUDGE_TIMER && foe_relation_to(self, target) == FOE_RELATION_ALLY)
        foe_tell_self(self, (foe_event){.type = FOE_EVENT_TARGET_LOST, .source = target});
}

static const foe_subscription subscriptions[] = {
    {FOE_EVENT_SPAWNED, decide},
    {FOE_EVENT_TRANSFORMED, decide},
    {FOE_EVENT_TARGET_ACQUIRED, decide},
    {FOE_EVENT_TARGET_LOST, decide},
    {FOE_EVENT_ATTACK_READY, decide},
    {FOE_EVENT_STATE_FINISHED, decide},
    {FOE_EVENT_NOISE_HEARD, follow_lead},
    {FOE_EVENT_ALLY_CALLED, follow_lead},
    {FOE_EVENT_DAMAGED, take_hit},
    {FOE_EVENT_TIMER, forgive},
    {0},
};

const foe_brain foe_grunt_brain = {
    .name = "grunt",
    .help = "Patrols, runs at what it sees, attacks when it can, and searches when it loses sight.",
    .base = &foe_base_brain,
    .subscriptions = subscriptions,
    .settings = settings_table,
};
