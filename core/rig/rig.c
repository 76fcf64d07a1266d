#include "text.h"

#include <foe/rig.h>

#include <stdlib.h>

enum { RIG_CAPACITY = 32, RIG_TRACE_CAPACITY = 1024, LINE_SIZE = 512 };

struct foe_rig {
    foe_world *world;
    foe_id enemy, target;
    uint64_t trace_cursor;
    foe_text path, calls, story;
};

static void do_nothing(const foe_control *control)
{
    (void)control;
}

/* The trace records each call to a callback, so these need only have callbacks. */
static const foe_controller recording_movement = {
    .name = "move",
    .role = FOE_ROLE_MOVEMENT,
    .enter = do_nothing,
    .exit = do_nothing,
};

static const foe_controller recording_attack = {
    .name = "attack",
    .role = FOE_ROLE_ATTACK,
    .enter = do_nothing,
    .phase = do_nothing,
    .cancel = do_nothing,
    .exit = do_nothing,
};

/* Reads on in the trace, before the ring can overwrite it. */
static void catch_up(foe_rig *rig)
{
    foe_trace_record record;
    while (foe_read_trace(rig->world, &rig->trace_cursor, &record)) {
        if (record.subject == rig->enemy && record.kind == FOE_TRACE_ENTER)
            foe_text_add(&rig->path, "%s%s", rig->path.length ? " > " : "", record.state->name);
        if (record.subject == rig->enemy && record.kind == FOE_TRACE_CALL)
            foe_text_add(&rig->calls, "%s%s.%s", rig->calls.length ? " " : "", record.name,
                         record.note);
    }
}

static void deliver(foe_rig *rig)
{
    foe_world_flush(rig->world);
    catch_up(rig);
}

static foe_rig *create_empty(void)
{
    foe_world_def def = foe_default_world_def();
    def.capacity = RIG_CAPACITY;
    def.trace_capacity = RIG_TRACE_CAPACITY;
    foe_rig *rig = calloc(1, sizeof *rig);
    if (rig && (rig->world = foe_world_create(&def)))
        return rig;
    free(rig);
    return NULL;
}

static foe_rig *populate(foe_rig *rig, foe_archetype_id archetype)
{
    if (archetype) {
        const foe_actor_def dummy = foe_default_actor_def();
        rig->enemy = foe_spawn(rig->world, archetype);
        rig->target = foe_spawn_actor(rig->world, &dummy);
        deliver(rig);
    }
    return rig;
}

foe_rig *foe_rig_create_from(const foe_archetype_def *def)
{
    foe_rig *rig = create_empty();
    return rig ? populate(rig, foe_add_archetype(rig->world, def)) : NULL;
}

static void record_states(foe_archetype_def *def, const foe_state *const *states)
{
    for (; states && *states; states++) {
        foe_state_def *state = foe_define_state(def, *states);
        if (state)
            state->controller = &recording_movement;
    }
}

foe_rig *foe_rig_create(const foe_brain *brain)
{
    static const foe_state *const stock_states[] = {
        FOE_STATE_IDLE, FOE_STATE_PATROL, FOE_STATE_ALERT,   FOE_STATE_CHASE, FOE_STATE_SEARCH,
        FOE_STATE_FLEE, FOE_STATE_RETURN, FOE_STATE_STUNNED, FOE_STATE_DEAD,  NULL,
    };
    foe_archetype_def def = foe_default_archetype_def();
    def.name = "enemy";
    def.brain = brain;
    def.attacks[0].controller = &recording_attack;
    record_states(&def, stock_states);
    record_states(&def, brain ? brain->states : NULL);
    return foe_rig_create_from(&def);
}

foe_rig *foe_rig_create_named(foe_rig_loader *load, const char *archetype)
{
    foe_rig *rig = create_empty();
    if (!rig || (load && load(rig->world) != FOE_OK))
        return rig;
    const foe_archetype_id id = foe_find_archetype(rig->world, archetype);
    if (!id)
        foe_report_error(rig->world, FOE_ERROR_NOT_FOUND,
                         "the rig's loader added no archetype named \"%s\"",
                         archetype ? archetype : "");
    return populate(rig, id);
}

void foe_rig_destroy(foe_rig *rig)
{
    if (!rig)
        return;
    foe_world_destroy(rig->world);
    foe_text_free(&rig->path);
    foe_text_free(&rig->calls);
    foe_text_free(&rig->story);
    free(rig);
}

static bool comes_from_target(const foe_event_type *type)
{
    return type == FOE_EVENT_TARGET_ACQUIRED || type == FOE_EVENT_SUSPICIOUS ||
           type == FOE_EVENT_NOISE_HEARD || type == FOE_EVENT_DAMAGED ||
           type == FOE_EVENT_STAGGERED || type == FOE_EVENT_DIED;
}

void foe_rig_post(foe_rig *rig, foe_event event)
{
    if (!foe_rig_enemy(rig))
        return;
    if (!event.source && comes_from_target(event.type))
        event.source = rig->target;
    foe_post(rig->world, rig->enemy, event);
    deliver(rig);
}

void foe_rig_send(foe_rig *rig, const foe_event_type *type)
{
    foe_rig_post(rig, (foe_event){.type = type});
}

void foe_rig_set_distance(foe_rig *rig, float distance)
{
    if (!foe_rig_enemy(rig))
        return;
    const foe_sighting sighting = {.distance = distance, .point = foe_lead_of(foe_rig_enemy(rig))};
    foe_report_sighting(rig->world, rig->enemy, sighting);
    deliver(rig);
}

void foe_rig_step(foe_rig *rig, uint32_t ticks)
{
    for (uint32_t i = 0; rig && i < ticks; i++) {
        foe_world_step(rig->world);
        catch_up(rig);
    }
}

void foe_rig_wait(foe_rig *rig, float seconds)
{
    foe_rig_step(rig, foe_ticks(foe_rig_world(rig), seconds));
}

foe_world *foe_rig_world(const foe_rig *rig)
{
    return rig ? rig->world : NULL;
}

foe_enemy *foe_rig_enemy(const foe_rig *rig)
{
    return rig ? foe_find(rig->world, rig->enemy) : NULL;
}

foe_id foe_rig_target(const foe_rig *rig)
{
    return rig ? rig->target : FOE_NO_ID;
}

const char *foe_rig_path(foe_rig *rig)
{
    if (!rig)
        return "";
    catch_up(rig);
    return foe_text_read(&rig->path);
}

const char *foe_rig_calls(foe_rig *rig)
{
    if (!rig)
        return "";
    catch_up(rig);
    return foe_text_read(&rig->calls);
}

const char *foe_rig_attack(const foe_rig *rig)
{
    const foe_attack_def *attack = foe_attack_of(foe_rig_enemy(rig)).def;
    return attack ? attack->name : "";
}

/* Leaves out the echoes of a change that nobody listens for. */
static bool is_worth_telling(const foe_rig *rig, const foe_trace_record *record)
{
    const bool is_echo =
        record->event == FOE_EVENT_STATE_ENTERED || record->event == FOE_EVENT_STATE_EXITED;
    return record->subject == rig->enemy &&
           !(record->kind == FOE_TRACE_EVENT && !record->name && is_echo);
}

const char *foe_rig_story(foe_rig *rig)
{
    if (!rig)
        return "the rig is null\n";
    rig->story.length = 0;
    foe_trace_record record;
    for (uint64_t cursor = 0; foe_read_trace(rig->world, &cursor, &record);) {
        if (!is_worth_telling(rig, &record))
            continue;
        char line[LINE_SIZE];
        foe_format_trace(&record, line, sizeof line);
        const bool is_event = record.kind == FOE_TRACE_EVENT || record.kind == FOE_TRACE_DROPPED;
        foe_text_add(&rig->story, "tick %4lu  %s%s\n", (unsigned long)record.tick,
                     is_event ? "" : "  ", line);
    }
    if (foe_last_error(rig->world)[0] != '\0')
        foe_text_add(&rig->story, "error: %s\n", foe_last_error(rig->world));
    return foe_text_read(&rig->story);
}
