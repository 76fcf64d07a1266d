#include "worlds.h"

#include "measure.h"

static void fail_on_error(foe_result result, const char *message, void *context)
{
    (void)context;
    fail("%s: %s", foe_result_name(result), message);
}

foe_world_def strict_world_def(uint32_t capacity)
{
    foe_world_def def = foe_default_world_def();
    def.capacity = capacity;
    def.max_posts += capacity;
    def.on_error = fail_on_error;
    return def;
}

foe_world *create_grid_world(const foe_world_def *def, int columns, int rows)
{
    foe_world *world = foe_world_create(def);
    foe_space_def space = foe_default_space_def();
    space.columns = columns;
    space.rows = rows;
    space.tile_size = TILE_PIXELS;
    foe_add_stock_systems(world, &space);
    return world;
}
