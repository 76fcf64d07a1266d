#include <foe/ranged.h>

const foe_state foe_state_flank = {.name = "flank"};
const foe_state foe_state_press = {.name = "press"};

static void fight(foe_enemy *self)
{
    const foe_facts *facts = foe_facts_of(self);

    /* A retreat that ends with the target still near has failed, so it turns and shoots. */
    const bool is_cornered = foe_state_of(self) == FOE_STATE_FLEE && foe_is_finished(self);
    const bool is_rushed = facts->target_near && facts->line_of_sight && !facts->target_health_low;

    if (facts->attack_ready && (!is_rushed || is_cornered))
        foe_change_state(self, FOE_STATE_ATTACK);
    else if (is_rushed)
        foe_change_state(self, FOE_STATE_FLEE);
    else if (facts->target_health_low)
        foe_change_state(self, FOE_STATE_PRESS);
    else if (!facts->line_of_sight)
        foe_change_state(self, FOE_STATE_FLANK);
    else
        foe_change_state(self, FOE_STATE_CHASE);
}

static void decide(foe_enemy *self, const foe_event *event)
{
    const foe_facts *facts = foe_facts_of(self);

    if (facts->target_visible)
        fight(self);
    else if (facts->has_lead)
        foe_change_state(self, FOE_STATE_SEARCH);
    else if (event->state == FOE_STATE_SEARCH)
        foe_change_state(self, FOE_STATE_RETURN);
    else
        foe_change_state(self, FOE_STATE_PATROL);
}

static const foe_subscription subscriptions[] = {
    {FOE_EVENT_SPAWNED, decide},
    {FOE_EVENT_TRANSFORMED, decide},
    {FOE_EVENT_TARGET_ACQUIRED, decide},
    {FOE_EVENT_TARGET_CHANGED, decide},
    {FOE_EVENT_TARGET_LOST, decide},
    {FOE_EVENT_LINE_BLOCKED, decide},
    {FOE_EVENT_LINE_CLEARED, decide},
    {FOE_EVENT_TARGET_NEAR, decide},
    {FOE_EVENT_TARGET_FAR, decide},
    {FOE_EVENT_TARGET_HEALTH_LOW, decide},
    {FOE_EVENT_TARGET_HEALTH_RECOVERED, decide},
    {FOE_EVENT_NOISE_HEARD, decide},
    {FOE_EVENT_ALLY_CALLED, decide},
    {FOE_EVENT_ATTACK_READY, decide},
    {FOE_EVENT_STATE_FINISHED, decide},
    {0},
};

static const foe_state *const states[] = {FOE_STATE_FLANK, FOE_STATE_PRESS, NULL};

const foe_brain foe_ranged_brain = {
    .name = "ranged",
    .help = "Shoots from afar, moves for a clear shot, backs off if rushed, and presses the weak.",
    .base = &foe_base_brain,
    .subscriptions = subscriptions,
    .states = states,
};
