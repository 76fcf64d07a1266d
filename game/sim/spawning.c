#include "spawning.h"

#include "dice.h"

/* Extra enemies come this near the player, and a crowd of them spreads by this much for each. */
static const float EXTRA_DISTANCE = 150;
static const float ROOM_PER_ENEMY = 16;

static void tell_of_player(const fight *game, foe_id enemy)
{
    const foe_body *target = fight_player(game);
    if (foe_get_team(game->world, enemy) != target->team && foe_is_alive(game->world, target->id) &&
        !game->state->player.is_invisible)
        foe_post(game->world, enemy,
                 (foe_event){.type = FOE_EVENT_TARGET_ACQUIRED,
                             .source = target->id,
                             .point = foe_to_vec3(target->position)});
}

foe_id spawn_at(fight *game, foe_archetype_id archetype, foe_team team, foe_vec2 position)
{
    foe_spawn_def def = foe_default_spawn_def();
    def.team = team;
    def.position = foe_to_vec3(position);
    def.facing = foe_to_vec3(foe_subtract(fight_player(game)->position, position));
    const foe_id id = foe_spawn_with(game->world, archetype, &def);
    if (id)
        tell_of_player(game, id);
    return id;
}

/* A random place in sight of the centre, and as near to the distances as the walls allow. */
static foe_vec2 scatter(fight *game, foe_vec2 centre, float nearest, float farthest)
{
    enum { TRIES = 8 };
    const float short_of_wall = 0.9f;
    foe_vec2 best = centre;
    for (int i = 0; i < TRIES && farthest > 0; i++) {
        const foe_vec2 direction = foe_direction(dice_roll(&game->state->dice, 0, 360));
        const float share = sqrtf(dice_roll(&game->state->dice, 0, 1));
        const foe_vec2 wanted =
            foe_along(centre, direction, nearest + (farthest - nearest) * share);
        const float open = foe_cast_ray(game->world, centre, wanted);
        if (open == 1)
            return wanted;
        const foe_vec2 place = foe_between(centre, wanted, open * share * short_of_wall);
        best = foe_distance(centre, place) > foe_distance(centre, best) ? place : best;
    }
    return best;
}

float spawn_spread(int count)
{
    return count > 1 ? ROOM_PER_ENEMY * sqrtf((float)count) : 0;
}

static bool spawn_group(fight *game, const level_spawn *group)
{
    const foe_archetype_id archetype = foe_find_archetype(game->world, group->archetype->text);
    foe_spawn_def def = foe_default_spawn_def();
    def.team = (foe_team)group->team;
    def.facing = foe_to_vec3(foe_direction(group->facing));
    if (group->route_length > 0)
        def.route = foe_add_route(game->world, group->route, group->route_length);

    for (int i = 0; i < group->count; i++) {
        def.position = foe_to_vec3(scatter(game, group->at, 0, spawn_spread(group->count)));
        const foe_id id = foe_spawn_with(game->world, archetype, &def);
        if (!id)
            return false;
        if (group->aware)
            tell_of_player(game, id);
    }
    return true;
}

bool spawn_wave(fight *game, uint32_t wave)
{
    const level *stage = fight_level(game);
    for (size_t i = 0; i < stage->spawn_count; i++)
        if (stage->spawns[i].wave == (int)wave && !spawn_group(game, &stage->spawns[i]))
            return false;
    return true;
}

bool spawn_extras(fight *game, const fight_extra *extra)
{
    const foe_archetype_id archetype = foe_find_archetype(game->world, extra->archetype);
    if (!archetype) {
        foe_suggestions words = {.found = extra->archetype};
        foe_suggest_archetypes(&words, game->world);
        foe_report_error(game->world, FOE_ERROR_NOT_FOUND,
                         "--spawn: unknown archetype \"%s\"; use one of %s, or load its file with "
                         "--enemies",
                         extra->archetype, words.all);
        return false;
    }

    const foe_vec2 start = fight_level(game)->player;
    const float farthest = EXTRA_DISTANCE + spawn_spread(extra->count);
    for (int i = 0; i < extra->count; i++)
        if (!spawn_at(game, archetype, foe_default_spawn_def().team,
                      scatter(game, start, EXTRA_DISTANCE, farthest)))
            return false;
    return true;
}
