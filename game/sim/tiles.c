#include "tiles.h"

#include "cues.h"
#include "referee.h"

#include <foe/ghost.h>

static const float PICK_UP_DISTANCE = 22;
static const float HEALED_SHARE = 0.4f;

enum { GHOST_POINTS = 200 };
static const uint32_t points[TILE_KIND_COUNT] = {
    [TILE_PELLET] = 10, [TILE_POWER] = 50, [TILE_TREASURE] = 500};

static bool is_inside(const fight *game, int column, int row)
{
    return column >= 0 && row >= 0 && column < game->scene.columns && row < game->scene.rows;
}

tile_kind tiles_at(const fight *game, int column, int row)
{
    return is_inside(game, column, row) ? (tile_kind)game->tiles[row * game->scene.columns + column]
                                        : TILE_WALL;
}

void tiles_set(fight *game, int column, int row, tile_kind kind)
{
    if (!is_inside(game, column, row))
        return;
    game->state->prizes += tiles_is_prize(kind);
    game->state->prizes -= tiles_is_prize(tiles_at(game, column, row));
    game->tiles[row * game->scene.columns + column] = (uint8_t)kind;
    foe_set_wall(game->world, column, row, kind == TILE_WALL);
}

void tiles_lay(fight *game)
{
    for (int row = 0; row < game->scene.rows; row++)
        for (int column = 0; column < game->scene.columns; column++)
            tiles_set(game, column, row, map_at(&fight_level(game)->map, column, row));
    game->state->all_prizes = game->state->prizes;
}

bool tiles_can_take(const fight *game, tile_kind kind)
{
    if (kind != TILE_HEALTH)
        return tiles_is_prize(kind) && (kind != TILE_TREASURE || game->state->hunters == 0);
    const foe_health health = foe_get_health(game->world, game->state->player.id);
    return health.current < health.max;
}

static void pick_up(fight *game, const foe_body *hero, int column, int row)
{
    const tile_kind kind = tiles_at(game, column, row);
    const foe_vec2 middle = map_middle(column, row);
    if (!tiles_can_take(game, kind) || foe_distance(hero->position, middle) > PICK_UP_DISTANCE)
        return;

    tiles_set(game, column, row, TILE_FLOOR);
    foe_post(
        game->world, hero->id,
        (foe_event){.type = &cue_picked_up, .tag = (int32_t)kind, .point = foe_to_vec3(middle)});
    if (kind == TILE_HEALTH)
        foe_heal(game->world, hero->id, game->scene.health * HEALED_SHARE);
    else
        referee_award(game, points[kind], middle);
    if (kind == TILE_POWER)
        foe_post_to_all(game->world, (foe_event){.type = FOE_EVENT_PELLET_EATEN});
}

static void catch_ghosts(fight *game, const foe_body *hero)
{
    foe_query query = foe_query_hostiles(game->world, hero->team, hero->position, hero->radius);
    for (const foe_body *other; (other = foe_next_body(&query));) {
        if (foe_state_of(foe_find(game->world, other->id)) == FOE_STATE_FRIGHTENED) {
            foe_send(game->world, other->id, FOE_EVENT_CAUGHT);
            referee_award(game, GHOST_POINTS, other->position);
        }
    }
}

static bool is_caged(const fight *game, foe_vec2 place)
{
    return tiles_at(game, map_index(place.x), map_index(place.y)) == TILE_CAGE;
}

/* It slides along the bars where it can. One that starts in a cage may walk out. */
static void keep_out_of_cage(fight *game, const foe_body *hero)
{
    const foe_vec2 before = game->state->last_free_place;
    const foe_vec2 ways[] = {hero->position, foe_xy(hero->position.x, before.y),
                             foe_xy(before.x, hero->position.y), before};
    size_t way = 0;
    while (!is_caged(game, before) && is_caged(game, ways[way]))
        way++;
    if (way > 0)
        foe_place_body(game->world, hero->id, ways[way], foe_xy(0, 0));
    game->state->last_free_place = ways[way];
}

void tiles_meet_player(fight *game)
{
    const foe_body *hero = fight_player(game);
    if (!foe_is_alive(game->world, hero->id))
        return;

    keep_out_of_cage(game, hero);
    const int column = map_index(hero->position.x);
    const int row = map_index(hero->position.y);
    for (int down = -1; down <= 1; down++)
        for (int across = -1; across <= 1; across++)
            pick_up(game, hero, column + across, row + down);
    catch_ghosts(game, hero);
}
