/*
 * Fails each allocation of a whole game in turn: first that one alone, and then every one from
 * there on. Each failure must be named, leak nothing, and leave a world that works once memory is
 * back. The linker sends the libraries' calls to malloc and its kin here.
 */
#include "invariants.h"
#include "stress.h"

#include <foe/brains.h>
#include <foe/controllers.h>
#include <foe/diary.h>
#include <foe/rig_yaml.h>
#include <foe/shaker.h>

#include <limits.h>
#include <string.h>

static struct {
    long made, first_failing, last_failing; /* counted from 1 */
    long blocks;
    bool has_failed, was_named;
} heap;

static bool must_fail(void)
{
    heap.made++;
    const bool fails = heap.made >= heap.first_failing && heap.made <= heap.last_failing;
    heap.has_failed |= fails;
    return fails;
}

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's own names
void *__real_realloc(void *block, size_t size);
void __real_free(void *block);
void *__wrap_realloc(void *block, size_t size);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
void __wrap_free(void *block);

void *__wrap_realloc(void *block, size_t size)
{
    void *moved = must_fail() ? NULL : __real_realloc(block, size);
    heap.blocks += moved && !block;
    return moved;
}

void *__wrap_malloc(size_t size)
{
    return __wrap_realloc(NULL, size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    void *block = __wrap_realloc(NULL, count * size);
    return block ? memset(block, 0, count * size) : NULL;
}

void __wrap_free(void *block)
{
    heap.blocks -= block != NULL;
    __real_free(block);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

static const foe_sources stock = {.kits = {&foe_stock_brains, &foe_stock_controllers}};

static void note_error(foe_result result, const char *message, void *context)
{
    (void)context;
    heap.was_named |= result == FOE_ERROR_MEMORY && strstr(message, "out of memory");
}

static void ignore(foe_world *world, const foe_event *event, void *context)
{
    (void)world;
    (void)event;
    (void)context;
}

static void fight(foe_world *world, foe_archetype_id archetype)
{
    const foe_actor_def player = foe_default_actor_def();
    const foe_id target = foe_spawn_actor(world, &player);
    foe_listen(world, NULL, ignore, NULL);
    foe_id last = FOE_NO_ID;
    for (int i = 0; i < 150; i++) {
        foe_spawn_def def = foe_default_spawn_def();
        def.position = (foe_vec3){(float)(i % 12) * 30, (float)(i % 13) * 30, 0};
        last = foe_spawn_with(world, i % 50 ? archetype : foe_find_archetype(world, "boss"), &def);
        foe_pin_target(foe_find(world, last), target);
        foe_start_timer(foe_find(world, last), 3, 100);
    }
    foe_swap_movement(foe_find(world, last), FOE_STATE_CHASE, &foe_keep_distance_controller, NULL);

    foe_snapshot *snapshot = foe_snapshot_create(world);
    for (int tick = 0; tick < 30; tick++)
        foe_world_step(world);
    foe_hurt(world, target, (foe_hit){.amount = 1000});
    foe_world_step(world);
    foe_world_restore(world, snapshot);
    foe_tune_archetype(world, archetype, (foe_value){.name = "senses.hearing", .number = 2});
    foe_world_step(world);
    foe_snapshot_destroy(snapshot);
}

static void check_that_it_still_works(foe_world *world)
{
    heap.last_failing = 0;
    REQUIRE(foe_world_step(world) == FOE_OK);
    check_invariants(world);

    foe_archetype_def def = foe_default_archetype_def();
    def.name = "latecomer";
    const foe_id id = foe_spawn(world, foe_add_archetype(world, &def));
    REQUIRE(foe_hurt(world, id, (foe_hit){.amount = 1000}) == FOE_OK);
    REQUIRE(foe_world_step(world) == FOE_OK && foe_is_dead(world, id));
}

static void play_game(void)
{
    foe_world_def def = foe_default_world_def();
    def.capacity = 256;
    def.trace_capacity = 16;
    def.on_error = note_error;
    foe_world *world = foe_world_create(&def);
    if (!world)
        return;
    foe_space_def space = foe_default_space_def();
    space.columns = space.rows = 13;
    if (foe_add_stock_systems(world, &space) == FOE_OK &&
        foe_load_archetypes(world, &stock) == FOE_OK) {
        foe_set_wall(world, 2, 2, true);
        fight(world, foe_find_archetype(world, "grunt"));
    }
    check_that_it_still_works(world);
    foe_world_destroy(world);
}

/* A rig has no callback of the test's; it must be null, spoiled, or say so in its text. */
static void test_brain(void)
{
    foe_rig *rig = foe_rig_create(&foe_base_brain);
    foe_rig_send(rig, FOE_EVENT_STAGGERED);
    const bool has_path = strcmp(foe_rig_path(rig), "idle > stunned") == 0;
    foe_shake_def def = foe_default_shake_def();
    def.events = 100;
    foe_shake_report *report = foe_shake(rig, &def);
    heap.was_named = !has_path || !report;
    foe_shake_report_destroy(report);
    foe_rig_destroy(rig);
}

/* The same goes for a diary. */
static void keep_diary(void)
{
    foe_rig *rig = foe_rig_create(&foe_base_brain);
    foe_world *world = foe_rig_world(rig);
    foe_diary *diary = foe_diary_create(world, foe_id_of(foe_rig_enemy(rig)));
    foe_rig_send(rig, FOE_EVENT_NOISE_HEARD);
    foe_rig_send(rig, FOE_EVENT_STAGGERED);
    foe_diary_note(diary);
    const foe_diary_test test = foe_diary_write(diary, world, "");
    heap.was_named = !test.text || foe_rig_complaint(rig);
    free(test.text);
    foe_diary_destroy(diary);
    foe_rig_destroy(rig);
}

/* Returns whether the scenario got as far as that allocation. */
static bool run_failing(void (*scenario)(void), long first, long last)
{
    heap.made = heap.blocks = 0;
    heap.has_failed = heap.was_named = false;
    heap.first_failing = first;
    heap.last_failing = last;
    scenario();
    if (heap.blocks != 0 || heap.has_failed != heap.was_named)
        (void)fprintf(stderr, "with allocations %ld to %ld failing\n", first, last);
    REQUIRE(heap.blocks == 0);
    REQUIRE(heap.has_failed == heap.was_named);
    return heap.has_failed;
}

static long starve(void (*scenario)(void))
{
    long count = 0;
    while (run_failing(scenario, count + 1, count + 1))
        run_failing(scenario, ++count, LONG_MAX);
    heap.last_failing = 0;
    REQUIRE(count > 0);
    return count;
}

int main(void)
{
    const long in_game = starve(play_game);
    const long in_test = starve(test_brain);
    printf("failed each of a game's %ld allocations, a test's %ld and a diary's %ld\n", in_game,
           in_test, starve(keep_diary));
    return 0;
}
