#include "../space/space.h"

#include <foe/sight.h>

static const float NEAR_SHOT_RADII = 32;

static bool can_see(const foe_world *world, const foe_body *body, foe_vec2 point, float range)
{
    return foe_distance(body->position, point) <= range &&
           foe_cast_ray(world, body->position, point) == 1;
}

static bool can_see_ally(const foe_world *world, const foe_body *body, const foe_body *other,
                         float range)
{
    return other != body && other->team == body->team &&
           can_see(world, body, other->position, range);
}

/* Of those spots within range. It finds none in null cells. */
static foe_query look_round(const foe_cells *cells, const foe_body *body, float range,
                            int skipped_team)
{
    foe_query query = {.centre = body->position, .radius = range, .skipped_team = skipped_team};
    if (cells && range >= 0)
        foe_cells_cover(cells, &query);
    return query;
}

const foe_body *foe_spot_corpse(foe_world *world, foe_id id, float range)
{
    const foe_body *body = foe_get_body(world, id);
    if (!body)
        return NULL;
    foe_space *space = foe_space_in(world);
    const foe_cells *corpses = foe_census_of_corpses(space, world);
    const foe_body *latest = NULL;
    float least_age = FOE_MAX_SECONDS;
    foe_query query = look_round(corpses, body, range, FOE_NO_TEAM);
    for (const foe_spot *spot; (spot = foe_cells_next(corpses, &query));) {
        const foe_body *other = &space->bodies[foe_spot_index(spot)];
        const foe_enemy *dead = foe_find(world, other->id);
        const float age = foe_seconds_in_state(dead);
        if (dead && age < least_age && can_see_ally(world, body, other, range)) {
            latest = other;
            least_age = age;
        }
    }
    return latest;
}

const foe_body *foe_spot_hurt_ally(foe_world *world, foe_id id, float range)
{
    const foe_body *body = foe_get_body(world, id);
    if (!body)
        return NULL;
    const foe_body *worst = NULL;
    float least_share = 1;
    foe_query query = foe_query_bodies(world, body->position, range);
    for (const foe_body *other; (other = foe_next_body(&query));) {
        const foe_health health = foe_get_health(world, other->id);
        const float share = health.current / health.max;
        if (share < least_share && foe_is_alive(world, other->id) &&
            can_see_ally(world, body, other, range)) {
            worst = other;
            least_share = share;
        }
    }
    return worst;
}

static bool is_on_course(const foe_shot *shot, const foe_body *body)
{
    const foe_vec2 heading = foe_normalize(shot->velocity, foe_xy(1, 0));
    const foe_vec2 offset = foe_subtract(body->position, shot->position);
    const float ahead = foe_dot(offset, heading);
    const float reach = shot->radius + body->radius;
    return ahead > 0 && ahead <= shot->range + reach &&
           fabsf(foe_dot(offset, foe_across(heading))) <= reach;
}

static const foe_shot *nearest_shot(foe_world *world, const foe_body *body, float range)
{
    const foe_cells *cells = foe_census_of_shots(foe_space_in(world), world);
    const foe_shot *shots = foe_get_shots(world, NULL);
    const foe_shot *nearest = NULL;
    foe_query query = look_round(cells, body, range, body->team);
    for (const foe_spot *spot; (spot = foe_cells_next(cells, &query));) {
        const foe_shot *shot = &shots[foe_spot_index(spot)];
        if (is_on_course(shot, body) && can_see(world, body, shot->position, range)) {
            nearest = shot;
            query.radius = range = foe_distance(body->position, nearest->position);
        }
    }
    return nearest;
}

/* Most are near, so it looks there first. */
const foe_shot *foe_spot_shot(foe_world *world, foe_id id, float range)
{
    const foe_body *body = foe_get_body(world, id);
    if (!body)
        return NULL;
    const float near = foe_min(NEAR_SHOT_RADII * body->radius, range);
    const foe_shot *shot = nearest_shot(world, body, near);
    return shot || near == range ? shot : nearest_shot(world, body, range);
}
