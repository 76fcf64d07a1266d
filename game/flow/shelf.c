#include "shelf.h"

#include "../sim/folder.h"
#include "../sim/scene.h"

#include <SDL.h>

#include <errno.h>
#include <sys/stat.h>

/* A built-in scene has no path. */
static void add_item(shelf *self, const char *path, const char *file_name, const char *about)
{
    shelf_item *items = SDL_realloc(self->items, ((size_t)self->count + 1) * sizeof *items);
    if (!items)
        return;
    self->items = items;
    shelf_item *item = &items[self->count++];
    const size_t stem = (size_t)(SDL_strrchr(file_name, '.') - file_name);
    SDL_utf8strlcpy(item->name, file_name, SDL_min(stem + 1, sizeof item->name));
    SDL_strlcpy(item->source, path ? path : item->name, sizeof item->source);
    SDL_utf8strlcpy(item->about, about, sizeof item->about);
}

static void add_saved(const char *path, bool is_in_folder, void *context)
{
    if (is_in_folder)
        add_item(context, path, SDL_strrchr(path, '/') + 1, "Saved by you.");
}

void shelf_fill(shelf *self, const preferences *kept)
{
    shelf_free(self);
    for (const foe_file *file = scene_files; file->name; file++) {
        foe_document *document = foe_document_parse(file, &(foe_report){0});
        const foe_node *about = foe_node_find(foe_document_root(document), "about");
        add_item(self, NULL, file->name, about ? about->text : "");
        foe_document_destroy(document);
    }

    char folder[PATH_MAX];
    if (kept->folder && SDL_snprintf(folder, sizeof folder, "%sscenes", kept->folder) < PATH_MAX)
        folder_visit(folder, add_saved, self);
}

void shelf_free(shelf *self)
{
    SDL_free(self->items);
    *self = (shelf){0};
}

bool shelf_path_for(const preferences *kept, const char *name, char path[PATH_MAX])
{
    errno = ENOENT;
    if (!kept->folder)
        return false;
    SDL_snprintf(path, PATH_MAX, "%sscenes", kept->folder);
    if (mkdir(path, S_IRWXU) != 0 && errno != EEXIST)
        return false;
    errno = ENAMETOOLONG;
    return SDL_snprintf(path, PATH_MAX, "%sscenes/%s.yaml", kept->folder, name) < PATH_MAX;
}
