/* The schema is of files in their plain spelling. Any key may be null, which removes what is
 * inherited. */
#include "catalog_json.h"

static json_t *describe_setting(const foe_setting *row)
{
    const bool is_number = row->unit != FOE_UNIT_NAME && row->unit != FOE_UNIT_FLAG;
    const char *type = row->unit == FOE_UNIT_NAME    ? "string"
                       : row->unit == FOE_UNIT_FLAG  ? "boolean"
                       : row->unit == FOE_UNIT_COUNT ? "integer"
                                                     : "number";
    return json_pack("{s:[ss], s:o, s:o, s:o*, s:o*}", "type", type, "null", "description",
                     json_sprintf("%s (%s)", row->help ? row->help : "", foe_unit_name(row->unit)),
                     "default", catalog_default(row), "minimum",
                     is_number ? json_real((double)row->min) : NULL, "maximum",
                     is_number ? json_real((double)row->max) : NULL);
}

/* Each function takes over the JSON values that it is given. */
static json_t *with_settings(json_t *keys, const foe_setting *table)
{
    for (const foe_setting *row = table; row && row->name; row++)
        json_object_set_new(keys, row->name, describe_setting(row));
    return keys;
}

static json_t *with_part(json_t *keys, const foe_part *part)
{
    const foe_brain *brain = part->kind == FOE_PART_BRAIN ? part->as.brain : NULL;
    for (const foe_brain *base = brain ? brain->base : NULL; base; base = base->base)
        with_settings(keys, base->settings);
    return with_settings(keys, part->settings);
}

static json_t *closed_map(json_t *keys)
{
    return json_pack("{s:[ss], s:o, s:b}", "type", "object", "null", "properties", keys,
                     "additionalProperties", false);
}

static json_t *map_of(json_t *item)
{
    return json_pack("{s:[ss], s:o}", "type", "object", "null", "additionalProperties", item);
}

static json_t *one_of(json_t *names)
{
    json_array_append_new(names, json_null());
    return json_pack("{s:o}", "enum", names);
}

static json_t *name_of(const foe_world *world, foe_part_kind kind)
{
    json_t *names = json_array();
    const foe_part *part = NULL;
    for (size_t i = 0; (part = foe_part_at(world, i)); i++)
        if (part->kind == kind)
            json_array_append_new(names, json_string(part->name));
    return one_of(names);
}

/*
 * A map that names a brain or a controller, and so may have that one's settings beside `keys`. If
 * it inherits the part, the schema cannot know which, and allows the settings of any.
 */
static json_t *map_with_part(const foe_world *world, json_t *keys, foe_part_kind kind,
                             foe_role role)
{
    const char *key = foe_part_kind_name(kind);
    json_t *names = kind == FOE_PART_CONTROLLER ? json_pack("[s]", "none") : json_array();
    json_t *cases = json_array();
    json_t *any = json_object();
    json_t *common = json_pack("{s:b}", key, true);
    for (void *at = json_object_iter(keys); at; at = json_object_iter_next(keys, at))
        json_object_set_new(common, json_object_iter_key(at), json_true());

    const foe_part *part = NULL;
    for (size_t i = 0; (part = foe_part_at(world, i)); i++) {
        if (part->kind != kind ||
            (kind == FOE_PART_CONTROLLER && part->as.controller->role != role))
            continue;
        json_array_append_new(names, json_string(part->name));
        json_array_append_new(cases, json_pack("{s:{s:{s:{s:s}}, s:[s]}, s:o}", "if", "properties",
                                               key, "const", part->name, "required", key, "then",
                                               closed_map(with_part(json_copy(common), part))));
        with_part(any, part);
    }
    for (void *at = json_object_iter(any); at; at = json_object_iter_next(any, at)) {
        json_object_del(json_object_iter_value(at), "default");
        json_object_del(json_object_iter_value(at), "minimum");
        json_object_del(json_object_iter_value(at), "maximum");
    }
    json_decref(common);
    json_object_update_new(any, keys);
    json_object_set_new(any, key, one_of(names));
    json_t *map = closed_map(any);
    if (json_array_size(cases) > 0)
        json_object_set(map, "allOf", cases);
    json_decref(cases);
    return map;
}

static json_t *controlled_map(const foe_world *world, foe_role role, const foe_setting *table)
{
    return map_with_part(world, with_settings(json_object(), table), FOE_PART_CONTROLLER, role);
}

static json_t *describe_states(const foe_world *world)
{
    json_t *states = json_object();
    const foe_part *part = NULL;
    for (size_t i = 0; (part = foe_part_at(world, i)); i++)
        if (part->kind == FOE_PART_STATE)
            json_object_set_new(states, part->name,
                                json_pack("{s:s}", "$ref", "#/definitions/state"));
    return closed_map(states);
}

static json_t *describe_option(const foe_world *world)
{
    json_t *curves = json_array();
    for (foe_curve_shape shape = FOE_CURVE_LINEAR; foe_curve_name(shape); shape++)
        json_array_append_new(curves, json_string(foe_curve_name(shape)));
    json_t *consideration = closed_map(with_settings(
        json_pack("{s:o, s:o}", "input", name_of(world, FOE_PART_INPUT), "curve", one_of(curves)),
        foe_curve_settings));
    return closed_map(with_settings(
        json_pack("{s:o, s:{s:[ss]}, s:o}", "state", name_of(world, FOE_PART_STATE), "attack",
                  "type", "string", "null", "considerations", map_of(consideration)),
        foe_option_settings));
}

json_t *catalog_schema(const foe_world *world)
{
    json_t *archetypes = json_array();
    for (foe_archetype_id id = FOE_NO_ARCHETYPE; (id = foe_next_archetype(world, id));)
        json_array_append_new(archetypes, json_string(foe_archetype_name(world, id)));

    json_t *keys =
        json_pack("{s:{s:s}, s:{s:s, s:o}, s:{s:[ss]}}", "name", "type", "string", "extends",
                  "type", "string", "examples", archetypes, "game", "type", "object", "null");
    json_object_set_new(keys, "states", describe_states(world));
    json_object_set_new(keys, "attacks",
                        map_of(controlled_map(world, FOE_ROLE_ATTACK, foe_attack_settings)));
    json_object_set_new(keys, "options", map_of(describe_option(world)));
    json_object_set_new(keys, "defence", controlled_map(world, FOE_ROLE_DEFENCE, NULL));
    const foe_part *part = NULL;
    for (size_t i = 0; (part = foe_part_at(world, i)); i++)
        if (part->kind == FOE_PART_SYSTEM && part->settings)
            json_object_set_new(keys, part->name, closed_map(with_part(json_object(), part)));

    json_t *schema = json_pack("{s:s, s:s, s:[s], s:{s:o}}", "$schema",
                               "http://json-schema.org/draft-07/schema#", "title",
                               "A foe archetype", "required", "name", "definitions", "state",
                               controlled_map(world, FOE_ROLE_MOVEMENT, foe_state_settings));
    json_object_update_new(schema, map_with_part(world, with_settings(keys, foe_archetype_settings),
                                                 FOE_PART_BRAIN, FOE_ROLE_MOVEMENT));
    return schema;
}
