#include "catalog_json.h"

#include "../sim/scene.h"

#include <string.h>

json_t *catalog_default(const foe_setting *row)
{
    if (row->unit == FOE_UNIT_NAME)
        return json_string("");
    if (row->unit == FOE_UNIT_FLAG)
        return json_boolean(row->initial != 0);
    return row->unit == FOE_UNIT_COUNT ? json_integer((json_int_t)row->initial)
                                       : json_real((double)row->initial);
}

static json_t *describe_settings(const foe_setting *table)
{
    json_t *settings = json_object();
    for (const foe_setting *row = table; row && row->name; row++) {
        json_t *setting = json_pack("{s:s, s:o, s:s?}", "unit", foe_unit_name(row->unit), "default",
                                    catalog_default(row), "help", row->help);
        if (row->unit != FOE_UNIT_NAME && row->unit != FOE_UNIT_FLAG)
            json_object_update_new(
                setting, json_pack("{s:f, s:f}", "min", (double)row->min, "max", (double)row->max));
        json_object_set_new(settings, row->name, setting);
    }
    return settings;
}

static json_t *describe_parts(const foe_world *world, foe_part_kind kind)
{
    json_t *parts = json_object();
    const foe_part *part = NULL;
    for (size_t i = 0; (part = foe_part_at(world, i)); i++) {
        if (part->kind != kind)
            continue;
        const foe_brain *base = kind == FOE_PART_BRAIN ? part->as.brain->base : NULL;
        const char *role =
            kind == FOE_PART_CONTROLLER ? foe_role_name(part->as.controller->role) : NULL;
        json_object_set_new(parts, part->name,
                            json_pack("{s:s*, s:s*, s:s?, s:o}", "role", role, "base",
                                      base ? base->name : NULL, "help", part->help, "settings",
                                      describe_settings(part->settings)));
    }
    return parts;
}

json_t *catalog_json(const foe_world *world)
{
    json_t *scenes = json_array();
    for (const foe_file *file = scene_files; file->name; file++)
        json_array_append_new(scenes, json_stringn(file->name, strcspn(file->name, ".")));
    json_t *archetypes = json_object();
    for (foe_archetype_id id = FOE_NO_ARCHETYPE; (id = foe_next_archetype(world, id));)
        json_object_set_new(
            archetypes, foe_archetype_name(world, id),
            json_pack("{s:s}", "brain", foe_archetype_def_of(world, id)->brain->name));
    json_t *curves = json_array();
    for (foe_curve_shape shape = FOE_CURVE_LINEAR; foe_curve_name(shape); shape++)
        json_array_append_new(curves, json_string(foe_curve_name(shape)));

    json_t *settings = json_pack(
        "{s:o, s:o, s:o, s:o, s:o}", "archetype", describe_settings(foe_archetype_settings),
        "state", describe_settings(foe_state_settings), "attack",
        describe_settings(foe_attack_settings), "option", describe_settings(foe_option_settings),
        "consideration", describe_settings(foe_curve_settings));
    return json_pack("{s:s, s:o, s:o, s:o, s:o, s:o, s:o, s:o, s:o, s:o}", "version", FOE_VERSION,
                     "scenes", scenes, "archetypes", archetypes, "settings", settings, "brains",
                     describe_parts(world, FOE_PART_BRAIN), "controllers",
                     describe_parts(world, FOE_PART_CONTROLLER), "systems",
                     describe_parts(world, FOE_PART_SYSTEM), "states",
                     describe_parts(world, FOE_PART_STATE), "inputs",
                     describe_parts(world, FOE_PART_INPUT), "curves", curves);
}
