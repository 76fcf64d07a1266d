/* Whatever these handlers leave unanswered goes on to the grunt's. */
#include <foe/grunt.h>
#include <foe/guard.h>

typedef struct guard_settings {
    float shout_range;
} guard_settings;

typedef struct guard_memory {
    uint32_t mourned_until; /* a death before this tick is no news */
} guard_memory;

static const foe_setting settings_table[] = {
    FOE_SETTING(guard_settings, shout_range, FOE_UNIT_LENGTH, 0, FOE_MAX_LENGTH, 400,
                "Allies inside this hear it call when it finds a target that is not pinned."),
    {0},
};

const foe_state foe_state_wary = {.name = "wary", .duration = 1.2f};

static bool is_at_post(const foe_enemy *self)
{
    const foe_state *state = foe_state_of(self);
    return state == FOE_STATE_IDLE || state == FOE_STATE_PATROL ||
           (state == FOE_STATE_RETURN && foe_is_finished(self));
}

static void decide(foe_enemy *self, const foe_event *event)
{
    const foe_facts *facts = foe_facts_of(self);
    const bool has_fled = event->state == FOE_STATE_FLEE;
    if (has_fled)
        foe_drop_lead(self);

    const bool is_troubled = facts->target_visible || facts->has_lead;
    const bool is_cornered = has_fled && facts->attack_ready;
    if (is_troubled && facts->health_low && !is_cornered)
        foe_change_state(self, FOE_STATE_FLEE);
    else if (!is_troubled && !is_at_post(self))
        foe_change_state(self, FOE_STATE_RETURN);
}

static void grow_wary(foe_enemy *self, const foe_event *event)
{
    if (!is_at_post(self) && foe_state_of(self) != FOE_STATE_RETURN)
        return;
    foe_set_lead(self, event->point);
    foe_change_state(self, FOE_STATE_WARY);
}

static void shout(foe_enemy *self, const foe_event *event)
{
    const guard_settings *settings = foe_brain_settings(self, &foe_guard_brain);
    if (foe_state_of(self) != FOE_STATE_DEAD && !foe_is_target_pinned(self))
        foe_tell_allies(self, settings->shout_range,
                        (foe_event){.type = FOE_EVENT_ALLY_CALLED, .point = event->point});
    decide(self, event);
}

static void investigate(foe_enemy *self, const foe_event *event)
{
    const foe_facts *facts = foe_facts_of(self);
    guard_memory *memory = foe_brain_memory(self, &foe_guard_brain);
    if ((uint32_t)event->tag < memory->mourned_until)
        return;
    memory->mourned_until = (uint32_t)event->tag + 1;
    if (facts->target_visible || facts->health_low)
        return;

    foe_set_lead(self, event->point);
    if (foe_state_of(self) == FOE_STATE_SEARCH)
        foe_restart_state(self);
    else
        foe_change_state(self, FOE_STATE_SEARCH);
}

static const foe_subscription subscriptions[] = {
    {FOE_EVENT_SUSPICIOUS, grow_wary},
    {FOE_EVENT_TARGET_ACQUIRED, shout},
    {FOE_EVENT_CORPSE_SEEN, investigate},
    {FOE_EVENT_TRANSFORMED, decide},
    {FOE_EVENT_TARGET_LOST, decide},
    {FOE_EVENT_NOISE_HEARD, decide},
    {FOE_EVENT_ALLY_CALLED, decide},
    {FOE_EVENT_HEALTH_LOW, decide},
    {FOE_EVENT_ATTACK_READY, decide},
    {FOE_EVENT_STATE_FINISHED, decide},
    {0},
};

static const foe_state *const states[] = {FOE_STATE_WARY, NULL};

const foe_brain foe_guard_brain = {
    .name = "guard",
    .help =
        "A grunt that grows wary, looks into corpses, shouts, flees when weak, and keeps a post.",
    .base = &foe_grunt_brain,
    .subscriptions = subscriptions,
    .settings = settings_table,
    .states = states,
    .memory_size = sizeof(guard_memory),
};
