#include "stock.h"

foe_library *open_stock_library(foe_world *world)
{
    foe_register_stock_brains(world);
    foe_register_stock_controllers(world);
    foe_library *library = foe_library_create(world);
    foe_library_add_files(library, foe_stock_archetypes);
    return library;
}

foe_result load_stock_archetypes(foe_world *world)
{
    foe_library *library = open_stock_library(world);
    const foe_result result = foe_library_load(library);
    foe_library_destroy(library);
    return result;
}
