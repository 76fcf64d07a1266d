/* foe shake: the shaker, on an archetype from files. */
#include "../sim/setup.h"
#include "commands.h"

#include <foe/shaker.h>

#include <stdio.h>
#include <stdlib.h>

/* The C expression that makes the same rig. Free it. */
static char *write_setup(const options *given, const roster *loaded)
{
    const roster_sources sources = options_sources(given);
    char *setup = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&setup, &size);
    if (!stream)
        return NULL;
    (void)fputs("foe_rig_load(", stream);
    setup_write_literal(stream, given->operand);
    (void)fputs(", ", stream);
    setup_write_sources(stream, loaded, &sources, given->operand);
    (void)fputs(")", stream);
    (void)fclose(stream);
    return setup;
}

/* With --dot, standard output is the graph alone, so that it can be piped to Graphviz. */
static void print_report(const options *given, const foe_shake_report *report)
{
    FILE *prose = given->dot ? stderr : stdout;
    (void)fprintf(prose, "%s\n%s", given->dot ? "" : report->coverage, report->verdict);
    if (report->finding_count > 0)
        (void)fputs("A test needs <foe/brains.h>, <foe/controllers.h>, <foe/criterion.h> and "
                    "<foe/rig_yaml.h>.\n",
                    prose);
    for (size_t i = 0; report->finding_count > 0 && i < given->plugin_count; i++)
        (void)fprintf(prose, "It also needs \"extern const foe_kit %s;\".\n",
                      given->plugins[i].entry->kit_name);
    if (given->dot)
        (void)fputs(report->dot, stdout);
}

static bool shake(const options *given, foe_rig *rig, const roster *loaded)
{
    const foe_world *world = foe_rig_world(rig);
    if (!foe_find_archetype(world, given->operand)) {
        foe_suggestions words = {.found = given->operand};
        foe_suggest_archetypes(&words, world);
        (void)fprintf(stderr,
                      "unknown archetype \"%s\"; use one of %s, or load its file with --enemies\n",
                      given->operand, words.all);
        return false;
    }
    foe_rig_spawn(rig, given->operand);

    char *setup = write_setup(given, loaded);
    const foe_shake_def def = {.seed = given->seed, .events = given->events, .setup = setup};
    foe_shake_report *report = foe_shake(rig, &def);
    if (report)
        print_report(given, report);
    else
        (void)fprintf(stderr, "cannot shake it: %s\n",
                      foe_rig_error(rig) ? foe_rig_error(rig) : "out of memory");
    const bool is_clean = report && report->finding_count == 0;
    foe_shake_report_destroy(report);
    free(setup);
    return is_clean;
}

exit_status command_shake(const options *given)
{
    foe_report report = {.on_error = command_print_error};
    const roster_sources sources = options_sources(given);
    roster loaded = {0};
    foe_rig *rig = foe_rig_create_empty();
    const bool is_loaded = rig && roster_load(&loaded, foe_rig_world(rig), &sources, &report);
    if (!is_loaded && (!rig || foe_last_error(foe_rig_world(rig))[0] != '\0'))
        (void)fputs(foe_rig_story(rig), stderr);

    const bool is_clean = is_loaded && shake(given, rig, &loaded);
    roster_free(&loaded);
    foe_rig_destroy(rig);
    return is_clean ? STATUS_SUCCESS : STATUS_BAD_INPUT;
}
