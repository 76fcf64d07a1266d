#include "roster.h"

#include "scene.h"

#include <foe/brains.h>
#include <foe/controllers.h>

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PLAIN_COLOR = 0xB8C0CC, COLOR_DIGITS = 6 };

typedef struct loader {
    foe_world *world;
    foe_library *library;
    const roster_sources *sources;
    foe_report *report;
} loader;

static bool add_file(const loader *self, const char *path, bool is_in_folder)
{
    foe_document *document = foe_document_load(path, self->report);
    if (!scene_is_one(document))
        return foe_library_add_document(self->library, document) == FOE_OK;
    if (self->sources->take_scene) {
        self->sources->take_scene(document, self->sources->context);
        return true;
    }
    if (!is_in_folder)
        foe_node_error(foe_document_root(document), self->report,
                       "this is a scene, not an archetype; name it as the scene to play");
    foe_document_destroy(document);
    return is_in_folder;
}

static int is_yaml_file(const struct dirent *entry)
{
    const char *extension = strrchr(entry->d_name, '.');
    return entry->d_name[0] != '.' &&
           (foe_same_name(extension, ".yaml") || foe_same_name(extension, ".yml"));
}

static bool add_from_folder(const loader *self, const char *folder, const char *name)
{
    const size_t size = strlen(folder) + strlen(name) + sizeof "/";
    char *path = malloc(size);
    if (!path) {
        foe_report_error(self->world, FOE_ERROR_MEMORY, "out of memory for a path");
        return false;
    }
    (void)snprintf(path, size, "%s%s%s", folder, folder[strlen(folder) - 1] == '/' ? "" : "/",
                   name);
    const bool added = add_file(self, path, true);
    free(path);
    return added;
}

static bool add_path(const loader *self, const char *path)
{
    struct dirent **entries = NULL;
    const int count = scandir(path, &entries, is_yaml_file, alphasort);
    if (count < 0)
        return add_file(self, path, false);
    if (count == 0)
        foe_report_error(self->world, FOE_ERROR_NOT_FOUND,
                         "%s: the folder has no .yaml or .yml file", path);

    bool added = count > 0;
    for (int i = 0; i < count; i++) {
        added = add_from_folder(self, path, entries[i]->d_name) && added;
        free(entries[i]);
    }
    free(entries);
    return added;
}

static uint32_t read_color(const foe_node *node, foe_report *report)
{
    if (!node || !foe_node_expect(node, FOE_NODE_TEXT, report))
        return PLAIN_COLOR;
    const char *digits = node->text + (node->text[0] == '#');
    if (strlen(digits) == COLOR_DIGITS && strspn(digits, "0123456789abcdefABCDEF") == COLOR_DIGITS)
        return (uint32_t)strtoul(digits, NULL, 16);
    foe_node_error(node, report, "\"%.64s\" is not a color; write one such as \"#e8604c\"",
                   node->text);
    return PLAIN_COLOR;
}

static silhouette read_silhouette(const foe_node *node, foe_report *report)
{
    static const char *const names[SILHOUETTE_COUNT] = {"circle",  "triangle", "square",
                                                        "diamond", "pentagon", "hexagon"};
    if (!node || !foe_node_expect(node, FOE_NODE_TEXT, report))
        return SILHOUETTE_CIRCLE;
    foe_suggestions words = {.found = node->text};
    for (silhouette shape = 0; shape < SILHOUETTE_COUNT; shape++) {
        if (foe_same_name(names[shape], node->text))
            return shape;
        foe_suggest(&words, names[shape]);
    }
    foe_node_unknown(node, "shape", &words, report);
    return SILHOUETTE_CIRCLE;
}

/* Other keys of the `game:` map are for other games, and are left alone. */
static bool read_liveries(roster *self, foe_world *world, foe_report *report)
{
    foe_archetype_id last = FOE_NO_ARCHETYPE;
    for (foe_archetype_id id = 0; (id = foe_next_archetype(world, id));)
        last = id;
    self->liveries = calloc((size_t)last + 1, sizeof *self->liveries);
    if (!self->liveries) {
        foe_report_error(world, FOE_ERROR_MEMORY, "out of memory for the roster");
        return false;
    }

    const int errors_before = report->error_count;
    for (foe_archetype_id id = 0; (id = foe_next_archetype(world, id));) {
        const foe_node *game =
            foe_node_find(foe_library_find(self->library, foe_archetype_name(world, id)), "game");
        if (foe_node_find(game, "colour"))
            foe_node_error(foe_node_find(game, "colour"), report, "spell this key \"color\"");
        self->liveries[id].color = read_color(foe_node_find(game, "color"), report);
        self->liveries[id].shape = read_silhouette(foe_node_find(game, "shape"), report);
    }
    return report->error_count == errors_before;
}

bool roster_load(roster *self, foe_world *world, const roster_sources *sources, foe_report *report)
{
    *self = (roster){.library = foe_library_create(world)};
    if (foe_library_add_kit(self->library, &foe_stock_brains) != FOE_OK ||
        foe_library_add_kit(self->library, &foe_stock_controllers) != FOE_OK)
        return false;

    for (const foe_file *stock = foe_stock_brains.files; stock->name; stock++)
        self->last_stock++;

    const loader load = {world, self->library, sources, report};
    bool added = true;
    for (size_t i = 0; i < sources->path_count; i++)
        added = add_path(&load, sources->paths[i]) && added;
    return foe_library_load(self->library) == FOE_OK && added && read_liveries(self, world, report);
}

void roster_free(roster *self)
{
    foe_library_destroy(self->library);
    free(self->liveries);
    *self = (roster){0};
}
