/* For libFuzzer: gives the same bytes to the readers of archetypes, scenes and recordings. */
#include "sim/match.h"

#include <foe/brains.h>
#include <foe/controllers.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum { MOST_REPLAYED_ENEMIES = 100, MOST_REPLAYED_TICKS = 40 };

/* Every error starts with the file's name, and is one line of plain text. */
static void check_error(foe_result result, const char *message, void *context)
{
    (void)context;
    if (result != FOE_ERROR_INVALID || !strstr(message, ".yaml:") || strchr(message, '\n'))
        abort();
}

/* An archetype that loads must also spawn. */
static void read_archetype(foe_world *world, const foe_file *file)
{
    foe_library *library = foe_library_create(world);
    foe_library_add_kit(library, &foe_stock_brains);
    foe_library_add_kit(library, &foe_stock_controllers);
    const bool is_loaded =
        foe_library_add_file(library, file) == FOE_OK && foe_library_load(library) == FOE_OK;
    foe_library_destroy(library);

    foe_archetype_id last = FOE_NO_ARCHETYPE;
    for (foe_archetype_id id = last; is_loaded && (id = foe_next_archetype(world, id));)
        last = id;
    if (last && !foe_spawn(world, last))
        abort();
}

static void read_scene(const foe_world *world, const foe_file *file)
{
    foe_report report = {.on_error = check_error};
    foe_document *document = foe_document_parse(file, &report);
    scene stage = {0};
    if (document && scene_read(&stage, document, &report))
        scene_check_archetypes(&stage, world, &report);
    scene_free(&stage);
    foe_document_destroy(document);
}

static void ignore_error(foe_result result, const char *message, void *context)
{
    (void)result;
    (void)message;
    (void)context;
}

static bool is_small(const recording *recorded)
{
    foe_report report = {.on_error = ignore_error};
    foe_document *document = foe_document_parse(recorded->scene, &report);
    scene stage = {0};
    size_t enemies = document && scene_read(&stage, document, &report) ? stage.enemy_count : 0;
    for (size_t i = 0; i < recorded->extra_count; i++)
        enemies += (size_t)recorded->extras[i].count;
    scene_free(&stage);
    foe_document_destroy(document);
    return enemies <= MOST_REPLAYED_ENEMIES;
}

/* A recording that loads must also play. The reader takes it uncompressed, too. */
static void read_recording(const foe_file *file)
{
    FILE *stream = tmpfile();
    if (!stream || fwrite(file->text, 1, file->size, stream) != file->size || fflush(stream) != 0)
        abort();
    char path[sizeof "/dev/fd/2147483647"];
    (void)snprintf(path, sizeof path, "/dev/fd/%d", fileno(stream));
    foe_report report = {.on_error = ignore_error};
    recording *recorded = recording_read(path, &report);
    (void)fclose(stream);
    if (!recorded || !is_small(recorded)) {
        recording_destroy(recorded);
        return;
    }

    match *played = match_replay(
        &(match_def){.fight = {.is_traced = true, .on_error = ignore_error}, .can_rewind = true},
        recorded);
    if (played) {
        match_seek(played, MOST_REPLAYED_TICKS);
        match_seek(played, 1);
    }
    match_destroy(played);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const foe_file file = {"fuzz.yaml", size > 0 ? (const char *)data : "", size};
    foe_world_def def = foe_default_world_def();
    def.capacity = 1;
    def.on_error = check_error;
    foe_world *world = foe_world_create(&def);
    read_archetype(world, &file);
    read_scene(world, &file);
    foe_world_destroy(world);
    read_recording(&file);
    return 0;
}
