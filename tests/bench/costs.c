/* What waiting, memory, a rollback and a brain's test cost. */
#include "commands.h"
#include "determinism/brawl.h"
#include "measure.h"
#include "siege.h"
#include "worlds.h"

#include <foe/brains.h>
#include <foe/rig_yaml.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SAMPLES = 101, WAITING_TICKS = 1000, FIGHT_TICKS = 120, ROLLBACK_ENEMIES = 1000 };

/* Prints the median time of one call, and that of the first, where a sample is `calls` of them. */
static void time_row(const char *name, void (*work)(void *), void *subject, int calls)
{
    double us[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) {
        const double start = clock_seconds();
        for (int call = 0; call < calls; call++)
            work(subject);
        us[i] = (clock_seconds() - start) * 1e6 / calls;
    }
    const double first = us[0];
    printf("{\"row\": \"%s\", \"us\": %.4g, \"first_us\": %.4g}\n", name,
           percentile(us, SAMPLES, 50), first);
}

/* ---- Waiting, and memory ---- */

typedef union block_header {
    size_t size;
    max_align_t alignment;
} block_header;

/* Keeps the bytes that are in use in `context`. */
static void *count_bytes(void *block, size_t size, void *context)
{
    size_t *in_use = context;
    block_header *header = block ? (block_header *)block - 1 : NULL;
    *in_use += size - (header ? header->size : 0);
    if (size == 0) {
        free(header);
        return NULL;
    }
    block_header *resized = realloc(header, sizeof *header + size);
    if (!resized)
        fail("out of memory");
    resized->size = size;
    return resized + 1;
}

static foe_world_def counted_world_def(uint32_t capacity, size_t *in_use)
{
    foe_world_def def = strict_world_def(capacity);
    def.allocator = count_bytes;
    def.context = in_use;
    return def;
}

static void print_memory(const char *name, size_t bytes, uint32_t enemies)
{
    printf("{\"row\": \"%s\", \"bytes\": %zu, \"bytes_per_enemy\": %.1f}\n", name, bytes,
           (double)bytes / enemies);
}

static void step(void *world)
{
    foe_world_step(world);
}

static void measure_core(uint32_t enemies)
{
    size_t in_use = 0;
    const foe_world_def def = counted_world_def(enemies, &in_use);
    foe_world *world = foe_world_create(&def);
    foe_archetype_def grunt = foe_default_archetype_def();
    grunt.name = "grunt";
    grunt.brain = &foe_grunt_brain;
    const foe_archetype_id archetype = foe_add_archetype(world, &grunt);
    for (uint32_t i = 0; i < enemies; i++)
        foe_spawn(world, archetype);
    foe_world_step(world);

    time_row("waiting-tick", step, world, WAITING_TICKS);
    print_memory("core-memory", in_use, enemies);
    foe_world_destroy(world);
}

static siege fight_a_while(const terrain *map, const foe_world_def *def)
{
    siege fight = create_siege(map, def);
    for (int tick = 0; tick < FIGHT_TICKS; tick++)
        step_siege(&fight);
    return fight;
}

/* The second row is the part of the first that the map takes with nobody on it. */
static void measure_all_memory(const terrain *map)
{
    size_t in_use = 0;
    const uint32_t enemies = (uint32_t)map->enemy_count;
    foe_world_def def = counted_world_def(enemies + PLAYERS, &in_use);
    const siege fight = fight_a_while(map, &def);
    print_memory("all-memory", in_use, enemies);
    destroy_siege(&fight);

    def.capacity = 1;
    foe_world *empty = create_grid_world(&def, map->side, map->side);
    const size_t with_map = in_use;
    foe_world_destroy(empty);
    empty = create_grid_world(&def, 0, 0);
    print_memory("map-memory", with_map - in_use, enemies);
    foe_world_destroy(empty);
}

/* ---- Rollback ---- */

typedef struct rollback {
    foe_world *world;
    foe_snapshot *snapshot;
    unsigned char *from, *to; /* as large as the snapshot */
} rollback;

static void copy_bytes(void *subject)
{
    /* Volatile, so that the compiler cannot drop the copy. */
    static void *(*volatile copy)(void *, const void *, size_t) = memcpy;
    const rollback *self = subject;
    copy(self->to, self->from, foe_snapshot_size(self->snapshot));
}

static void take(void *subject)
{
    const rollback *self = subject;
    foe_snapshot_update(self->snapshot, self->world);
}

static void restore(void *subject)
{
    const rollback *self = subject;
    foe_world_restore(self->world, self->snapshot);
}

static void hash(void *subject)
{
    const rollback *self = subject;
    (void)foe_world_hash(self->world);
}

static void measure_rollback(const char *fight, foe_world *world)
{
    static const char *const names[] = {"memcpy", "snapshot", "restore", "hash"};
    static void (*const works[])(void *) = {copy_bytes, take, restore, hash};
    foe_snapshot *snapshot = foe_snapshot_create(world);
    const size_t size = foe_snapshot_size(snapshot);
    rollback self = {world, snapshot, memset(allocate(size, 1), 1, size), allocate(size, 1)};

    char name[FOE_NAME_SIZE];
    (void)snprintf(name, sizeof name, "%s-snapshot-memory", fight);
    print_memory(name, size, foe_slots_used(world));
    for (size_t i = 0; i < sizeof names / sizeof names[0]; i++) {
        (void)snprintf(name, sizeof name, "%s-%s", fight, names[i]);
        time_row(name, works[i], &self, 1);
    }
    free(self.from);
    free(self.to);
    foe_snapshot_destroy(snapshot);
}

static void measure_rollbacks(uint64_t seed)
{
    const terrain map = create_terrain(
        (bench_options){.enemies = ROLLBACK_ENEMIES, .per_tile = 0.25, .seed = seed});
    const foe_world_def def = strict_world_def(ROLLBACK_ENEMIES + PLAYERS);
    const siege fight = fight_a_while(&map, &def);
    measure_rollback("horde", fight.world);
    destroy_siege(&fight);
    destroy_terrain(&map);

    foe_world *brawl = brawl_create(def);
    for (int tick = 0; tick < BRAWL_TICKS; tick++)
        brawl_step(brawl);
    measure_rollback("brawl", brawl);
    foe_world_destroy(brawl);
}

/* ---- A brain's test ---- */

static void finish_test(foe_rig *rig)
{
    foe_rig_post(rig, (foe_event){.type = FOE_EVENT_DAMAGED, .amount = 25});
    foe_rig_send(rig, FOE_EVENT_TARGET_ACQUIRED);
    foe_rig_wait(rig, 5);
    if (foe_rig_error(rig) || foe_rig_path(rig)[0] == '\0')
        fail("the test that was being timed did not run");
    foe_rig_destroy(rig);
}

static void test_a_brain(void *unused)
{
    (void)unused;
    finish_test(foe_rig_create(&foe_grunt_brain));
}

static void test_a_file(void *sources)
{
    finish_test(foe_rig_load("boss", sources));
}

bool bench_costs(bench_options options)
{
    const terrain map = create_terrain(options);
    time_row("brain-test", test_a_brain, NULL, 1);
    time_row("file-test", test_a_file,
             &(foe_sources){.kits = {&foe_stock_brains, &foe_stock_controllers}}, 1);
    measure_core(options.enemies);
    measure_all_memory(&map);
    measure_rollbacks(options.seed);
    destroy_terrain(&map);
    return true;
}
