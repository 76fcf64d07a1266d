#include "reader.h"

#include <string.h>

/* A brain's own table and those of its bases. */
enum { MAX_TABLES = 8 };

/* What the keys of one map may be. */
typedef struct layout {
    const char *const *keys;  /* that the caller reads itself; ends with null */
    const foe_setting *table; /* of `fields`, in the definition */
    void *fields;
    const foe_setting *tables[MAX_TABLES]; /* of the parts that take a list of values */
    bool has_systems;                      /* any system's name is a key too */
    bool is_uncertain;                     /* a part was not found, so its keys are not known */
} layout;

static bool is_inherited(const foe_reader *reader, const foe_node *node)
{
    return node->file != reader->file;
}

/* In lower case, so that how a file spells a name makes no difference to the fight. */
static const char *plain_name(const foe_reader *reader, const foe_node *node, const char *name)
{
    char *copy = foe_pool_copy(reader->pool, name, strlen(name));
    if (!copy) {
        foe_report_no_memory(reader->report, node->file);
        return name;
    }
    for (char *at = copy; *at; at++)
        if (*at >= 'A' && *at <= 'Z')
            *at = (char)(*at - 'A' + 'a');
    return copy;
}

static void suggest_parts(const foe_reader *reader, foe_part_kind kind, foe_suggestions *words)
{
    const foe_part *part = NULL;
    for (size_t i = 0; (part = foe_part_at(reader->world, i)); i++)
        if (part->kind == kind && (kind != FOE_PART_SYSTEM || part->settings))
            foe_suggest(words, part->name);
}

static const foe_part *find_part(const foe_reader *reader, const foe_node *node, foe_part_kind kind,
                                 const char *name)
{
    const foe_part *part = foe_find_part(reader->world, kind, name);
    if (!part) {
        foe_suggestions words = {.found = name};
        suggest_parts(reader, kind, &words);
        foe_node_unknown(node, foe_part_kind_name(kind), &words, reader->report);
    }
    return part;
}

/* The part that a node's value names. */
static const foe_part *read_part(const foe_reader *reader, const foe_node *node, foe_part_kind kind)
{
    return node && foe_node_expect(node, FOE_NODE_TEXT, reader->report)
               ? find_part(reader, node, kind, node->text)
               : NULL;
}

static bool is_callers_key(const foe_reader *reader, const layout *shape, const char *key)
{
    for (const char *const *known = shape->keys; known && *known; known++)
        if (foe_same_name(*known, key))
            return true;
    return shape->has_systems && foe_find_part(reader->world, FOE_PART_SYSTEM, key);
}

static const foe_setting *find_in_tables(const layout *shape, const char *key)
{
    const foe_setting *setting = NULL;
    for (int i = 0; !setting && i < MAX_TABLES; i++)
        setting = foe_find_setting(shape->tables[i], key);
    return setting;
}

/* A key that was right for the controller or brain that this file replaced is simply dropped. */
static void report_unknown_key(const foe_reader *reader, const layout *shape, const foe_node *item)
{
    if (shape->is_uncertain || is_inherited(reader, item))
        return;
    foe_suggestions words = {.found = item->key};
    for (const char *const *known = shape->keys; known && *known; known++)
        foe_suggest(&words, *known);
    if (shape->has_systems)
        suggest_parts(reader, FOE_PART_SYSTEM, &words);
    for (int i = 0; i < MAX_TABLES; i++)
        foe_suggest_settings(&words, shape->tables[i]);
    foe_suggest_settings(&words, shape->table);
    foe_node_unknown(item, "key", &words, reader->report);
}

static bool read_value(const foe_reader *reader, const foe_node *item, const foe_setting *setting,
                       foe_value *value)
{
    return foe_node_read(item, setting, reader->report, value) &&
           (setting->unit != FOE_UNIT_NAME || item->text[0] == '\0' ||
            foe_library_check_name(reader->library, item, reader->report));
}

static void check_required(const foe_reader *reader, const layout *shape, const foe_node *map)
{
    for (int i = 0; i < MAX_TABLES; i++)
        for (const foe_setting *row = shape->tables[i]; row && row->name; row++)
            if (row->unit == FOE_UNIT_NAME && row->min > 0 && !foe_node_find(map, row->name))
                foe_node_error(map, reader->report, "\"%s\" is missing; name an archetype there",
                               row->name);
}

/* Writes the definition's own fields, and returns the values that are for the parts. */
static const foe_value *read_settings(const foe_reader *reader, const foe_node *map,
                                      const layout *shape)
{
    size_t count = 0;
    for (const foe_node *item = map->first; item; item = item->next)
        count++;
    foe_value *values = foe_pool_allocate(reader->pool, (count + 1) * sizeof *values);
    if (!values) {
        foe_report_no_memory(reader->report, map->file);
        return NULL;
    }

    count = 0;
    for (const foe_node *item = map->first; item; item = item->next) {
        if (is_callers_key(reader, shape, item->key))
            continue;
        const foe_setting *own = foe_find_setting(shape->table, item->key);
        const foe_setting *parts = find_in_tables(shape, item->key);
        foe_value value;
        if (own && read_value(reader, item, own, &value))
            foe_write_setting(own, shape->fields, value);
        else if (!own && parts && read_value(reader, item, parts, &value))
            values[count++] = value;
        else if (!own && !parts)
            report_unknown_key(reader, shape, item);
    }
    check_required(reader, shape, map);
    return values;
}

/* A map of a controller, its settings, and the fields of the definition that holds it. */
static const foe_value *read_controlled(const foe_reader *reader, const foe_node *map,
                                        foe_role role, layout shape,
                                        const foe_controller **controller)
{
    static const char *const keys[] = {"controller", NULL};
    const foe_node *named = foe_node_find(map, "controller");
    const bool is_none = named && foe_same_name(named->text, "none");
    const foe_part *part = is_none ? NULL : read_part(reader, named, FOE_PART_CONTROLLER);
    if (part && part->as.controller->role != role) {
        foe_node_error(named, reader->report, "\"%s\" is for %s; name a controller for %s",
                       part->name, foe_role_name(part->as.controller->role), foe_role_name(role));
        part = NULL;
    }
    *controller = part ? part->as.controller : NULL;
    shape.keys = keys;
    shape.tables[0] = part ? part->settings : NULL;
    shape.is_uncertain = named && !part && !is_none;
    return read_settings(reader, map, &shape);
}

/* The first item of a map of named maps, if there are no more than `most` of them. */
static const foe_node *open_section(const foe_reader *reader, const foe_node *parent,
                                    const char *key, int most)
{
    const foe_node *section = foe_node_find(parent, key);
    if (!section || !foe_node_expect(section, FOE_NODE_MAP, reader->report))
        return NULL;
    int count = 0;
    for (const foe_node *item = section->first; item; item = item->next)
        count++;
    if (count <= most)
        return section->first;
    foe_node_error(section, reader->report, "there are %d; keep at most %d", count, most);
    return NULL;
}

static bool is_named_map(const foe_reader *reader, const foe_node *item)
{
    foe_node as_text = *item;
    as_text.kind = FOE_NODE_TEXT;
    as_text.text = item->key;
    foe_value name;
    if (item->kind == FOE_NODE_NULL && item->text[0] != '\0') {
        foe_node_error(item, reader->report,
                       "null removes nothing, since no such key is inherited; check its spelling");
        return false;
    }
    return foe_node_read(&as_text, &foe_name_setting, reader->report, &name) &&
           foe_node_expect(item, FOE_NODE_MAP, reader->report);
}

static void read_states(const foe_reader *reader, const foe_node *root, foe_archetype_def *def)
{
    for (const foe_node *item = open_section(reader, root, "states", FOE_MAX_STATE_DEFS); item;
         item = item->next) {
        const foe_part *part = find_part(reader, item, FOE_PART_STATE, item->key);
        if (!part || !is_named_map(reader, item))
            continue;
        foe_state_def *state = foe_define_state(def, part->as.state);
        state->values = read_controlled(reader, item, FOE_ROLE_MOVEMENT,
                                        (layout){.table = foe_state_settings, .fields = state},
                                        &state->controller);
        if (state->state == FOE_STATE_ATTACK && state->duration > 0)
            foe_node_error(foe_node_find(item, "duration"), reader->report,
                           "Attack lasts as long as its attack; set that one's phases instead");
    }
}

/* One that has none is most often a misspelling of an attack that was meant to be changed. */
static bool has_controller(const foe_reader *reader, const foe_node *root, const foe_node *attack)
{
    if (foe_node_find(attack, "controller"))
        return true;
    foe_suggestions words = {.found = attack->key};
    for (const foe_node *other = foe_node_find(root, "attacks")->first; other; other = other->next)
        if (is_inherited(reader, other))
            foe_suggest(&words, other->key);
    foe_node_error(
        attack, reader->report,
        "this new attack has no controller; name one, or \"none\" if the game does the hitting%s%s",
        words.nearest ? "; to change an inherited attack, use its name: " : "", words.all);
    return false;
}

static void read_attacks(const foe_reader *reader, const foe_node *root, foe_archetype_def *def)
{
    foe_attack_def *attack = def->attacks;
    *attack = (foe_attack_def){0};
    for (const foe_node *item = open_section(reader, root, "attacks", FOE_MAX_ATTACKS); item;
         item = item->next) {
        if (!is_named_map(reader, item) || !has_controller(reader, root, item))
            continue;
        const int errors_before = reader->report->error_count;
        *attack = foe_default_attack_def();
        attack->name = plain_name(reader, item, item->key);
        attack->values = read_controlled(reader, item, FOE_ROLE_ATTACK,
                                         (layout){.table = foe_attack_settings, .fields = attack},
                                         &attack->controller);
        if (attack->min_range > attack->range && reader->report->error_count == errors_before)
            foe_node_error(item, reader->report, "min_range %g is beyond range %g; lower it",
                           (double)attack->min_range, (double)attack->range);
        attack++;
    }
}

static foe_curve_shape read_shape(const foe_reader *reader, const foe_node *node)
{
    if (!node || !foe_node_expect(node, FOE_NODE_TEXT, reader->report))
        return FOE_CURVE_LINEAR;
    foe_suggestions words = {.found = node->text};
    for (foe_curve_shape shape = FOE_CURVE_LINEAR; foe_curve_name(shape); shape++) {
        if (foe_same_name(foe_curve_name(shape), node->text))
            return shape;
        foe_suggest(&words, foe_curve_name(shape));
    }
    foe_node_unknown(node, "curve", &words, reader->report);
    return FOE_CURVE_LINEAR;
}

/* Its key names its input, unless it has an `input` of its own so as to use one twice. */
static void read_consideration(const foe_reader *reader, const foe_node *map,
                               foe_consideration *consideration)
{
    static const char *const keys[] = {"input", "curve", NULL};
    const foe_node *named = foe_node_find(map, "input");
    const foe_part *part = named ? read_part(reader, named, FOE_PART_INPUT)
                                 : find_part(reader, map, FOE_PART_INPUT, map->key);
    foe_curve *curve = &consideration->curve;
    consideration->input = part ? part->as.input : NULL;
    *curve = foe_default_curve(read_shape(reader, foe_node_find(map, "curve")));
    read_settings(reader, map,
                  &(layout){.keys = keys, .table = foe_curve_settings, .fields = curve});
    if (curve->from == curve->to)
        foe_node_error(map, reader->report, "from and to are both %g; make them differ",
                       (double)curve->from);
}

static const char *read_attack_name(const foe_reader *reader, const foe_node *node,
                                    const foe_archetype_def *def)
{
    if (!node || !foe_node_expect(node, FOE_NODE_TEXT, reader->report))
        return NULL;
    foe_suggestions words = {.found = node->text};
    for (int i = 0; i < FOE_MAX_ATTACKS && def->attacks[i].name; i++) {
        if (foe_same_name(def->attacks[i].name, node->text))
            return node->text;
        foe_suggest(&words, def->attacks[i].name);
    }
    foe_node_unknown(node, "attack", &words, reader->report);
    return NULL;
}

static void read_option(const foe_reader *reader, const foe_node *map, const foe_archetype_def *def,
                        foe_option *option)
{
    static const char *const keys[] = {"state", "attack", "considerations", NULL};
    const foe_part *state = read_part(reader, foe_node_find(map, "state"), FOE_PART_STATE);
    option->name = plain_name(reader, map, map->key);
    option->state = state ? state->as.state : NULL;
    option->attack = read_attack_name(reader, foe_node_find(map, "attack"), def);
    if (option->state && option->attack)
        foe_node_error(map, reader->report, "it names both a state and an attack; keep one");
    foe_reset_settings(foe_option_settings, option);
    read_settings(reader, map,
                  &(layout){.keys = keys, .table = foe_option_settings, .fields = option});

    foe_consideration *consideration = option->considerations;
    for (const foe_node *item = open_section(reader, map, "considerations", FOE_MAX_CONSIDERATIONS);
         item; item = item->next)
        if (is_named_map(reader, item))
            read_consideration(reader, item, consideration++);
}

/* An inherited option goes when this file removes the attack that it names. */
static bool has_lost_its_attack(const foe_reader *reader, const foe_node *root,
                                const foe_node *option)
{
    const foe_node *attack = foe_node_find(option, "attack");
    return attack && is_inherited(reader, option) &&
           !foe_node_find(foe_node_find(root, "attacks"), attack->text);
}

static void read_options(const foe_reader *reader, const foe_node *root, foe_archetype_def *def)
{
    foe_option *option = def->options;
    for (const foe_node *item = open_section(reader, root, "options", FOE_MAX_OPTIONS); item;
         item = item->next)
        if (is_named_map(reader, item) && !has_lost_its_attack(reader, root, item))
            read_option(reader, item, def, option++);
}

static void read_systems(const foe_reader *reader, const foe_node *root, foe_archetype_def *def)
{
    int count = 0;
    for (const foe_node *item = root->first; item; item = item->next) {
        const foe_part *part = foe_find_part(reader->world, FOE_PART_SYSTEM, item->key);
        if (!part || !foe_node_expect(item, FOE_NODE_MAP, reader->report))
            continue;
        if (count == FOE_MAX_SYSTEMS) {
            foe_node_error(item, reader->report, "keep to at most %d systems", FOE_MAX_SYSTEMS);
            return;
        }
        const foe_value *values =
            read_settings(reader, item, &(layout){.tables = {part->settings}});
        def->systems[count++] = (foe_system_def){part->as.system, values};
    }
}

static void read_top_level(const foe_reader *reader, const foe_node *root, foe_archetype_def *def)
{
    static const char *const keys[] = {"name",    "extends", "brain", "states", "attacks",
                                       "options", "defence", "game",  NULL};
    const foe_node *named = foe_node_find(root, "brain");
    const foe_part *part = read_part(reader, named, FOE_PART_BRAIN);
    if (!named)
        foe_node_error(root, reader->report,
                       "it has no brain; add \"brain:\", or \"extends:\" another archetype");

    layout shape = {keys, foe_archetype_settings, def, .has_systems = true, .is_uncertain = !part};
    def->brain = part ? part->as.brain : NULL;
    int depth = 0;
    for (const foe_brain *brain = def->brain; brain && depth < MAX_TABLES; brain = brain->base)
        shape.tables[depth++] = brain->settings;
    def->values = read_settings(reader, root, &shape);
}

void foe_read_archetype(const foe_reader *reader, const foe_node *root, foe_archetype_def *def)
{
    *def = foe_default_archetype_def();
    def->name = plain_name(reader, root, foe_node_find(root, "name")->text);
    read_top_level(reader, root, def);
    read_systems(reader, root, def);
    read_states(reader, root, def);
    read_attacks(reader, root, def);
    read_options(reader, root, def);

    const foe_node *defence = foe_node_find(root, "defence");
    if (defence && foe_node_expect(defence, FOE_NODE_MAP, reader->report))
        def->defence_values =
            read_controlled(reader, defence, FOE_ROLE_DEFENCE, (layout){0}, &def->defence);
    const foe_node *game = foe_node_find(root, "game");
    if (game)
        foe_node_expect(game, FOE_NODE_MAP, reader->report);
}
