#include <foe/bomber.h>
#include <foe/grunt.h>

typedef struct bomber_memory {
    bool is_doomed;
} bomber_memory;

static bool is_doomed(foe_enemy *self)
{
    const bomber_memory *memory = foe_brain_memory(self, &foe_bomber_brain);
    return memory->is_doomed && foe_state_of(self) != FOE_STATE_DEAD;
}

/* A fuse that is burning already burns on. */
static void light_fuse(foe_enemy *self)
{
    if (foe_attack_of(self).phase > FOE_PHASE_WINDUP)
        foe_restart_state(self);
    else
        foe_force_state(self, FOE_STATE_ATTACK);
    if (foe_attack_of(self).phase == FOE_PHASE_NONE)
        foe_force_state(self, FOE_STATE_DEAD);
}

/* Killed by its own blast, it has exploded already, and the base brain ends it. */
static void go_out_with_a_bang(foe_enemy *self, const foe_event *event)
{
    bomber_memory *memory = foe_brain_memory(self, &foe_bomber_brain);
    if (event->source == foe_id_of(self))
        return;
    foe_mark_handled(self);
    if (memory->is_doomed)
        return;

    memory->is_doomed = true;
    foe_pin_target(self, foe_relation_to(self, event->source) ? event->source : FOE_NO_ID);
    light_fuse(self);
}

static void relight(foe_enemy *self, const foe_event *event)
{
    (void)event;
    if (is_doomed(self) && foe_attack_of(self).phase == FOE_PHASE_NONE)
        light_fuse(self);
}

static void die_once_spent(foe_enemy *self, const foe_event *event)
{
    if (is_doomed(self) && event->phase == FOE_PHASE_RECOVERY)
        foe_force_state(self, FOE_STATE_DEAD);
}

static void ignore_if_doomed(foe_enemy *self, const foe_event *event)
{
    (void)event;
    if (is_doomed(self))
        foe_mark_handled(self);
}

static const foe_subscription subscriptions[] = {
    {FOE_EVENT_DIED, go_out_with_a_bang},     {FOE_EVENT_ATTACK_CANCELLED, relight},
    {FOE_EVENT_ATTACK_PHASE, die_once_spent}, {FOE_EVENT_DAMAGED, ignore_if_doomed},
    {FOE_EVENT_STAGGERED, ignore_if_doomed},  {0},
};

const foe_brain foe_bomber_brain = {
    .name = "bomber",
    .help = "A grunt that attacks once more when it is killed, and blames its killer.",
    .base = &foe_grunt_brain,
    .subscriptions = subscriptions,
    .memory_size = sizeof(bomber_memory),
};
