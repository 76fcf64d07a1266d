#include "bad_brains.h"

#include <stdio.h>

extern const foe_brain thug_brain;

static const foe_state sulk = {.name = "sulk"};
static const foe_event_type insult = {"an \"insult\"?"};

/* Two states that send each other back, but only with a weak target. */
static void bounce(foe_enemy *self, const foe_event *event)
{
    if (foe_facts_of(self)->target_health_low && event->state == FOE_STATE_SEARCH)
        foe_change_state(self, FOE_STATE_FLEE);
    else if (event->state == FOE_STATE_FLEE)
        foe_change_state(self, FOE_STATE_SEARCH);
}

static void bite_when_near(foe_enemy *self, const foe_event *event)
{
    (void)event;
    foe_start_attack(self, "bite");
}

static void forget_after_a_stun(foe_enemy *self, const foe_event *event)
{
    if (event->state == FOE_STATE_STUNNED && foe_facts_of(self)->target_visible)
        foe_mark_handled(self);
}

static void take_offence(foe_enemy *self, const foe_event *event)
{
    if (event->type == &insult || foe_state_of(self) == &sulk ||
        foe_previous_state_of(self) == &sulk)
        foe_change_state(self, &sulk);
}

static void dither(foe_enemy *self, const foe_event *event)
{
    (void)event;
    if (!foe_facts_of(self)->target_near || foe_is_committed(self))
        return;
    foe_change_state(self, foe_state_of(self) == FOE_STATE_FLEE ? FOE_STATE_CHASE : FOE_STATE_FLEE);
    foe_start_timer(self, 0, 0.05f);
}

static void chain_for_ever(foe_enemy *self, const foe_event *event)
{
    if (event->phase == FOE_PHASE_RECOVERY && foe_facts_of(self)->health_low)
        foe_restart_state(self);
}

static void shrug_off_death(foe_enemy *self, const foe_event *event)
{
    (void)event;
    if (foe_facts_of(self)->health_low)
        foe_mark_handled(self);
}

static void cry_out(foe_enemy *self, const foe_event *event)
{
    (void)event;
    foe_tell_allies(self, 100, (foe_event){.type = FOE_EVENT_ALLY_CALLED});
}

static void flee_every_third_noise(foe_enemy *self, const foe_event *event)
{
    static int noises;
    (void)event;
    if (++noises % 3 == 0)
        foe_force_state(self, FOE_STATE_STUNNED);
}

static const foe_subscription planted[FOE_FAULT_COUNT][6] = {
    [FOE_FAULT_LOOP] = {{FOE_EVENT_STATE_ENTERED, bounce}},
    [FOE_FAULT_ERROR] = {{FOE_EVENT_TARGET_NEAR, bite_when_near}},
    [FOE_FAULT_STUCK] = {{FOE_EVENT_STATE_FINISHED, forget_after_a_stun}},
    [FOE_FAULT_TRAPPED] = {{&insult, take_offence},
                           {FOE_EVENT_TARGET_ACQUIRED, take_offence},
                           {FOE_EVENT_TARGET_LOST, take_offence},
                           {FOE_EVENT_ATTACK_READY, take_offence},
                           {FOE_EVENT_STATE_FINISHED, take_offence}},
    [FOE_FAULT_FLICKER] = {{FOE_EVENT_TARGET_NEAR, dither}, {FOE_EVENT_TIMER, dither}},
    [FOE_FAULT_TOKEN_KEPT] = {{FOE_EVENT_ATTACK_PHASE, chain_for_ever}},
    [FOE_FAULT_IMMORTAL] = {{FOE_EVENT_DIED, shrug_off_death}},
    [FOE_FAULT_UNDEAD] = {{FOE_EVENT_NOISE_HEARD, cry_out}},
    [FOE_FAULT_OUTSIDE_STATE] = {{FOE_EVENT_NOISE_HEARD, flee_every_third_noise}},
};

/* A game's own hitboxes, and a controller that forgets its own when it is cancelled. */
static const foe_system hitboxes;

static bool has_hitbox(const foe_world *world, const void *context, foe_id id)
{
    (void)world;
    return ((const bool *)context)[foe_slot_of(id)];
}

static void open_while_active(const foe_control *control)
{
    bool *is_open = foe_system_context(control->world, &hitboxes);
    is_open[foe_slot_of(control->id)] = control->phase == FOE_PHASE_ACTIVE;
}

static const foe_system hitboxes = {.name = "hitboxes", .has_hitbox = has_hitbox};
static const foe_controller careless = {
    .name = "careless", .role = FOE_ROLE_ATTACK, .phase = open_while_active};

foe_rig *rig_with_fault(foe_fault fault)
{
    static foe_brain brains[FOE_FAULT_COUNT];
    brains[fault] =
        (foe_brain){.name = "faulty", .base = &thug_brain, .subscriptions = planted[fault]};
    foe_rig *rig = foe_rig_create_empty();
    foe_world *world = foe_rig_world(rig);
    foe_archetype_def def = foe_default_archetype_def();
    def.name = "enemy";
    def.brain = &brains[fault];
    def.attacks[0].controller = fault == FOE_FAULT_HITBOX_KEPT ? &careless : NULL;
    def.attacks[0].cooldown = 0.25f;
    foe_add_system(world, &hitboxes, foe_allocate_column(world, sizeof(bool)));
    foe_add_archetype(world, &def);
    foe_rig_spawn(rig, def.name);
    return rig;
}

foe_shake_report *shake_planted(foe_fault fault, uint64_t seed)
{
    char setup[sizeof "rig_with_fault(4294967295)"];
    (void)snprintf(setup, sizeof setup, "rig_with_fault(%u)", (unsigned)fault);
    foe_shake_def def = foe_default_shake_def();
    def.seed = seed;
    def.setup = setup;
    foe_rig *rig = rig_with_fault(fault);
    foe_shake_report *report = foe_shake(rig, &def);
    foe_rig_destroy(rig);
    return report;
}
