/* One body for each actor, and the calls that change it. */
#include "space.h"

#include <assert.h>

static_assert(sizeof(foe_body) == 64, "a body has no padding, since core hashes it");

typedef struct body_settings {
    float radius, mass, acceleration;
    bool flies;
} body_settings;

static const foe_setting body_table[] = {
    FOE_SETTING(body_settings, radius, FOE_UNIT_LENGTH, 1, 128, 12, "The size of its round body."),
    FOE_SETTING(body_settings, mass, FOE_UNIT_NUMBER, 0.01f, 10000, 1,
                "Divides knock-back, and decides who gives way."),
    FOE_SETTING(body_settings, acceleration, FOE_UNIT_SPEED, 1, FOE_MAX_LENGTH, 1800,
                "How much speed it can gain or lose in a second."),
    FOE_SETTING(body_settings, flies, FOE_UNIT_FLAG, 0, 1, 0,
                "It passes over walls while it lives."),
    {0},
};

static void take_settings(foe_body *body, const body_settings *settings, float scale)
{
    body->radius = settings->radius * scale;
    body->mass = settings->mass;
    body->acceleration = settings->acceleration * scale;
}

/* It has come, died, or changed its size. */
static void reshape(foe_space *space, foe_body *body)
{
    body->is_clear = false;
    space->census.is_taken = false;
}

static void refresh_body(foe_world *world, void *context, foe_id id)
{
    foe_space *space = context;
    foe_body *body = &space->bodies[foe_slot_of(id)];
    const body_settings *settings = foe_system_settings(foe_find(world, id), &foe_body_system);
    if (settings)
        take_settings(body, settings, 1);
    body->is_alive = !foe_is_dead(world, id);
    space->is_flying[foe_slot_of(id)] = settings && settings->flies && body->is_alive;
    if (!body->is_alive)
        body->drive = foe_xy(0, 0);
    reshape(space, body);
}

static float bounded(float coordinate)
{
    return foe_max(-FOE_MAX_COORDINATE, foe_min(coordinate, FOE_MAX_COORDINATE));
}

static void add_body(foe_world *world, void *context, foe_id id, const foe_spawn_def *def)
{
    foe_space *space = context;
    foe_body *body = &space->bodies[foe_slot_of(id)];
    body->id = id;
    body->team = def->team;
    body->position = foe_xy(bounded(def->position.x), bounded(def->position.y));
    body->facing =
        foe_normalize(foe_xy(bounded(def->facing.x), bounded(def->facing.y)), foe_xy(1, 0));

    body_settings defaults;
    foe_reset_settings(body_table, &defaults);
    take_settings(body, &defaults, foe_world_def_of(world)->units_per_pixel);
    refresh_body(world, space, id);
    if (!space->def.ray_cast)
        body->position = foe_find_room(world, body->position, body->radius);
}

static void remove_body(foe_world *world, void *context, foe_id id)
{
    (void)world;
    foe_space *space = context;
    space->bodies[foe_slot_of(id)] = (foe_body){0};
    space->is_flying[foe_slot_of(id)] = false;
    space->census.is_taken = false;
}

const foe_system foe_body_system = {
    .name = "body",
    .help = "Gives each actor a round body.",
    .settings = body_table,
    .spawned = add_body,
    .changed = refresh_body,
    .despawned = remove_body,
};

static foe_body *find_body(const foe_world *world, const foe_space *space, foe_id id)
{
    return space ? foe_space_body(space, foe_slots_used(world), id) : NULL;
}

const foe_body *foe_get_body(const foe_world *world, foe_id id)
{
    return find_body(world, foe_space_in(world), id);
}

bool foe_is_flying(const foe_world *world, foe_id id)
{
    const foe_space *space = foe_space_in(world);
    return find_body(world, space, id) && space->is_flying[foe_slot_of(id)];
}

/* Finds the body that a call is to change, and checks the vector that it was given. */
static foe_body *open_body(foe_world *world, foe_id id, foe_vec2 vector, const char *call,
                           foe_result *result)
{
    const foe_space *space = foe_space_in(world);
    foe_body *body = find_body(world, space, id);
    *result = FOE_OK;
    if (!space)
        *result = FOE_UNCHANGED;
    else if (!body)
        *result = foe_report_error(world, FOE_ERROR_STALE,
                                   "%s: no such actor; check the id with foe_exists first", call);
    else if (!foe_space_holds(vector))
        *result = foe_report_error(world, FOE_ERROR_INVALID,
                                   "%s: got %g, %g; each must be a number within 1e9 of zero", call,
                                   (double)vector.x, (double)vector.y);
    return *result == FOE_OK ? body : NULL;
}

foe_result foe_place_body(foe_world *world, foe_id id, foe_vec2 position, foe_vec2 velocity)
{
    foe_result result = FOE_OK;
    foe_body *body =
        open_body(world, id, foe_space_holds(position) ? velocity : position, __func__, &result);
    if (body) {
        body->position = position;
        body->velocity = velocity;
        body->is_clear = false;
        foe_census_note_move(&foe_space_in(world)->census);
    }
    return result;
}

foe_result foe_face_body(foe_world *world, foe_id id, foe_vec2 direction)
{
    foe_result result = FOE_OK;
    foe_body *body = open_body(world, id, direction, __func__, &result);
    if (body)
        body->facing = foe_normalize(direction, body->facing);
    return result;
}

foe_result foe_size_body(foe_world *world, foe_id id, float radius, float mass)
{
    foe_result result = FOE_OK;
    foe_body *body = open_body(world, id, foe_xy(radius, mass), __func__, &result);
    if (!body)
        return result;
    const float pixels = radius / foe_world_def_of(world)->units_per_pixel;
    if (!foe_setting_accepts(&body_table[0], (foe_value){.number = pixels}) ||
        !foe_setting_accepts(&body_table[1], (foe_value){.number = mass}))
        return foe_report_error(world, FOE_ERROR_INVALID,
                                "foe_size_body: radius must be 1 to 128 pixels, and mass 0.01 to "
                                "10000");
    body->radius = radius;
    body->mass = mass;
    reshape(foe_space_in(world), body);
    return FOE_OK;
}

foe_result foe_drive_body(foe_world *world, foe_id id, foe_vec2 velocity)
{
    foe_result result = FOE_OK;
    foe_body *body = open_body(world, id, velocity, __func__, &result);
    if (body)
        body->drive = velocity;
    return result;
}

foe_result foe_dash_body(foe_world *world, foe_id id, foe_vec2 velocity)
{
    foe_result result = FOE_OK;
    foe_body *body = open_body(world, id, velocity, __func__, &result);
    if (body) {
        body->velocity = velocity;
        body->is_dashing = velocity.x != 0 || velocity.y != 0;
    }
    return result;
}

foe_result foe_shove_body(foe_world *world, foe_id id, foe_vec2 velocity)
{
    foe_result result = FOE_OK;
    foe_body *body = open_body(world, id, velocity, __func__, &result);
    if (body)
        body->shove =
            foe_limit(foe_along(body->shove, velocity, 1 / body->mass), FOE_MAX_COORDINATE);
    return result;
}

foe_result foe_hit_body(foe_world *world, foe_id id, foe_hit hit, float knockback)
{
    const foe_body *attacker = foe_get_body(world, hit.source);
    const foe_enemy *victim = foe_find(world, id);
    const foe_result result = foe_hurt(world, id, hit);
    if (result != FOE_OK)
        return result;

    const foe_vec2 direction = foe_normalize(foe_to_vec2(hit.direction), foe_xy(0, 0));
    foe_shove_body(world, id, foe_scale(direction, knockback));
    if (attacker && victim && foe_is_alive(world, id) && !foe_facts_of(victim)->target_visible)
        foe_post(world, id,
                 (foe_event){.type = FOE_EVENT_NOISE_HEARD,
                             .source = hit.source,
                             .point = foe_to_vec3(attacker->position)});
    return FOE_OK;
}
