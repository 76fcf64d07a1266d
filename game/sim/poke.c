#include "poke.h"

#include "cues.h"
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

void poke_tune(foe_world *world, const poke *change)
{
    foe_tune_archetype(world, foe_find_archetype(world, change->name),
                       (foe_value){.name = change->detail, .number = change->number});
}

static void tune(fight *game, const poke *change)
{
    poke_tune(game->world, change);
}

/* It comes from the player, where the player is. */
static void send(fight *game, const poke *change)
{
    const foe_body *hero = fight_player(game);
    const foe_event_type *type = NULL;
    for (size_t i = 0; (type = foe_event_type_at(game->world, i)); i++)
        if (foe_same_name(type->name, change->name) && !cue_is_one(type) &&
            foe_find(game->world, change->subject))
            foe_post(game->world, change->subject,
                     (foe_event){type, .source = hero->id, .amount = change->number,
                                 .point = foe_to_vec3(hero->position)});
}

static const foe_state *find_state(const fight *game, const char *name)
{
    const foe_part *part = foe_find_part(game->world, FOE_PART_STATE, name);
    return part ? part->as.state : NULL;
}

static void force(fight *game, const poke *change)
{
    foe_enemy *enemy = foe_find(game->world, change->subject);
    if (enemy && change->detail[0] != '\0')
        foe_force_attack_at(enemy, change->detail, "the inspector", 0);
    else if (enemy)
        foe_force_state_at(enemy, find_state(game, change->name), "the inspector", 0);
}

static void set_health(fight *game, const poke *change)
{
    if (foe_is_alive(game->world, change->subject))
        foe_set_health(game->world, change->subject, change->number);
}

static void swap(fight *game, const poke *change)
{
    foe_enemy *enemy = foe_find(game->world, change->subject);
    const foe_part *part = foe_find_part(game->world, FOE_PART_CONTROLLER, change->detail);
    const foe_controller *controller = part ? part->as.controller : NULL;
    if (enemy && change->kind == POKE_SWAP_ATTACK)
        foe_swap_attack(enemy, change->name, controller, NULL);
    else if (enemy)
        foe_swap_movement(enemy, find_state(game, change->name), controller, NULL);
}

void poke_apply(fight *game, const poke *change)
{
    static void (*const actions[POKE_KIND_COUNT])(fight *, const poke *) = {
        [POKE_SPAWN] = spawn,         [POKE_MOVE] = move,          [POKE_KILL] = kill,
        [POKE_WALL] = paint,          [POKE_INVISIBLE] = hide,     [POKE_TUNE] = tune,
        [POKE_INVULNERABLE] = shield, [POKE_SEND] = send,          [POKE_FORCE] = force,
        [POKE_HEALTH] = set_health,   [POKE_SWAP_MOVEMENT] = swap, [POKE_SWAP_ATTACK] = swap,
    };
    game->state->pokes++;
    actions[change->kind](game, change);
    foe_world_flush(game->world);
}
