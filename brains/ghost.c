#include <foe/ghost.h>

typedef struct ghost_memory {
    bool must_scatter;
} ghost_memory;

const foe_event_type foe_event_scatter_called = {.name = "scatter_called"};
const foe_event_type foe_event_chase_called = {.name = "chase_called"};
const foe_event_type foe_event_pellet_eaten = {.name = "pellet_eaten"};
const foe_event_type foe_event_caught = {.name = "caught"};

const foe_state foe_state_scatter = {.name = "scatter"};
const foe_state foe_state_frightened = {
    .name = "frightened",
    .duration = 6,
    .committed = true,
    .unstaggerable = true,
};
const foe_state foe_state_eaten = {
    .name = "eaten",
    .duration = 30,
    .committed = true,
    .invulnerable = true,
    .unstaggerable = true,
};
const foe_state foe_state_caged = {
    .name = "caged",
    .duration = 2,
    .committed = true,
    .invulnerable = true,
    .unstaggerable = true,
};

static void decide(foe_enemy *self, const foe_event *event)
{
    const ghost_memory *memory = foe_brain_memory(self, &foe_ghost_brain);
    const foe_facts *facts = foe_facts_of(self);
    (void)event;

    if (foe_state_of(self) == FOE_STATE_EATEN)
        foe_change_state(self, FOE_STATE_CAGED);
    else if (facts->attack_ready)
        foe_change_state(self, FOE_STATE_ATTACK);
    else if (facts->target_visible && !memory->must_scatter)
        foe_change_state(self, FOE_STATE_CHASE);
    else
        foe_change_state(self, FOE_STATE_SCATTER);
}

static void heed_call(foe_enemy *self, const foe_event *event)
{
    ghost_memory *memory = foe_brain_memory(self, &foe_ghost_brain);
    memory->must_scatter = event->type == FOE_EVENT_SCATTER_CALLED;
    decide(self, event);
}

static void take_fright(foe_enemy *self, const foe_event *event)
{
    const foe_state *state = foe_state_of(self);
    (void)event;

    if (state == FOE_STATE_FRIGHTENED)
        foe_restart_state(self);
    else if (state != FOE_STATE_EATEN && state != FOE_STATE_CAGED)
        foe_force_state(self, FOE_STATE_FRIGHTENED);
}

static void be_eaten(foe_enemy *self, const foe_event *event)
{
    (void)event;
    if (foe_state_of(self) == FOE_STATE_FRIGHTENED)
        foe_force_state(self, FOE_STATE_EATEN);
}

static const foe_subscription subscriptions[] = {
    {FOE_EVENT_SPAWNED, decide},           {FOE_EVENT_TRANSFORMED, decide},
    {FOE_EVENT_TARGET_ACQUIRED, decide},   {FOE_EVENT_TARGET_LOST, decide},
    {FOE_EVENT_ATTACK_READY, decide},      {FOE_EVENT_STATE_FINISHED, decide},
    {FOE_EVENT_SCATTER_CALLED, heed_call}, {FOE_EVENT_CHASE_CALLED, heed_call},
    {FOE_EVENT_PELLET_EATEN, take_fright}, {FOE_EVENT_CAUGHT, be_eaten},
    {FOE_EVENT_DAMAGED, be_eaten},         {0},
};

static const foe_state *const states[] = {FOE_STATE_SCATTER, FOE_STATE_FRIGHTENED, FOE_STATE_EATEN,
                                          FOE_STATE_CAGED, NULL};

const foe_brain foe_ghost_brain = {
    .name = "ghost",
    .help =
        "Scatters or chases as the game calls; a pellet frightens it, and then it can be eaten.",
    .base = &foe_base_brain,
    .subscriptions = subscriptions,
    .states = states,
    .memory_size = sizeof(ghost_memory),
};
