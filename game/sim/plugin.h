/* A shared library that was named on the command line. No other code is ever loaded. */
#ifndef FOE_SIM_PLUGIN_H
#define FOE_SIM_PLUGIN_H

#include <foe/foe.h>
#include <foe/plugin.h>

typedef struct plugin {
    const char *path;
    const foe_plugin *entry; /* null until it has been loaded */
    uint64_t stamp;          /* of the file that was loaded */
    bool is_fixed;           /* it stays as it is, whatever becomes of the file */
} plugin;

/*
 * Loads it, unless the file is as it was. On failure, the error goes to the world's callback and
 * the plugin stays as it was. Old versions are never unloaded, since enemies may still be using
 * them.
 */
bool plugin_refresh(plugin *self, foe_world *world);

#endif
