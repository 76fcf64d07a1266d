#include "setup.h"

#include <foe/shaker.h>

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_NEEDS = 256 };

typedef struct needs {
    const foe_library *library;
    const char *names[MOST_NEEDS];
    int count;
} needs;

static void add_need(needs *list, const char *name)
{
    bool is_new = foe_library_find(list->library, name) != NULL;
    for (int i = 0; i < list->count; i++)
        is_new = is_new && !foe_same_name(list->names[i], name);
    if (is_new && list->count < MOST_NEEDS)
        list->names[list->count++] = name;
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than FOE_MAX_NESTING
static void add_named_needs(needs *list, const foe_node *parent)
{
    for (const foe_node *item = parent->first; item; item = item->next) {
        add_need(list, item->text);
        add_named_needs(list, item);
    }
}

void setup_write_literal(FILE *stream, const char *text)
{
    const size_t size = foe_quote(NULL, 0, text) + 1;
    char *literal = malloc(size);
    if (literal && foe_quote(literal, size, text) < size)
        (void)fputs(literal, stream);
    free(literal);
}

static bool is_on_disk(const foe_file *file)
{
    foe_document *document = foe_document_load(file->name, &(foe_report){0});
    const foe_file *found = foe_document_file(document);
    const bool is_same =
        found && found->size == file->size && memcmp(found->text, file->text, file->size) == 0;
    foe_document_destroy(document);
    return is_same;
}

/* A test is run from another folder. */
static bool find_full_path(const char *name, char path[PATH_MAX])
{
    char folder[PATH_MAX] = "";
    const bool is_full = name[0] == '/';
    return (is_full || getcwd(folder, sizeof folder)) &&
           snprintf(path, PATH_MAX, "%s%s%s", folder, is_full ? "" : "/", name) < PATH_MAX;
}

static void write_whole_file(FILE *stream, const foe_file *file)
{
    (void)fputs("\n            {", stream);
    setup_write_literal(stream, file->name);
    (void)fputs(",\n             \"", stream);
    for (size_t i = 0; i < file->size; i++) {
        const unsigned char byte = (unsigned char)file->text[i];
        if (byte == '\n')
            (void)fputs(i + 1 < file->size ? "\\n\"\n             \"" : "\\n", stream);
        else
            (void)fprintf(
                stream, byte < ' ' || byte > '~' || strchr("\"\\?", byte) ? "\\%03o" : "%c", byte);
    }
    (void)fprintf(stream, "\",\n             %zu},", file->size);
}

void setup_write_sources(FILE *stream, const roster *loaded, const roster_sources *sources,
                         const char *archetype)
{
    needs list = {.library = loaded->library};
    add_need(&list, archetype);
    for (int i = 0; i < list.count; i++)
        add_named_needs(&list, foe_library_find(list.library, list.names[i]));

    (void)fputs("&(foe_sources){\n        .kits = {&foe_stock_brains, &foe_stock_controllers",
                stream);
    for (size_t i = 0; i < sources->plugin_count; i++)
        (void)fprintf(stream, ", &%s", sources->plugins[i].entry->kit_name);
    (void)fputs("}", stream);

    const foe_file *whole[MOST_NEEDS];
    int paths = 0;
    int wholes = 0;
    for (int i = 0; i < list.count; i++) {
        const foe_file *file = foe_library_file(list.library, list.names[i]);
        if (foe_library_is_from_kit(list.library, list.names[i]))
            continue;
        char path[PATH_MAX];
        if (paths < FOE_MAX_PATHS && is_on_disk(file) && find_full_path(file->name, path)) {
            (void)fputs(paths++ == 0 ? ", .paths = {" : ", ", stream);
            setup_write_literal(stream, path);
        } else {
            whole[wholes++] = file;
        }
    }
    (void)fputs(paths > 0 ? "}" : "", stream);
    (void)fputs(wholes > 0 ? ",\n        .files = (const foe_file[]){" : "", stream);
    for (int i = 0; i < wholes; i++)
        write_whole_file(stream, whole[i]);
    (void)fputs(wholes > 0 ? "\n            {0}}}" : "}", stream);
}
