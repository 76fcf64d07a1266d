#include "stock.h"

const foe_sources stock_sources = {.kits = {&foe_stock_brains, &foe_stock_controllers}};

foe_library *open_stock_library(foe_world *world)
{
    foe_library *library = foe_library_create(world);
    foe_library_add_kit(library, &foe_stock_brains);
    foe_library_add_kit(library, &foe_stock_controllers);
    return library;
}
