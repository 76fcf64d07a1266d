#include "siege.h"

#include "measure.h"
#include "worlds.h"

#include <foe/brains.h>
#include <foe/yaml.h>

#include <stdlib.h>

enum { GRUNTS_PER_RANGED = 4 };

static const float PLAYER_SPEED = 200; /* pixels a second */

/* An enemy's memory is as wide as the hungriest archetype needs, so the others are left out. */
static void load_grunt_and_ranged(foe_world *world)
{
    foe_kit kit = foe_stock_brains;
    kit.files = (const foe_file[]){kit.files[0], kit.files[1], {0}};
    foe_load_archetypes(world, &(foe_sources){.kits = {&kit, &foe_stock_controllers}});
}

static foe_archetype_id make_dogged(foe_world *world, const char *name)
{
    const foe_archetype_id archetype = foe_find_archetype(world, name);
    foe_tune_archetype(world, archetype,
                       (foe_value){.name = "senses.give_up_delay", .number = FOE_MAX_SECONDS});
    return archetype;
}

static foe_event sight_nearest_player(const siege *self, foe_vec2 from)
{
    foe_event sight = {.type = FOE_EVENT_TARGET_ACQUIRED};
    for (int i = 0; i < PLAYERS; i++) {
        const float distance = foe_distance(from, self->loops[i].runner);
        if (i == 0 || distance < sight.amount) {
            sight.source = self->players[i];
            sight.amount = distance;
            sight.point = foe_to_vec3(self->loops[i].runner);
        }
    }
    return sight;
}

/* A grunt would stand startled for a moment first, so it is sent straight on to Chase. */
static foe_id spawn_hunter(const siege *self, foe_archetype_id archetype, foe_vec2 position)
{
    foe_spawn_def def = foe_default_spawn_def();
    def.position = foe_to_vec3(position);
    const foe_id id = foe_spawn_with(self->world, archetype, &def);
    foe_post(self->world, id, sight_nearest_player(self, position));
    foe_world_flush(self->world);
    foe_enemy *enemy = foe_find(self->world, id);
    if (foe_state_of(enemy) == FOE_STATE_ALERT)
        foe_change_state(enemy, FOE_STATE_CHASE);
    return id;
}

siege create_siege(const terrain *map, const foe_world_def *def)
{
    siege self = {.world = create_world_on(map, def),
                  .enemies = allocate((size_t)map->enemy_count, sizeof *self.enemies)};
    load_grunt_and_ranged(self.world);
    const foe_archetype_id grunt = make_dogged(self.world, "grunt");
    const foe_archetype_id ranged = make_dogged(self.world, "ranged");

    for (int i = 0; i < PLAYERS; i++) {
        self.loops[i] = plan_loop(map, i);
        self.players[i] = spawn_player(self.world, self.loops[i].runner);
    }
    for (int i = 0; i < map->enemy_count; i++)
        self.enemies[i] = spawn_hunter(&self, (i + 1) % (GRUNTS_PER_RANGED + 1) ? grunt : ranged,
                                       foe_scale(map->starts[i], TILE_PIXELS));
    foe_world_flush(self.world);
    return self;
}

void destroy_siege(const siege *self)
{
    foe_world_destroy(self->world);
    free(self->enemies);
    for (int i = 0; i < PLAYERS; i++)
        free(self->loops[i].points);
}

void step_siege(siege *self)
{
    const float rate = (float)foe_world_def_of(self->world)->tick_rate;
    for (int i = 0; i < PLAYERS; i++) {
        const foe_vec2 from = self->loops[i].runner;
        run_loop(&self->loops[i], PLAYER_SPEED / rate);
        const foe_vec2 velocity = foe_scale(foe_subtract(self->loops[i].runner, from), rate);
        foe_place_body(self->world, self->players[i], from, velocity);
        foe_drive_body(self->world, self->players[i], velocity);
        foe_set_health(self->world, self->players[i], FOE_MAX_HEALTH);
    }
    foe_world_step(self->world);
}
