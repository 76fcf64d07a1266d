#include "brawl.h"

#include <foe/brains.h>
#include <foe/controllers.h>

enum { SIDE = 28, FIGHTERS = 27, WALL_TICKS = 200, REST_SECONDS = 2 };

static void move_with(foe_archetype_def *def, const foe_state *state,
                      const foe_controller *controller)
{
    foe_define_state(def, state)->controller = controller;
}

static void arm_with(foe_archetype_def *def, int index, const foe_controller *controller,
                     float range, const foe_value *values)
{
    foe_attack_def *attack = &def->attacks[index];
    *attack = foe_default_attack_def();
    attack->name = controller->name;
    attack->controller = controller;
    attack->values = values;
    attack->range = range;
    attack->active = 0.3f;
    attack->cooldown = range / 100;
}

static foe_archetype_def common_def(const char *name, const foe_brain *brain)
{
    foe_archetype_def def = foe_default_archetype_def();
    def.name = name;
    def.brain = brain;
    def.poise = 40;
    move_with(&def, FOE_STATE_ALERT, &foe_stand_controller);
    move_with(&def, FOE_STATE_SEARCH, &foe_search_controller);
    move_with(&def, FOE_STATE_RETURN, &foe_return_controller);
    return def;
}

static foe_archetype_def grunt_def(void)
{
    foe_archetype_def def = common_def("grunt", &foe_grunt_brain);
    move_with(&def, FOE_STATE_PATROL, &foe_patrol_controller);
    move_with(&def, FOE_STATE_CHASE, &foe_circle_controller);
    arm_with(&def, 0, &foe_melee_controller, 44, NULL);
    return def;
}

static foe_archetype_def ranged_def(void)
{
    static const foe_value volley[] = {
        {"burst", 2, NULL}, {"shots", 2, NULL}, {"scatter", 4, NULL}, {"lead", 1, NULL}, {0}};
    foe_archetype_def def = common_def("ranged", &foe_ranged_brain);
    def.near_range = 90;
    move_with(&def, FOE_STATE_PATROL, &foe_wander_controller);
    move_with(&def, FOE_STATE_CHASE, &foe_keep_distance_controller);
    move_with(&def, FOE_STATE_FLEE, &foe_flee_controller);
    move_with(&def, FOE_STATE_FLANK, &foe_pursue_controller);
    move_with(&def, FOE_STATE_PRESS, &foe_pursue_controller);
    arm_with(&def, 0, &foe_projectile_controller, 300, volley);
    return def;
}

static foe_archetype_def boss_def(void)
{
    static const foe_value summoned[] = {{"archetype", 0, "grunt"}, {"limit", 2, NULL}, {0}};
    static const foe_value body[] = {{"radius", 24, NULL}, {"mass", 8, NULL}, {0}};
    foe_archetype_def def = common_def("boss", &foe_boss_brain);
    def.health = 500;
    def.systems[0] = (foe_system_def){&foe_body_system, body};
    move_with(&def, FOE_STATE_CHASE, &foe_pursue_controller);
    arm_with(&def, 0, &foe_slam_controller, 100, NULL);
    arm_with(&def, 1, &foe_beam_controller, 400, NULL);
    arm_with(&def, 2, &foe_charge_controller, 250, NULL);
    arm_with(&def, 3, &foe_dive_controller, 300, NULL);
    arm_with(&def, 4, &foe_summon_controller, 900, summoned);
    for (foe_curve_shape shape = FOE_CURVE_LINEAR; shape <= FOE_CURVE_STEP; shape++) {
        foe_option *option = &def.options[shape];
        *option = (foe_option){
            .name = def.attacks[shape].name, .attack = def.attacks[shape].name, .weight = 1};
        option->considerations[0] =
            (foe_consideration){FOE_INPUT_TIME_SINCE_USE, foe_default_curve(shape)};
        option->considerations[0].curve.to = 9;
        option->considerations[0].curve.low = 0.2f;
    }
    return def;
}

static void populate(foe_world *world)
{
    static const foe_vec2 corners[] = {{80, 80}, {800, 80}, {800, 800}, {80, 800}};
    const uint32_t route = foe_add_route(world, corners, 4);
    for (int tile = 0; tile < SIDE * SIDE; tile++)
        foe_set_wall(world, tile % SIDE, tile / SIDE, tile * 37 % 101 < 7);
    for (int i = 0; i < FIGHTERS; i++) {
        foe_spawn_def def = foe_default_spawn_def();
        def.position = (foe_vec3){(float)(i * 211 % 850) + 20, (float)(i * 347 % 850) + 20, 0};
        def.team = (foe_team)(i % 3);
        def.route = i % 4 ? 0 : route;
        foe_spawn_with(world, i < 3 ? 3 : (foe_archetype_id)(1 + i % 2), &def);
    }
}

foe_world *brawl_create(foe_world_def def)
{
    def.capacity = 128;
    foe_world *world = foe_world_create(&def);
    foe_space_def space = foe_default_space_def();
    space.columns = space.rows = SIDE;
    const foe_archetype_def archetypes[] = {grunt_def(), ranged_def(), boss_def()};
    bool is_sound = foe_add_stock_systems(world, &space) == FOE_OK;
    for (int i = 0; is_sound && i < 3; i++)
        is_sound = foe_add_archetype(world, &archetypes[i]) != FOE_NO_ARCHETYPE;
    if (is_sound) {
        populate(world);
        return world;
    }
    foe_world_destroy(world);
    return NULL;
}

void brawl_step(foe_world *world)
{
    const uint32_t tick = foe_world_tick(world);
    for (foe_id id = FOE_NO_ID; (id = foe_next_actor(world, id));) {
        if (!foe_is_dead(world, id) || foe_seconds_in_state(foe_find(world, id)) < REST_SECONDS)
            continue;
        if (foe_get_owner(world, id))
            foe_despawn(world, id);
        else
            foe_revive(world, id);
    }
    if (tick % WALL_TICKS == 0) {
        /* A crowded fight seldom lets anyone search for long, or get as far as going home. */
        const uint32_t round = tick / WALL_TICKS;
        foe_set_wall(world, (int)(round % SIDE), SIDE / 2, true);
        foe_change_state(foe_find(world, foe_id_in_slot(world, round % FIGHTERS)),
                         round % 2 ? FOE_STATE_SEARCH : FOE_STATE_RETURN);
    }
    foe_world_step(world);
}

/* The different controllers that have run. The brawl's archetypes have this many. */
enum { CONTROLLER_COUNT = 16 };
typedef struct census {
    const foe_controller *seen[CONTROLLER_COUNT];
    int count;
} census;

static void note_controller(census *self, const foe_controller *controller)
{
    for (int i = 0; i < self->count; i++)
        if (self->seen[i] == controller)
            return;
    if (controller && self->count < CONTROLLER_COUNT)
        self->seen[self->count++] = controller;
}

static void take_census(census *self, foe_world *world)
{
    for (foe_id id = FOE_NO_ID; (id = foe_next_actor(world, id));) {
        note_controller(self, foe_controller_of(foe_find(world, id), FOE_ROLE_MOVEMENT));
        note_controller(self, foe_controller_of(foe_find(world, id), FOE_ROLE_ATTACK));
    }
}

uint64_t brawl_run(uint64_t seed)
{
    foe_world_def def = foe_default_world_def();
    def.seed = seed;
    foe_world *world = brawl_create(def);
    uint64_t hash = 0;
    census used = {0};
    for (int tick = 0; tick < BRAWL_TICKS; tick++) {
        brawl_step(world);
        hash = hash * 31 + foe_world_hash(world);
        take_census(&used, world);
    }
    foe_world_destroy(world);
    return used.count == CONTROLLER_COUNT ? hash : 0;
}
