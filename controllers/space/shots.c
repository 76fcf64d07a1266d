/* Shots fly straight. Each tick tests the whole stretch that one covers, so none can tunnel. */
#include "space.h"

#include <assert.h>
#include <string.h>

static_assert(sizeof(foe_shot) == 48 + FOE_NAME_SIZE,
              "a shot has no padding, since core hashes it");

const foe_event_type foe_event_shot_fired = {"shot_fired"};

static const char *attack_of(const foe_shot *shot)
{
    return shot->attack[0] != '\0' ? shot->attack : NULL;
}

static bool is_size(float value)
{
    return value >= 0 && value <= FOE_MAX_COORDINATE;
}

static bool is_sound(const foe_shot *shot)
{
    return foe_space_holds(shot->position) && foe_space_holds(shot->velocity) &&
           foe_length(shot->velocity) > 0 && is_size(shot->radius) && is_size(shot->range) &&
           is_size(shot->damage) && is_size(shot->knockback) &&
           memchr(shot->attack, '\0', sizeof shot->attack);
}

foe_result foe_fire_shot(foe_world *world, const foe_shot *shot)
{
    foe_space *space = foe_space_in(world);
    if (!space)
        return FOE_UNCHANGED;
    if (!shot || !is_sound(shot))
        return foe_report_error(
            world, FOE_ERROR_INVALID,
            "foe_fire_shot: a shot needs a position and a velocity, and radius, "
            "range, damage and knockback from 0 to 1e9");
    foe_array *shots = space->shots;
    if (shots->count == FOE_MAX_SHOTS)
        return foe_report_error(world, FOE_ERROR_LIMIT, "%d shots are in flight, which is the most",
                                FOE_MAX_SHOTS);

    /* The caller's may be one of those in flight, which are about to move. */
    foe_shot fired = *shot;
    const size_t length = strlen(fired.attack);
    memset(fired.attack + length, 0, sizeof fired.attack - length);
    fired.team = foe_get_team(world, fired.owner);
    foe_shot *kept = foe_extend_array(world, shots, 1);
    if (!kept)
        return FOE_ERROR_MEMORY;
    shot = memcpy(kept, &fired, sizeof fired);
    space->census.shots.is_sorted = false;

    const foe_result posted = foe_post(world, shot->owner,
                                       (foe_event){
                                           .type = FOE_EVENT_SHOT_FIRED,
                                           .amount = shot->damage,
                                           .tag = shot->tag,
                                           .point = foe_to_vec3(shot->position),
                                           .direction = foe_to_vec3(shot->velocity),
                                           .attack = attack_of(shot),
                                       });
    if (posted != FOE_OK)
        shots->count--;
    return posted;
}

const foe_shot *foe_get_shots(const foe_world *world, size_t *count)
{
    const foe_space *space = foe_space_in(world);
    const foe_array *shots = space ? space->shots : NULL;
    if (count)
        *count = shots ? shots->count : 0;
    return shots ? shots->items : NULL;
}

/* How far along its line the shot first touches the body; negative if it never does. */
static float distance_to_touch(const foe_shot *shot, foe_vec2 heading, const foe_body *body)
{
    const foe_vec2 offset = foe_subtract(body->position, shot->position);
    const float reach = shot->radius + body->radius;
    if (foe_length(offset) <= reach)
        return 0;
    const float aside = foe_dot(offset, foe_across(heading));
    const float squared = reach * reach - aside * aside;
    return squared >= 0 ? foe_dot(offset, heading) - sqrtf(squared) : -1;
}

/* The first victim within `*distance`, which is then cut short at it. */
static const foe_body *find_victim(foe_world *world, const foe_shot *shot, foe_vec2 heading,
                                   float *distance)
{
    const foe_vec2 middle = foe_along(shot->position, heading, *distance / 2);
    foe_query query =
        foe_query_hostiles(world, (foe_team)shot->team, middle, *distance / 2 + shot->radius);
    const foe_body *victim = NULL;
    for (const foe_body *body; (body = foe_next_body(&query));) {
        const float touch = distance_to_touch(shot, heading, body);
        if (touch >= 0 && touch <= *distance && foe_is_alive(world, body->id) &&
            foe_cast_ray(world, foe_along(shot->position, heading, touch), body->position) == 1) {
            victim = body;
            *distance = touch;
        }
    }
    return victim;
}

/* Returns whether the shot flies on. */
static bool fly(foe_world *world, foe_shot *shot, float seconds)
{
    const foe_vec2 heading = foe_normalize(shot->velocity, foe_xy(1, 0));
    const float stride = foe_min(foe_length(shot->velocity) * seconds, shot->range);
    const float open =
        foe_cast_ray(world, shot->position, foe_along(shot->position, heading, stride));
    float distance = stride * open;
    const foe_body *victim = find_victim(world, shot, heading, &distance);
    shot->position = foe_along(shot->position, heading, distance);
    shot->range -= stride;

    if (victim) {
        const foe_hit hit = {
            .amount = shot->damage,
            .source = shot->owner,
            .attack = attack_of(shot),
            .point = foe_to_vec3(shot->position),
            .direction = foe_to_vec3(heading),
            .tag = shot->tag,
        };
        foe_hit_body(world, victim->id, hit, shot->knockback);
        return false;
    }
    if (open == 1 && shot->range > 0)
        return true;
    if (foe_exists(world, shot->owner))
        foe_post(world, shot->owner,
                 (foe_event){.type = FOE_EVENT_ATTACK_MISSED,
                             .tag = shot->tag,
                             .point = foe_to_vec3(shot->position),
                             .attack = attack_of(shot)});
    return false;
}

/* From the last, so that a shot which a defence fires back waits for the next tick. */
static void move_shots(foe_world *world, void *context)
{
    foe_space *space = context;
    foe_array *shots = space->shots;
    const float seconds = 1 / (float)foe_world_def_of(world)->tick_rate;
    for (uint32_t i = shots->count; i-- > 0;) {
        foe_shot shot = ((foe_shot *)shots->items)[i];
        const bool flies_on = fly(world, &shot, seconds);
        foe_shot *items = shots->items;
        items[i] = flies_on ? shot : items[--shots->count];
        space->census.shots.is_sorted = false;
    }
}

static void clear_shots(foe_world *world, void *context)
{
    (void)world;
    ((foe_space *)context)->shots->count = 0;
}

const foe_system foe_shots_system = {
    .name = "shots",
    .help = "Flies shots until they meet a body or a wall.",
    .run = move_shots,
    .cleared = clear_shots,
};
