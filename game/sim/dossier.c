#include "dossier.h"

#include "list.h"

#include <string.h>

/* A file's name and text share one block, which the dossier owns. */
typedef union block {
    const char *shown;
    char *owned;
} block;

dossier *dossier_create(dossier **list)
{
    dossier *self = calloc(1, sizeof *self);
    if (self) {
        self->next = *list;
        *list = self;
    }
    return self;
}

void dossier_free_all(dossier *list)
{
    for (dossier *next = NULL; list; list = next) {
        next = list->next;
        for (size_t i = 0; i < list->count; i++)
            free((block){list->files[i].name}.owned);
        free(list->files);
        free(list->plugins);
        free(list);
    }
}

bool dossier_add(dossier *self, const foe_file *file)
{
    foe_file *files = list_grow(self->files, self->count, &self->capacity, sizeof *files);
    if (!files)
        return false;
    self->files = files;

    const size_t name_size = strlen(file->name) + 1;
    char *copy = calloc(name_size + file->size + 1, 1);
    if (!copy)
        return false;
    memcpy(copy, file->name, name_size);
    files[self->count++] =
        (foe_file){copy, memcpy(copy + name_size, file->text, file->size), file->size};
    return true;
}

bool dossier_keep_plugins(dossier *self, const plugin *plugins, size_t count)
{
    self->plugins = calloc(count + 1, sizeof *plugins);
    for (; self->plugins && self->plugin_count < count; self->plugin_count++) {
        self->plugins[self->plugin_count] = plugins[self->plugin_count];
        self->plugins[self->plugin_count].is_fixed = true;
    }
    return self->plugins;
}
