/*
 * A fight in which enemies keep spawning and dying. It fails if memory grows after the first fifth,
 * and prints the time per tick of each tenth. Usage: foe_soak [TICKS]
 */
#include "stress.h"

#include <foe/brains.h>
#include <foe/controllers.h>
#include <foe/yaml.h>

#include <inttypes.h>
#include <time.h>

enum { DEFAULT_TICKS = 10000000, PARTS = 10, WARM_PARTS = 2, ENEMIES = 24, SIDE = 20 };

static size_t bytes_held;

/* Keeps each block's size in front of it. */
static void *count_bytes(void *block, size_t size, void *context)
{
    (void)context;
    max_align_t *header = block ? (max_align_t *)block - 1 : NULL;
    bytes_held -= header ? *(size_t *)header : 0;
    if (size == 0) {
        free(header);
        return NULL;
    }
    header = realloc(header, sizeof *header + size);
    REQUIRE(header);
    bytes_held += *(size_t *)header = size;
    return header + 1;
}

static void fail_on_error(foe_result result, const char *message, void *context)
{
    (void)context;
    (void)fprintf(stderr, "%s: %s\n", foe_result_name(result), message);
    abort();
}

static foe_world *open_world(uint64_t *dice)
{
    foe_world_def def = foe_default_world_def();
    def.allocator = count_bytes;
    def.on_error = fail_on_error;
    foe_world *world = foe_world_create(&def);
    foe_space_def space = foe_default_space_def();
    space.columns = space.rows = SIDE;
    foe_add_stock_systems(world, &space);
    foe_load_archetypes(world, &(foe_sources){.kits = {&foe_stock_brains, &foe_stock_controllers}});
    for (int tile = 0; tile < SIDE * SIDE; tile++)
        foe_set_wall(world, tile % SIDE, tile / SIDE, stress_roll(dice, 100) < 4);
    return world;
}

/* Clears away the dead and tops up the living. Each gets a timer that it will never live to hear.
 */
static uint64_t churn(foe_world *world, uint64_t *dice)
{
    uint64_t deaths = 0;
    int living = 0;
    for (foe_id id = FOE_NO_ID; (id = foe_next_actor(world, id));) {
        /* A little ill luck, so that no team can win for good. */
        if (stress_roll(dice, 2000) == 0)
            foe_hurt(world, id, (foe_hit){.amount = 100});
        living += !foe_is_dead(world, id);
        deaths += foe_is_dead(world, id) && foe_despawn(world, id) == FOE_OK;
    }
    for (; living < ENEMIES; living++) {
        foe_spawn_def def = foe_default_spawn_def();
        def.position.x = (float)stress_roll(dice, SIDE * 32);
        def.position.y = (float)stress_roll(dice, SIDE * 32);
        def.team = (foe_team)stress_roll(dice, 3);
        const foe_archetype_id archetype = stress_roll(dice, 40) ? 1 + stress_roll(dice, 2) : 3;
        foe_start_timer(foe_find(world, foe_spawn_with(world, archetype, &def)), 3,
                        FOE_MAX_SECONDS);
    }
    return deaths;
}

int main(int argc, char **argv)
{
    const uint64_t ticks = stress_argument(argc, argv, 1, DEFAULT_TICKS) / PARTS;
    uint64_t dice = 1;
    foe_world *world = open_world(&dice);
    size_t warm_bytes = 0;
    for (int part = 1; part <= PARTS; part++) {
        const clock_t start = clock();
        uint64_t deaths = 0;
        for (uint64_t tick = 0; tick < ticks; tick++) {
            deaths += churn(world, &dice);
            foe_world_step(world);
        }
        printf("ticks to %10" PRIu32 ": %8" PRIu64 " deaths, %8zu bytes, %.2f us a tick\n",
               foe_world_tick(world), deaths, bytes_held,
               (double)(clock() - start) * 1e6 / CLOCKS_PER_SEC / (double)ticks);
        warm_bytes = part <= WARM_PARTS ? bytes_held : warm_bytes;
        REQUIRE(deaths > 0 && bytes_held == warm_bytes);
    }
    foe_world_destroy(world);
    REQUIRE(bytes_held == 0);
    return 0;
}
