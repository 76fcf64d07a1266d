#include "worlds.h"

#include "measure.h"

/* The players are heavy, so that they plough through a crush. */
static const float PLAYER_RADIUS = 12;
static const float PLAYER_MASS = 100;

void fail_on_error(foe_result result, const char *message, void *context)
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

foe_world *create_world_on(const terrain *map, const foe_world_def *def)
{
    foe_world *world = create_grid_world(def, map->side, map->side);
    for (int tile = 0; tile < map->side * map->side; tile++)
        foe_set_wall(world, tile % map->side, tile / map->side, map->is_wall[tile]);
    return world;
}

foe_id spawn_player(foe_world *world, foe_vec2 position)
{
    foe_actor_def def = foe_default_actor_def();
    def.spawn.position = foe_to_vec3(position);
    def.health = FOE_MAX_HEALTH;
    const foe_id id = foe_spawn_actor(world, &def);
    foe_size_body(world, id, PLAYER_RADIUS, PLAYER_MASS);
    return id;
}
