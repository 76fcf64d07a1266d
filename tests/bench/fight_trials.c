/* Fights of every shape. */
#include "measure.h"
#include "terrain.h"
#include "trials.h"
#include "worlds.h"

#include <foe/brains.h>
#include <foe/yaml.h>

#include <math.h>
#include <stdlib.h>

enum { TICKS = 300, ROOM_FOR_MINIONS = 8, TRACE_RECORDS = 65536, SHOTS_PER_ENEMY = 5 };
enum { HUNTERS_PER_TARGET = 50 };

typedef struct melee {
    terrain map;
    foe_world *world;
    foe_id player; /* in the middle of the map */
    uint64_t random;
    size_t shots;                            /* that are kept in flight */
    void (*before_tick)(struct melee *self); /* is timed too; may be null */
} melee;

static melee plan_melee(uint32_t size, double per_tile, uint64_t seed)
{
    return (melee){create_terrain((bench_options){size, .per_tile = per_tile, .seed = seed}),
                   .random = seed};
}

static void open_melee_with(melee *self, foe_world_def def)
{
    const terrain *map = &self->map;
    self->world = create_world_on(map, &def);
    foe_load_archetypes(self->world,
                        &(foe_sources){.kits = {&foe_stock_brains, &foe_stock_controllers}});
    self->player = spawn_player(self->world, middle_of_tile(map->side / 2, map->side / 2));
}

static void open_melee(melee *self)
{
    open_melee_with(self, strict_world_def((uint32_t)self->map.enemy_count + 1));
}

static timing close_melee(const melee *self, timing time)
{
    foe_world_destroy(self->world);
    destroy_terrain(&self->map);
    return time;
}

static foe_id enlist(const melee *self, int index, const char *archetype, foe_team team)
{
    foe_spawn_def def = foe_default_spawn_def();
    def.position = foe_to_vec3(foe_scale(self->map.starts[index], TILE_PIXELS));
    def.team = team;
    return foe_spawn_with(self->world, foe_find_archetype(self->world, archetype), &def);
}

static void enlist_all(const melee *self, const char *archetype)
{
    for (int i = 0; i < self->map.enemy_count; i++)
        enlist(self, i, archetype, 1);
}

static timing time_ticks(melee *self, int ticks)
{
    timing time = {0};
    for (int tick = 0; tick < ticks; tick++) {
        const double start = clock_seconds();
        if (self->before_tick)
            self->before_tick(self);
        foe_world_step(self->world);
        const double ms = ms_since(start);
        time = (timing){time.ms + ms / ticks, fmax(time.worst_ms, ms)};
    }
    return time;
}

static timing time_hunt(melee *self, const char *archetype, int ticks)
{
    for (int i = 0; i < self->map.enemy_count; i++)
        foe_pin_target(foe_find(self->world, enlist(self, i, archetype, 1)), self->player);
    foe_world_flush(self->world);
    return close_melee(self, time_ticks(self, ticks));
}

static timing time_grunts(uint32_t size, uint64_t seed)
{
    melee self = plan_melee(size, 0.25, seed);
    open_melee(&self);
    return time_hunt(&self, "grunt", TICKS);
}

static timing time_traced_grunts(uint32_t size, uint64_t seed)
{
    melee self = plan_melee(size, 0.25, seed);
    foe_world_def def = strict_world_def(size + 1);
    def.trace_capacity = TRACE_RECORDS;
    open_melee_with(&self, def);
    return time_hunt(&self, "grunt", TICKS);
}

static timing time_bosses(uint32_t size, uint64_t seed)
{
    melee self = plan_melee(size, 0.05, seed);
    open_melee_with(&self, strict_world_def(ROOM_FOR_MINIONS * size));
    return time_hunt(&self, "boss", TICKS);
}

static timing time_shamans(uint32_t size, uint64_t seed)
{
    melee self = plan_melee(size, 0.25, seed);
    open_melee(&self);
    return time_hunt(&self, "shaman", TICKS);
}

static timing time_ghosts(uint32_t size, uint64_t seed)
{
    melee self = plan_melee(size, 0.25, seed);
    open_melee(&self);
    return time_hunt(&self, "ghost", TICKS);
}

static timing time_vast(uint32_t size, uint64_t seed)
{
    const double most_tiles = (FOE_MAX_GRID_SIDE - 2) * (FOE_MAX_GRID_SIDE - 2);
    melee self = plan_melee(size, fmax(0.0025, size / most_tiles), seed);
    open_melee(&self);
    return time_hunt(&self, "grunt", TICKS);
}

/* Each hunts a target that was picked at random, however far off that is. */
static timing time_targets(uint32_t size, uint64_t seed)
{
    melee self = plan_melee(size, 0.25, seed);
    const uint32_t last = (size - 1) / HUNTERS_PER_TARGET;
    open_melee_with(&self, strict_world_def(size + last + 2));
    foe_id *targets = allocate(last + 1, sizeof *targets);
    for (uint32_t i = 0; i <= last; i++)
        targets[i] = spawn_player(self.world, foe_scale(self.map.starts[i], TILE_PIXELS));
    for (int i = 0; i < self.map.enemy_count; i++)
        foe_pin_target(foe_find(self.world, enlist(&self, i, "grunt", 1)),
                       targets[next_random(&self.random) % ((uint64_t)last + 1)]);
    free(targets);
    foe_world_flush(self.world);
    return close_melee(&self, time_ticks(&self, TICKS));
}

static void flip_a_wall(melee *self)
{
    const int column = (int)(next_random(&self->random) % (uint64_t)self->map.side);
    const int row = (int)(next_random(&self->random) % (uint64_t)self->map.side);
    foe_set_wall(self->world, column, row, !foe_is_wall(self->world, column, row));
}

static timing time_digging(uint32_t size, uint64_t seed)
{
    melee self = plan_melee(size, 0.25, seed);
    self.before_tick = flip_a_wall;
    open_melee(&self);
    return time_hunt(&self, "grunt", TICKS);
}

/* A wall just above the player has one gap, and everyone starts beyond it. */
static timing time_doorway(uint32_t size, uint64_t seed)
{
    melee self = plan_melee(size, 0.5, seed);
    const terrain *map = &self.map;
    const int wall = map->side / 2 - 2;
    for (int tile = 0; tile < map->side * map->side; tile++)
        map->is_wall[tile] = tile / map->side == wall && tile % map->side != map->side / 2;
    for (int i = 0; i < map->enemy_count; i++)
        map->starts[i].y *= (float)wall / (float)map->side;
    open_melee(&self);
    return time_hunt(&self, "grunt", 2 * TICKS);
}

/* Each cell of the maze opens either upward or to the left, so there is one way between any two. */
static timing time_maze(uint32_t size, uint64_t seed)
{
    melee self = plan_melee(size, 0.1, seed);
    const terrain *map = &self.map;
    for (int tile = 0; tile < map->side * map->side; tile++) {
        const int x = tile % map->side;
        const int y = tile / map->side;
        map->is_wall[tile] = x % 2 || y % 2;
        if (!map->is_wall[tile] && tile > 0)
            map->is_wall[x == 0 || (y > 0 && next_random(&self.random) % 2) ? tile - map->side
                                                                            : tile - 1] = false;
    }
    open_melee(&self);
    return time_hunt(&self, "grunt", TICKS);
}

/* Two armies of that size, mingled, so that each picks a target of its own and many die. */
static timing time_armies(uint32_t size, uint64_t seed)
{
    melee self = plan_melee(2 * size, 0.25, seed);
    open_melee(&self);
    for (int i = 0; i < self.map.enemy_count; i++)
        enlist(&self, i, i % 5 ? "grunt" : "ranged", (foe_team)(1 + i % 2));
    return close_melee(&self, time_ticks(&self, TICKS));
}

static void top_up_shots(melee *self)
{
    size_t count = 0;
    for (foe_get_shots(self->world, &count); count < self->shots; count++) {
        const foe_vec2 near =
            self->map.starts[next_random(&self->random) % (size_t)self->map.enemy_count];
        const foe_vec2 heading = foe_direction((float)(next_random(&self->random) % 360));
        foe_fire_shot(self->world,
                      &(foe_shot){self->player, foe_scale(foe_along(near, heading, 2), TILE_PIXELS),
                                  foe_scale(heading, 300), .radius = 4, .range = 600});
    }
}

/* Harmless shots, among shamans that watch for them and dodge. */
static timing time_shots(uint32_t size, uint64_t seed)
{
    melee self = plan_melee(size / SHOTS_PER_ENEMY + 1, 0.05, seed);
    self.shots = size;
    self.before_tick = top_up_shots;
    open_melee(&self);
    enlist_all(&self, "shaman");
    return close_melee(&self, time_ticks(&self, TICKS / 5));
}

/* Guards, who look for corpses, among as many of them. */
static timing time_corpses(uint32_t size, uint64_t seed)
{
    melee self = plan_melee(2 * size, 0.1, seed);
    open_melee(&self);
    for (int i = 0; i < self.map.enemy_count; i++) {
        const foe_id id = enlist(&self, i, "guard", 1);
        if (i % 2)
            foe_hurt(self.world, id, (foe_hit){.amount = FOE_MAX_HEALTH});
    }
    return close_melee(&self, time_ticks(&self, TICKS));
}

/* The noise, and the mean tick of the second in which they all set off toward it. */
static timing time_shout(uint32_t size, uint64_t seed)
{
    melee self = plan_melee(size, 0.25, seed);
    open_melee(&self);
    enlist_all(&self, "grunt");
    foe_world_step(self.world);
    foe_make_noise(self.world, self.player, foe_get_body(self.world, self.player)->position,
                   FOE_MAX_LENGTH);
    return close_melee(&self, time_ticks(&self, TICKS / 5));
}

static timing time_spawning(uint32_t size, uint64_t seed)
{
    melee self = plan_melee(size, 0.25, seed);
    open_melee(&self);
    const double start = clock_seconds();
    enlist_all(&self, "grunt");
    foe_world_step(self.world);
    return close_melee(&self, (timing){.ms = ms_since(start)});
}

/* A step in which all die, and one after all have been despawned. */
static timing time_dying(uint32_t size, uint64_t seed)
{
    melee self = plan_melee(size, 0.25, seed);
    open_melee(&self);
    enlist_all(&self, "grunt");
    foe_world_step(self.world);
    const double start = clock_seconds();
    for (foe_id id = self.player; (id = foe_next_actor(self.world, id));)
        foe_hit_body(self.world, id, (foe_hit){FOE_MAX_HEALTH, .source = self.player}, 0);
    foe_world_step(self.world);
    for (foe_id id = self.player; (id = foe_next_actor(self.world, id));)
        foe_despawn(self.world, id);
    foe_world_step(self.world);
    return close_melee(&self, (timing){.ms = ms_since(start)});
}

const trial fight_trials[] = {
    {"few", 0.01, time_grunts},
    {"grunts", 1, time_grunts},
    {"traced-few", 0.01, time_traced_grunts},
    {"traced-grunts", 1, time_traced_grunts},
    {"bosses", 0.1, time_bosses},
    {"shamans", 1, time_shamans},
    {"ghosts", 1, time_ghosts},
    {"targets", 1, time_targets},
    {"vast", 1, time_vast},
    {"digging", 1, time_digging},
    {"doorway", 1, time_doorway},
    {"maze", 1, time_maze},
    {"armies", 1, time_armies},
    {"shots", 5, time_shots},
    {"corpses", 1, time_corpses},
    {"shout", 1, time_shout},
    {"spawning", 10, time_spawning},
    {"dying", 10, time_dying},
    {0},
};
