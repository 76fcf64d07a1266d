#include "lure.h"

/* In pixels and seconds. */
static const struct {
    float radius, mass, sway, sways_per_second, top_speed;
    float orbit; /* it leads its follower round the middle of the map, about this far out */
    float turn;  /* the share of a right angle that it can drift round its follower in a tick */
} lure = {6, 0.01f, 16, 2, 420, 90, 0.012f};

static foe_vec2 middle_of(const fight *game)
{
    const map *floor = &fight_level(game)->map;
    return foe_scale(foe_xy((float)floor->columns, (float)floor->rows), MAP_TILE_SIZE / 2.0f);
}

bool lure_spawn(fight *game)
{
    if (!game->scene.lure)
        return true;
    foe_actor_def def = foe_default_actor_def();
    def.spawn.position = foe_to_vec3(foe_add(middle_of(game), foe_xy(-2 * lure.orbit, 0)));
    def.tokens = 0;
    const foe_id id = game->state->lure = foe_spawn_actor(game->world, &def);
    foe_set_invulnerable(game->world, id, true);
    return id && foe_size_body(game->world, id, lure.radius, lure.mass) == FOE_OK;
}

static const foe_body *first_enemy(const fight *game)
{
    for (foe_id id = FOE_NO_ID; (id = foe_next_actor(game->world, id));)
        if (foe_find(game->world, id) && foe_is_alive(game->world, id))
            return foe_get_body(game->world, id);
    return NULL;
}

void lure_hover(fight *game)
{
    const foe_body *body = foe_get_body(game->world, game->state->lure);
    const foe_body *follower = body ? first_enemy(game) : NULL;
    if (!follower)
        return;

    const foe_vec2 inward = foe_subtract(middle_of(game), follower->position);
    const foe_vec2 wanted = foe_along(foe_across(foe_normalize(inward, foe_xy(1, 0))), inward,
                                      foe_length(inward) / (lure.orbit * lure.orbit));
    const foe_vec2 side = foe_normalize(foe_subtract(body->position, follower->position), wanted);
    const foe_vec2 direction =
        foe_normalize(foe_along(side, foe_normalize(wanted, side), lure.turn), side);

    const float seconds = fight_seconds_since(game, game->state->level_began);
    const float distance = fight_sense_of(foe_find(game->world, follower->id), "sight_range") +
                           lure.sway * foe_direction(360 * lure.sways_per_second * seconds).y;
    const foe_vec2 step =
        foe_subtract(foe_along(follower->position, direction, distance), body->position);
    foe_dash_body(game->world, body->id,
                  foe_limit(foe_scale(step, FIGHT_TICK_RATE), lure.top_speed));
}
