#include "outline.h"

#include <stdio.h>
#include <string.h>

typedef struct walker {
    outline_visitor *visit;
    void *context;
    outline_entry entry;
    const char *steps[OUTLINE_DEPTH]; /* of the path, which differ from keys in a consideration */
} walker;

static void emit(walker *self, int depth, const char *key, const foe_setting *row, foe_value value)
{
    outline_entry *entry = &self->entry;
    entry->depth = depth;
    entry->keys[depth] = self->steps[depth] = key;
    entry->row = row;
    entry->value = value;

    size_t used = 0;
    entry->path[0] = '\0';
    for (int step = 0; row && step <= depth && used < sizeof entry->path; step++)
        used += (size_t)snprintf(entry->path + used, sizeof entry->path - used, "%s%s",
                                 step > 0 ? "." : "", self->steps[step]);
    self->visit(entry, self->context);
}

static void open_map(walker *self, int depth, const char *key)
{
    emit(self, depth, key, NULL, (foe_value){0});
}

static void emit_word(walker *self, int depth, const char *key, const char *word)
{
    emit(self, depth, key, NULL, (foe_value){.text = word});
}

/* The settings that a definition holds in fields of its own. */
static void emit_fields(walker *self, int depth, const foe_setting *table, const void *fields)
{
    for (const foe_setting *row = table; row->name; row++)
        emit(self, depth, row->name, row, foe_read_setting(row, fields));
}

/* The settings of a part, which are its defaults but for those in the list. */
static void emit_values(walker *self, int depth, const foe_setting *table, const foe_value *values)
{
    for (const foe_setting *row = table; row && row->name; row++) {
        foe_value value = {.number = row->initial};
        for (const foe_value *given = values; given && given->name; given++)
            value = foe_same_name(given->name, row->name) ? *given : value;
        emit(self, depth, row->name, row, value);
    }
}

static void emit_controller(walker *self, int depth, const foe_controller *controller,
                            const foe_value *values)
{
    emit_word(self, depth, "controller", controller ? controller->name : "none");
    emit_values(self, depth, controller ? controller->settings : NULL, values);
}

static void emit_systems(walker *self, const foe_world *world, const foe_archetype_def *def)
{
    const foe_part *part = NULL;
    for (size_t at = 0; (part = foe_part_at(world, at)); at++) {
        if (part->kind != FOE_PART_SYSTEM || !part->settings)
            continue;
        const foe_value *values = NULL;
        for (int i = 0; i < FOE_MAX_SYSTEMS; i++)
            values = def->systems[i].system == part->as.system ? def->systems[i].values : values;
        open_map(self, 0, part->name);
        emit_values(self, 1, part->settings, values);
    }
}

static void emit_states(walker *self, const foe_archetype_def *def)
{
    for (int i = 0; i < FOE_MAX_STATE_DEFS && def->states[i].state; i++) {
        const foe_state_def *state = &def->states[i];
        if (i == 0)
            open_map(self, 0, "states");
        open_map(self, 1, state->state->name);
        emit_controller(self, 2, state->controller, state->values);
        emit_fields(self, 2, foe_state_settings, state);
    }
}

static void emit_attacks(walker *self, const foe_archetype_def *def)
{
    for (int i = 0; i < FOE_MAX_ATTACKS && def->attacks[i].name; i++) {
        const foe_attack_def *attack = &def->attacks[i];
        if (i == 0)
            open_map(self, 0, "attacks");
        open_map(self, 1, attack->name);
        emit_controller(self, 2, attack->controller, attack->values);
        emit_fields(self, 2, foe_attack_settings, attack);
    }
}

/* A path names a consideration by its input, or by its number if an earlier one has that too. */
static const char *step_to(const foe_option *option, int index)
{
    static const char *const numbers[FOE_MAX_CONSIDERATIONS] = {"1", "2", "3", "4", "5", "6"};
    for (int earlier = 0; earlier < index; earlier++)
        if (option->considerations[earlier].input == option->considerations[index].input)
            return numbers[index];
    return option->considerations[index].input->name;
}

static void emit_option(walker *self, const foe_option *option, const foe_node *map)
{
    open_map(self, 1, option->name);
    if (option->state)
        emit_word(self, 2, "state", option->state->name);
    if (option->attack)
        emit_word(self, 2, "attack", option->attack);
    emit_fields(self, 2, foe_option_settings, option);

    const foe_node *keys = foe_node_find(map, "considerations");
    const foe_node *key = keys ? keys->first : NULL;
    for (int i = 0; i < FOE_MAX_CONSIDERATIONS && option->considerations[i].input; i++) {
        const foe_consideration *each = &option->considerations[i];
        if (i == 0)
            open_map(self, 2, "considerations");
        open_map(self, 3, key ? key->key : step_to(option, i));
        self->steps[3] = step_to(option, i);
        emit_word(self, 4, "input", each->input->name);
        emit_word(self, 4, "curve", foe_curve_name(each->curve.shape));
        emit_fields(self, 4, foe_curve_settings, &each->curve);
        key = key ? key->next : NULL;
    }
}

void outline_visit(const foe_world *world, foe_archetype_id archetype, const foe_node *file,
                   outline_visitor *visit, void *context)
{
    const foe_archetype_def *def = foe_archetype_def_of(world, archetype);
    if (!def)
        return;

    walker self = {.visit = visit, .context = context};
    emit_word(&self, 0, "name", def->name);
    emit_word(&self, 0, "brain", def->brain->name);
    emit_fields(&self, 0, foe_archetype_settings, def);
    for (const foe_brain *brain = def->brain; brain; brain = brain->base)
        emit_values(&self, 0, brain->settings, def->values);
    emit_systems(&self, world, def);
    if (def->defence) {
        open_map(&self, 0, "defence");
        emit_controller(&self, 1, def->defence, def->defence_values);
    }
    emit_states(&self, def);
    emit_attacks(&self, def);
    for (int i = 0; i < FOE_MAX_OPTIONS && def->options[i].name; i++) {
        if (i == 0)
            open_map(&self, 0, "options");
        emit_option(&self, &def->options[i],
                    foe_node_find(foe_node_find(file, "options"), def->options[i].name));
    }
}

typedef struct quest {
    const char *path;
    outline_entry found;
} quest;

static void keep_if_wanted(const outline_entry *entry, void *context)
{
    quest *self = context;
    if (entry->row && foe_same_name(entry->path, self->path))
        self->found = *entry;
}

outline_entry outline_find(const foe_world *world, foe_archetype_id archetype, const char *path)
{
    quest self = {.path = path};
    outline_visit(world, archetype, NULL, keep_if_wanted, &self);
    return self.found;
}
