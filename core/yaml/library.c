/* Gathers archetype files, follows what each extends, and loads them into the world together. */
#include "merge.h"
#include "reader.h"
#include "report.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef enum progress { UNRESOLVED, RESOLVING, RESOLVED, BROKEN, LOADED } progress;

typedef struct shelf_item {
    struct shelf_item *next;           /* in the order added */
    struct shelf_item *next_in_bucket; /* by name */
    struct shelf_item *waiting;        /* for this one to be read, during a load */
    foe_document *document;
    const foe_node *name;
    const foe_node *merged;
    foe_archetype_def *def; /* during a load */
    progress progress;
    bool is_from_kit;
    int depth; /* how many files lie under it */
} shelf_item;

enum { BUCKET_COUNT = 1024, STEM_SIZE = 256 };

struct foe_library {
    foe_world *world;
    foe_report report;
    foe_pool pool;
    shelf_item *first, *last;
    shelf_item *buckets[BUCKET_COUNT];
};

static void forward_error(foe_result result, const char *message, void *context)
{
    foe_report_error(context, result, "%s", message);
}

foe_library *foe_library_create(foe_world *world)
{
    foe_library *library = world ? calloc(1, sizeof *library) : NULL;
    if (!library) {
        foe_report_error(world, FOE_ERROR_MEMORY, "out of memory for a library");
        return NULL;
    }
    library->world = world;
    library->report = (foe_report){.on_error = forward_error, .context = world};
    return library;
}

void foe_library_destroy(foe_library *library)
{
    if (!library)
        return;
    for (const shelf_item *item = library->first; item; item = item->next)
        foe_document_destroy(item->document);
    foe_pool_free(&library->pool);
    free(library);
}

static size_t bucket_of(const char *name)
{
    return (size_t)(foe_hash_name(name) % BUCKET_COUNT);
}

static shelf_item *find_item(const foe_library *library, const char *name)
{
    shelf_item *item = library ? library->buckets[bucket_of(name)] : NULL;
    while (item && !foe_same_name(item->name->text, name))
        item = item->next_in_bucket;
    return item;
}

static void report_unknown_archetype(const foe_library *library, const foe_node *node,
                                     foe_report *report)
{
    foe_suggestions words = {.found = node->text};
    for (const shelf_item *item = library->first; item; item = item->next)
        foe_suggest(&words, item->name->text);
    foe_node_unknown(node, "archetype", &words, report);
}

bool foe_library_check_name(const foe_library *library, const foe_node *node, foe_report *report)
{
    if (find_item(library, node->text) || foe_find_archetype(library->world, node->text))
        return true;
    report_unknown_archetype(library, node, report);
    return false;
}

static void report_taken(foe_library *library, const foe_node *name, const char *by)
{
    foe_node_error(name, &library->report,
                   "\"%s\" is taken by %s; pick another name, and extend that one", name->text, by);
}

/* A file's name, with no folder and no extension. */
typedef struct stem {
    char text[STEM_SIZE];
} stem;

static stem stem_of(const char *path)
{
    const char *slash = strrchr(path, '/');
    stem name;
    (void)snprintf(name.text, sizeof name.text, "%s", slash ? slash + 1 : path);
    char *dot = strrchr(name.text, '.');
    if (dot)
        *dot = '\0';
    return name;
}

/* Whether a file is the one that a kit's copy was compiled from, as far as its name tells. */
static bool is_source_of(const shelf_item *item, const char *path)
{
    return item->is_from_kit && item->progress != LOADED &&
           foe_same_name(stem_of(path).text, stem_of(item->name->file).text);
}

static const foe_node *read_new_name(foe_library *library, const foe_node *root, bool is_from_kit)
{
    const foe_node *name = foe_node_find(root, "name");
    foe_value value;
    if (!name) {
        foe_node_error(root, &library->report, "it has no name; add \"name: something\"");
        return NULL;
    }
    if (!foe_node_read(name, &foe_name_setting, &library->report, &value))
        return NULL;

    const shelf_item *other = find_item(library, name->text);
    if (!other || (!is_from_kit && is_source_of(other, root->file)))
        return name;
    report_taken(library, name, other->name->file);
    return NULL;
}

/* The item of that name, which is a new and empty one if there was none. */
static shelf_item *place_for(foe_library *library, const char *name)
{
    shelf_item *item = find_item(library, name);
    if (item)
        return item;
    item = foe_pool_allocate(&library->pool, sizeof *item);
    if (!item)
        return NULL;
    shelf_item **bucket = &library->buckets[bucket_of(name)];
    *item = (shelf_item){.next_in_bucket = *bucket};
    *(library->last ? &library->last->next : &library->first) = item;
    library->last = *bucket = item;
    return item;
}

static foe_result shelve(foe_library *library, foe_document *document, bool is_from_kit)
{
    const foe_node *root = library ? foe_document_root(document) : NULL;
    const foe_node *name = root ? read_new_name(library, root, is_from_kit) : NULL;
    shelf_item *item = name ? place_for(library, name->text) : NULL;
    if (!item) {
        foe_document_destroy(document);
        return name ? foe_report_error(library->world, FOE_ERROR_MEMORY, "out of memory for a file")
                    : FOE_ERROR_INVALID;
    }
    foe_document_destroy(item->document);
    item->document = document;
    item->name = name;
    item->is_from_kit = is_from_kit;
    return FOE_OK;
}

foe_result foe_library_add_document(foe_library *library, foe_document *document)
{
    return shelve(library, document, false);
}

foe_result foe_library_add_path(foe_library *library, const char *path)
{
    if (!library)
        return FOE_ERROR_INVALID;
    library->report.error_count = 0;
    foe_document *document = foe_document_load(path, &library->report);
    return document ? foe_library_add_document(library, document) : library->report.last_result;
}

static foe_result shelve_file(foe_library *library, const foe_file *file, bool is_from_kit)
{
    library->report.error_count = 0;
    foe_document *document = foe_document_parse(file, &library->report);
    return document ? shelve(library, document, is_from_kit) : library->report.last_result;
}

foe_result foe_library_add_file(foe_library *library, const foe_file *file)
{
    return library ? shelve_file(library, file, false) : FOE_ERROR_INVALID;
}

foe_result foe_library_add_kit(foe_library *library, const foe_kit *kit)
{
    foe_result result = library ? foe_register_kit(library->world, kit) : FOE_ERROR_INVALID;
    for (size_t i = 0; result == FOE_OK && kit->files && kit->files[i].name; i++)
        result = shelve_file(library, &kit->files[i], true);
    return result;
}

/* The file that an item extends, or null. Marks the item broken if that file is missing. */
static shelf_item *find_base(foe_library *library, shelf_item *item)
{
    const foe_node *extends = foe_node_find(foe_document_root(item->document), "extends");
    if (!extends)
        return NULL;
    const bool is_text = foe_node_expect(extends, FOE_NODE_TEXT, &library->report);
    shelf_item *base = is_text ? find_item(library, extends->text) : NULL;
    if (is_text && !base)
        report_unknown_archetype(library, extends, &library->report);
    if (base && base->progress == RESOLVING)
        foe_node_error(extends, &library->report,
                       "\"%s\" leads back to \"%s\" in a circle; extend something else",
                       extends->text, item->name->text);
    if (!base || base->progress == RESOLVING)
        item->progress = BROKEN;
    return item->progress == BROKEN ? NULL : base;
}

/* A file whose base is broken is left unread, so that each error is told once. */
static void read_item(foe_library *library, foe_pool *scratch, shelf_item *item,
                      const shelf_item *base)
{
    const foe_node *root = foe_document_root(item->document);
    const int errors_before = library->report.error_count;
    item->progress = BROKEN;
    item->depth = base ? base->depth + 1 : 0;
    if (base && base->progress == BROKEN)
        return;
    if (item->depth > FOE_MAX_EXTENDS) {
        foe_node_error(foe_node_find(root, "extends"), &library->report,
                       "this is more than %d files deep; extend one nearer the start",
                       FOE_MAX_EXTENDS);
        return;
    }

    item->merged = foe_merge(&library->pool, base ? base->merged : NULL, root);
    item->def = foe_pool_allocate(scratch, sizeof *item->def);
    if (!item->merged || !item->def) {
        foe_report_no_memory(&library->report, root->file);
        return;
    }
    const foe_reader reader = {library->world, library, root->file, &library->report, scratch};
    foe_read_archetype(&reader, item->merged, item->def);
    if (library->report.error_count == errors_before)
        item->progress = RESOLVED;
}

/* Walks down the chain of bases, linking the way back through `waiting`, and reads on the way up.
 */
static void resolve(foe_library *library, foe_pool *scratch, shelf_item *item)
{
    shelf_item *waiting = NULL;
    while (item && item->progress == UNRESOLVED) {
        item->progress = RESOLVING;
        shelf_item *base = find_base(library, item);
        if (item->progress == BROKEN)
            break;
        item->waiting = waiting;
        waiting = item;
        item = base;
    }
    for (const shelf_item *base = item; waiting; base = waiting, waiting = waiting->waiting)
        read_item(library, scratch, waiting, base);
}

static foe_result add_to_world(foe_library *library, shelf_item *item)
{
    const bool is_in = foe_find_archetype(library->world, item->def->name)
                           ? foe_reload_archetype(library->world, item->def) == FOE_OK
                           : foe_add_archetype(library->world, item->def) != FOE_NO_ARCHETYPE;
    if (!is_in)
        return foe_report_error(library->world, foe_last_result(library->world), "%s:%d: %s",
                                item->name->file, item->name->line, foe_last_error(library->world));
    item->progress = LOADED;
    return FOE_OK;
}

static foe_result load(foe_library *library, bool may_replace)
{
    if (!library)
        return FOE_ERROR_INVALID;
    foe_pool scratch = {0};
    library->report.error_count = 0;
    for (shelf_item *item = library->first; item; item = item->next) {
        resolve(library, &scratch, item);
        if (!may_replace && item->progress != LOADED &&
            foe_find_archetype(library->world, item->name->text))
            report_taken(library, item->name, "an archetype that the world has already");
    }

    foe_result result = library->report.error_count == 0 ? FOE_OK : library->report.last_result;
    for (shelf_item *item = library->first; item; item = item->next) {
        if (result == FOE_OK && item->progress == RESOLVED)
            result = add_to_world(library, item);
        if (item->progress != LOADED)
            item->progress = UNRESOLVED;
        item->def = NULL;
    }
    foe_pool_free(&scratch);
    return result;
}

foe_result foe_library_load(foe_library *library)
{
    return load(library, false);
}

foe_result foe_library_reload(foe_library *library)
{
    return load(library, true);
}

const foe_node *foe_library_find(const foe_library *library, const char *archetype)
{
    const shelf_item *item = find_item(library, archetype);
    return item && item->progress == LOADED ? item->merged : NULL;
}

const foe_file *foe_library_file(const foe_library *library, const char *archetype)
{
    const shelf_item *item = find_item(library, archetype);
    return item ? foe_document_file(item->document) : NULL;
}

bool foe_library_is_from_kit(const foe_library *library, const char *archetype)
{
    const shelf_item *item = find_item(library, archetype);
    return item && item->is_from_kit;
}

foe_result foe_load_archetypes(foe_world *world, const foe_sources *sources)
{
    if (!world || !sources)
        return foe_report_error(world, FOE_ERROR_INVALID, "foe_load_archetypes: sources is null");
    foe_library *library = foe_library_create(world);
    foe_result result = library ? FOE_OK : FOE_ERROR_MEMORY;
    for (int i = 0; result == FOE_OK && i < FOE_MAX_KITS && sources->kits[i]; i++)
        result = foe_library_add_kit(library, sources->kits[i]);
    for (int i = 0; i < FOE_MAX_PATHS && sources->paths[i]; i++) {
        const foe_result added = foe_library_add_path(library, sources->paths[i]);
        result = result == FOE_OK ? added : result;
    }
    for (size_t i = 0; sources->files && sources->files[i].name; i++) {
        const foe_result added = foe_library_add_file(library, &sources->files[i]);
        result = result == FOE_OK ? added : result;
    }
    if (result == FOE_OK)
        result = foe_library_load(library);
    foe_library_destroy(library);
    return result;
}
