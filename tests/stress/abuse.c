/*
 * Calls the whole public API in random order, with null, stale and non-finite arguments, from
 * inside callbacks too, and checks the contract after each step. Usage: foe_abuse [CALLS
 * [FIRST_SEED]]
 *
 * Each world has a seed of its own, so a failure can be repeated from the last seed printed.
 */
#include "chaos.h"

#include <inttypes.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

enum { DEFAULT_CALLS = 1000000, CALLS_PER_WORLD = 10000, MEDDLING_PER_CALL = 40 };

static char last_words[64];

static void say_seed(int signal_number)
{
    (void)!write(STDERR_FILENO, last_words, strlen(last_words));
    (void)signal(signal_number, SIG_DFL);
}

/* Rule 20: every error has a name and a message. */
static void check_error(foe_result result, const char *message, void *context)
{
    (void)context;
    REQUIRE(result >= FOE_ERROR_STALE && result < FOE_ERROR_MEMORY && message[0] != '\0');
}

static void open_world(void)
{
    foe_world_def def = foe_default_world_def();
    def.capacity = 2 + chaos_roll(16);
    def.trace_capacity = chaos_roll(2) * 50;
    def.max_actions = 1 + chaos_roll(20);
    def.max_posts = chaos_roll(4) ? def.max_posts : 1 + chaos_roll(40);
    def.on_error = check_error;
    chaos.world = foe_world_create(&def);
    chaos.witnesses = foe_allocate_column(chaos.world, sizeof *chaos.witnesses);
    REQUIRE(chaos.witnesses && foe_add_system(chaos.world, &chaos_system, NULL) == FOE_OK);

    foe_space_def space = foe_default_space_def();
    space.columns = space.rows = (int)chaos_roll(2) * 8;
    if (chaos_roll(3))
        REQUIRE(foe_add_stock_systems(chaos.world, &space) == FOE_OK);
    for (uint32_t index = 0; index < CHAOS_ARCHETYPES;) {
        const foe_archetype_def archetype = chaos_archetype(index);
        index += foe_add_archetype(chaos.world, &archetype) != FOE_NO_ARCHETYPE;
    }
}

int main(int argc, char **argv)
{
    const uint64_t wanted = stress_argument(argc, argv, 1, DEFAULT_CALLS);
    const uint64_t first_seed = stress_argument(argc, argv, 2, 1);
    (void)signal(SIGABRT, say_seed);

    uint64_t calls = 0;
    uint64_t seed = first_seed;
    for (; calls < wanted; calls += chaos.calls, seed++) {
        (void)snprintf(last_words, sizeof last_words, "in the world of seed %" PRIu64 "\n", seed);
        chaos = (chaos_state){.dice = seed};
        open_world();
        while (chaos.calls < CALLS_PER_WORLD) {
            chaos.calls_left = MEDDLING_PER_CALL;
            chaos_call();
        }
        foe_world_destroy(chaos.world);
        foe_snapshot_destroy(chaos.snapshot);
    }
    printf("%" PRIu64 " calls in %" PRIu64 " worlds kept the contract\n", calls, seed - first_seed);
    return 0;
}
