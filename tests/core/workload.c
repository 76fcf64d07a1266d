/*
 * A thousand enemies on a random schedule of stimuli. The checksums cover who entered what on which
 * tick, and are those of hand-written state machines that follow the same rules.
 */
#include "support/stage.h"

TestSuite(workload, .fini = stage_close, .timeout = TEST_TIMEOUT);

enum { ENEMIES = 1000, TICKS = 600 };
enum { IDLE, CHASE, WINDUP, ACTIVE, RECOVER, STUNNED, SEARCH, STAGES };
enum { CHASES_ENDED = STAGES, STRIKES_ENDED, DAMAGE, TRACE, WORDS };

static uint64_t tally[WORDS];
static const foe_event_type in_reach = {"in_reach"};

static void count_entry(const foe_control *control, unsigned reached)
{
    const uint32_t slot = foe_slot_of(control->id);
    tally[reached]++;
    tally[TRACE] += (uint64_t)(slot + 1) * (8 * (foe_world_tick(control->world) - 1) + reached + 1);
    tally[DAMAGE] += reached == ACTIVE ? 10 + slot % 4 : 0;
}

static void enter(const foe_control *control)
{
    const foe_state *const states[STAGES] = {[IDLE] = FOE_STATE_IDLE,
                                             [CHASE] = FOE_STATE_CHASE,
                                             [STUNNED] = FOE_STATE_STUNNED,
                                             [SEARCH] = FOE_STATE_SEARCH};
    for (unsigned i = 0; i < STAGES; i++)
        if (states[i] == foe_state_of(control->enemy))
            count_entry(control, i);
}

static void leave(const foe_control *control)
{
    tally[CHASES_ENDED] += foe_state_of(control->enemy) == FOE_STATE_CHASE;
}

static void reach_phase(const foe_control *control)
{
    tally[STRIKES_ENDED] += control->phase == FOE_PHASE_RECOVERY;
    count_entry(control, WINDUP + control->phase - FOE_PHASE_WINDUP);
}

static void cancel(const foe_control *control)
{
    tally[STRIKES_ENDED] += control->phase == FOE_PHASE_ACTIVE;
}

static void decide(foe_enemy *self, const foe_event *event)
{
    if (event->state == FOE_STATE_SEARCH)
        foe_change_state(self, FOE_STATE_IDLE);
    else
        foe_change_state(self,
                         foe_facts_of(self)->target_visible ? FOE_STATE_CHASE : FOE_STATE_SEARCH);
}

static void strike(foe_enemy *self, const foe_event *event)
{
    (void)event;
    if (foe_state_of(self) == FOE_STATE_CHASE)
        foe_change_state(self, FOE_STATE_ATTACK);
}

static foe_archetype_id add_workload_archetype(void)
{
    static const foe_subscription subscriptions[] = {{FOE_EVENT_TARGET_ACQUIRED, decide},
                                                     {FOE_EVENT_TARGET_LOST, decide},
                                                     {FOE_EVENT_STATE_FINISHED, decide},
                                                     {&in_reach, strike},
                                                     {0}};
    static const foe_brain brain = {
        .name = "workload", .base = &foe_base_brain, .subscriptions = subscriptions};
    static const foe_controller counter = {.name = "counter", .enter = enter, .exit = leave};
    static const foe_controller striker = {
        .name = "striker", .role = FOE_ROLE_ATTACK, .phase = reach_phase, .cancel = cancel};

    foe_archetype_def def = def_for(&brain);
    def.states[0] = (foe_state_def){FOE_STATE_IDLE, &counter, NULL, 0};
    def.states[1] = (foe_state_def){FOE_STATE_CHASE, &counter, NULL, 0};
    def.states[2] = (foe_state_def){FOE_STATE_STUNNED, &counter, NULL, 30.0f / 60};
    def.states[3] = (foe_state_def){FOE_STATE_SEARCH, &counter, NULL, 90.0f / 60};
    foe_attack_def *attack = &def.attacks[0];
    attack->controller = &striker;
    attack->windup = 12.0f / 60;
    attack->active = 4.0f / 60;
    attack->recovery = 20.0f / 60;
    attack->cooldown = 0;
    return add(&def);
}

static uint64_t splitmix(uint64_t *state)
{
    uint64_t bits = *state += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
}

static const foe_event_type *stimulus_for(uint32_t percent)
{
    if (percent < 45)
        return percent < 30 ? FOE_EVENT_TARGET_ACQUIRED : FOE_EVENT_TARGET_LOST;
    return percent < 85 ? &in_reach : FOE_EVENT_STAGGERED;
}

static uint64_t checksum_at(uint64_t permille)
{
    stage_open();
    const foe_archetype_id archetype = add_workload_archetype();
    for (int i = 0; i < ENEMIES; i++)
        foe_spawn(stage.world, archetype);
    memset(tally, 0, sizeof tally);

    uint64_t random = 1;
    for (int tick = 0; tick < TICKS; tick++) {
        for (uint32_t slot = 0; slot < ENEMIES; slot++) {
            const uint64_t roll = splitmix(&random);
            if ((roll >> 32) % 1000 < permille)
                foe_send(stage.world, foe_id_in_slot(stage.world, slot),
                         stimulus_for((uint32_t)roll % 100));
        }
        run(1);
    }

    uint64_t hash = 0xCBF29CE484222325;
    for (int i = 0; i < WORDS; i++)
        hash = (hash ^ tally[i]) * 0x100000001B3;
    return hash;
}

Test(workload, decides_exactly_as_a_hand_written_state_machine_does)
{
    cr_assert_eq(checksum_at(20), 0x8d146486efc1f1f6);
    cr_assert_eq(checksum_at(200), 0x550fcc0ea7c05f11);
}
