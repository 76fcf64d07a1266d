#include <foe/sentinel.h>

static void decide(foe_enemy *self, const foe_event *event)
{
    const foe_facts *facts = foe_facts_of(self);
    const foe_state *state = foe_state_of(self);
    const bool has_rested =
        state == FOE_STATE_PATROL || (state == FOE_STATE_IDLE && foe_is_finished(self));
    (void)event;

    if (facts->attack_ready)
        foe_change_state(self, FOE_STATE_ATTACK);
    else if (facts->target_visible)
        foe_change_state(self, FOE_STATE_CHASE);
    else
        foe_change_state(self, has_rested ? FOE_STATE_PATROL : FOE_STATE_IDLE);
}

static const foe_subscription subscriptions[] = {
    {FOE_EVENT_TRANSFORMED, decide},    {FOE_EVENT_TARGET_ACQUIRED, decide},
    {FOE_EVENT_TARGET_LOST, decide},    {FOE_EVENT_ATTACK_READY, decide},
    {FOE_EVENT_STATE_FINISHED, decide}, {0},
};

const foe_brain foe_sentinel_brain = {
    .name = "sentinel",
    .help = "Idles, patrols, chases what it sees, and idles again when it loses it.",
    .base = &foe_base_brain,
    .subscriptions = subscriptions,
};
