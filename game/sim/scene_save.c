#include "scene_save.h"

#include "store.h"
#include "tiles.h"

#include <stdlib.h>

/* A body may be over a wall, if it flies or the wall is new; a place in a file may not. */
static void store_place(store *file, const fight *game, const char *key, foe_vec2 place)
{
    const foe_vec2 room = foe_find_room(game->world, place, 1);
    store_begin_list(file, key, true);
    store_number(file, NULL, map_index(room.x));
    store_number(file, NULL, map_index(room.y));
    store_end_list(file);
}

static void store_walls(store *file, const fight *game)
{
    const scene *stage = &game->scene;
    char *text = calloc((size_t)(stage->columns + 1) * (size_t)stage->rows + 1, 1);
    char *end = text;
    for (int row = 0; text && row < stage->rows; row++) {
        for (int column = 0; column < stage->columns; column++)
            *end++ = map_marks[tiles_at(game, column, row)];
        *end++ = '\n';
    }
    file->has_failed |= !text;
    store_text(file, "walls", text ? text : "");
    free(text);
}

static void store_spawn(store *file, const fight *game, const char *archetype,
                        const level_spawn *spawn, const foe_vec2 *route)
{
    store_begin_map(file, NULL, true);
    store_text(file, "archetype", archetype);
    store_place(file, game, "at", spawn->at);
    store_fields(file, level_spawn_settings, spawn);
    if (spawn->route_length > 0) {
        store_begin_list(file, "route", true);
        for (size_t i = 0; i < spawn->route_length; i++)
            store_place(file, game, NULL, route[i]);
        store_end_list(file);
    }
    store_end_map(file);
}

static void store_enemy(store *file, const fight *game, const foe_enemy *enemy)
{
    const float degrees_per_radian = 57.29578f;
    const foe_body *body = foe_get_body(game->world, foe_id_of(enemy));
    level_spawn spawn = {
        .at = body->position,
        .count = 1,
        .team = body->team,
        .facing = roundf(atan2f(body->facing.y, body->facing.x) * degrees_per_radian),
    };
    const foe_vec2 *route = foe_get_route(game->world, body->id, &spawn.route_length);
    store_spawn(file, game, foe_archetype_name(game->world, foe_archetype_of(enemy)), &spawn,
                route);
}

static void store_spawns(store *file, const fight *game)
{
    store_begin_list(file, "spawns", false);
    for (foe_id id = FOE_NO_ID; (id = foe_next_actor(game->world, id));)
        if (foe_find(game->world, id) && foe_is_alive(game->world, id))
            store_enemy(file, game, foe_find(game->world, id));

    const level *stage = fight_level(game);
    for (size_t i = 0; i < stage->spawn_count; i++) {
        level_spawn later = stage->spawns[i];
        later.wave -= (int)game->state->wave;
        if (later.wave > 0)
            store_spawn(file, game, later.archetype->text, &later, later.route);
    }
    store_end_list(file);
}

static void store_displays(store *file, const scene *stage)
{
    store_begin_list(file, "show", true);
    for (int which = 0; which < OVERLAY_COUNT; which++)
        if (stage->overlays >> which & 1)
            store_text(file, NULL, overlay_name(which));
    store_end_list(file);

    if (stage->slider_count == 0)
        return;
    store_begin_list(file, "sliders", false);
    for (const scene_slider *each = stage->sliders; each < stage->sliders + stage->slider_count;
         each++) {
        store_begin_map(file, NULL, true);
        store_text(file, "label", each->label);
        store_text(file, "archetype", each->archetype->text);
        store_text(file, "setting", each->setting->text);
        store_number(file, "from", (double)each->from);
        store_number(file, "to", (double)each->to);
        store_end_map(file);
    }
    store_end_list(file);
}

int scene_save(const fight *game, const char *name, const char *path, bool may_replace)
{
    char color[sizeof "#rrggbb"];
    (void)snprintf(color, sizeof color, "#%06x", (unsigned)fight_level(game)->color & 0xFFFFFFU);

    store file;
    store_open(&file);
    store_text(&file, "name", name);
    store_text(&file, "hint", fight_level(game)->hint);
    store_text(&file, "color", color);
    store_fields(&file, scene_settings, &game->scene);
    store_displays(&file, &game->scene);
    store_walls(&file, game);
    store_place(&file, game, "player", fight_player(game)->position);
    store_spawns(&file, game);
    return store_close(&file, path, may_replace);
}
