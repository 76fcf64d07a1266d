/* Making a rig, and putting it back to an earlier moment. */
#include "rig.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RIG_CAPACITY = 32, RIG_TRACE_CAPACITY = 2048, MAX_ERROR_TEXT = 4096 };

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

static size_t locate_everyone(foe_world *world, void *context, const foe_vicinity *vicinity,
                              foe_id *found)
{
    (void)context;
    (void)vicinity;
    size_t count = 0;
    for (foe_id id = FOE_NO_ID; (id = foe_next_actor(world, id));)
        found[count++] = id;
    return count;
}

static const foe_system small_room = {.name = "rig", .locate = locate_everyone};

static void note_error(foe_result result, const char *message, void *context)
{
    foe_rig *rig = context;
    rig->has_lacked_memory |= result == FOE_ERROR_MEMORY;
    rig->progress.has_looped |= result == FOE_ERROR_LOOP;
    rig->progress.has_erred |= result != FOE_ERROR_LOOP;
    if (rig->errors.length < MAX_ERROR_TEXT)
        foe_text_add(&rig->errors, "error: %s\n", message);
}

void foe_rig_check(foe_rig *rig, foe_result result)
{
    if (result >= FOE_ERROR_STALE && rig->error[0] == '\0')
        (void)snprintf(rig->error, sizeof rig->error, "%s", foe_last_error(rig->world));
}

const char *foe_rig_error(const foe_rig *rig)
{
    if (!rig)
        return "the rig is null";
    if (rig->error[0] != '\0')
        return rig->error;
    return foe_rig_enemy(rig) ? NULL : "the rig has no enemy";
}

const char *foe_rig_complaint(const foe_rig *rig)
{
    const char *error = foe_rig_error(rig);
    return error || !rig->progress.has_erred ? error : foe_last_error(rig->world);
}

void foe_rig_forgive(foe_rig *rig)
{
    if (rig)
        rig->progress.has_erred = false;
}

foe_rig *foe_rig_create_empty(void)
{
    foe_rig *rig = calloc(1, sizeof *rig);
    if (!rig)
        return NULL;
    foe_world_def def = foe_default_world_def();
    def.capacity = RIG_CAPACITY;
    def.trace_capacity = RIG_TRACE_CAPACITY;
    def.on_error = note_error;
    def.context = rig;
    rig->world = foe_world_create(&def);
    if (foe_add_system(rig->world, &small_room, NULL) == FOE_OK)
        return rig;
    foe_rig_destroy(rig);
    return NULL;
}

void foe_rig_destroy(foe_rig *rig)
{
    if (!rig)
        return;
    foe_world_destroy(rig->world);
    free(rig->records);
    foe_text_free(&rig->path);
    foe_text_free(&rig->next_states);
    foe_text_free(&rig->calls);
    foe_text_free(&rig->sent);
    foe_text_free(&rig->story);
    foe_text_free(&rig->errors);
    free(rig);
}

/* With no archetype, the world's latest error says why. */
static void populate(foe_rig *rig, foe_archetype_id archetype)
{
    const foe_actor_def dummy = foe_default_actor_def();
    rig->enemy = archetype ? foe_spawn(rig->world, archetype) : FOE_NO_ID;
    rig->target = rig->enemy ? foe_spawn_actor(rig->world, &dummy) : FOE_NO_ID;
    foe_rig_check(rig, rig->target ? FOE_OK : FOE_ERROR_INVALID);
    if (rig->has_seed)
        foe_reseed(foe_rig_enemy(rig), rig->seed);
    foe_rig_deliver(rig);
}

void foe_rig_seed(foe_rig *rig, uint32_t seed)
{
    if (!rig)
        return;
    rig->seed = seed;
    rig->has_seed = true;
    if (rig->enemy)
        foe_rig_check(rig, foe_reseed(foe_rig_enemy(rig), seed));
}

foe_archetype_def foe_rig_without_controllers(const foe_archetype_def *def)
{
    foe_archetype_def bare = *def;
    bare.defence = NULL;
    bare.defence_values = NULL;
    bare.systems[0] = (foe_system_def){0};
    for (foe_state_def *state = bare.states; state < bare.states + FOE_MAX_STATE_DEFS; state++)
        *state = (foe_state_def){.state = state->state, .duration = state->duration};
    for (foe_attack_def *attack = bare.attacks; attack < bare.attacks + FOE_MAX_ATTACKS; attack++) {
        attack->controller = NULL;
        attack->values = NULL;
    }
    return bare;
}

void foe_rig_drop_controllers(foe_rig *rig)
{
    foe_world *world = foe_rig_world(rig);
    for (foe_archetype_id id = FOE_NO_ARCHETYPE; (id = foe_next_archetype(world, id));) {
        const foe_archetype_def def = foe_rig_without_controllers(foe_archetype_def_of(world, id));
        foe_rig_check(rig, foe_reload_archetype(world, &def));
    }
}

void foe_rig_spawn(foe_rig *rig, const char *archetype)
{
    if (!rig)
        return;
    const foe_archetype_id id = foe_find_archetype(rig->world, archetype);
    if (!id)
        foe_report_error(rig->world, FOE_ERROR_NOT_FOUND,
                         "the rig's world has no archetype named \"%s\"",
                         archetype ? archetype : "");
    populate(rig, id);
}

static void spawn_from(foe_rig *rig, foe_archetype_def def)
{
    const bool has_short_name =
        def.brain && def.brain->name && strlen(def.brain->name) < FOE_NAME_SIZE;
    if (!def.name)
        def.name = has_short_name ? def.brain->name : "enemy";
    if (rig)
        populate(rig, foe_add_archetype(rig->world, &def));
}

foe_rig *foe_rig_create_from(const foe_archetype_def *def)
{
    foe_rig *rig = foe_rig_create_empty();
    spawn_from(rig, def ? *def : (foe_archetype_def){0});
    return rig;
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
    enum { DEEPEST_BASE = 8 };
    static const foe_state *const stock_states[] = {
        FOE_STATE_IDLE, FOE_STATE_PATROL, FOE_STATE_ALERT,   FOE_STATE_CHASE, FOE_STATE_SEARCH,
        FOE_STATE_FLEE, FOE_STATE_RETURN, FOE_STATE_STUNNED, FOE_STATE_DEAD,  NULL,
    };
    foe_archetype_def def = foe_default_archetype_def();
    def.brain = brain;
    def.attacks[0].controller = &recording_attack;
    record_states(&def, stock_states);
    for (int depth = 0; brain && depth < DEEPEST_BASE; brain = brain->base, depth++)
        record_states(&def, brain->states);
    return foe_rig_create_from(&def);
}

void foe_rig_spawn_for_controller(foe_rig *rig, const foe_controller *controller,
                                  const foe_value *values)
{
    if (!rig)
        return;
    if (!controller) {
        foe_rig_check(rig,
                      foe_report_error(rig->world, FOE_ERROR_INVALID, "the controller is null"));
        return;
    }
    foe_archetype_def def = foe_default_archetype_def();
    if (controller->role == FOE_ROLE_ATTACK) {
        def.attacks[0].controller = controller;
        def.attacks[0].values = values;
    } else if (controller->role == FOE_ROLE_DEFENCE) {
        def.defence = controller;
        def.defence_values = values;
    } else {
        def.states[0] = (foe_state_def){FOE_STATE_CHASE, controller, values, 0};
    }
    spawn_from(rig, def);

    foe_rig_send(rig, FOE_EVENT_TARGET_ACQUIRED);
    foe_change_state(foe_rig_enemy(rig),
                     controller->role == FOE_ROLE_ATTACK ? FOE_STATE_ATTACK : FOE_STATE_CHASE);
    foe_rig_deliver(rig);
}

foe_rig *foe_rig_create_for_controller(const foe_controller *controller, const foe_value *values)
{
    foe_rig *rig = foe_rig_create_empty();
    foe_rig_spawn_for_controller(rig, controller, values);
    return rig;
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

const foe_archetype_def *foe_rig_def(const foe_rig *rig)
{
    return foe_archetype_def_of(foe_rig_world(rig), foe_archetype_of(foe_rig_enemy(rig)));
}

const foe_state_def *foe_rig_state_def(const foe_rig *rig, const foe_state *state)
{
    const foe_archetype_def *def = foe_rig_def(rig);
    for (int i = 0; def && i < FOE_MAX_STATE_DEFS && def->states[i].state; i++)
        if (def->states[i].state == state)
            return &def->states[i];
    return NULL;
}

bool foe_rig_has_real_controller(const foe_rig *rig, const foe_state *state)
{
    const foe_state_def *def = foe_rig_state_def(rig, state);
    return def && def->controller && def->controller != &recording_movement;
}

void foe_rig_save(foe_rig *rig, foe_checkpoint *checkpoint)
{
    foe_rig_catch_up(rig);
    checkpoint->progress = rig->progress;
    if (checkpoint->snapshot)
        foe_rig_check(rig, foe_snapshot_update(checkpoint->snapshot, rig->world));
    else if (!(checkpoint->snapshot = foe_snapshot_create(rig->world)))
        foe_rig_check(rig, FOE_ERROR_MEMORY);
}

void foe_rig_rewind(foe_rig *rig, const foe_checkpoint *checkpoint)
{
    foe_rig_catch_up(rig);
    foe_rig_check(rig, foe_world_restore(rig->world, checkpoint->snapshot));
    rig->progress = checkpoint->progress;
    if (!rig->progress.has_erred && !rig->progress.has_looped)
        rig->errors.length = 0;
}
