/* foe list: all that a file can name, from the catalog and the settings tables. */
#include "catalog_json.h"
#include "commands.h"

#include <stdio.h>
#include <string.h>

static void print_setting(const foe_setting *row)
{
    printf("    %-16s", row->name);
    if (row->unit == FOE_UNIT_NAME)
        printf("an archetype%s", row->min > 0 ? ", required" : "");
    else if (row->unit == FOE_UNIT_FLAG)
        printf("%s", row->initial != 0 ? "true" : "false");
    else
        printf("%g (%s, %g to %g)", (double)row->initial, foe_unit_name(row->unit),
               (double)row->min, (double)row->max);
    printf(". %s\n", row->help ? row->help : "");
}

static void print_entry(const char *name, const char *help, const foe_setting *table)
{
    printf("  %s%s%s\n", name, help ? ": " : "", help ? help : "");
    for (const foe_setting *row = table; row && row->name; row++)
        print_setting(row);
}

/* `role` matters only for controllers. */
static void print_parts(const foe_world *world, const char *heading, foe_part_kind kind,
                        foe_role role)
{
    printf("\n%s\n", heading);
    const foe_part *part = NULL;
    for (size_t i = 0; (part = foe_part_at(world, i)); i++)
        if (part->kind == kind &&
            (kind != FOE_PART_CONTROLLER || part->as.controller->role == role))
            print_entry(part->name, part->help, part->settings);
}

static void print_everything(const foe_world *world)
{
    printf("Scenes\n");
    for (const foe_file *file = scene_files; file->name; file++)
        printf("  %.*s\n", (int)strcspn(file->name, "."), file->name);
    printf("\nArchetypes\n");
    for (foe_archetype_id id = FOE_NO_ARCHETYPE; (id = foe_next_archetype(world, id));)
        printf("  %s: brain %s\n", foe_archetype_name(world, id),
               foe_archetype_def_of(world, id)->brain->name);

    printf("\nSettings, with their defaults\n");
    print_entry("an archetype", "at the top level, beside its brain's", foe_archetype_settings);
    print_entry("a state", "under states:, beside its controller's", foe_state_settings);
    print_entry("an attack", "under attacks:, beside its controller's", foe_attack_settings);
    print_entry("an option", "under options:", foe_option_settings);
    print_entry("a consideration", "under an option's considerations:", foe_curve_settings);

    print_parts(world, "Brains", FOE_PART_BRAIN, FOE_ROLE_MOVEMENT);
    print_parts(world, "Movement controllers", FOE_PART_CONTROLLER, FOE_ROLE_MOVEMENT);
    print_parts(world, "Attack controllers", FOE_PART_CONTROLLER, FOE_ROLE_ATTACK);
    print_parts(world, "Defence controllers", FOE_PART_CONTROLLER, FOE_ROLE_DEFENCE);
    print_parts(world, "Systems, each a top-level key", FOE_PART_SYSTEM, FOE_ROLE_MOVEMENT);
    print_parts(world, "States", FOE_PART_STATE, FOE_ROLE_MOVEMENT);
    print_parts(world, "Utility inputs", FOE_PART_INPUT, FOE_ROLE_MOVEMENT);
    printf("\nCurves\n");
    for (foe_curve_shape shape = FOE_CURVE_LINEAR; foe_curve_name(shape); shape++)
        printf("  %s\n", foe_curve_name(shape));
}

static bool print_json(json_t *json)
{
    enum { FLOAT_DIGITS = 7 };
    const bool is_printed =
        json_dumpf(json, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(FLOAT_DIGITS)) == 0 &&
        puts("") >= 0;
    if (!json)
        (void)fputs("foe: out of memory for the list\n", stderr);
    json_decref(json);
    return is_printed;
}

exit_status command_list(const options *given)
{
    foe_report report = {.on_error = command_print_error};
    const roster_sources sources = options_sources(given);
    roster loaded = {0};
    foe_world *world = command_create_world();
    bool succeeded = world && roster_load(&loaded, world, &sources, &report);
    if (succeeded && (given->schema || given->json))
        succeeded = print_json(given->schema ? catalog_schema(world) : catalog_json(world));
    else if (succeeded)
        print_everything(world);
    roster_free(&loaded);
    foe_world_destroy(world);
    return succeeded ? STATUS_SUCCESS : STATUS_BAD_INPUT;
}
