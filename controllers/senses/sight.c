#include "senses.h"

#include <foe/sight.h>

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

static const foe_corpses *list_corpses(foe_world *world)
{
    foe_corpses *corpses = foe_senses_corpses(world);
    if (corpses->is_current && corpses->listed_at_restore == foe_restore_count(world))
        return corpses;
    corpses->count = 0;
    for (foe_id id = foe_next_actor(world, FOE_NO_ID); id; id = foe_next_actor(world, id))
        if (foe_is_dead(world, id) && foe_find(world, id))
            corpses->ids[corpses->count++] = id;
    corpses->listed_at_restore = foe_restore_count(world);
    corpses->is_current = true;
    return corpses;
}

const foe_body *foe_spot_corpse(foe_world *world, foe_id id, float range)
{
    const foe_body *body = foe_get_body(world, id);
    if (!body)
        return NULL;
    const foe_corpses *corpses = list_corpses(world);
    const foe_body *latest = NULL;
    float least_age = FOE_MAX_SECONDS;
    for (size_t i = 0; i < corpses->count; i++) {
        const foe_body *other = foe_get_body(world, corpses->ids[i]);
        const float age = foe_seconds_in_state(foe_find(world, corpses->ids[i]));
        if (other && !other->is_alive && age < least_age &&
            can_see_ally(world, body, other, range)) {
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
    return shot->team != body->team && ahead > 0 && ahead <= shot->range + reach &&
           fabsf(foe_dot(offset, foe_across(heading))) <= reach;
}

const foe_shot *foe_spot_shot(const foe_world *world, foe_id id, float range)
{
    const foe_body *body = foe_get_body(world, id);
    size_t count = 0;
    const foe_shot *shots = foe_get_shots(world, &count);
    const foe_shot *nearest = NULL;
    for (size_t i = 0; body && i < count; i++) {
        if (is_on_course(&shots[i], body) && can_see(world, body, shots[i].position, range)) {
            nearest = &shots[i];
            range = foe_distance(body->position, nearest->position);
        }
    }
    return nearest;
}
