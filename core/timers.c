#include "attacks.h"
#include "raise.h"
#include "relay.h"
#include "states.h"

#include <string.h>

bool foe_timers_init(foe_world *world)
{
    world->timers.deadlines = foe_allocate_column(world, sizeof *world->timers.deadlines);
    world->timers.ringing = foe_allocate_column(world, sizeof *world->timers.ringing);
    return world->timers.deadlines && world->timers.ringing;
}

static uint32_t *deadline_of(const foe_world *world, uint32_t slot, foe_timer timer)
{
    if (timer == FOE_TIMER_STATE)
        return &world->actors.records[slot].deadline;
    if (timer < FOE_TIMER_COOLDOWN)
        return &world->timers.deadlines[slot][timer];
    uint32_t *cooldowns = foe_memories_at(&world->memories, FOE_MEMORY_COOLDOWNS, slot);
    return &cooldowns[timer - FOE_TIMER_COOLDOWN];
}

/* The same, with no need to look up a record that is at hand. */
static uint32_t *own_deadline(const foe_world *world, foe_enemy *enemy, foe_timer timer)
{
    return timer == FOE_TIMER_STATE ? &enemy->deadline : deadline_of(world, foe_slot(enemy), timer);
}

static foe_timer timer_of_alarm(uint32_t alarm)
{
    return (foe_timer)(alarm % (1U << FOE_TIMER_BITS));
}

static bool is_alarm_live(const foe_world *world, uint32_t alarm, uint32_t due)
{
    const uint32_t slot = alarm >> FOE_TIMER_BITS;
    return *deadline_of(world, slot, timer_of_alarm(alarm)) == due &&
           foe_is_present(&world->actors.records[slot]);
}

/* Adds an alarm that takes some of the wheel's room, or else disarms its timer. */
FOE_APART static void add_alarm(foe_world *world, foe_enemy *enemy, uint32_t due, uint32_t alarm)
{
    foe_wheel *wheel = &world->timers.wheel;
    if (foe_wheel_reserve(wheel, &world->heap, 1)) {
        foe_wheel_add(wheel, world->tick, due, alarm);
    } else {
        foe_timers_disarm(world, enemy, timer_of_alarm(alarm));
        foe_errors_memory(world, "a timer, which will not fire");
    }
    if (!foe_wheel_has_room(wheel, FOE_LETTERS_PER_OPERATION))
        foe_bus_doubt_room(&world->bus);
}

void foe_timers_arm(foe_world *world, foe_enemy *enemy, foe_timer timer, uint32_t ticks)
{
    /* When the clock wraps, what is due on tick 0 waits one tick more. */
    const uint32_t now = world->tick;
    const uint32_t due = now + ticks + (now + ticks == FOE_UNARMED);
    const uint32_t alarm = foe_slot(enemy) << FOE_TIMER_BITS | timer;
    *own_deadline(world, enemy, timer) = due;
    if (foe_is_tracing(world))
        world->trace.timer_causes[foe_slot(enemy)][timer] = world->trace.cause;
    if (!foe_wheel_slip_in(&world->timers.wheel, now, due, alarm))
        add_alarm(world, enemy, due, alarm);
}

void foe_timers_disarm(foe_world *world, foe_enemy *enemy, foe_timer timer)
{
    *own_deadline(world, enemy, timer) = FOE_UNARMED;
}

uint32_t foe_timers_left(const foe_world *world, const foe_enemy *enemy, foe_timer timer)
{
    return *deadline_of(world, foe_slot(enemy), timer) - world->tick;
}

bool foe_timers_claim(foe_world *world, const foe_enemy *enemy, int tag)
{
    uint8_t *ringing = &world->timers.ringing[foe_slot(enemy)];
    const bool was_ringing = *ringing >> tag & 1;
    *ringing &= (uint8_t) ~(1U << tag);
    return was_ringing;
}

static void stop_brain_timer(foe_world *world, foe_enemy *enemy, int tag)
{
    foe_timers_disarm(world, enemy, (foe_timer)(FOE_TIMER_BRAIN + tag));
    foe_timers_claim(world, enemy, tag);
}

void foe_timers_stop_brain(foe_world *world, foe_enemy *enemy)
{
    for (int tag = 0; tag < FOE_MAX_TIMERS; tag++)
        stop_brain_timer(world, enemy, tag);
}

void foe_timers_stop_all(foe_world *world, const foe_enemy *enemy)
{
    memset(world->timers.deadlines[foe_slot(enemy)], 0, sizeof *world->timers.deadlines);
    world->timers.ringing[foe_slot(enemy)] = 0;
    foe_memories_zero(&world->memories, FOE_MEMORY_COOLDOWNS, foe_slot(enemy));
}

static foe_result check_timer(foe_enemy *self, int tag, const char *call)
{
    if (!foe_is_enemy(self))
        return foe_absent(self, call);
    if (tag < 0 || tag >= FOE_MAX_TIMERS)
        return foe_report_error(foe_world_of(self), FOE_ERROR_INVALID,
                                "%s: the tag is %d; use 0 to %d", call, tag, FOE_MAX_TIMERS - 1);
    return FOE_OK;
}

/* Checks a caller's time, makes room, and arms the timer for the next tick at the soonest. */
static foe_result arm_in_seconds(foe_enemy *enemy, foe_timer timer, float seconds, const char *call)
{
    foe_world *world = foe_world_of(enemy);
    if (!(seconds >= 0 && seconds <= FOE_MAX_SECONDS))
        return foe_report_error(world, FOE_ERROR_INVALID, "%s: seconds is %g; give 0 to %g", call,
                                (double)seconds, (double)FOE_MAX_SECONDS);
    const foe_result room = foe_reserve(world);
    if (room == FOE_OK)
        foe_timers_arm(world, enemy, timer, seconds > 0 ? foe_ticks(world, seconds) : 1);
    return room;
}

foe_result foe_start_timer(foe_enemy *self, int tag, float seconds)
{
    foe_result result = check_timer(self, tag, __func__);
    if (result == FOE_OK)
        result = arm_in_seconds(self, (foe_timer)(FOE_TIMER_BRAIN + tag), seconds, __func__);
    if (result == FOE_OK)
        foe_timers_claim(foe_world_of(self), self, tag);
    return result;
}

foe_result foe_stop_timer(foe_enemy *self, int tag)
{
    const foe_result result = check_timer(self, tag, __func__);
    if (result == FOE_OK)
        stop_brain_timer(foe_world_of(self), self, tag);
    return result;
}

foe_result foe_wake_controller(foe_world *world, foe_id id, foe_role role, float seconds)
{
    foe_enemy *enemy = foe_find(world, id);
    if (!enemy)
        return foe_errors_stale(world, __func__);
    if (role != FOE_ROLE_MOVEMENT && role != FOE_ROLE_ATTACK)
        return foe_errors_invalid(world, __func__, "only movement and attack controllers wake");
    const foe_controller *controller = foe_controller_of(enemy, role);
    if (!controller || !controller->wake)
        return FOE_UNCHANGED;
    return arm_in_seconds(enemy, (foe_timer)role, seconds, __func__);
}

static void ring_for_brain(foe_world *world, const foe_enemy *enemy, int tag)
{
    world->timers.ringing[foe_slot(enemy)] |= (uint8_t)(1U << tag);
    foe_raise_letter(
        world, enemy,
        (foe_letter){.type = FOE_ON_TIMER, .detail = (uint16_t)tag, .marks = FOE_DETAIL_TAG});
}

static void ring(foe_world *world, foe_enemy *enemy, foe_timer timer)
{
    if (timer == FOE_TIMER_STATE)
        foe_states_time_out(world, enemy);
    else if (timer >= FOE_TIMER_COOLDOWN)
        foe_attacks_end_cooldown(world, enemy, (int)(timer - FOE_TIMER_COOLDOWN));
    else if (timer >= FOE_TIMER_BRAIN)
        ring_for_brain(world, enemy, (int)(timer - FOE_TIMER_BRAIN));
    else if (timer == FOE_TIMER_STAY)
        foe_raise(world, enemy, FOE_ON_CHOICE_UNLOCKED);
    else if (timer == FOE_TIMER_OFFER)
        foe_tokens_expire_offer(world, enemy);
    else if (timer == FOE_TIMER_TICK)
        foe_relay_tick(foe_relay_for(world, enemy));
    else
        foe_relay_wake(foe_relay_for(world, enemy), (foe_role)timer);
}

static void fire_alarm(foe_world *world, uint32_t alarm)
{
    if (!is_alarm_live(world, alarm, world->tick))
        return;
    foe_enemy *enemy = &world->actors.records[alarm >> FOE_TIMER_BITS];
    const foe_timer timer = timer_of_alarm(alarm);
    if (FOE_RARELY(foe_reserve(world) != FOE_OK)) {
        foe_timers_arm(world, enemy, timer, 1);
        return;
    }
    foe_timers_disarm(world, enemy, timer);
    if (foe_is_tracing(world))
        foe_trace_blame(world, world->trace.timer_causes[foe_slot(enemy)][timer]);
    ring(world, enemy, timer);
}

FOE_HOT void foe_timers_fire(foe_world *world)
{
    foe_wheel_weed(&world->timers.wheel, is_alarm_live, world);
    uint32_t alarms[FOE_WHEEL_BATCH];
    size_t count = 0;
    while ((count = foe_wheel_take(&world->timers.wheel, world->tick, alarms)) > 0) {
        for (size_t i = 0; i < count && i < FOE_LOOKAHEAD; i++)
            foe_actors_send_for(&world->actors, alarms[i] >> FOE_TIMER_BITS);
        for (size_t i = 0; i < count; i++) {
            if (i + FOE_LOOKAHEAD < count)
                foe_actors_send_for(&world->actors, alarms[i + FOE_LOOKAHEAD] >> FOE_TIMER_BITS);
            fire_alarm(world, alarms[i]);
        }
    }
}
