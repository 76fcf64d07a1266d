/* foe check: reads files as a fight would, and prints what each comes to. */
#include "commands.h"
#include "resolved.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct scene_list {
    foe_document **documents;
    size_t count;
    bool has_lost_one;
} scene_list;

static void keep_scene(foe_document *document, void *context)
{
    scene_list *list = context;
    foe_document **documents = realloc(list->documents, (list->count + 1) * sizeof(foe_document *));
    if (documents) {
        list->documents = documents;
        documents[list->count++] = document;
    } else {
        perror("foe");
        foe_document_destroy(document);
        list->has_lost_one = true;
    }
}

static void print_archetypes(const roster *loaded, const foe_world *world)
{
    for (foe_archetype_id id = FOE_NO_ARCHETYPE; (id = foe_next_archetype(world, id));) {
        const char *name = foe_archetype_name(world, id);
        if (foe_library_is_from_kit(loaded->library, name))
            continue;
        printf("%s: a sound archetype\n", foe_library_find(loaded->library, name)->file);
        resolved_print(loaded, world, id);
    }
}

/* Turns each tile that can be walked to from the player's into wall. */
static void flood(map *floor, int start, int *stack)
{
    static const int steps[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    int count = 0;
    floor->tiles[stack[count++] = start] = TILE_WALL;
    while (count > 0) {
        const int from = stack[--count];
        for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
            const int column = from % floor->columns + steps[i][0];
            const int row = from / floor->columns + steps[i][1];
            if (map_at(floor, column, row) != TILE_WALL)
                floor->tiles[stack[count++] = row * floor->columns + column] = TILE_WALL;
        }
    }
}

/* It is no error, since walls can change in play. */
static void note_walled_off(const level *stage)
{
    const size_t size = (size_t)stage->map.columns * (size_t)stage->map.rows;
    map rest = {stage->map.columns, stage->map.rows, malloc(size)};
    int *stack = calloc(size, sizeof *stack);
    if (rest.tiles && stack) {
        memcpy(rest.tiles, stage->map.tiles, size);
        flood(&rest, map_index(stage->player.y) * rest.columns + map_index(stage->player.x), stack);
        size_t count = 0;
        for (size_t i = 0; i < size; i++)
            count += rest.tiles[i] >= TILE_PELLET;
        for (size_t i = 0; i < stage->spawn_count; i++)
            count += map_at(&rest, map_index(stage->spawns[i].at.x),
                            map_index(stage->spawns[i].at.y)) != TILE_WALL;
        if (count > 0)
            printf("  note: %zu of its spawns, pellets and gems are walled off from the player\n",
                   count);
    }
    free(rest.tiles);
    free(stack);
}

static void print_level(const level *stage)
{
    resolved_print_text(1, "hint", stage->hint);
    note_walled_off(stage);
    printf("  walls: %d by %d tiles\n  player: [%d, %d]\n", stage->map.columns, stage->map.rows,
           map_index(stage->player.x), map_index(stage->player.y));
    for (const level_spawn *spawn = stage->spawns; spawn < stage->spawns + stage->spawn_count;
         spawn++)
        printf("  spawn: %d of %s at [%d, %d], on team %d, in wave %d\n", spawn->count,
               spawn->archetype->text, map_index(spawn->at.x), map_index(spawn->at.y), spawn->team,
               spawn->wave);
}

static void print_scene(const scene *stage, const char *file)
{
    printf("%s: a sound scene\n  name: %s\n", file, stage->name);
    for (const foe_setting *row = scene_settings; row->name; row++)
        resolved_print_value(1, row, foe_read_setting(row, stage));
    for (const scene_slider *each = stage->sliders; each < stage->sliders + stage->slider_count;
         each++)
        printf("  slider: %s of %s, from %g to %g\n", each->setting->text, each->archetype->text,
               (double)each->from, (double)each->to);
    for (size_t i = 0; i < stage->level_count; i++) {
        if (stage->level_count > 1)
            resolved_print_text(1, "level", stage->levels[i].name);
        print_level(&stage->levels[i]);
    }
}

/* `world` is null if the archetypes could not be loaded. */
static bool check_scene(const foe_document *document, const foe_world *world, foe_report *report)
{
    scene stage;
    bool is_sound = scene_read(&stage, document, report);
    is_sound = world && scene_check_archetypes(&stage, world, report) && is_sound;
    if (is_sound)
        print_scene(&stage, foe_document_root(document)->file);
    scene_free(&stage);
    return is_sound;
}

exit_status command_check(const options *given)
{
    foe_report report = {.on_error = command_print_error};
    scene_list scenes = {0};
    roster_sources sources = options_sources(given);
    sources.take_scene = keep_scene;
    sources.context = &scenes;
    roster loaded = {0};
    foe_world *world = command_create_world();
    const bool has_archetypes = world && roster_load(&loaded, world, &sources, &report);
    if (has_archetypes)
        print_archetypes(&loaded, world);

    bool is_sound = has_archetypes && !scenes.has_lost_one;
    for (size_t i = 0; i < scenes.count; i++) {
        is_sound =
            check_scene(scenes.documents[i], has_archetypes ? world : NULL, &report) && is_sound;
        foe_document_destroy(scenes.documents[i]);
    }
    free(scenes.documents);
    roster_free(&loaded);
    foe_world_destroy(world);
    return is_sound ? STATUS_SUCCESS : STATUS_BAD_INPUT;
}
