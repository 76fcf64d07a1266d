#include "stage.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

stage_state stage;

void log_text(char *log, const char *format, ...)
{
    const size_t used = strlen(log);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(log + used, STAGE_LOG_SIZE - used, format, arguments);
    va_end(arguments);
}

static void note(stage_record *record, const foe_event *event)
{
    if (record->count < STAGE_MAX_EVENTS)
        record->events[record->count++] =
            (stage_event){event->type, event->subject, event->state, foe_world_tick(stage.world)};
}

static void obey(foe_enemy *self, const foe_event *event)
{
    note(&stage.told, event);
    if (stage.script)
        stage.script(self, event);
}

static const foe_subscription everything[] = {
    {FOE_EVENT_SPAWNED, obey},
    {FOE_EVENT_REVIVED, obey},
    {FOE_EVENT_TRANSFORMED, obey},
    {FOE_EVENT_DESPAWNED, obey},
    {FOE_EVENT_SUSPICIOUS, obey},
    {FOE_EVENT_TARGET_ACQUIRED, obey},
    {FOE_EVENT_TARGET_CHANGED, obey},
    {FOE_EVENT_TARGET_LOST, obey},
    {FOE_EVENT_LINE_BLOCKED, obey},
    {FOE_EVENT_LINE_CLEARED, obey},
    {FOE_EVENT_NOISE_HEARD, obey},
    {FOE_EVENT_ALLY_CALLED, obey},
    {FOE_EVENT_TARGET_IN_RANGE, obey},
    {FOE_EVENT_TARGET_OUT_OF_RANGE, obey},
    {FOE_EVENT_TARGET_NEAR, obey},
    {FOE_EVENT_TARGET_FAR, obey},
    {FOE_EVENT_TARGET_HEALTH_LOW, obey},
    {FOE_EVENT_TARGET_HEALTH_RECOVERED, obey},
    {FOE_EVENT_DAMAGED, obey},
    {FOE_EVENT_HEALED, obey},
    {FOE_EVENT_STAGGERED, obey},
    {FOE_EVENT_HEALTH_LOW, obey},
    {FOE_EVENT_HEALTH_RECOVERED, obey},
    {FOE_EVENT_DIED, obey},
    {FOE_EVENT_MINION_DIED, obey},
    {FOE_EVENT_ATTACK_READY, obey},
    {FOE_EVENT_ATTACK_PHASE, obey},
    {FOE_EVENT_ATTACK_CANCELLED, obey},
    {FOE_EVENT_ATTACK_HIT, obey},
    {FOE_EVENT_ATTACK_MISSED, obey},
    {FOE_EVENT_ATTACK_BLOCKED, obey},
    {FOE_EVENT_STATE_ENTERED, obey},
    {FOE_EVENT_STATE_EXITED, obey},
    {FOE_EVENT_STATE_FINISHED, obey},
    {FOE_EVENT_TIMER, obey},
    {FOE_EVENT_CHOICE_UNLOCKED, obey},
    {0},
};

const foe_brain puppet_brain = {
    .name = "puppet",
    .base = &foe_base_brain,
    .subscriptions = everything,
};

static const char *gap(void)
{
    return stage.calls[0] ? " " : "";
}

static void log_call(const foe_control *control, foe_role role, const char *what)
{
    log_text(stage.calls, "%s%s.%s", gap(), foe_controller_of(control->enemy, role)->name, what);
}

static void log_move(const foe_control *control, const char *what)
{
    log_call(control, FOE_ROLE_MOVEMENT, what);
    log_text(stage.calls, "(%s)", foe_state_of(control->enemy)->name);
}

static void enter_move(const foe_control *control)
{
    log_move(control, "enter");
}

static void exit_move(const foe_control *control)
{
    log_move(control, "exit");
}

static void enter_attack(const foe_control *control)
{
    log_call(control, FOE_ROLE_ATTACK, "enter");
}

static void phase_attack(const foe_control *control)
{
    log_call(control, FOE_ROLE_ATTACK, foe_phase_name(control->phase));
}

static void cancel_attack(const foe_control *control)
{
    log_call(control, FOE_ROLE_ATTACK, "cancel");
}

static void exit_attack(const foe_control *control)
{
    log_call(control, FOE_ROLE_ATTACK, "exit");
}

const foe_controller legs_controller = {.name = "legs", .enter = enter_move, .exit = exit_move};
const foe_controller wheels_controller = {.name = "wheels", .enter = enter_move, .exit = exit_move};

#define LOGGING_ATTACK                                                                             \
    .role = FOE_ROLE_ATTACK, .enter = enter_attack, .phase = phase_attack,                         \
    .cancel = cancel_attack, .exit = exit_attack

const foe_controller fist_controller = {.name = "fist", LOGGING_ATTACK};
const foe_controller boot_controller = {.name = "boot", LOGGING_ATTACK};

static void note_error(foe_result result, const char *message, void *context)
{
    (void)context;
    stage.error_count++;
    stage.last_error = result;
    log_text(stage.errors, "%s\n", message);
}

static void *count_allocation(void *block, size_t size, void *context)
{
    (void)context;
    if (size == 0) {
        free(block);
        return NULL;
    }
    if (stage.allocations_left == 0)
        return NULL;
    stage.allocations_left--;
    stage.allocations++;
    return realloc(block, size);
}

static void overhear(foe_world *world, const foe_event *event, void *context)
{
    (void)world;
    note(context, event);
}

foe_world_def stage_world_def(void)
{
    foe_world_def def = foe_default_world_def();
    def.trace_capacity = 4096;
    def.on_error = note_error;
    def.allocator = count_allocation;
    stage.allocations_left = -1;
    return def;
}

void stage_open_with(const foe_world_def *def)
{
    stage_close();
    stage.told.count = stage.heard.count = 0;
    stage.calls[0] = '\0';
    stage.world = foe_world_create(def);
    cr_assert(stage.world, "%s", stage.errors);
    cr_assert(foe_listen(stage.world, NULL, overhear, &stage.heard));
}

void stage_open(void)
{
    const foe_world_def def = stage_world_def();
    stage_open_with(&def);
}

void stage_close(void)
{
    foe_world_destroy(stage.world);
    stage.world = NULL;
}

foe_archetype_def def_for(const foe_brain *brain)
{
    static char names[64][FOE_NAME_SIZE];
    static unsigned used;
    char *name = names[used % 64];
    (void)snprintf(name, FOE_NAME_SIZE, "%s%u", brain->name, ++used);

    foe_archetype_def def = foe_default_archetype_def();
    def.name = name;
    def.brain = brain;
    return def;
}

foe_archetype_id add(const foe_archetype_def *def)
{
    const foe_archetype_id id = foe_add_archetype(stage.world, def);
    cr_assert(id, "%s", foe_last_error(stage.world));
    return id;
}

foe_id spawn(const foe_archetype_def *def)
{
    const foe_id id = foe_spawn(stage.world, add(def));
    cr_assert(id, "%s", foe_last_error(stage.world));
    foe_world_flush(stage.world);
    return id;
}

foe_id spawn_brain(const foe_brain *brain)
{
    const foe_archetype_def def = def_for(brain);
    return spawn(&def);
}

foe_id spawn_player(int tokens)
{
    foe_actor_def def = foe_default_actor_def();
    def.tokens = tokens;
    const foe_id id = foe_spawn_actor(stage.world, &def);
    cr_assert(id, "%s", foe_last_error(stage.world));
    return id;
}

foe_enemy *enemy(foe_id id)
{
    foe_enemy *found = foe_find(stage.world, id);
    if (!found)
        cr_assert_fail("the enemy has gone");
    return found;
}

void run(int ticks)
{
    for (int i = 0; i < ticks; i++)
        if (foe_world_step(stage.world) != FOE_OK)
            cr_assert_fail("a step failed: %s", foe_last_error(stage.world));
}

void tell(foe_id id, const foe_event_type *type)
{
    cr_assert_eq(foe_send(stage.world, id, type), FOE_OK);
    foe_world_flush(stage.world);
}

void show(foe_id id, foe_id target)
{
    foe_post(stage.world, id, (foe_event){.type = FOE_EVENT_TARGET_ACQUIRED, .source = target});
    foe_send(stage.world, id, FOE_EVENT_TARGET_IN_RANGE);
}

int count_of(const stage_record *record, const foe_event_type *type, foe_id subject)
{
    int count = 0;
    for (const stage_event *event = record->events; event < record->events + record->count; event++)
        count += event->type == type && (!subject || event->subject == subject);
    return count;
}

int told(const foe_event_type *type)
{
    return count_of(&stage.told, type, FOE_NO_ID);
}

int heard(const foe_event_type *type)
{
    return count_of(&stage.heard, type, FOE_NO_ID);
}

long heard_at(const foe_event_type *type)
{
    for (int i = stage.heard.count - 1; i >= 0; i--)
        if (stage.heard.events[i].type == type)
            return stage.heard.events[i].tick;
    return -1;
}

const char *traced(const int *kinds)
{
    static char text[STAGE_LOG_SIZE];
    text[0] = '\0';
    foe_trace_record record;
    for (uint64_t cursor = 0; foe_read_trace(stage.world, &cursor, &record);) {
        for (const int *kind = kinds; *kind >= 0; kind++) {
            char line[256];
            if ((int)record.kind == *kind && foe_format_trace(&record, line, sizeof line) > 0)
                log_text(text, "%s%s", text[0] ? "; " : "", line);
        }
    }
    return text;
}

void log_event(foe_enemy *self, const foe_event *event)
{
    (void)self;
    log_text(stage.calls, "%s ", event->type->name);
}
