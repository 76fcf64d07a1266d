// A brain in C++: it darts in, stings, and backs off before it comes again.
#include "game.hpp"

namespace
{

void decide(foe_enemy *self, const foe_event *event)
{
    const foe_facts &facts = *foe_facts_of(self);
    const bool is_backing_off = foe_state_of(self) == FOE_STATE_FLEE && !foe_is_finished(self);
    if (!facts.target_visible)
        foe_change_state(self, FOE_STATE_IDLE);
    else if (event->state == FOE_STATE_ATTACK)
        foe_change_state(self, FOE_STATE_FLEE);
    else if (!is_backing_off)
        foe_change_state(self, facts.attack_ready ? FOE_STATE_ATTACK : FOE_STATE_CHASE);
}

const foe_subscription subscriptions[] = {
    {FOE_EVENT_TARGET_ACQUIRED, decide},
    {FOE_EVENT_TARGET_LOST, decide},
    {FOE_EVENT_ATTACK_READY, decide},
    {FOE_EVENT_STATE_FINISHED, decide},
    {},
};

} // namespace

const foe_brain wasp_brain = []() noexcept {
    foe_brain self{};
    self.name = "wasp";
    self.base = &foe_base_brain;
    self.subscriptions = subscriptions;
    return self;
}();
