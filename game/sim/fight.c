#include "fight.h"

#include "lure.h"
#include "referee.h"
#include "spawning.h"
#include "tiles.h"

#include <assert.h>
#include <stdlib.h>

static_assert(sizeof(fight_state) == sizeof(player) + 88, "no padding, since core hashes it");

/* Room for minions, and for enemies spawned in play. */
enum { SPARE_ACTORS = 2048 };

/* A trace has room for many seconds of a small fight, and for the busiest tick of a large one. */
enum { LEAST_RECORDS = 8192, RECORDS_PER_ENEMY = 8 };

const foe_body *fight_player(const fight *self)
{
    return foe_get_body(self->world, self->state->player.id);
}

float fight_sense_of(const foe_enemy *enemy, const char *setting)
{
    return foe_read_setting(foe_find_setting(foe_senses_system.settings, setting),
                            foe_system_settings(enemy, &foe_senses_system))
        .number;
}

static void begin_tick(foe_world *world, void *context)
{
    fight *self = context;
    player_act(&self->state->player, world, &self->input);
    lure_hover(self);
}

static void end_tick(foe_world *world, void *context)
{
    (void)world;
    tiles_meet_player(context);
    referee_judge(context);
}

static const foe_system player_system = {.name = "player", .run = begin_tick};
static const foe_system rules_system = {.name = "rules", .run = end_tick};

void fight_step(fight *self, const player_input *input)
{
    self->input = *input;
    referee_change_level(self);
    foe_world_step(self->world);
}

static bool add_systems(fight *self)
{
    foe_world *world = self->world;
    foe_space_def space = foe_default_space_def();
    space.columns = self->scene.columns;
    space.rows = self->scene.rows;
    space.tile_size = MAP_TILE_SIZE;

    self->state = foe_allocate_state(world, sizeof *self->state);
    self->tiles = foe_allocate_state(world, (size_t)space.columns * (size_t)space.rows);
    return self->state && self->tiles && foe_add_system(world, &player_system, self) == FOE_OK &&
           foe_add_stock_systems(world, &space) == FOE_OK &&
           foe_add_system(world, &rules_system, self) == FOE_OK && tally_start(&self->tally, world);
}

static bool populate(fight *self, const fight_def *def)
{
    self->state->dice = def->seed;
    bool is_going_well = referee_start(self);
    for (size_t i = 0; is_going_well && i < def->extra_count; i++)
        is_going_well = spawn_extras(self, &def->extras[i]);
    return is_going_well;
}

static bool set_up(fight *self, const fight_def *def)
{
    foe_report report = {.on_error = def->on_error, .context = def->context};
    if (!scene_read(&self->scene, def->scene, &report))
        return false;

    size_t enemies = self->scene.enemy_count;
    for (size_t i = 0; i < def->extra_count; i++)
        enemies += (size_t)def->extras[i].count;

    foe_world_def world_def = foe_default_world_def();
    world_def.seed = def->seed;
    world_def.tick_rate = FIGHT_TICK_RATE;
    world_def.capacity = (uint32_t)enemies + SPARE_ACTORS;
    world_def.max_posts += 2 * world_def.capacity;
    world_def.trace_capacity =
        def->is_traced ? LEAST_RECORDS + RECORDS_PER_ENEMY * (uint32_t)enemies : 0;
    world_def.on_error = def->on_error;
    world_def.context = def->context;
    self->world = foe_world_create(&world_def);

    return self->world && roster_load(&self->roster, self->world, &def->enemies, &report) &&
           scene_check_archetypes(&self->scene, self->world, &report) && add_systems(self) &&
           populate(self, def);
}

fight *fight_create(const fight_def *def)
{
    fight *self = calloc(1, sizeof *self);
    if (!self)
        def->on_error(FOE_ERROR_MEMORY, "out of memory for a fight", def->context);
    if (self && set_up(self, def))
        return self;
    fight_destroy(self);
    return NULL;
}

void fight_destroy(fight *self)
{
    if (!self)
        return;
    roster_free(&self->roster);
    foe_world_destroy(self->world);
    tally_free(&self->tally);
    scene_free(&self->scene);
    free(self);
}
