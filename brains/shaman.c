/* The senses repeat what they notice, so what it lets pass while it is busy comes round again. */
#include <foe/ranged.h>
#include <foe/shaman.h>

/* Each has the timer of its number. */
typedef enum skill { HEALING, REVIVING, DODGING, SKILL_COUNT } skill;

typedef struct shaman_settings {
    float heal_cooldown, revive_cooldown, dodge_cooldown;
} shaman_settings;

typedef struct shaman_memory {
    bool is_cooling[SKILL_COUNT];
} shaman_memory;

#define COOLDOWN(name, initial, help)                                                              \
    FOE_SETTING(shaman_settings, name, FOE_UNIT_SECONDS, 0, FOE_MAX_SECONDS, initial, help)

static const foe_setting settings_table[] = {
    COOLDOWN(heal_cooldown, 3, "From the start of one healing to the next."),
    COOLDOWN(revive_cooldown, 10, "From the start of one revival to the next."),
    COOLDOWN(dodge_cooldown, 1.2f, "From the start of one dodge to the next."),
    {0},
};

const foe_state foe_state_heal = {.name = "heal", .duration = 2, .committed = true};
const foe_state foe_state_revive = {.name = "revive", .duration = 2, .committed = true};
const foe_state foe_state_dodge = {.name = "dodge", .duration = 0.5f, .committed = true};

static void use(foe_enemy *self, skill wanted, const foe_state *state, float cooldown)
{
    shaman_memory *memory = foe_brain_memory(self, &foe_shaman_brain);
    if (memory->is_cooling[wanted] || foe_is_committed(self))
        return;
    memory->is_cooling[wanted] = true;
    foe_start_timer(self, (int)wanted, cooldown);
    foe_change_state(self, state);
}

static void answer(foe_enemy *self, const foe_event *event)
{
    const shaman_settings *settings = foe_brain_settings(self, &foe_shaman_brain);
    if (event->type == FOE_EVENT_ALLY_HURT)
        use(self, HEALING, FOE_STATE_HEAL, settings->heal_cooldown);
    else if (event->type == FOE_EVENT_CORPSE_SEEN)
        use(self, REVIVING, FOE_STATE_REVIVE, settings->revive_cooldown);
    else
        use(self, DODGING, FOE_STATE_DODGE, settings->dodge_cooldown);
}

static void recover(foe_enemy *self, const foe_event *event)
{
    shaman_memory *memory = foe_brain_memory(self, &foe_shaman_brain);
    if (event->tag >= 0 && event->tag < SKILL_COUNT)
        memory->is_cooling[event->tag] = false;
}

static const foe_subscription subscriptions[] = {
    {FOE_EVENT_ALLY_HURT, answer},
    {FOE_EVENT_CORPSE_SEEN, answer},
    {FOE_EVENT_SHOT_INCOMING, answer},
    {FOE_EVENT_TIMER, recover},
    {0},
};

static const foe_state *const states[] = {FOE_STATE_HEAL, FOE_STATE_REVIVE, FOE_STATE_DODGE, NULL};

const foe_brain foe_shaman_brain = {
    .name = "shaman",
    .help = "Fights as the ranged brain does, and heals hurt allies, revives dead ones and dodges.",
    .base = &foe_ranged_brain,
    .subscriptions = subscriptions,
    .settings = settings_table,
    .states = states,
    .memory_size = sizeof(shaman_memory),
};
