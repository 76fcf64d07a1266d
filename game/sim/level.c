#include "level.h"

#include "keys.h"

#include <stdlib.h>

enum { PLAIN_LIGHT = 0x6C8CD5 };

const foe_setting level_spawn_settings[] = {
    FOE_SETTING(level_spawn, count, FOE_UNIT_COUNT, 0, LEVEL_MAX_ENEMIES, 1, "How many."),
    FOE_SETTING(level_spawn, team, FOE_UNIT_COUNT, 0, 255, 1, "The player's team is 0."),
    FOE_SETTING(level_spawn, wave, FOE_UNIT_COUNT, 0, LEVEL_MAX_WAVES, 0, "When it comes."),
    FOE_SETTING(level_spawn, facing, FOE_UNIT_DEGREES, -360, 360, 180, "Clockwise from east."),
    FOE_SETTING(level_spawn, aware, FOE_UNIT_FLAG, 0, 1, 0, "It starts with the player as target."),
    {0},
};

static void read_route(const level *self, const foe_node *list, level_spawn *spawn,
                       foe_report *report)
{
    const size_t length = keys_count(list, LEVEL_MAX_ROUTE, report);
    if (length == 0)
        return;
    spawn->route = calloc(length, sizeof *spawn->route);
    if (!spawn->route) {
        foe_report_no_memory(report, list->file);
        return;
    }
    for (const foe_node *item = list->first; item; item = item->next)
        spawn->route[spawn->route_length++] = map_read_place(&self->map, item, report);
}

static void read_spawn(level *self, const foe_node *node, foe_report *report)
{
    static const char *const keys[] = {"archetype", "at", "route", NULL};
    if (!foe_node_expect(node, FOE_NODE_MAP, report))
        return;

    level_spawn *spawn = &self->spawns[self->spawn_count++];
    keys_read(node, level_spawn_settings, keys, spawn, report);
    spawn->archetype = keys_require(node, "archetype", FOE_NODE_TEXT, "grunt", report);
    spawn->at = map_read_place(&self->map,
                               keys_require(node, "at", FOE_NODE_LIST, "[1, 1]", report), report);
    read_route(self, keys_find(node, "route", FOE_NODE_LIST, report), spawn, report);

    self->last_wave = spawn->wave > self->last_wave ? spawn->wave : self->last_wave;
    const size_t before = self->enemy_count;
    self->enemy_count += (size_t)spawn->count;
    if (before <= LEVEL_MAX_ENEMIES && self->enemy_count > LEVEL_MAX_ENEMIES)
        foe_node_error(node, report, "this makes more than %d enemies; spawn fewer",
                       LEVEL_MAX_ENEMIES);
}

static void read_spawns(level *self, const foe_node *list, foe_report *report)
{
    const size_t count = keys_count(list, LEVEL_MAX_ENEMIES, report);
    if (count == 0)
        return;
    self->spawns = calloc(count, sizeof *self->spawns);
    if (!self->spawns)
        foe_report_no_memory(report, list->file);
    for (const foe_node *item = list->first; self->spawns && item; item = item->next)
        read_spawn(self, item, report);
}

static void read_map(level *self, const foe_node *node, const foe_node *root, map *shared,
                     foe_report *report)
{
    const foe_node *own = foe_node_find(node, "walls");
    const foe_node *inherited = foe_node_find(root, "walls");
    self->owns_map = own || !inherited;
    if (self->owns_map)
        self->map = map_read(own ? own : node, report);
    else
        self->map = *shared = shared->columns > 0 ? *shared : map_read(inherited, report);
}

/* The map that a level takes a key from. */
static const foe_node *source_of(const char *key, const foe_node *node, const foe_node *root)
{
    return foe_node_find(node, key) || !foe_node_find(root, key) ? node : root;
}

void level_read(level *self, const foe_node *node, const foe_node *root, map *shared,
                foe_report *report)
{
    *self = (level){
        .name = node == root ? "" : keys_text(node, "name", "", report),
        .hint = keys_text(source_of("hint", node, root), "hint", "", report),
    };
    self->color = keys_color(source_of("color", node, root), PLAIN_LIGHT, report);
    read_map(self, node, root, shared, report);

    const foe_node *start =
        keys_require(source_of("player", node, root), "player", FOE_NODE_LIST, "[1, 1]", report);
    self->player = map_read_place(&self->map, start, report);
    read_spawns(self, keys_find(node, "spawns", FOE_NODE_LIST, report), report);
}

bool level_has_goal(const level *self)
{
    for (size_t i = 0; i < self->spawn_count; i++)
        if (self->spawns[i].count > 0 && self->spawns[i].team != 0)
            return true;
    for (int i = 0; self->map.tiles && i < self->map.columns * self->map.rows; i++)
        if (self->map.tiles[i] >= TILE_PELLET)
            return true;
    return !self->map.tiles;
}

void level_free(level *self)
{
    if (self->owns_map)
        free(self->map.tiles);
    for (size_t i = 0; i < self->spawn_count; i++)
        free(self->spawns[i].route);
    free(self->spawns);
}
