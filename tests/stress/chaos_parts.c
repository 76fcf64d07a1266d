/* Brains, controllers and a system that watch the contract being kept, and meddle meanwhile. */
#include "chaos.h"

static const foe_state hover = {.name = "hover", .duration = 0.05f, .committed = true};
static const foe_state shield = {.name = "shield", .invulnerable = true, .unstaggerable = true};
static const foe_state nameless = {0};
static const foe_state endless = {.name = "endless", .duration = -1};
static const foe_event_type ping = {"ping"};

static chaos_witness *witness_of(foe_id id)
{
    return &chaos.witnesses[foe_slot_of(id)];
}

/* Rules 5, 9, 11 and 12, as a brain sees them. */
static void think(foe_enemy *self, const foe_event *event)
{
    chaos_witness *witness = witness_of(foe_id_of(self));
    const foe_event_type *type = event->type;
    if (type == FOE_EVENT_TARGET_ACQUIRED || type == FOE_EVENT_TARGET_LOST) {
        REQUIRE(witness->sees_target == (type == FOE_EVENT_TARGET_LOST));
        witness->sees_target = !witness->sees_target;
    }
    if (type == FOE_EVENT_DIED || type == FOE_EVENT_STAGGERED)
        REQUIRE(foe_state_of(self) != FOE_STATE_DEAD);
    if (type == FOE_EVENT_STATE_FINISHED || type == FOE_EVENT_ATTACK_PHASE)
        REQUIRE(event->entry == foe_entry_of(self) && event->state == foe_state_of(self));
    if (type == FOE_EVENT_ATTACK_READY)
        REQUIRE(foe_is_attack_ready(self, event->attack));

    chaos.enemies[chaos_roll(CHAOS_MEMORY)] = self;
    chaos_meddle();
}

static const foe_subscription subscriptions[] = {
    {FOE_EVENT_SPAWNED, think},
    {FOE_EVENT_REVIVED, think},
    {FOE_EVENT_TRANSFORMED, think},
    {FOE_EVENT_DESPAWNED, think},
    {FOE_EVENT_SUSPICIOUS, think},
    {FOE_EVENT_TARGET_ACQUIRED, think},
    {FOE_EVENT_TARGET_CHANGED, think},
    {FOE_EVENT_TARGET_LOST, think},
    {FOE_EVENT_LINE_BLOCKED, think},
    {FOE_EVENT_LINE_CLEARED, think},
    {FOE_EVENT_NOISE_HEARD, think},
    {FOE_EVENT_ALLY_CALLED, think},
    {FOE_EVENT_TARGET_IN_RANGE, think},
    {FOE_EVENT_TARGET_OUT_OF_RANGE, think},
    {FOE_EVENT_TARGET_NEAR, think},
    {FOE_EVENT_TARGET_FAR, think},
    {FOE_EVENT_TARGET_HEALTH_LOW, think},
    {FOE_EVENT_TARGET_HEALTH_RECOVERED, think},
    {FOE_EVENT_DAMAGED, think},
    {FOE_EVENT_HEALED, think},
    {FOE_EVENT_STAGGERED, think},
    {FOE_EVENT_HEALTH_LOW, think},
    {FOE_EVENT_HEALTH_RECOVERED, think},
    {FOE_EVENT_DIED, think},
    {FOE_EVENT_MINION_DIED, think},
    {FOE_EVENT_ATTACK_READY, think},
    {FOE_EVENT_ATTACK_PHASE, think},
    {FOE_EVENT_ATTACK_CANCELLED, think},
    {FOE_EVENT_ATTACK_HIT, think},
    {FOE_EVENT_ATTACK_MISSED, think},
    {FOE_EVENT_ATTACK_BLOCKED, think},
    {FOE_EVENT_STATE_ENTERED, think},
    {FOE_EVENT_STATE_EXITED, think},
    {FOE_EVENT_STATE_FINISHED, think},
    {FOE_EVENT_TIMER, think},
    {FOE_EVENT_CHOICE_UNLOCKED, think},
    {&ping, think},
    {0},
};

enum { STOCK_AND_OWN_EVENTS = sizeof subscriptions / sizeof *subscriptions };

static const foe_brain brains[CHAOS_ARCHETYPES] = {
    {.name = "plain", .base = &foe_base_brain, .subscriptions = subscriptions, .memory_size = 3},
    {.name = "grunting", .base = &foe_grunt_brain, .subscriptions = subscriptions},
    {.name = "ranging",
     .base = &foe_ranged_brain,
     .subscriptions = subscriptions,
     .memory_size = 40},
    {.name = "bossing", .base = &foe_boss_brain, .subscriptions = subscriptions},
};

static void enter_move(const foe_control *control)
{
    REQUIRE(witness_of(control->id)->open_controllers[FOE_ROLE_MOVEMENT]++ == 0);
    chaos_meddle();
}

static void exit_move(const foe_control *control)
{
    REQUIRE(--witness_of(control->id)->open_controllers[FOE_ROLE_MOVEMENT] == 0);
    chaos_meddle();
}

static void meddle(const foe_control *control)
{
    REQUIRE(foe_id_of(control->enemy) == control->id);
    chaos_meddle();
}

static void enter_attack(const foe_control *control)
{
    REQUIRE(witness_of(control->id)->open_controllers[FOE_ROLE_ATTACK]++ == 0);
    witness_of(control->id)->phase = FOE_PHASE_NONE;
    chaos_meddle();
}

/* Rule 13. */
static void reach_phase(const foe_control *control)
{
    REQUIRE(++witness_of(control->id)->phase == control->phase);
    chaos_meddle();
}

enum { CANCELLED = 100 };

/* Rule 14: it is cancelled at most once, and exits either cancelled or with every phase run. */
static void cancel_attack(const foe_control *control)
{
    REQUIRE(witness_of(control->id)->phase == control->phase);
    witness_of(control->id)->phase = CANCELLED;
    chaos_meddle();
}

static void exit_attack(const foe_control *control)
{
    chaos_witness *witness = witness_of(control->id);
    REQUIRE(--witness->open_controllers[FOE_ROLE_ATTACK] == 0);
    REQUIRE(witness->phase == CANCELLED || witness->phase == FOE_PHASE_RECOVERY);
    chaos_meddle();
}

static bool defend(const foe_control *control, foe_hit *hit)
{
    meddle(control);
    hit->amount = chaos_roll(8) ? hit->amount : chaos_number();
    return chaos_roll(4) > 0;
}

static const foe_controller watchers[] = {
    [FOE_ROLE_MOVEMENT] = {.name = "legs",
                           .memory_size = 12,
                           .enter = enter_move,
                           .exit = exit_move,
                           .phase = meddle,
                           .cancel = meddle,
                           .wake = meddle,
                           .tick = meddle},
    [FOE_ROLE_ATTACK] = {.name = "fist",
                         .role = FOE_ROLE_ATTACK,
                         .memory_size = 20,
                         .enter = enter_attack,
                         .phase = reach_phase,
                         .cancel = cancel_attack,
                         .exit = exit_attack,
                         .wake = meddle,
                         .tick = meddle},
    [FOE_ROLE_DEFENCE] = {.name = "skin",
                          .role = FOE_ROLE_DEFENCE,
                          .memory_size = 1,
                          .defend = defend},
};

const foe_controller *chaos_controller(foe_role role)
{
    if (role == FOE_ROLE_DEFENCE || chaos_roll(2))
        return chaos_roll(8) ? &watchers[role] : NULL;
    size_t count = 0;
    while (foe_stock_controllers.controllers[count])
        count++;
    for (;;) {
        const foe_controller *stock =
            foe_stock_controllers.controllers[chaos_roll((uint32_t)count)];
        if (stock->role == role)
            return stock;
    }
}

void chaos_check_witnesses(void)
{
    for (foe_id id = FOE_NO_ID; (id = foe_next_actor(chaos.world, id));)
        for (foe_role role = FOE_ROLE_MOVEMENT; role <= FOE_ROLE_ATTACK; role++)
            REQUIRE(witness_of(id)->open_controllers[role] ==
                    (foe_controller_of(foe_find(chaos.world, id), role) == &watchers[role]));
}

const foe_state *chaos_state_or_null(void)
{
    static const foe_state *const states[] = {
        FOE_STATE_IDLE,   FOE_STATE_PATROL, FOE_STATE_ALERT,
        FOE_STATE_CHASE,  FOE_STATE_CHASE,  FOE_STATE_ATTACK,
        FOE_STATE_ATTACK, FOE_STATE_ATTACK, FOE_STATE_SEARCH,
        FOE_STATE_FLEE,   FOE_STATE_RETURN, FOE_STATE_STUNNED,
        FOE_STATE_DEAD,   &hover,           &shield,
        &nameless,        &endless,         NULL,
    };
    return states[chaos_roll(sizeof states / sizeof(foe_state *))];
}

const foe_event_type *chaos_event_type_or_null(void)
{
    static const foe_event_type *const common[] = {
        FOE_EVENT_TARGET_ACQUIRED, FOE_EVENT_TARGET_IN_RANGE, FOE_EVENT_ATTACK_READY};
    return chaos_roll(3) ? subscriptions[chaos_roll(STOCK_AND_OWN_EVENTS)].type
                         : common[chaos_roll(3)];
}

const char *chaos_archetype_name(uint32_t index)
{
    return index < CHAOS_ARCHETYPES ? brains[index].name : NULL;
}

static float short_time(void)
{
    return chaos_roll(400) ? (float)chaos_roll(5) * 0.03f : chaos_number();
}

static foe_attack_def random_attack(const char *name)
{
    static const foe_value summoned[] = {{.name = "archetype", .text = "plain"}, {0}};
    foe_attack_def attack = foe_default_attack_def();
    attack.name = name;
    attack.controller = chaos_controller(FOE_ROLE_ATTACK);
    attack.values = attack.controller == &foe_summon_controller ? summoned : NULL;
    attack.range = (float)(30 + chaos_roll(200));
    attack.windup = short_time();
    attack.active = short_time();
    attack.recovery = short_time();
    attack.cooldown = chaos_roll(8) ? short_time() : 5;
    attack.tokens = (int)chaos_roll(4);
    attack.animated = chaos_roll(5) == 0;
    attack.time_limit = 0.3f;
    return attack;
}

foe_archetype_def chaos_archetype(uint32_t index)
{
    static const char *const attack_names[] = {"jab", "hook", "kick", "jab", "hook"};
    foe_archetype_def def = foe_default_archetype_def();
    def.name = chaos_archetype_name(index);
    def.brain = &brains[chaos_roll(CHAOS_ARCHETYPES)];
    def.health = (float)(20 + chaos_roll(200));
    def.poise = (float)chaos_roll(30);
    def.tokens = (int)chaos_roll(4);
    def.near_range = (float)chaos_roll(80);
    def.defence = chaos_roll(2) ? chaos_controller(FOE_ROLE_DEFENCE) : NULL;
    for (int i = 0; i < 8; i++) {
        const foe_state *state = chaos_state_or_null();
        foe_state_def *defined =
            state && state->name && state->duration >= 0 ? foe_define_state(&def, state) : NULL;
        if (defined) {
            defined->controller = chaos_controller(FOE_ROLE_MOVEMENT);
            defined->duration = state == FOE_STATE_ATTACK ? 0 : short_time();
        }
    }

    const uint32_t first = chaos_roll(3);
    const uint32_t count = chaos_roll(16) ? 1 + chaos_roll(3) : 0;
    def.attacks[0].name = NULL;
    for (uint32_t i = 0; i < count; i++) {
        def.attacks[i] = random_attack(attack_names[first + i]);
        def.options[i] =
            (foe_option){.name = def.attacks[i].name, .attack = def.attacks[i].name, .weight = 1};
        def.options[i].considerations[0] =
            (foe_consideration){i ? FOE_INPUT_TIME_SINCE_USE : FOE_INPUT_HEALTH,
                                foe_default_curve((foe_curve_shape)chaos_roll(5))};
    }
    def.options[count] = (foe_option){.name = "chase", .state = FOE_STATE_CHASE, .weight = 0.5f};
    return def;
}

void chaos_listen(foe_world *world, const foe_event *event, void *context)
{
    (void)context;
    REQUIRE(world == chaos.world && event->type);
    chaos_meddle();
}

static void run_system(foe_world *world, void *context)
{
    (void)world;
    (void)context;
    chaos_meddle();
}

/* A death or a new life drops the target without an event. */
static void note_change(foe_world *world, void *context, foe_id id)
{
    witness_of(id)->sees_target = foe_facts_of(foe_find(world, id))->target_visible;
    run_system(world, context);
}

static void note_spawn(foe_world *world, void *context, foe_id id, const foe_spawn_def *def)
{
    (void)def;
    chaos.ids[chaos_roll(CHAOS_MEMORY)] = id;
    run_system(world, context);
}

static void note_despawn(foe_world *world, void *context, foe_id id)
{
    REQUIRE(witness_of(id)->open_controllers[0] == 0 && witness_of(id)->open_controllers[1] == 0);
    run_system(world, context);
}

const foe_system chaos_system = {
    .name = "chaos",
    .run = run_system,
    .spawned = note_spawn,
    .changed = note_change,
    .despawned = note_despawn,
    .cleared = run_system,
};
