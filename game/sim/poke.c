#include "poke.h"

#include "spawning.h"
#include "tiles.h"

#include <stdio.h>

poke poke_named(poke bare, const char *name, const char *detail)
{
    (void)snprintf(bare.name, sizeof bare.name, "%s", name);
    (void)snprintf(bare.detail, sizeof bare.detail, "%s", detail);
    return bare;
}

static void spawn(fight *game, const poke *change)
{
    spawn_at(game, foe_find_archetype(game->world, change->name), (foe_team)change->number,
             change->place);
}

static void move(fight *game, const poke *change)
{
    const foe_body *body = foe_get_body(game->world, change->subject);
    if (body)
        foe_place_body(game->world, body->id,
                       foe_find_room(game->world, change->place, body->radius), foe_xy(0, 0));
}

static void kill(fight *game, const poke *change)
{
    if (!foe_is_alive(game->world, change->subject))
        return;
    foe_set_health(game->world, change->subject, 0);
    foe_send(game->world, change->subject, FOE_EVENT_DIED);
}

static void paint(fight *game, const poke *change)
{
    tiles_set(game, map_index(change->place.x), map_index(change->place.y),
              change->number != 0 ? TILE_WALL : TILE_FLOOR);
}

static void shield(fight *game, const poke *change)
{
    game->state->player.is_invulnerable = change->number != 0;
}

/* Those who are after the player lose it at once, even if they have it pinned. */
static void hide(fight *game, const poke *change)
{
    player *hero = &game->state->player;
    hero->is_invisible = change->number != 0;
    foe_set_hidden(game->world, hero->id, hero->is_invisible);
    for (foe_id id = FOE_NO_ID; hero->is_invisible && (id = foe_next_actor(game->world, id));) {
        const foe_facts *facts = foe_facts_of(foe_find(game->world, id));
        if (facts->target == hero->id && facts->target_visible)
            foe_send(game->world, id, FOE_EVENT_TARGET_LOST);
    }
}

static void tune(fight *game, const poke *change)
{
    foe_tune_archetype(game->world, foe_find_archetype(game->world, change->name),
                       (foe_value){.name = change->detail, .number = change->number});
}

void poke_apply(fight *game, const poke *change)
{
    static void (*const actions[POKE_KIND_COUNT])(fight *, const poke *) = {
        [POKE_SPAWN] = spawn,         [POKE_MOVE] = move,      [POKE_KILL] = kill,
        [POKE_WALL] = paint,          [POKE_INVISIBLE] = hide, [POKE_TUNE] = tune,
        [POKE_INVULNERABLE] = shield,
    };
    game->state->pokes++;
    actions[change->kind](game, change);
    foe_world_flush(game->world);
}
