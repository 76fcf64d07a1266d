#include "fight.h"

#include "dice.h"

#include <assert.h>
#include <stdlib.h>

static_assert(sizeof(fight_state) == sizeof(player) + 24, "no padding, since core hashes it");

/* Room for minions, and for enemies spawned in play. */
enum { SPARE_ACTORS = 2048, SHOTS_PER_ACTOR = 2 };

static const float RESPAWN_SECONDS = 1.5f;

/* Extra enemies come this near the player, and a crowd of them spreads by this much for each. */
static const float EXTRA_DISTANCE = 150;
static const float ROOM_PER_ENEMY = 16;

const foe_body *fight_player(const fight *self)
{
    return foe_get_body(self->world, self->state->player.id);
}

static void begin_tick(foe_world *world, void *context)
{
    fight *self = context;
    for (foe_id id = foe_next_actor(world, FOE_NO_ID); id; id = foe_next_actor(world, id)) {
        fight_trail *trail = &self->trails[foe_slot_of(id)];
        *trail = (fight_trail){id, foe_get_body(world, id)->position,
                               trail->id == id ? trail->hurt_at : 0};
    }
    player_act(&self->state->player, world, &self->input);
}

/* The first outcome stands, and an endless scene has none. */
static void conclude(fight *self, fight_outcome outcome)
{
    if (self->scene.endless || self->state->outcome != FIGHT_RUNNING)
        return;
    self->state->outcome = outcome;
    self->state->ended_at = foe_world_tick(self->world);
}

static void judge_player(fight *self)
{
    player *hero = &self->state->player;
    hero->ticks_dead = foe_is_dead(self->world, hero->id) ? hero->ticks_dead + 1 : 0;
    if (hero->ticks_dead == 1) {
        self->state->deaths++;
        conclude(self, FIGHT_LOST);
    }
    if (hero->ticks_dead == foe_ticks(self->world, RESPAWN_SECONDS) && self->scene.endless) {
        player_revive(hero, self->world, self->scene.player);
        self->trails[foe_slot_of(hero->id)].position = self->scene.player;
    }
}

static void end_tick(foe_world *world, void *context)
{
    fight *self = context;
    fight_state *state = self->state;
    const foe_team players_team = foe_get_team(world, state->player.id);
    bool has_opponent = false;
    for (foe_id id = foe_next_actor(world, FOE_NO_ID); id; id = foe_next_actor(world, id)) {
        const foe_enemy *enemy = foe_find(world, id);
        const bool is_hostile = foe_get_team(world, id) != players_team;
        const bool is_corpse = foe_state_of(enemy) == FOE_STATE_DEAD;
        has_opponent = has_opponent || (is_hostile && !is_corpse);
        state->kills += is_corpse && is_hostile && foe_seconds_in_state(enemy) == 0;
        if (is_corpse && foe_seconds_in_state(enemy) >= FIGHT_CORPSE_SECONDS)
            foe_despawn(world, id);
    }

    judge_player(self);
    if (!has_opponent && state->kills > 0)
        conclude(self, FIGHT_WON);
}

static const foe_system player_system = {.name = "player", .run = begin_tick};
static const foe_system rules_system = {.name = "rules", .run = end_tick};

static void note_hurt(foe_world *world, const foe_event *event, void *context)
{
    fight *self = context;
    self->trails[foe_slot_of(event->subject)].hurt_at = foe_world_tick(world);
}

static void tell_of_player(const fight *self, foe_id enemy)
{
    const foe_body *target = fight_player(self);
    if (foe_get_team(self->world, enemy) != target->team && foe_is_alive(self->world, target->id))
        foe_post(self->world, enemy,
                 (foe_event){.type = FOE_EVENT_TARGET_ACQUIRED,
                             .source = target->id,
                             .point = foe_to_vec3(target->position)});
}

foe_id fight_spawn_at(fight *self, foe_archetype_id archetype, foe_vec2 position)
{
    foe_spawn_def def = foe_default_spawn_def();
    def.position = foe_to_vec3(position);
    def.facing = foe_to_vec3(foe_subtract(fight_player(self)->position, position));
    const foe_id id = foe_spawn_with(self->world, archetype, &def);
    if (id)
        tell_of_player(self, id);
    return id;
}

/* A random place in sight of the centre, and as near to the distances as the walls allow. */
static foe_vec2 scatter(fight *self, foe_vec2 centre, float nearest, float farthest)
{
    enum { TRIES = 8 };
    const float short_of_wall = 0.9f;
    foe_vec2 best = centre;
    for (int i = 0; i < TRIES && farthest > 0; i++) {
        const foe_vec2 direction = foe_direction(dice_roll(&self->state->dice, 0, 360));
        const float share = sqrtf(dice_roll(&self->state->dice, 0, 1));
        const foe_vec2 wanted =
            foe_along(centre, direction, nearest + (farthest - nearest) * share);
        const float open = foe_cast_ray(self->world, centre, wanted);
        if (open == 1)
            return wanted;
        const foe_vec2 place = foe_between(centre, wanted, open * share * short_of_wall);
        best = foe_distance(centre, place) > foe_distance(centre, best) ? place : best;
    }
    return best;
}

static float crowd_radius(int count)
{
    return count > 1 ? ROOM_PER_ENEMY * sqrtf((float)count) : 0;
}

static bool spawn_group(fight *self, const scene_spawn *group)
{
    const foe_archetype_id archetype = foe_find_archetype(self->world, group->archetype->text);
    foe_spawn_def def = foe_default_spawn_def();
    def.team = (foe_team)group->team;
    def.facing = foe_to_vec3(foe_direction(group->facing));
    if (group->route_length > 0)
        def.route = foe_add_route(self->world, &self->scene.route_points[group->first_route_point],
                                  group->route_length);
    for (int i = 0; i < group->count; i++) {
        def.position = foe_to_vec3(scatter(self, group->at, 0, crowd_radius(group->count)));
        const foe_id id = foe_spawn_with(self->world, archetype, &def);
        if (!id)
            return false;
        if (group->aware)
            tell_of_player(self, id);
    }
    return true;
}

static bool spawn_extras(fight *self, const fight_extra *extra)
{
    const foe_archetype_id archetype = foe_find_archetype(self->world, extra->archetype);
    if (!archetype) {
        foe_suggestions words = {.found = extra->archetype};
        foe_suggest_archetypes(&words, self->world);
        foe_report_error(self->world, FOE_ERROR_NOT_FOUND,
                         "--spawn: unknown archetype \"%s\"; use one of %s, or load its file with "
                         "--enemies",
                         extra->archetype, words.all);
        return false;
    }
    const float farthest = EXTRA_DISTANCE + crowd_radius(extra->count);
    for (int i = 0; i < extra->count; i++)
        if (!fight_spawn_at(self, archetype,
                            scatter(self, self->scene.player, EXTRA_DISTANCE, farthest)))
            return false;
    return true;
}

static bool add_systems(fight *self, uint32_t capacity)
{
    foe_world *world = self->world;
    foe_space_def space = foe_default_space_def();
    space.columns = self->scene.columns;
    space.rows = self->scene.rows;
    space.tile_size = SCENE_TILE_SIZE;
    space.max_shots = SHOTS_PER_ACTOR * capacity;
    space.max_route_points = (uint32_t)self->scene.route_point_count;

    self->state = foe_allocate_state(world, sizeof *self->state);
    self->trails = foe_allocate_scratch(world, capacity * sizeof *self->trails);
    return self->state && self->trails && foe_add_system(world, &player_system, self) == FOE_OK &&
           foe_add_stock_systems(world, &space) == FOE_OK &&
           foe_add_system(world, &rules_system, self) == FOE_OK &&
           foe_listen(world, FOE_EVENT_DAMAGED, note_hurt, self) &&
           tally_start(&self->tally, world);
}

static bool populate(fight *self, const fight_def *def)
{
    const scene *stage = &self->scene;
    for (int row = 0; row < stage->rows; row++)
        for (int column = 0; column < stage->columns; column++)
            foe_set_wall(self->world, column, row, stage->walls[row * stage->columns + column]);

    self->state->dice = def->seed;
    self->input.aim = foe_add(stage->player, foe_xy(SCENE_TILE_SIZE, 0));
    bool is_going_well = player_spawn(&self->state->player, self->world, stage->player);
    for (size_t i = 0; is_going_well && i < stage->spawn_count; i++)
        is_going_well = spawn_group(self, &stage->spawns[i]);
    for (size_t i = 0; is_going_well && i < def->extra_count; i++)
        is_going_well = spawn_extras(self, &def->extras[i]);
    return is_going_well && foe_world_flush(self->world) == FOE_OK;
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
    world_def.capacity = (uint32_t)enemies + SPARE_ACTORS;
    world_def.max_posts += 2 * world_def.capacity;
    world_def.trace_capacity = def->trace_capacity;
    world_def.on_error = def->on_error;
    world_def.context = def->context;
    self->world = foe_world_create(&world_def);
    return self->world && roster_load(&self->roster, self->world, &def->enemies, &report) &&
           scene_check_archetypes(&self->scene, self->world, &report) &&
           add_systems(self, world_def.capacity) && populate(self, def);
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
