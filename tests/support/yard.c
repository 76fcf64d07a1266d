#include "yard.h"

static const float PLAYER_HEALTH = 100000;

static void open_grid(int columns, int rows)
{
    stage_open();
    foe_space_def def = foe_default_space_def();
    def.columns = columns;
    def.rows = rows;
    cr_assert_eq(foe_add_stock_systems(stage.world, &def), FOE_OK, "%s", stage.errors);
}

void yard_open(const char *const *rows)
{
    int count = 0;
    while (rows && rows[count])
        count++;
    open_grid(count ? (int)strlen(rows[0]) : 0, count);
    for (int row = 0; row < count; row++)
        for (int column = 0; rows[row][column]; column++)
            foe_set_wall(stage.world, column, row, rows[row][column] == '#');
}

void yard_open_room(int columns, int rows)
{
    open_grid(columns, rows);
}

foe_vec2 tile(int column, int row)
{
    return foe_xy((float)column * 32 + 16, (float)row * 32 + 16);
}

foe_archetype_def mover_def(const foe_controller *controller, const foe_value *values)
{
    foe_archetype_def def = def_for(&puppet_brain);
    foe_state_def *chase = foe_define_state(&def, FOE_STATE_CHASE);
    chase->controller = controller;
    chase->values = values;
    return def;
}

foe_id place(foe_archetype_id archetype, foe_vec2 position)
{
    foe_spawn_def def = foe_default_spawn_def();
    def.position = foe_to_vec3(position);
    const foe_id id = foe_spawn_with(stage.world, archetype, &def);
    cr_assert(id, "%s", stage.errors);
    return id;
}

foe_id place_new(const foe_archetype_def *def, foe_vec2 position)
{
    return place(add(def), position);
}

foe_id place_player(foe_vec2 position)
{
    foe_actor_def def = foe_default_actor_def();
    def.spawn.position = foe_to_vec3(position);
    def.health = PLAYER_HEALTH;
    const foe_id id = foe_spawn_actor(stage.world, &def);
    cr_assert_eq(foe_size_body(stage.world, id, 12, 10000), FOE_OK);
    return id;
}

void hunt(foe_id id, foe_id target)
{
    foe_pin_target(enemy(id), target);
    foe_world_flush(stage.world);
    foe_change_state(enemy(id), FOE_STATE_CHASE);
}

foe_vec2 position_of(foe_id id)
{
    return foe_get_body(stage.world, id)->position;
}

float gap_between(foe_id a, foe_id b)
{
    return foe_distance(position_of(a), position_of(b));
}

float damage_to(foe_id player)
{
    return PLAYER_HEALTH - foe_get_health(stage.world, player).current;
}

void teleport(foe_id id, foe_vec2 position)
{
    cr_assert_eq(foe_place_body(stage.world, id, position, foe_xy(0, 0)), FOE_OK);
}

void assert_clear_of_walls(foe_id id)
{
    const foe_body *body = foe_get_body(stage.world, id);
    for (int step = 0; step < 16; step++) {
        const foe_vec2 rim =
            foe_along(body->position, foe_direction(22.5f * (float)step), body->radius * 0.97f);
        if (foe_is_wall(stage.world, (int)floorf(rim.x / 32), (int)floorf(rim.y / 32)))
            cr_assert_fail("a body is in a wall at %g, %g on tick %u", (double)body->position.x,
                           (double)body->position.y, foe_world_tick(stage.world));
    }
}

int run_until_near(foe_id id, foe_vec2 point, float distance, int most_ticks)
{
    int ticks = 0;
    for (; ticks < most_ticks && foe_distance(position_of(id), point) > distance; ticks++) {
        run(1);
        assert_clear_of_walls(id);
    }
    cr_assert_lt(ticks, most_ticks, "it got only to %g, %g on the way to %g, %g",
                 (double)position_of(id).x, (double)position_of(id).y, (double)point.x,
                 (double)point.y);
    return ticks;
}

int roll(uint64_t *state, int count)
{
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (int)((*state >> 33) % (uint64_t)count);
}
