/* The stock parts and archetype files, as a game would load them. */
#ifndef FOE_SUPPORT_STOCK_H
#define FOE_SUPPORT_STOCK_H

#include <foe/brains.h>
#include <foe/controllers.h>
#include <foe/yaml.h>

/* A library that holds the stock files, not yet loaded. */
foe_library *open_stock_library(foe_world *world);

extern const foe_sources stock_sources;

#endif
