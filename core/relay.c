#include "relay.h"

enum { MAX_CALLBACK_DEPTH = 16 };

/* Its controller may be null. */
FOE_INLINE const foe_binding *binding_in(foe_relay relay, foe_role role)
{
    static const foe_binding unbound = {0};
    if (role == FOE_ROLE_MOVEMENT)
        return &relay.state->movement;
    if (role == FOE_ROLE_DEFENCE)
        return &relay.archetype->defence;
    return relay.attack ? &relay.attack->binding : &unbound;
}

FOE_INLINE foe_control control_for(foe_relay relay, foe_role role)
{
    foe_enemy *enemy = relay.enemy;
    return (foe_control){
        .world = relay.world,
        .enemy = enemy,
        .id = enemy->id,
        .settings = binding_in(relay, role)->settings,
        .memory = foe_memories_at(&relay.world->memories, (foe_memory_kind)role, foe_slot(enemy)),
        .attack = relay.attack ? &relay.attack->def : NULL,
        .entry = enemy->entry,
        .phase = (foe_phase)enemy->phase,
    };
}

/* The trace leaves out a call with no `what`. Returns whose controller was being called before. */
static foe_id trace_call(const foe_control *control, const foe_controller *controller,
                         const char *what)
{
    foe_world *world = control->world;
    if (what) {
        foe_trace_record *record = foe_trace_add(world, control->id, FOE_TRACE_CALL);
        record->name = controller->name;
        record->note = what;
    }
    const foe_id outer = world->trace.controlled;
    world->trace.controlled = control->id;
    return outer;
}

FOE_APART static void call_traced(foe_callback *callback, const foe_control *control,
                                  const foe_controller *controller, const char *what)
{
    const foe_id outer = trace_call(control, controller, what);
    callback(control);
    control->world->trace.controlled = outer;
}

FOE_INLINE void call(foe_relay relay, foe_role role, const foe_controller *controller,
                     foe_callback *callback, const char *what)
{
    if (!callback)
        return;
    const foe_control control = control_for(relay, role);
    relay.world->callback_depth++;
    if (foe_is_tracing(relay.world))
        call_traced(callback, &control, controller, what);
    else
        callback(&control);
    relay.world->callback_depth--;
}

FOE_APART static void ask_for_tick(foe_world *world, foe_enemy *enemy)
{
    foe_timers_arm(world, enemy, FOE_TIMER_TICK, 1);
}

void foe_relay_enter(foe_relay relay, foe_role role)
{
    const foe_controller *controller = binding_in(relay, role)->controller;
    if (!controller)
        return;
    if (FOE_RARELY(controller->memory_size > 0))
        foe_memories_zero(&relay.world->memories, (foe_memory_kind)role, foe_slot(relay.enemy));
    if (FOE_RARELY(controller->tick))
        ask_for_tick(relay.world, relay.enemy);
    call(relay, role, controller, controller->enter, "enter");
}

void foe_relay_exit(foe_relay relay, foe_role role)
{
    const foe_controller *controller = binding_in(relay, role)->controller;
    if (!controller)
        return;
    call(relay, role, controller, controller->exit, "exit");
    if (FOE_RARELY(controller->wake))
        foe_timers_disarm(relay.world, relay.enemy, (foe_timer)role);
}

/* An attack controller rests once its attack has ended, though its exit is still to come. */
FOE_INLINE const foe_controller *busy_in(foe_relay relay, foe_role role)
{
    const bool rests = role == FOE_ROLE_ATTACK && relay.enemy->phase == FOE_PHASE_NONE;
    return rests ? NULL : binding_in(relay, role)->controller;
}

FOE_APART void foe_relay_wake(foe_relay relay, foe_role role)
{
    const foe_controller *controller = busy_in(relay, role);
    if (controller)
        call(relay, role, controller, controller->wake, NULL);
}

FOE_INLINE void call_phase(foe_relay relay, foe_role role)
{
    const foe_controller *controller = binding_in(relay, role)->controller;
    if (controller)
        call(relay, role, controller, controller->phase,
             foe_phase_name((foe_phase)relay.enemy->phase));
}

void foe_relay_phase(foe_relay relay)
{
    call_phase(relay, FOE_ROLE_ATTACK);
    call_phase(relay, FOE_ROLE_MOVEMENT);
}

FOE_INLINE void call_cancel(foe_relay relay, foe_role role)
{
    const foe_controller *controller = binding_in(relay, role)->controller;
    if (controller)
        call(relay, role, controller, controller->cancel, "cancel");
}

void foe_relay_cancel(foe_relay relay)
{
    call_cancel(relay, FOE_ROLE_ATTACK);
    call_cancel(relay, FOE_ROLE_MOVEMENT);
}

/* Returns whether the controller wants ticks. */
static bool call_tick(foe_relay relay, foe_role role)
{
    const foe_controller *controller = busy_in(relay, role);
    if (controller)
        call(relay, role, controller, controller->tick, NULL);
    return controller && controller->tick;
}

FOE_APART void foe_relay_tick(foe_relay relay)
{
    const bool attack_ticks = call_tick(relay, FOE_ROLE_ATTACK);
    if (call_tick(relay, FOE_ROLE_MOVEMENT) || attack_ticks)
        ask_for_tick(relay.world, relay.enemy);
}

bool foe_relay_defend(foe_world *world, foe_enemy *victim, foe_hit *hit)
{
    const foe_controller *defence = foe_controller_of(victim, FOE_ROLE_DEFENCE);
    if (!defence || !defence->defend)
        return true;
    if (foe_relay_check_depth(world) != FOE_OK)
        return false;

    const foe_control control = control_for(foe_relay_for(world, victim), FOE_ROLE_DEFENCE);
    const foe_id outer =
        foe_is_tracing(world) ? trace_call(&control, defence, "defend") : FOE_NO_ID;
    world->callback_depth++;
    const bool goes_through = defence->defend(&control, hit);
    world->callback_depth--;
    world->trace.controlled = outer;
    return goes_through;
}

foe_result foe_relay_refuse(foe_world *world, const char *attempt)
{
    return foe_report_error(world, FOE_ERROR_NESTED,
                            "a controller or a system's hook cannot %s; post an event, and let the "
                            "brain or the game decide",
                            attempt);
}

foe_result foe_relay_check_depth(foe_world *world)
{
    if (world->callback_depth < MAX_CALLBACK_DEPTH)
        return FOE_OK;
    return foe_report_error(world, FOE_ERROR_NESTED,
                            "controllers have called each other %d deep; look for one that spawns "
                            "its own kind on enter, or defences that hit back at each other",
                            MAX_CALLBACK_DEPTH);
}

const foe_controller *foe_controller_of(const foe_enemy *enemy, foe_role role)
{
    if (!foe_is_enemy(enemy) || (unsigned)role > FOE_ROLE_DEFENCE)
        return NULL;
    foe_world *world = foe_world_of(enemy);
    return binding_in(foe_relay_for(world, foe_find(world, enemy->id)), role)->controller;
}

const foe_controller *foe_attack_controller_of(const foe_enemy *enemy, const char *attack)
{
    const foe_archetype *archetype =
        foe_is_enemy(enemy) ? foe_archetype_for(foe_world_of(enemy), enemy) : NULL;
    const int index = archetype ? foe_archetype_attack(archetype, attack) : -1;
    return index < 0 ? NULL : archetype->attacks[index].binding.controller;
}

const char *foe_role_name(foe_role role)
{
    static const char *const names[] = {"movement", "attack", "defence"};
    return (unsigned)role <= FOE_ROLE_DEFENCE ? names[role] : "nothing";
}
