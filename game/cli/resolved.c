#include "resolved.h"

#include <stdio.h>
#include <string.h>

/* A file's own text must not steer the terminal. */
static void print_plainly(const char *text)
{
    for (; *text; text++)
        putchar((unsigned char)*text < ' ' ? ' ' : *text);
}

/* With no text, it opens a map. */
static void print_key(int depth, const char *key, const char *text)
{
    printf("%*s", 2 * depth, "");
    print_plainly(key ? key : "-");
    printf("%s%s", key ? ":" : "", text ? " " : "");
    const char *quote = text && (text[0] == '\0' || text[0] == '#') ? "\"" : "";
    printf("%s", quote);
    print_plainly(text ? text : "");
    printf("%s\n", quote);
}

static void print_value(int depth, const foe_setting *row, foe_value value)
{
    if (row->unit == FOE_UNIT_NAME)
        print_key(depth, row->name, value.text ? value.text : "");
    else if (row->unit == FOE_UNIT_FLAG)
        print_key(depth, row->name, value.number != 0 ? "true" : "false");
    else
        printf("%*s%s: %.7g\n", 2 * depth, "", row->name, (double)value.number);
}

/* The settings that a definition holds in fields of its own. */
static void print_fields(int depth, const foe_setting *table, const void *fields)
{
    for (const foe_setting *row = table; row->name; row++)
        print_value(depth, row, foe_read_setting(row, fields));
}

/* The settings of a part, which are its defaults but for those in the list. */
static void print_values(int depth, const foe_setting *table, const foe_value *values)
{
    for (const foe_setting *row = table; row && row->name; row++) {
        foe_value value = {.number = row->initial};
        for (const foe_value *given = values; given && given->name; given++)
            value = foe_same_name(given->name, row->name) ? *given : value;
        print_value(depth, row, value);
    }
}

static void print_controller(int depth, const foe_controller *controller, const foe_value *values)
{
    print_key(depth, "controller", controller ? controller->name : "none");
    print_values(depth, controller ? controller->settings : NULL, values);
}

static void print_systems(const foe_world *world, const foe_archetype_def *def)
{
    const foe_part *part = NULL;
    for (size_t at = 0; (part = foe_part_at(world, at)); at++) {
        if (part->kind != FOE_PART_SYSTEM || !part->settings)
            continue;
        const foe_value *values = NULL;
        for (int i = 0; i < FOE_MAX_SYSTEMS; i++)
            values = def->systems[i].system == part->as.system ? def->systems[i].values : values;
        print_key(1, part->name, NULL);
        print_values(2, part->settings, values);
    }
}

static void print_states(const foe_archetype_def *def)
{
    for (int i = 0; i < FOE_MAX_STATE_DEFS && def->states[i].state; i++) {
        const foe_state_def *state = &def->states[i];
        if (i == 0)
            print_key(1, "states", NULL);
        print_key(2, state->state->name, NULL);
        print_controller(3, state->controller, state->values);
        print_fields(3, foe_state_settings, state);
    }
}

static void print_attacks(const foe_archetype_def *def)
{
    for (int i = 0; i < FOE_MAX_ATTACKS && def->attacks[i].name; i++) {
        const foe_attack_def *attack = &def->attacks[i];
        if (i == 0)
            print_key(1, "attacks", NULL);
        print_key(2, attack->name, NULL);
        print_controller(3, attack->controller, attack->values);
        print_fields(3, foe_attack_settings, attack);
    }
}

/* Only the file has the considerations' keys. */
static void print_option(const foe_option *option, const foe_node *map)
{
    print_key(2, option->name, NULL);
    if (option->state)
        print_key(3, "state", option->state->name);
    if (option->attack)
        print_key(3, "attack", option->attack);
    print_fields(3, foe_option_settings, option);

    const foe_node *keys = foe_node_find(map, "considerations");
    if (!keys || !keys->first)
        return;
    print_key(3, "considerations", NULL);
    const foe_consideration *consideration = option->considerations;
    for (const foe_node *item = keys->first; item; item = item->next, consideration++) {
        print_key(4, item->key, NULL);
        print_key(5, "input", consideration->input->name);
        print_key(5, "curve", foe_curve_name(consideration->curve.shape));
        print_fields(5, foe_curve_settings, &consideration->curve);
    }
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than FOE_MAX_NESTING
static void print_node(int depth, const foe_node *node)
{
    print_key(depth, node->key, node->kind == FOE_NODE_TEXT ? node->text : NULL);
    for (const foe_node *item = node->first; item; item = item->next)
        print_node(depth + 1, item);
}

void resolved_print(const roster *loaded, const foe_world *world, foe_archetype_id id)
{
    const foe_archetype_def *def = foe_archetype_def_of(world, id);
    const foe_node *root = foe_library_find(loaded->library, def->name);
    print_key(1, "name", def->name);
    print_key(1, "brain", def->brain->name);
    print_fields(1, foe_archetype_settings, def);
    for (const foe_brain *brain = def->brain; brain; brain = brain->base)
        print_values(1, brain->settings, def->values);
    print_systems(world, def);
    if (def->defence) {
        print_key(1, "defence", NULL);
        print_controller(2, def->defence, def->defence_values);
    }
    print_states(def);
    print_attacks(def);

    for (int i = 0; i < FOE_MAX_OPTIONS && def->options[i].name; i++) {
        if (i == 0)
            print_key(1, "options", NULL);
        print_option(&def->options[i],
                     foe_node_find(foe_node_find(root, "options"), def->options[i].name));
    }
    const foe_node *game = foe_node_find(root, "game");
    if (game && game->first)
        print_node(1, game);
}
