/* Keeping an archetype's definition, handing it back, and changing one number in it. */
#include "rebind.h"
#include "settings.h"
#include "world.h"

#include <string.h>

/* More than the settings of any one part, and the most steps in a path. */
enum { MAX_TUNED_VALUES = 128, MAX_PATH_STEPS = 4 };

static bool keep_text(foe_world *world, foe_archetype *owner, const char **text)
{
    char *copy = *text ? foe_archetype_hold(world, owner, strlen(*text) + 1) : NULL;
    if (copy)
        *text = memcpy(copy, *text, strlen(*text) + 1);
    return copy || !*text;
}

static bool keep_values(foe_world *world, foe_archetype *owner, const foe_value **values)
{
    size_t count = 0;
    while (*values && (*values)[count].name)
        count++;
    foe_value *copy =
        count > 0 ? foe_archetype_hold(world, owner, (count + 1) * sizeof *copy) : NULL;
    bool is_kept = copy || count == 0;
    for (size_t i = 0; is_kept && i < count; i++) {
        copy[i] = (*values)[i];
        is_kept = keep_text(world, owner, &copy[i].name) && keep_text(world, owner, &copy[i].text);
    }
    *values = copy;
    return is_kept;
}

foe_result foe_archetype_keep_def(foe_world *world, foe_archetype *archetype,
                                  const foe_archetype_def *given)
{
    foe_archetype_def *def = foe_archetype_hold(world, archetype, sizeof *def);
    if (!def)
        return FOE_ERROR_MEMORY;
    *def = *given;
    archetype->def = def;
    def->name = foe_names_text(&world->names, archetype->name);
    for (int i = 0; i < archetype->option_count; i++) {
        def->options[i].name = archetype->options[i].name;
        def->options[i].attack = archetype->options[i].attack;
    }

    bool is_kept = keep_values(world, archetype, &def->values) &&
                   keep_values(world, archetype, &def->defence_values);
    for (int i = 0; is_kept && i < archetype->state_count; i++)
        is_kept = keep_values(world, archetype, &def->states[i].values);
    for (int i = 0; is_kept && i < archetype->system_count; i++)
        is_kept = keep_values(world, archetype, &def->systems[i].values);
    for (int i = 0; is_kept && i < archetype->attack_count; i++) {
        def->attacks[i].name = archetype->attacks[i].def.name;
        is_kept = keep_values(world, archetype, &def->attacks[i].values);
    }
    return is_kept ? FOE_OK : FOE_ERROR_MEMORY;
}

const foe_archetype_def *foe_archetype_def_of(const foe_world *world, foe_archetype_id archetype)
{
    const foe_archetype *found = world ? foe_archetypes_find(&world->archetypes, archetype) : NULL;
    return found ? found->def : NULL;
}

/* Where the last step of a path is to be looked up: among some fields, or else a list of values. */
typedef struct tunable {
    const foe_setting *table;
    void *fields;
    const foe_value **values;
} tunable;

typedef struct path {
    char steps[MAX_PATH_STEPS + 1][FOE_NAME_SIZE];
    int count; /* 0 if it is no path */
} path;

static path split_path(const char *text)
{
    path split = {0};
    for (bool has_more = text != NULL; has_more; text += strcspn(text, ".") + has_more) {
        const size_t length = strcspn(text, ".");
        if (length >= FOE_NAME_SIZE || split.count > MAX_PATH_STEPS)
            return (path){0};
        memcpy(split.steps[split.count++], text, length);
        has_more = text[length] == '.';
    }
    return split;
}

static tunable find_state(const foe_world *world, foe_archetype_def *def, const char *name)
{
    const foe_part *part = foe_find_part(world, FOE_PART_STATE, name);
    const foe_state *named = part ? part->as.state : NULL;
    for (int i = 0; i < FOE_MAX_STATE_DEFS && def->states[i].state; i++)
        named = foe_same_name(def->states[i].state->name, name) ? def->states[i].state : named;
    foe_state_def *state = foe_define_state(def, named);
    return state ? (tunable){foe_state_settings, state, &state->values} : (tunable){0};
}

static tunable find_attack(foe_archetype_def *def, const char *name)
{
    for (foe_attack_def *attack = def->attacks;
         attack < def->attacks + FOE_MAX_ATTACKS && attack->name; attack++)
        if (foe_same_name(attack->name, name))
            return (tunable){foe_attack_settings, attack, &attack->values};
    return (tunable){0};
}

static tunable find_in_option(foe_option *option, const path *route)
{
    if (route->count == 3)
        return (tunable){foe_option_settings, option, NULL};
    const bool names_input = route->count == 5 && foe_same_name(route->steps[2], "considerations");
    for (int i = 0; names_input && i < FOE_MAX_CONSIDERATIONS && option->considerations[i].input;
         i++)
        if (foe_same_name(option->considerations[i].input->name, route->steps[3]) ||
            foe_same_name((const char[]){(char)('1' + i), '\0'}, route->steps[3]))
            return (tunable){foe_curve_settings, &option->considerations[i].curve, NULL};
    return (tunable){0};
}

static tunable find_system(const foe_world *world, foe_archetype_def *def, const char *name)
{
    const foe_part *part = foe_find_part(world, FOE_PART_SYSTEM, name);
    for (foe_system_def *given = def->systems; given < def->systems + FOE_MAX_SYSTEMS; given++) {
        if (!given->system && part)
            *given = (foe_system_def){.system = part->as.system};
        if (!given->system || foe_same_name(given->system->name, name))
            return (tunable){.values = given->system ? &given->values : NULL};
    }
    return (tunable){0};
}

static tunable find_tunable(const foe_world *world, foe_archetype_def *def, const path *route)
{
    const char *section = route->steps[0];
    if (route->count == 1)
        return (tunable){foe_archetype_settings, def, &def->values};
    if (route->count == 2 && foe_same_name(section, "defence"))
        return (tunable){.values = &def->defence_values};
    if (route->count == 2)
        return find_system(world, def, section);
    if (route->count == 3 && foe_same_name(section, "states"))
        return find_state(world, def, route->steps[1]);
    if (route->count == 3 && foe_same_name(section, "attacks"))
        return find_attack(def, route->steps[1]);
    for (int i = 0;
         foe_same_name(section, "options") && i < FOE_MAX_OPTIONS && def->options[i].name; i++)
        if (foe_same_name(def->options[i].name, route->steps[1]))
            return find_in_option(&def->options[i], route);
    return (tunable){0};
}

/* Copies a list into `into`, with the value in place of any of its name. */
static bool replace_value(const foe_value **list, foe_value value, foe_value *into)
{
    size_t count = 0;
    for (const foe_value *old = *list; old && old->name; old++) {
        if (count == MAX_TUNED_VALUES)
            return false;
        if (!foe_same_name(old->name, value.name))
            into[count++] = *old;
    }
    into[count] = value;
    into[count + 1] = (foe_value){0};
    *list = into;
    return true;
}

foe_result foe_tune_archetype(foe_world *world, foe_archetype_id archetype, foe_value value)
{
    const foe_archetype_def *current = foe_archetype_def_of(world, archetype);
    if (!current)
        return foe_report_error(world, FOE_ERROR_NOT_FOUND,
                                "foe_tune_archetype: pass what foe_add_archetype returned");
    foe_archetype_def def = *current;
    const char *whole_path = value.name ? value.name : "";
    const path route = split_path(whole_path);
    const tunable found = route.count > 0 ? find_tunable(world, &def, &route) : (tunable){0};
    value.name = route.steps[route.count > 0 ? route.count - 1 : 0];

    foe_value values[MAX_TUNED_VALUES + 2];
    const foe_setting *own = foe_find_setting(found.table, value.name);
    if (own && foe_settings_check_value(world, def.name, own, value) != FOE_OK)
        return FOE_ERROR_INVALID;
    if (own)
        foe_write_setting(own, found.fields, value);
    else if (!found.values || !replace_value(found.values, value, values))
        return foe_report_error(world, FOE_ERROR_NOT_FOUND,
                                "archetype \"%s\" has no setting \"%s\"; give the keys of its file "
                                "joined by dots, such as attacks.swing.windup",
                                def.name, whole_path);
    return foe_rebind_tuned(world, &def);
}
