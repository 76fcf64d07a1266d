/* The archetype files that a path stands for. */
#ifndef FOE_SIM_FOLDER_H
#define FOE_SIM_FOLDER_H

#include <stdbool.h>

typedef void folder_visitor(const char *path, bool is_in_folder, void *context);

/* Visits each YAML file of a folder, by name; or any other path itself. Returns how many. */
int folder_visit(const char *path, folder_visitor *visit, void *context);

#endif
