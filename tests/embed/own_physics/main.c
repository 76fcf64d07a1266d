/* Stock enemies, one at a time, in a room with a slanting wall; and checks of what they did. */
#include "physics.h"

#include <foe/brains.h>
#include <foe/yaml.h>

#include <stdio.h>

typedef struct game {
    physics physics;
    foe_id player, enemy;
    const char *awaited; /* an attack, until it has hit */
    float deepest;       /* that anyone has been in a wall */
    int failures;
} game;

static void expect(game *self, bool is_so, const char *what)
{
    printf("%s: %s\n", is_so ? "ok" : "FAILED", what);
    self->failures += !is_so;
}

static void note_error(foe_result result, const char *message, void *context)
{
    expect(context, result == FOE_OK, message);
}

static void note_hit(foe_world *world, const foe_event *event, void *context)
{
    game *self = context;
    (void)world;
    if (foe_same_name(event->attack, self->awaited))
        self->awaited = NULL;
}

static void play(game *self, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        physics_step(&self->physics);
        const cpShape *enemy = self->physics.actors[foe_slot_of(self->enemy)].shape;
        for (size_t i = 0; i < self->physics.wall_count; i++) {
            const cpFloat gap = cpShapePointQuery(self->physics.walls[i],
                                                  cpBodyGetPosition(cpShapeGetBody(enemy)), NULL);
            self->deepest = foe_max(self->deepest, (float)(cpCircleShapeGetRadius(enemy) - gap));
        }
    }
}

/* The enemy starts close to the player and facing it, but behind the wall. */
static void meet(game *self, const char *archetype)
{
    foe_world *world = self->physics.world;
    foe_world_clear(world);
    foe_actor_def player = foe_default_actor_def();
    player.spawn.position = (foe_vec3){470, 120, 0};
    player.health = 10000;
    self->player = foe_spawn_actor(world, &player);
    foe_spawn_def enemy = foe_default_spawn_def();
    enemy.position = (foe_vec3){270, 120, 0};
    self->enemy = foe_spawn_with(world, foe_find_archetype(world, archetype), &enemy);
}

static bool hunts_and_hits(game *self, const char *attack)
{
    foe_pin_target(foe_find(self->physics.world, self->enemy), self->player);
    self->awaited = attack;
    for (int tick = 0; tick < 1200 && self->awaited; tick++)
        play(self, 1);
    return !self->awaited;
}

static void fight(game *self)
{
    foe_world *world = self->physics.world;
    meet(self, "grunt");
    play(self, 30);
    expect(self, !foe_facts_of(foe_find(world, self->enemy))->target_visible,
           "a wall hides the player");
    expect(self, hunts_and_hits(self, "swing"), "the grunt walks round it, and its swing hits");
    const foe_vec2 before = foe_get_body(world, self->player)->position;
    play(self, 20);
    expect(self, foe_distance(before, foe_get_body(world, self->player)->position) > 3,
           "the blow knocks the player back");

    meet(self, "ranged");
    expect(self, hunts_and_hits(self, "volley"), "the ranged enemy finds a clear shot");
    meet(self, "charger");
    expect(self, hunts_and_hits(self, "rush"), "the charger's rush carries it into the player");
    meet(self, "boss");
    expect(self, hunts_and_hits(self, "swing"), "the boss's minions get bodies, and fight");
    expect(self, self->deepest < 8, "nobody went through a wall");
}

int main(void)
{
    static game self;
    foe_world_def def = foe_default_world_def();
    def.capacity = MOST_ACTORS;
    def.on_error = note_error;
    def.context = &self;
    foe_world *world = foe_world_create(&def);
    physics_start(&self.physics, world);
    foe_load_archetypes(world, &(foe_sources){.kits = {&foe_stock_brains, &foe_stock_controllers}});
    foe_listen(world, FOE_EVENT_ATTACK_HIT, note_hit, &self);

    const cpVect corners[] = {{0, 0}, {768, 0}, {768, 512}, {0, 512}};
    for (int i = 0; i < 4; i++)
        physics_add_wall(&self.physics, corners[i], corners[(i + 1) % 4]);
    physics_add_wall(&self.physics, cpv(340, 0), cpv(420, 330));

    fight(&self);
    foe_world_destroy(world);
    physics_free(&self.physics);
    return self.failures > 0;
}
