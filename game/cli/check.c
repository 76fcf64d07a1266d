/* foe check: reads files as a fight would, and prints what each comes to. */
#include "commands.h"
#include "resolved.h"

#include <stdio.h>
#include <stdlib.h>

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

static void print_level(const level *stage)
{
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
    for (size_t i = 0; i < stage->level_count; i++) {
        if (stage->level_count > 1)
            printf("  level %zu\n", i + 1);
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
