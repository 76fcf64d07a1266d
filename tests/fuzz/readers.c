/* For libFuzzer: gives the same bytes to the archetype reader and to the scene reader. */
#include "sim/scene.h"

#include <foe/brains.h>
#include <foe/controllers.h>

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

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
    return 0;
}
