/* Checks a definition, and compiles it into the archetype that the runtime uses. */
#include "fingerprint.h"
#include "settings.h"
#include "utility.h"
#include "world.h"

#include <stdio.h>
#include <string.h>

/* One archetype under construction. `place` says which part, and starts each error message. */
typedef struct builder {
    foe_world *world;
    const foe_archetype_def *def;
    foe_archetype *archetype;
    char place[4 * FOE_NAME_SIZE];
} builder;

static void move_to(builder *build, const char *part, const char *name)
{
    (void)snprintf(build->place, sizeof build->place, "archetype \"%s\": %s \"%s\"",
                   build->def->name, part, name ? name : "");
}

static foe_result reject(const builder *build, const char *problem)
{
    return foe_errors_invalid(build->world, build->place, problem);
}

static foe_result keep_name(const builder *build, const char *name, uint16_t *code)
{
    if (!name || name[0] == '\0' || strlen(name) >= FOE_NAME_SIZE)
        return reject(build, "give it a name of 1 to 31 bytes");
    foe_world *world = build->world;
    *code = foe_names_add(&world->names, &world->heap, name);
    if (*code == FOE_NO_NAME && world->names.count == FOE_MAX_NAMES)
        return foe_report_error(world, FOE_ERROR_LIMIT, "%s: a world holds at most %d names",
                                build->place, FOE_MAX_NAMES);
    return *code ? FOE_OK : foe_errors_memory(world, "a name");
}

static foe_result widen_memory(foe_world *world, const char *place, foe_memory_kind kind,
                               size_t size)
{
    if (size > FOE_MAX_MEMORY)
        return foe_report_error(world, FOE_ERROR_LIMIT, "%s: memory_size is %zu; at most %d fit",
                                place, size, FOE_MAX_MEMORY);
    if (!foe_memories_widen(&world->memories, &world->heap, world->def.capacity, kind, size))
        return foe_errors_memory(world, "the enemies' own memory");
    return FOE_OK;
}

static foe_result keep_settings(foe_world *world, foe_archetype *owner, const char *place,
                                const foe_setting *table, const foe_value *values,
                                const void **kept)
{
    if (!table)
        return FOE_OK;
    void *settings = foe_archetype_hold(world, owner, foe_settings_size(table));
    *kept = settings;
    return settings ? foe_settings_fill(world, place, table, values, settings) : FOE_ERROR_MEMORY;
}

static foe_result check_known(foe_world *world, const char *place, const char *owner,
                              const foe_setting *table, const foe_value *values)
{
    for (const foe_value *value = values; value && value->name; value++)
        if (!foe_find_setting(table, value->name))
            return foe_settings_report_unknown(world, place, owner, table, value);
    return FOE_OK;
}

foe_result foe_archetype_bind(foe_world *world, foe_archetype *owner, const char *place,
                              foe_role role, const foe_controller *controller,
                              const foe_value *values, foe_binding *binding)
{
    *binding = (foe_binding){.controller = controller};
    if (!controller)
        return check_known(world, place, "a missing controller", NULL, values);
    if (!controller->name)
        return foe_errors_invalid(world, place, "its controller has no name; set .name");
    if (controller->role != role)
        return foe_report_error(
            world, FOE_ERROR_INVALID, "%s: controller \"%s\" is for %s; give one for %s", place,
            controller->name, foe_role_name(controller->role), foe_role_name(role));

    foe_result result = check_known(world, place, controller->name, controller->settings, values);
    if (result == FOE_OK)
        result = widen_memory(world, place, (foe_memory_kind)role, controller->memory_size);
    if (result == FOE_OK)
        result =
            keep_settings(world, owner, place, controller->settings, values, &binding->settings);
    return result;
}

static foe_result build_numbers(builder *build)
{
    foe_world *world = build->world;
    const foe_archetype_def *def = build->def;
    foe_archetype *archetype = build->archetype;
    foe_result result = keep_name(build, def->name, &archetype->name);
    if (result == FOE_OK)
        result = foe_settings_check(world, build->place, foe_archetype_settings, def);
    if (result != FOE_OK)
        return result;

    const float scale = foe_settings_factor(world, FOE_UNIT_LENGTH);
    archetype->health = def->health;
    archetype->low_health = def->low_health;
    archetype->poise = def->poise;
    archetype->poise_ticks = foe_ticks(world, def->poise_recovery);
    archetype->tokens = def->tokens;
    archetype->near_range = scale * def->near_range;
    archetype->far_range =
        scale * (def->far_range > def->near_range ? def->far_range : def->near_range);
    archetype->choice_margin = def->choice_margin;
    archetype->stay_ticks = foe_ticks(world, def->choice_stay);
    return foe_archetype_bind(world, archetype, build->place, FOE_ROLE_DEFENCE, def->defence,
                              def->defence_values, &archetype->defence);
}

static foe_result check_brain_values(const builder *build)
{
    for (const foe_value *value = build->def->values; value && value->name; value++) {
        const foe_brain *brain = build->def->brain;
        while (brain && !foe_find_setting(brain->settings, value->name))
            brain = brain->base;
        if (!brain)
            return foe_settings_report_unknown(build->world, build->place, "its brain",
                                               build->def->brain->settings, value);
    }
    return FOE_OK;
}

static foe_result build_brains(builder *build)
{
    foe_archetype *archetype = build->archetype;
    if (!build->def->brain)
        return reject(build, "brain is null; give it one, such as &foe_base_brain");

    size_t memory_size = 0;
    for (const foe_brain *brain = build->def->brain; brain; brain = brain->base) {
        if (!brain->name)
            return reject(build, "its brain, or a base of it, has no name; set .name");
        if (archetype->brain_count == FOE_MAX_BRAIN_DEPTH)
            return reject(build, "its brain has more than 7 bases; look for a circle of them");

        foe_bound_brain *bound = &archetype->brains[archetype->brain_count++];
        *bound = (foe_bound_brain){.brain = brain, .memory_offset = memory_size};
        foe_result result =
            widen_memory(build->world, build->place, FOE_MEMORY_BRAIN, brain->memory_size);
        if (result == FOE_OK)
            result = keep_settings(build->world, archetype, build->place, brain->settings,
                                   build->def->values, &bound->settings);
        if (result != FOE_OK)
            return result;
        memory_size += foe_memories_align(brain->memory_size);
    }
    const foe_result known = check_brain_values(build);
    return known == FOE_OK ? widen_memory(build->world, build->place, FOE_MEMORY_BRAIN, memory_size)
                           : known;
}

static foe_result count_subscriptions(const builder *build, size_t *count)
{
    for (const foe_brain *brain = build->def->brain; brain; brain = brain->base) {
        for (const foe_subscription *next = brain->subscriptions; next && next->type; next++) {
            if (!foe_code_for_event_type(build->world, next->type))
                return FOE_ERROR_INVALID;
            if (!next->handler)
                return reject(build, "its brain subscribes to an event with a null handler");
            if (++*count > UINT16_MAX / 2)
                return reject(build, "its brain has too many subscriptions; end the list with {0}");
        }
    }
    return FOE_OK;
}

/* Lays out each event type's handlers, the brain's before its base's, with a null after them. */
static foe_result build_handlers(builder *build)
{
    size_t count = 0;
    const foe_result counted = count_subscriptions(build, &count);
    if (counted != FOE_OK)
        return counted;
    foe_archetype *archetype = build->archetype;
    foe_bound_handler *handlers =
        foe_archetype_hold(build->world, archetype, (2 * count + 1) * sizeof *handlers);
    if (!handlers)
        return FOE_ERROR_MEMORY;
    archetype->handlers = handlers;

    const foe_registry *types = &build->world->event_types;
    uint16_t used = 1;
    for (int code = 1; code <= types->count; code++) {
        const uint16_t first = used;
        for (const foe_brain *brain = build->def->brain; brain; brain = brain->base)
            for (const foe_subscription *next = brain->subscriptions; next && next->type; next++)
                if (next->type == types->descriptors[code])
                    handlers[used++] = (foe_bound_handler){next->handler, brain};
        if (used > first) {
            archetype->first_handler[code] = first;
            used++;
        }
    }
    return FOE_OK;
}

static foe_result build_state(builder *build, const foe_state_def *def)
{
    foe_world *world = build->world;
    foe_archetype *archetype = build->archetype;
    const uint8_t code = foe_code_for_state(world, def->state);
    if (code == FOE_NO_CODE)
        return FOE_ERROR_INVALID;
    move_to(build, "state", def->state->name);
    if (archetype->state_index[code])
        return reject(build, "it is defined twice; use foe_define_state");
    if (foe_settings_check(world, build->place, foe_state_settings, def) != FOE_OK)
        return FOE_ERROR_INVALID;
    if (code == FOE_IN_ATTACK && def->duration > 0)
        return reject(build, "it lasts as long as its attack; leave duration at 0");

    archetype->state_index[code] = ++archetype->state_count;
    foe_bound_state *state = &archetype->states[archetype->state_count];
    state->ticks = foe_ticks(world, def->duration);
    return foe_archetype_bind(world, archetype, build->place, FOE_ROLE_MOVEMENT, def->controller,
                              def->values, &state->movement);
}

static void time_attack(const foe_world *world, foe_bound_attack *attack)
{
    const foe_attack_def *def = &attack->def;
    const uint32_t windup = foe_ticks(world, def->windup);
    const uint32_t lock = foe_ticks(world, def->aim_lock);
    attack->phase_ticks[FOE_PHASE_WINDUP] = windup;
    attack->phase_ticks[FOE_PHASE_ACTIVE] = foe_ticks(world, def->active);
    attack->phase_ticks[FOE_PHASE_RECOVERY] = foe_ticks(world, def->recovery);
    attack->cooldown_ticks = foe_ticks(world, def->cooldown);
    attack->limit_ticks = foe_ticks(world, def->time_limit);
    attack->aim_ticks = windup > lock ? windup - lock : 0;
}

static foe_result build_attack(builder *build, const foe_attack_def *def)
{
    foe_world *world = build->world;
    foe_archetype *archetype = build->archetype;
    move_to(build, "attack", def->name);
    if (foe_archetype_attack(archetype, def->name) >= 0)
        return reject(build, "it is defined twice; give each attack its own name");
    if (foe_settings_check(world, build->place, foe_attack_settings, def) != FOE_OK)
        return FOE_ERROR_INVALID;
    if (def->min_range > def->range)
        return reject(build, "min_range is beyond range, so it is never ready; lower min_range");

    foe_bound_attack *attack = &archetype->attacks[archetype->attack_count];
    const foe_result named = keep_name(build, def->name, &attack->name);
    if (named != FOE_OK)
        return named;
    const size_t deadlines = ++archetype->attack_count * sizeof(uint32_t);
    if (widen_memory(world, build->place, FOE_MEMORY_COOLDOWNS, deadlines) != FOE_OK)
        return FOE_ERROR_MEMORY;
    attack->def = *def;
    attack->def.name = foe_names_text(&world->names, attack->name);
    attack->def.values = NULL;
    foe_settings_scale(world, foe_attack_settings, &attack->def);
    time_attack(world, attack);
    return foe_archetype_bind(world, archetype, build->place, FOE_ROLE_ATTACK, def->controller,
                              def->values, &attack->binding);
}

static foe_result build_consideration(const builder *build, foe_consideration *consideration)
{
    foe_curve *curve = &consideration->curve;
    if (!consideration->input->read || !consideration->input->name)
        return reject(build, "one of its inputs has no name or no read function");
    if (!foe_curve_name(curve->shape) || curve->from == curve->to)
        return reject(build, "each curve needs a shape, and a `from` that differs from its `to`");
    if (foe_settings_check(build->world, build->place, foe_curve_settings, curve) != FOE_OK)
        return FOE_ERROR_INVALID;
    const float scale = foe_settings_factor(build->world, consideration->input->unit);
    curve->from *= scale;
    curve->to *= scale;
    return FOE_OK;
}

/* `option` starts as a copy of the definition's. */
static foe_result build_option(builder *build, foe_option *option)
{
    move_to(build, "option", option->name);
    const int attack = foe_archetype_attack(build->archetype, option->attack);
    if (foe_utility_find(build->archetype, option->name) >= 0)
        return reject(build, "it is defined twice; give each option its own name");
    if (option->attack && (attack < 0 || option->state))
        return reject(build, "it must name one of the archetype's attacks or a state, not both");

    uint16_t name = FOE_NO_NAME;
    foe_result result = keep_name(build, option->name, &name);
    option->name = foe_names_text(&build->world->names, name);
    option->attack = attack < 0 ? NULL : build->archetype->attacks[attack].def.name;
    if (result == FOE_OK)
        result = foe_settings_check(build->world, build->place, foe_option_settings, option);
    for (int i = 0; result == FOE_OK && i < foe_utility_count_considerations(option); i++)
        result = build_consideration(build, &option->considerations[i]);
    return result;
}

static foe_result build_options(builder *build)
{
    size_t count = 0;
    while (count < FOE_MAX_OPTIONS && build->def->options[count].name)
        count++;
    if (count == 0)
        return FOE_OK;
    foe_option *options =
        foe_archetype_hold(build->world, build->archetype, count * sizeof *options);
    if (!options)
        return FOE_ERROR_MEMORY;
    build->archetype->options = memcpy(options, build->def->options, count * sizeof *options);

    foe_result result =
        widen_memory(build->world, build->place, FOE_MEMORY_CHOICE, foe_utility_memory_size(count));
    for (size_t i = 0; result == FOE_OK && i < count; i++, build->archetype->option_count++)
        result = build_option(build, &options[i]);
    return result;
}

static foe_result build_system(builder *build, const foe_system_def *def)
{
    foe_archetype *archetype = build->archetype;
    const foe_system *system = def->system;
    move_to(build, "system", system->name);
    for (int i = 0; i < archetype->system_count; i++)
        if (archetype->systems[i].system == system)
            return reject(build, "its settings are given twice; merge them");

    foe_bound_system *bound = &archetype->systems[archetype->system_count++];
    bound->system = system;
    const foe_result known =
        check_known(build->world, build->place, "it", system->settings, def->values);
    return known == FOE_OK ? keep_settings(build->world, archetype, build->place, system->settings,
                                           def->values, &bound->settings)
                           : known;
}

static foe_result build_parts(builder *build)
{
    const foe_archetype_def *def = build->def;
    foe_result result = build_numbers(build);
    if (result == FOE_OK)
        result = build_brains(build);
    if (result == FOE_OK)
        result = build_handlers(build);
    for (int i = 0; result == FOE_OK && i < FOE_MAX_STATE_DEFS && def->states[i].state; i++)
        result = build_state(build, &def->states[i]);
    for (int i = 0; result == FOE_OK && i < FOE_MAX_ATTACKS && def->attacks[i].name; i++)
        result = build_attack(build, &def->attacks[i]);
    for (int i = 0; result == FOE_OK && i < FOE_MAX_SYSTEMS && def->systems[i].system; i++)
        result = build_system(build, &def->systems[i]);
    if (result == FOE_OK)
        result = build_options(build);
    return result == FOE_OK ? foe_archetype_keep_def(build->world, build->archetype, def) : result;
}

foe_result foe_archetype_build(foe_world *world, const foe_archetype_def *def,
                               foe_archetype **built)
{
    if (!def || !def->name)
        return foe_errors_invalid(world, "archetype", "the definition or its name is null");
    builder build = {world, def, foe_heap_allocate(&world->heap, 1, sizeof(foe_archetype)), ""};
    if (!build.archetype)
        return foe_errors_memory(world, "an archetype");
    (void)snprintf(build.place, sizeof build.place, "archetype \"%s\"", def->name);

    const foe_result result = build_parts(&build);
    if (result != FOE_OK) {
        foe_archetype_free(&world->heap, build.archetype);
        return result;
    }
    build.archetype->bindings_print = foe_fingerprint_bindings(world, build.archetype);
    build.archetype->rest_print = foe_fingerprint_rest(world, build.archetype);
    *built = build.archetype;
    return FOE_OK;
}
