#include "relay.h"

enum { MAX_CALLBACK_DEPTH = 16 };

FOE_INLINE foe_control control_for(foe_world *world, foe_enemy *enemy, foe_role role,
                                   const foe_binding *binding)
{
    const foe_bound_attack *attacks = foe_archetype_for(world, enemy)->attacks;
    return (foe_control){
        .world = world,
        .enemy = enemy,
        .id = enemy->id,
        .settings = binding->settings,
        .memory = foe_memories_at(&world->memories, (foe_memory_kind)role, foe_slot(enemy)),
        .attack = enemy->attack == FOE_NO_ATTACK ? NULL : &attacks[enemy->attack].def,
        .entry = enemy->entry,
        .phase = (foe_phase)enemy->phase,
    };
}

/* Returns whose controller was being called before, for end_callback. */
FOE_INLINE foe_id begin_callback(foe_world *world, const foe_enemy *enemy)
{
    const foe_id outer = world->controlled;
    world->controlled = enemy->id;
    world->callback_depth++;
    return outer;
}

FOE_INLINE void end_callback(foe_world *world, foe_id outer)
{
    world->controlled = outer;
    world->callback_depth--;
}

FOE_APART static void trace_call(foe_world *world, const foe_enemy *enemy,
                                 const foe_binding *binding, const char *what)
{
    foe_trace_record *record = foe_trace_add(world, enemy->id, FOE_TRACE_CALL);
    record->name = binding->controller->name;
    record->note = what;
}

/* `what` is for the trace, which leaves out the calls that have none. */
FOE_INLINE void call(foe_world *world, foe_enemy *enemy, foe_role role, const foe_binding *binding,
                     foe_callback *callback, const char *what)
{
    if (!callback)
        return;
    if (foe_is_tracing(world) && what)
        trace_call(world, enemy, binding, what);
    const foe_control control = control_for(world, enemy, role, binding);
    const foe_id outer = begin_callback(world, enemy);
    callback(&control);
    end_callback(world, outer);
}

static void ask_for_tick(foe_world *world, foe_enemy *enemy)
{
    foe_timers_arm(world, enemy, FOE_TIMER_TICK, 1);
}

void foe_relay_enter(foe_world *world, foe_enemy *enemy, foe_role role)
{
    const foe_binding *binding = foe_relay_binding(world, enemy, role);
    const foe_controller *controller = binding->controller;
    if (!controller)
        return;
    if (controller->memory_size > 0)
        foe_memories_zero(&world->memories, (foe_memory_kind)role, foe_slot(enemy));
    if (controller->tick)
        ask_for_tick(world, enemy);
    call(world, enemy, role, binding, controller->enter, "enter");
}

void foe_relay_exit(foe_world *world, foe_enemy *enemy, foe_role role)
{
    const foe_binding *binding = foe_relay_binding(world, enemy, role);
    if (!binding->controller)
        return;
    call(world, enemy, role, binding, binding->controller->exit, "exit");
    if (binding->controller->wake)
        foe_timers_disarm(world, enemy, (foe_timer)role);
}

/* An attack controller rests once its attack has ended, though its exit is still to come. */
static const foe_binding *busy_binding(const foe_world *world, const foe_enemy *enemy,
                                       foe_role role)
{
    const foe_binding *binding = foe_relay_binding(world, enemy, role);
    const bool rests = role == FOE_ROLE_ATTACK && enemy->phase == FOE_PHASE_NONE;
    return binding->controller && !rests ? binding : NULL;
}

FOE_APART void foe_relay_wake(foe_world *world, foe_enemy *enemy, foe_role role)
{
    const foe_binding *binding = busy_binding(world, enemy, role);
    if (binding)
        call(world, enemy, role, binding, binding->controller->wake, NULL);
}

static const foe_role relayed_roles[] = {FOE_ROLE_ATTACK, FOE_ROLE_MOVEMENT};
enum { RELAYED_ROLES = sizeof relayed_roles / sizeof *relayed_roles };

void foe_relay_phase(foe_world *world, foe_enemy *enemy)
{
    const char *name = foe_is_tracing(world) ? foe_phase_name((foe_phase)enemy->phase) : NULL;
    for (int i = 0; i < RELAYED_ROLES; i++) {
        const foe_binding *binding = busy_binding(world, enemy, relayed_roles[i]);
        if (binding)
            call(world, enemy, relayed_roles[i], binding, binding->controller->phase, name);
    }
}

FOE_APART void foe_relay_cancel(foe_world *world, foe_enemy *enemy)
{
    for (int i = 0; i < RELAYED_ROLES; i++) {
        const foe_binding *binding = busy_binding(world, enemy, relayed_roles[i]);
        if (binding)
            call(world, enemy, relayed_roles[i], binding, binding->controller->cancel, "cancel");
    }
}

FOE_APART void foe_relay_tick(foe_world *world, foe_enemy *enemy)
{
    bool is_wanted = false;
    for (int i = 0; i < RELAYED_ROLES; i++) {
        const foe_binding *binding = busy_binding(world, enemy, relayed_roles[i]);
        if (binding && binding->controller->tick) {
            call(world, enemy, relayed_roles[i], binding, binding->controller->tick, NULL);
            is_wanted = true;
        }
    }
    if (is_wanted)
        ask_for_tick(world, enemy);
}

bool foe_relay_defend(foe_world *world, foe_enemy *victim, foe_hit *hit)
{
    const foe_controller *defence =
        victim->archetype ? foe_controller_of(victim, FOE_ROLE_DEFENCE) : NULL;
    if (!defence || !defence->defend)
        return true;
    if (foe_relay_check_depth(world) != FOE_OK)
        return false;

    const foe_binding *binding = foe_relay_binding(world, victim, FOE_ROLE_DEFENCE);
    if (foe_is_tracing(world))
        trace_call(world, victim, binding, "defend");
    const foe_control control = control_for(world, victim, FOE_ROLE_DEFENCE, binding);
    const foe_id outer = begin_callback(world, victim);
    const bool goes_through = defence->defend(&control, hit);
    end_callback(world, outer);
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
    return foe_relay_binding(foe_world_of(enemy), enemy, role)->controller;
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
