/*
 * A kit in a shared library, for the `foe` program's --plugin. CMake's foe_add_plugin writes the
 * one line that this takes. With another build system, write it yourself, and link none of foe: a
 * plugin uses the program's own.
 */
#ifndef FOE_PLUGIN_H
#define FOE_PLUGIN_H

#include <foe/catalog.h>
#include <foe/version.h>

FOE_BEGIN_C

/* `version` comes first in every version, so that any program can refuse any plugin. */
typedef struct foe_plugin {
    const char *version;
    const foe_kit *kit;
    const char *kit_name; /* in C, for the tests that the shaker writes */
} foe_plugin;

extern const foe_plugin foe_plugin_entry;

#define FOE_PLUGIN(kit) const foe_plugin foe_plugin_entry = {FOE_VERSION, &(kit), #kit}

FOE_END_C

#endif
