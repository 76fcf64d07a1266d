/* The decision workload on foe: a brain, the stock states, and controllers that keep the tally. */
#include "tally.h"
#include "worlds.h"

#include <stdlib.h>

static const foe_event_type in_reach = {.name = "in_reach"};

static foe_world *world;
static foe_id *ids;

static void enter_idle(const foe_control *control)
{
    tally_entry(foe_slot_of(control->id), IDLE);
}

static void enter_chase(const foe_control *control)
{
    tally_entry(foe_slot_of(control->id), CHASE);
}

static void exit_chase(const foe_control *control)
{
    (void)control;
    tally_exit(CHASE);
}

static void enter_stunned(const foe_control *control)
{
    tally_entry(foe_slot_of(control->id), STUNNED);
}

static void enter_search(const foe_control *control)
{
    tally_entry(foe_slot_of(control->id), SEARCH);
}

static void reach_phase(const foe_control *control)
{
    if (control->phase == FOE_PHASE_RECOVERY)
        tally_exit(ACTIVE);
    tally_entry(foe_slot_of(control->id), (stage)(WINDUP + control->phase - FOE_PHASE_WINDUP));
}

static void cancel_strike(const foe_control *control)
{
    if (control->phase == FOE_PHASE_ACTIVE)
        tally_exit(ACTIVE);
}

static void chase(foe_enemy *self, const foe_event *event)
{
    (void)event;
    foe_change_state(self, FOE_STATE_CHASE);
}

static void search(foe_enemy *self, const foe_event *event)
{
    (void)event;
    foe_change_state(self, FOE_STATE_SEARCH);
}

static void carry_on(foe_enemy *self, const foe_event *event)
{
    if (event->state == FOE_STATE_SEARCH)
        foe_change_state(self, FOE_STATE_IDLE);
    else if (foe_facts_of(self)->target_visible)
        foe_change_state(self, FOE_STATE_CHASE);
    else
        foe_change_state(self, FOE_STATE_SEARCH);
}

static void strike(foe_enemy *self, const foe_event *event)
{
    (void)event;
    if (foe_state_of(self) == FOE_STATE_CHASE)
        foe_change_state(self, FOE_STATE_ATTACK);
}

static const foe_subscription subscriptions[] = {
    {FOE_EVENT_TARGET_ACQUIRED, chase},
    {FOE_EVENT_TARGET_LOST, search},
    {FOE_EVENT_STATE_FINISHED, carry_on},
    {&in_reach, strike},
    {0},
};

static const foe_brain brain = {
    .name = "workload", .base = &foe_base_brain, .subscriptions = subscriptions};

static const foe_controller idler = {.name = "idler", .enter = enter_idle};
static const foe_controller chaser = {.name = "chaser", .enter = enter_chase, .exit = exit_chase};
static const foe_controller reeler = {.name = "reeler", .enter = enter_stunned};
static const foe_controller searcher = {.name = "searcher", .enter = enter_search};
static const foe_controller striker = {
    .name = "striker", .role = FOE_ROLE_ATTACK, .phase = reach_phase, .cancel = cancel_strike};

static float seconds_of(stage timed)
{
    return (float)DURATIONS[timed] / (float)foe_world_def_of(world)->tick_rate;
}

static foe_archetype_id add_archetype(void)
{
    foe_archetype_def def = foe_default_archetype_def();
    def.name = brain.name;
    def.brain = &brain;
    def.states[0] = (foe_state_def){FOE_STATE_IDLE, &idler, NULL, 0};
    def.states[1] = (foe_state_def){FOE_STATE_CHASE, &chaser, NULL, 0};
    def.states[2] = (foe_state_def){FOE_STATE_STUNNED, &reeler, NULL, seconds_of(STUNNED)};
    def.states[3] = (foe_state_def){FOE_STATE_SEARCH, &searcher, NULL, seconds_of(SEARCH)};
    foe_attack_def *attack = &def.attacks[0];
    attack->controller = &striker;
    attack->windup = seconds_of(WINDUP);
    attack->active = seconds_of(ACTIVE);
    attack->recovery = seconds_of(RECOVER);
    attack->cooldown = 0;
    return foe_add_archetype(world, &def);
}

static void create(uint32_t enemy_count)
{
    const foe_world_def def = strict_world_def(enemy_count);
    world = foe_world_create(&def);
    ids = allocate(enemy_count, sizeof *ids);
    const foe_archetype_id archetype = add_archetype();
    for (uint32_t i = 0; i < enemy_count; i++)
        ids[i] = foe_spawn(world, archetype);
    foe_world_flush(world);
    tally_clear();
}

static void tick(uint32_t now, const stimulus *stimuli, size_t count)
{
    static const foe_event_type *const events[] = {[SEEN] = FOE_EVENT_TARGET_ACQUIRED,
                                                   [LOST] = FOE_EVENT_TARGET_LOST,
                                                   [IN_RANGE] = &in_reach,
                                                   [HIT] = FOE_EVENT_STAGGERED};
    current_tick = now;
    for (size_t i = 0; i < count; i++)
        foe_send(world, ids[enemy_of(stimuli[i])], events[kind_of(stimuli[i])]);
    foe_world_step(world);
}

/* Destroying the world exits every state, so the checksum is taken first. */
static uint64_t finish(void)
{
    const uint64_t checksum = tally_checksum();
    foe_world_destroy(world);
    free(ids);
    return checksum;
}

const contender foe_contenders[] = {{"foe", create, tick, finish}, {0}};
