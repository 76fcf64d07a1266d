#include "roster.h"

#include "folder.h"
#include "keys.h"
#include "scene.h"

#include <foe/brains.h>
#include <foe/controllers.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PLAIN_COLOR = 0xB8C0CC };

typedef struct loader {
    foe_library *library;
    const roster_sources *sources;
    foe_report *report;
    bool has_failed;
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

static void visit_file(const char *path, bool is_in_folder, void *context)
{
    loader *self = context;
    self->has_failed |= !add_file(self, path, is_in_folder);
}

static bool add_paths(foe_library *library, foe_world *world, const roster_sources *sources,
                      foe_report *report)
{
    loader load = {library, sources, report, false};
    for (size_t i = 0; i < sources->path_count; i++) {
        if (folder_visit(sources->paths[i], visit_file, &load) > 0)
            continue;
        foe_report_error(world, FOE_ERROR_NOT_FOUND, "%s: the folder has no .yaml or .yml file",
                         sources->paths[i]);
        load.has_failed = true;
    }
    return !load.has_failed;
}

static bool add_kits(foe_library *library, foe_world *world, const roster_sources *sources)
{
    if (foe_library_add_kit(library, &foe_stock_brains) != FOE_OK ||
        foe_library_add_kit(library, &foe_stock_controllers) != FOE_OK)
        return false;
    for (size_t i = 0; i < sources->plugin_count; i++) {
        const plugin *added = &sources->plugins[i];
        const foe_result result = foe_library_add_kit(library, added->entry->kit);
        if (result != FOE_OK) {
            foe_report_error(world, result, "%s: cannot use the plugin", added->path);
            return false;
        }
    }
    return true;
}

static bool is_same_file(const foe_file *a, const foe_file *b)
{
    return strcmp(a->name, b->name) == 0 && a->size == b->size &&
           memcmp(a->text, b->text, a->size) == 0;
}

static bool is_stock(const foe_file *file)
{
    for (const foe_file *stock = foe_stock_brains.files; stock->name; stock++)
        if (is_same_file(stock, file))
            return true;
    return false;
}

/* A recalled file gives way to the user's files and plugins, but not to today's stock ones. */
static bool add_recalled(foe_library *library, const dossier *files, foe_report *report)
{
    bool is_sound = true;
    for (size_t i = 0; files && i < files->count; i++) {
        if (is_stock(&files->files[i]))
            continue;
        foe_document *document = foe_document_parse(&files->files[i], report);
        const foe_node *name = foe_node_find(foe_document_root(document), "name");
        const foe_file *rival = name ? foe_library_file(library, name->text) : NULL;
        if (rival && (!foe_library_is_from_kit(library, name->text) || !is_stock(rival)))
            foe_document_destroy(document);
        else
            is_sound = foe_library_add_document(library, document) == FOE_OK && is_sound;
    }
    return is_sound;
}

static livery read_livery(const foe_node *game, foe_report *report)
{
    const int shape = keys_choose(foe_node_find(game, "shape"), "shape", silhouette_name, report);
    livery look = {keys_color(game, PLAIN_COLOR, report), &silhouettes[shape < 0 ? 0 : shape], ""};
    (void)snprintf(look.title, sizeof look.title, "%s", keys_text(game, "title", "", report));
    return look;
}

/* Other keys of `game:` are left for other games. An archetype whose file is gone keeps its look.
 */
static bool read_liveries(roster *self, foe_world *world, foe_report *report)
{
    const int errors_before = report->error_count;
    for (foe_archetype_id id = 0; (id = foe_next_archetype(world, id));) {
        if (id >= self->livery_count) {
            livery *liveries = realloc(self->liveries, 2 * (size_t)id * sizeof *liveries);
            if (!liveries) {
                foe_report_no_memory(report, "the roster");
                return false;
            }
            self->liveries = liveries;
            self->livery_count = 2 * (size_t)id;
        }
        const foe_node *root = foe_library_find(self->library, foe_archetype_name(world, id));
        if (root)
            self->liveries[id] = read_livery(foe_node_find(root, "game"), report);
    }
    return report->error_count == errors_before;
}

static bool read_all(roster *self, foe_world *world, const roster_sources *sources,
                     foe_report *report)
{
    foe_library_destroy(self->library);
    self->library = foe_library_create(world);
    if (!add_kits(self->library, world, sources))
        return false;
    const bool has_files = add_paths(self->library, world, sources, report) &&
                           add_recalled(self->library, sources->recalled, report);
    const bool is_loaded = foe_library_reload(self->library) == FOE_OK;
    return is_loaded && read_liveries(self, world, report) && has_files;
}

bool roster_load(roster *self, foe_world *world, const roster_sources *sources, foe_report *report)
{
    *self = (roster){0};
    for (size_t i = 0; i < sources->plugin_count; i++)
        if (!plugin_refresh(&sources->plugins[i], world))
            return false;
    return read_all(self, world, sources, report);
}

static bool would_load(const roster_sources *sources, foe_report *report)
{
    foe_world_def def = foe_default_world_def();
    def.capacity = 1;
    def.on_error = report->on_error;
    def.context = report->context;
    foe_world *world = foe_world_create(&def);
    roster trial = {0};
    const bool is_sound = world && roster_load(&trial, world, sources, report);
    roster_free(&trial);
    foe_world_destroy(world);
    return is_sound;
}

bool roster_reload(roster *self, foe_world *world, const roster_sources *sources,
                   foe_report *report)
{
    bool is_sound = would_load(sources, report);
    for (size_t i = 0; is_sound && i < sources->plugin_count; i++)
        is_sound = foe_replace_kit(world, sources->plugins[i].entry->kit) == FOE_OK;
    return is_sound && read_all(self, world, sources, report);
}

bool roster_fill_dossier(const roster *self, const foe_world *world, const roster_sources *sources,
                         dossier *into)
{
    for (foe_archetype_id id = FOE_NO_ARCHETYPE; (id = foe_next_archetype(world, id));) {
        const foe_file *file = foe_library_file(self->library, foe_archetype_name(world, id));
        if (file && !dossier_add(into, file))
            return false;
    }
    return dossier_keep_plugins(into, sources->plugins, sources->plugin_count);
}

roster_sources roster_sources_of(const dossier *files)
{
    return (roster_sources){
        .plugins = files->plugins, .plugin_count = files->plugin_count, .recalled = files};
}

void roster_free(roster *self)
{
    foe_library_destroy(self->library);
    free(self->liveries);
    *self = (roster){0};
}
