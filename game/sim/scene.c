#include "scene.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char blanks[] = " \t\r";

static const foe_setting scene_settings[] = {
    FOE_SETTING(scene, endless, FOE_UNIT_FLAG, 0, 1, 0, "The player comes back to life."),
    {0},
};

static const foe_setting spawn_settings[] = {
    FOE_SETTING(scene_spawn, count, FOE_UNIT_COUNT, 0, SCENE_MAX_ENEMIES, 1, "How many."),
    FOE_SETTING(scene_spawn, team, FOE_UNIT_COUNT, 0, 255, 1, "The player's team is 0."),
    FOE_SETTING(scene_spawn, facing, FOE_UNIT_DEGREES, -360, 360, 180, "Clockwise from east."),
    FOE_SETTING(scene_spawn, aware, FOE_UNIT_FLAG, 0, 1, 0, "It starts with the player as target."),
    {0},
};

/* Whether a built-in file is "NAME.yaml". */
static bool is_built_in(const foe_file *file, const char *name)
{
    char expected[2 * FOE_NAME_SIZE];
    return snprintf(expected, sizeof expected, "%s.yaml", name) < (int)sizeof expected &&
           foe_same_name(file->name, expected);
}

foe_document *scene_open(const char *name_or_path, foe_report *report)
{
    for (const foe_file *file = scene_files; file->name; file++)
        if (is_built_in(file, name_or_path))
            return foe_document_parse(file, report);
    return foe_document_load(name_or_path, report);
}

bool scene_is_one(const foe_document *document)
{
    const foe_node *root = foe_document_root(document);
    return foe_node_find(root, "walls") || foe_node_find(root, "spawns") ||
           foe_node_find(root, "player");
}

/* Reads the keys that a table has, and reports any that is in neither it nor `keys`. */
static void read_keys(const foe_node *map, const char *const *keys, const foe_setting *table,
                      void *fields, foe_report *report)
{
    foe_reset_settings(table, fields);
    for (const foe_node *item = map->first; item; item = item->next) {
        const foe_setting *setting = foe_find_setting(table, item->key);
        foe_value value;
        if (setting && foe_node_read(item, setting, report, &value))
            foe_write_setting(setting, fields, value);
        const char *const *key = keys;
        while (*key && !foe_same_name(*key, item->key))
            key++;
        if (setting || *key)
            continue;

        foe_suggestions words = {.found = item->key};
        for (key = keys; *key; key++)
            foe_suggest(&words, *key);
        foe_suggest_settings(&words, table);
        foe_node_unknown(item, "key", &words, report);
    }
}

static const foe_node *require(const foe_node *map, const char *key, foe_node_kind kind,
                               const char *example, foe_report *report)
{
    const foe_node *node = foe_node_find(map, key);
    if (!node)
        foe_node_error(map, report, "\"%s\" is missing; add one, such as \"%s: %s\"", key, key,
                       example);
    return node && foe_node_expect(node, kind, report) ? node : NULL;
}

/* One line of the walls, without the blanks round it. */
typedef struct wall_row {
    const char *start;
    size_t length;
    const char *rest;
    foe_node place; /* for errors */
} wall_row;

/* Moves to the next line that is not blank, and says whether there is one. */
static bool next_row(wall_row *row)
{
    row->length = 0;
    while (row->length == 0 && *row->rest) {
        const size_t line_length = strcspn(row->rest, "\n");
        row->start = row->rest + strspn(row->rest, blanks);
        row->length = line_length - (size_t)(row->start - row->rest);
        while (row->length > 0 && strchr(blanks, row->start[row->length - 1]))
            row->length--;
        row->rest += line_length + (row->rest[line_length] == '\n');
        row->place.line += row->place.is_block;
    }
    return row->length > 0;
}

static bool check_row(const scene *self, const wall_row *row, foe_report *report)
{
    const size_t good = strspn(row->start, "#.");
    if (good < row->length)
        foe_node_error(&row->place, report,
                       "column %zu is neither # (wall) nor . (floor); draw the rows with those, "
                       "under \"walls: |\"",
                       good);
    else if (row->length != (size_t)self->columns)
        foe_node_error(&row->place, report,
                       "this row is %zu tiles wide; make it %d, as the first is", row->length,
                       self->columns);
    return good >= row->length && row->length == (size_t)self->columns;
}

static bool measure_walls(scene *self, const foe_node *node, foe_report *report)
{
    bool is_sound = true;
    for (wall_row row = {.rest = node->text, .place = *node}; next_row(&row); self->rows++) {
        if (row.length > FOE_MAX_GRID_SIDE || self->rows == FOE_MAX_GRID_SIDE) {
            foe_node_error(&row.place, report, "keep to at most %d tiles each way",
                           FOE_MAX_GRID_SIDE);
            return false;
        }
        self->columns = self->rows == 0 ? (int)row.length : self->columns;
        is_sound = check_row(self, &row, report) && is_sound;
    }
    if (self->rows == 0)
        foe_node_error(node, report,
                       "there are no rows; draw them with # and . under \"walls: |\"");
    return is_sound && self->rows > 0;
}

static void read_walls(scene *self, const foe_node *root, foe_report *report)
{
    const foe_node *node = foe_node_find(root, "walls");
    if (!node || node->kind != FOE_NODE_TEXT || (!node->is_block && strchr(node->text, ' '))) {
        foe_node_error(node ? node : root, report,
                       "write \"walls: |\", with the bar, and indent the rows under it");
        return;
    }
    if (!measure_walls(self, node, report))
        return;
    self->walls = calloc((size_t)self->columns * (size_t)self->rows, sizeof *self->walls);
    if (!self->walls)
        foe_report_no_memory(report, node->file);
    bool *tile = self->walls;
    for (wall_row row = {.rest = node->text, .place = *node}; tile && next_row(&row);)
        for (size_t column = 0; column < row.length; column++)
            *tile++ = row.start[column] == '#';
}

/* A tile, as [column, row]. Gives its middle. */
static foe_vec2 read_place(const scene *self, const foe_node *node, foe_report *report)
{
    static const foe_setting index = {.unit = FOE_UNIT_COUNT, .max = FOE_MAX_GRID_SIDE - 1};
    if (!node || !foe_node_expect(node, FOE_NODE_LIST, report))
        return foe_xy(0, 0);
    if (!node->first || !node->first->next || node->first->next->next) {
        foe_node_error(node, report, "a place is two whole numbers; write [column, row]");
        return foe_xy(0, 0);
    }

    foe_value across;
    foe_value down;
    const bool has_column = foe_node_read(node->first, &index, report, &across);
    if (!foe_node_read(node->first->next, &index, report, &down) || !has_column || !self->walls)
        return foe_xy(0, 0);
    const int column = (int)across.number;
    const int row = (int)down.number;
    if (column >= self->columns || row >= self->rows)
        foe_node_error(node, report,
                       "[%d, %d] is outside the walls; keep within [0, 0] to [%d, %d]", column, row,
                       self->columns - 1, self->rows - 1);
    else if (self->walls[row * self->columns + column])
        foe_node_error(node, report,
                       "[%d, %d] is inside a wall; pick a floor tile, counting from 0", column,
                       row);
    return foe_scale(foe_xy(across.number + 0.5f, down.number + 0.5f), SCENE_TILE_SIZE);
}

static size_t count_items(const foe_node *list)
{
    size_t count = 0;
    for (const foe_node *item = list ? list->first : NULL; item; item = item->next)
        count++;
    return count;
}

static void read_route(scene *self, const foe_node *node, scene_spawn *spawn, foe_report *report)
{
    if (!node || !foe_node_expect(node, FOE_NODE_LIST, report))
        return;
    if (count_items(node) > SCENE_MAX_ROUTE) {
        foe_node_error(node, report, "keep to at most %d places", SCENE_MAX_ROUTE);
        return;
    }
    spawn->first_route_point = self->route_point_count;
    for (const foe_node *item = node->first; item; item = item->next, spawn->route_length++)
        self->route_points[self->route_point_count++] = read_place(self, item, report);
}

static void read_spawn(scene *self, const foe_node *map, foe_report *report)
{
    static const char *const keys[] = {"archetype", "at", "route", NULL};
    if (!foe_node_expect(map, FOE_NODE_MAP, report))
        return;
    scene_spawn *spawn = &self->spawns[self->spawn_count++];
    read_keys(map, keys, spawn_settings, spawn, report);
    spawn->archetype = require(map, "archetype", FOE_NODE_TEXT, "grunt", report);
    spawn->at = read_place(self, require(map, "at", FOE_NODE_LIST, "[1, 1]", report), report);
    read_route(self, foe_node_find(map, "route"), spawn, report);

    const size_t before = self->enemy_count;
    self->enemy_count += (size_t)spawn->count;
    if (before <= SCENE_MAX_ENEMIES && self->enemy_count > SCENE_MAX_ENEMIES)
        foe_node_error(map, report, "this makes more than %d enemies; spawn fewer",
                       SCENE_MAX_ENEMIES);
}

static void read_spawns(scene *self, const foe_node *list, foe_report *report)
{
    if (!list || list->kind == FOE_NODE_NULL || !foe_node_expect(list, FOE_NODE_LIST, report))
        return;
    size_t points = 0;
    for (const foe_node *item = list->first; item; item = item->next)
        points += count_items(foe_node_find(item, "route"));
    self->spawns = calloc(count_items(list) + 1, sizeof *self->spawns);
    self->route_points = calloc(points + 1, sizeof *self->route_points);
    if (!self->spawns || !self->route_points) {
        foe_report_no_memory(report, list->file);
        return;
    }
    for (const foe_node *item = list->first; item; item = item->next)
        read_spawn(self, item, report);
}

bool scene_read(scene *self, const foe_document *document, foe_report *report)
{
    static const char *const keys[] = {"name", "hint", "walls", "player", "spawns", NULL};
    const foe_node *root = foe_document_root(document);
    const int errors_before = report->error_count;
    *self = (scene){.name = "", .hint = ""};
    if (!scene_is_one(document) &&
        (foe_node_find(root, "extends") || foe_node_find(root, "brain"))) {
        foe_node_error(root, report, "this is an archetype, not a scene; load it with --enemies");
        return false;
    }
    read_keys(root, keys, scene_settings, self, report);

    const foe_node *name = require(root, "name", FOE_NODE_TEXT, "yard", report);
    const foe_node *hint = foe_node_find(root, "hint");
    foe_value value;
    if (name && foe_node_read(name, &foe_name_setting, report, &value))
        self->name = name->text;
    if (hint && foe_node_expect(hint, FOE_NODE_TEXT, report))
        self->hint = hint->text;

    read_walls(self, root, report);
    self->player =
        read_place(self, require(root, "player", FOE_NODE_LIST, "[1, 1]", report), report);
    read_spawns(self, foe_node_find(root, "spawns"), report);
    return report->error_count == errors_before;
}

bool scene_check_archetypes(const scene *self, const foe_world *world, foe_report *report)
{
    const int errors_before = report->error_count;
    for (size_t i = 0; i < self->spawn_count; i++) {
        const foe_node *node = self->spawns[i].archetype;
        if (!node || foe_find_archetype(world, node->text))
            continue;
        foe_suggestions words = {.found = node->text};
        foe_suggest_archetypes(&words, world);
        foe_node_unknown(node, "archetype", &words, report);
    }
    return report->error_count == errors_before;
}

void scene_free(scene *self)
{
    free(self->walls);
    free(self->spawns);
    free(self->route_points);
    *self = (scene){0};
}
