#include "folder.h"

#include <foe/foe.h>

#include <dirent.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int is_yaml_file(const struct dirent *entry)
{
    const char *extension = strrchr(entry->d_name, '.');
    return entry->d_name[0] != '.' &&
           (foe_same_name(extension, ".yaml") || foe_same_name(extension, ".yml"));
}

int folder_visit(const char *path, folder_visitor *visit, void *context)
{
    struct dirent **entries = NULL;
    const int count = scandir(path, &entries, is_yaml_file, alphasort);
    if (count < 0) {
        visit(path, false, context);
        return 1;
    }
    for (int i = 0; i < count; i++) {
        char file[PATH_MAX + sizeof entries[i]->d_name];
        (void)snprintf(file, sizeof file, "%s%s%s", path, path[strlen(path) - 1] == '/' ? "" : "/",
                       entries[i]->d_name);
        visit(file, true, context);
        free(entries[i]);
    }
    free(entries);
    return count;
}
