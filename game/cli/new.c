/* foe new: writes an enemy's files, into foe's own tree or as a project of their own. */
#include "commands.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The build compiles the templates into this, in this order. */
extern const foe_file template_files[];
enum { BRAIN, ARCHETYPE, TEST, PROJECT };

enum { MAX_PIECES = 6, TEXT_SIZE = 512 };

/* A file to write; or, with no source, a folder to make. Each text here is a template too. */
typedef struct piece {
    const char *path;
    const foe_file *source;
} piece;

typedef struct layout {
    const char *prefix; /* of the brain's name in C */
    piece pieces[MAX_PIECES + 1];
    const char *advice;
} layout;

static const layout in_tree = {
    .prefix = "foe_",
    .pieces = {{"brains/@name@.c", &template_files[BRAIN]},
               {"brains/@name@.yaml", &template_files[ARCHETYPE]},
               {"tests/brains/@name@.c", &template_files[TEST]}},
    .advice = "\nFight it:  ./run --enemies brains/@name@.yaml --spawn @name@=3\n"
              "Test it:   ./run test -R unit\n",
};

static const layout outside = {
    .prefix = "",
    .pieces = {{"@name@", NULL},
               {"@name@/tests", NULL},
               {"@name@/CMakeLists.txt", &template_files[PROJECT]},
               {"@name@/@name@.c", &template_files[BRAIN]},
               {"@name@/@name@.yaml", &template_files[ARCHETYPE]},
               {"@name@/tests/@name@.c", &template_files[TEST]}},
    .advice = "\nWith foe's bin folder on the PATH:\n"
              "Build it:  cd @name@ && cmake -B build && cmake --build build\n"
              "Test it:   ctest --test-dir build\n"
              "Fight it:  foe --plugin build/@name@.so --enemies @name@.yaml --spawn @name@=3\n",
};

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static void fill_in(FILE *stream, const char *text, const layout *where, const char *name)
{
    for (; *text; text++) {
        if (*text != '@') {
            (void)fputc(*text, stream);
            continue;
        }
        if (starts_with(text, "@brain@"))
            (void)fprintf(stream, "%s%s_brain", where->prefix, name);
        else
            (void)fputs(starts_with(text, "@version@") ? FOE_VERSION : name, stream);
        text += 1 + strcspn(text + 1, "@");
    }
}

static bool write_piece(const piece *what, const char *path, const layout *where, const char *name)
{
    if (!what->source)
        return mkdir(path, S_IRWXU | S_IRWXG | S_IRWXO) == 0;
    FILE *file = fopen(path, "wx");
    if (!file)
        return false;
    fill_in(file, what->source->text, where, name);
    if (fclose(file) == 0)
        return true;
    (void)remove(path);
    return false;
}

/* Writes all of it or none, and never over anything. */
static bool write_pieces(const layout *where, const char *name)
{
    char paths[MAX_PIECES][TEXT_SIZE] = {0};
    int count = 0;
    for (; where->pieces[count].path; count++) {
        FILE *path = fmemopen(paths[count], TEXT_SIZE, "w");
        if (path) {
            fill_in(path, where->pieces[count].path, where, name);
            (void)fclose(path);
        }
        if (!path || !write_piece(&where->pieces[count], paths[count], where, name)) {
            (void)fprintf(stderr, "%s: %s; nothing was written\n", paths[count], strerror(errno));
            while (count-- > 0)
                (void)remove(paths[count]);
            return false;
        }
    }
    for (int i = 0; i < count; i++)
        if (where->pieces[i].source)
            printf("wrote %s\n", paths[i]);
    fill_in(stdout, where->advice, where, name);
    return true;
}

static bool is_identifier(const char *name)
{
    const size_t length =
        strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789");
    if (length > 0 && length < FOE_NAME_SIZE && name[length] == '\0' &&
        !strchr("0123456789", *name))
        return true;
    (void)fprintf(
        stderr,
        "\"%s\" is no identifier; use up to %d letters, digits and underscores, and do not "
        "start with a digit\n",
        name, FOE_NAME_SIZE - 1);
    return false;
}

static bool is_unreserved(const char *name)
{
    if (strcmp(name, "foe") != 0 && !starts_with(name, "foe_"))
        return true;
    (void)fputs("\"foe\" is kept for the start of the library's own names; pick another\n", stderr);
    return false;
}

static bool is_free(const options *given)
{
    foe_report report = {.on_error = command_print_error};
    const roster_sources sources = options_sources(given);
    roster loaded = {0};
    foe_world *world = command_create_world();
    const bool is_loaded = world && roster_load(&loaded, world, &sources, &report);
    const bool is_taken = is_loaded && (foe_find_archetype(world, given->operand) ||
                                        foe_find_part(world, FOE_PART_BRAIN, given->operand));
    if (is_taken)
        (void)fprintf(stderr,
                      "an archetype or a brain is named \"%s\" already; pick another name\n",
                      given->operand);
    roster_free(&loaded);
    foe_world_destroy(world);
    return is_loaded && !is_taken;
}

exit_status command_new(const options *given)
{
    const bool is_at_root = access("core/include/foe/foe.h", F_OK) == 0;
    return is_identifier(given->operand) && is_unreserved(given->operand) && is_free(given) &&
                   write_pieces(is_at_root ? &in_tree : &outside, given->operand)
               ? STATUS_SUCCESS
               : STATUS_BAD_INPUT;
}
