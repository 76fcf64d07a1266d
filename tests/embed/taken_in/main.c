/* Uses each of foe::foe's libraries, the version and the allocator hook. */
#include <foe/brains.h>
#include <foe/controllers.h>

#include <stdio.h>
#include <stdlib.h>

static void *count_blocks(void *block, size_t size, void *context)
{
    int *blocks = context;
    *blocks += (size > 0) - (block != NULL);
    if (size > 0)
        return realloc(block, size);
    free(block);
    return NULL;
}

int main(void)
{
    int blocks = 0;
    foe_world_def def = foe_default_world_def();
    def.allocator = count_blocks;
    def.context = &blocks;
    foe_world *world = foe_world_create(&def);
    const foe_space_def space = foe_default_space_def();
    foe_add_stock_systems(world, &space);

    foe_archetype_def grunt = foe_default_archetype_def();
    grunt.name = "grunt";
    grunt.brain = &foe_grunt_brain;
    const foe_id id = foe_spawn(world, foe_add_archetype(world, &grunt));
    foe_send(world, id, FOE_EVENT_STAGGERED);
    foe_world_step(world);

    /* A state is known by its address, which must be the same in a shared library and here. */
    const bool is_right = foe_state_of(foe_find(world, id)) == FOE_STATE_STUNNED && blocks > 0;
    foe_world_destroy(world);
    printf("%d.%d.%d %s %s\n", FOE_VERSION_MAJOR, FOE_VERSION_MINOR, FOE_VERSION_PATCH,
           foe_version(), is_right && blocks == 0 ? "works" : "fails");
    return 0;
}
