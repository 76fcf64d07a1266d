#include "plugin.h"

#include "stamp.h"

#include <dlfcn.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#ifdef __ELF__
#include <link.h>
#endif

/* The loader crashes on a library that is cut short. Its table of sections is its last part. */
static bool is_cut_short(FILE *library)
{
#ifdef __ELF__
    const long size = ftell(library);
    ElfW(Ehdr) header;
    return fseek(library, 0, SEEK_SET) == 0 && fread(&header, sizeof header, 1, library) == 1 &&
           memcmp(header.e_ident, ELFMAG, SELFMAG) == 0 &&
           header.e_shoff + (uint64_t)header.e_shnum * header.e_shentsize > (uint64_t)size;
#else
    (void)library;
    return false;
#endif
}

/* Returns what went wrong, or null. */
static const char *copy_library(const char *path, FILE *copy)
{
    FILE *original = fopen(path, "rb");
    if (!original)
        return strerror(errno);
    char block[BUFSIZ];
    size_t size = 0;
    while ((size = fread(block, 1, sizeof block, original)) > 0 &&
           fwrite(block, 1, size, copy) == size) {
    }
    const char *problem =
        ferror(original) || ferror(copy) || fflush(copy) != 0 ? strerror(errno) : NULL;
    (void)fclose(original);
    return !problem && is_cut_short(copy) ? "the file is cut short; build it again" : problem;
}

/* The loader's message, less the name of a copy that the user has never heard of. */
static const char *loaders_reason(const char *name)
{
    const char *reason = dlerror();
    const size_t length = strlen(name);
    return reason && strncmp(reason, name, length) == 0 ? reason + length + strlen(": ") : reason;
}

/* A private copy, since the loader would hand back a path's old code, and crash on a rewrite. */
static void *open_copy(const char *path, foe_world *world)
{
    const char *folder = getenv("TMPDIR");
    char name[PATH_MAX];
    (void)snprintf(name, sizeof name, "%s/foe-plugin-XXXXXX", folder && *folder ? folder : "/tmp");
    const int descriptor = mkstemp(name);
    FILE *copy = descriptor < 0 ? NULL : fdopen(descriptor, "w+b");
    if (!copy) {
        foe_report_error(world, FOE_ERROR_INVALID, "%s: cannot copy the plugin to %s: %s", path,
                         name, strerror(errno));
        return NULL;
    }

    const char *problem = copy_library(path, copy);
    (void)fclose(copy);
    void *library = problem ? NULL : dlopen(name, RTLD_NOW | RTLD_LOCAL);
    (void)unlink(name);
    if (problem)
        foe_report_error(world, FOE_ERROR_NOT_FOUND, "%s: cannot read the plugin: %s", path,
                         problem);
    else if (!library)
        foe_report_error(world, FOE_ERROR_INVALID,
                         "%s: cannot load the plugin: %s (this is foe " FOE_VERSION ")", path,
                         loaders_reason(name));
    return library;
}

bool plugin_refresh(plugin *self, foe_world *world)
{
    const uint64_t stamp = stamp_file(0, self->path);
    if (self->entry && (self->is_fixed || stamp == self->stamp))
        return true;
    void *library = open_copy(self->path, world);
    if (!library)
        return false;

    const foe_plugin *entry = dlsym(library, "foe_plugin_entry");
    if (entry && strcmp(entry->version, FOE_VERSION) == 0) {
        *self = (plugin){self->path, entry, stamp, false};
        return true;
    }
    if (entry)
        foe_report_error(world, FOE_ERROR_INVALID,
                         "%s: the plugin was built against foe %.32s, and this is foe " FOE_VERSION
                         "; build it again",
                         self->path, entry->version);
    else
        foe_report_error(world, FOE_ERROR_INVALID,
                         "%s: this library is no plugin; build it with foe_add_plugin", self->path);
    (void)dlclose(library);
    return false;
}
