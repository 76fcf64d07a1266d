/* Times the bare crowd and foe's horde on one map, and shows that foe's is a fight. */
#include "bare_crowd.h"
#include "commands.h"
#include "measure.h"
#include "siege.h"
#include "worlds.h"

#include <stdio.h>
#include <stdlib.h>

enum { TICKS = 300 };

/* Summed over every enemy and every tick. */
typedef struct census {
    long long attacks, state_changes, moves, lapses;
} census;

static void count_entry(foe_world *world, const foe_event *event, void *context)
{
    census *counts = context;
    (void)world;
    counts->state_changes++;
    counts->attacks += event->state == FOE_STATE_ATTACK;
}

static bool is_hunting(foe_world *world, foe_id id)
{
    const foe_enemy *enemy = foe_find(world, id);
    const foe_facts *facts = foe_facts_of(enemy);
    return facts->target_visible && foe_relation_to(enemy, facts->target) == FOE_RELATION_HOSTILE;
}

/* Brings `places` up to date too. */
static void count_enemies(census *counts, const siege *fight, foe_vec2 *places, int count)
{
    for (int i = 0; i < count; i++) {
        const foe_vec2 now = foe_get_body(fight->world, fight->enemies[i])->position;
        counts->moves += now.x != places[i].x || now.y != places[i].y;
        counts->lapses += !is_hunting(fight->world, fight->enemies[i]);
        places[i] = now;
    }
}

static census time_siege(const terrain *map, uint64_t seed, double *tick_ms)
{
    foe_world_def def = strict_world_def((uint32_t)map->enemy_count + PLAYERS);
    def.seed = seed;
    siege fight = create_siege(map, &def);
    foe_vec2 *places = allocate((size_t)map->enemy_count, sizeof *places);
    count_enemies(&(census){0}, &fight, places, map->enemy_count);

    census counts = {0};
    foe_listen(fight.world, FOE_EVENT_STATE_ENTERED, count_entry, &counts);
    for (int tick = 0; tick < TICKS; tick++) {
        const double start = clock_seconds();
        step_siege(&fight);
        tick_ms[tick] = ms_since(start);
        count_enemies(&counts, &fight, places, map->enemy_count);
    }
    free(places);
    destroy_siege(&fight);
    return counts;
}

static void begin_row(const char *name, double *tick_ms)
{
    printf("{\"row\": \"%s\", \"ms_per_tick\": %.4g", name, percentile(tick_ms, TICKS, 50));
    printf(", \"p99_ms\": %.4g", percentile(tick_ms, TICKS, 99));
}

bool bench_horde(bench_options options)
{
    const terrain map = create_terrain(options);
    double tick_ms[TICKS];
    time_bare_crowd(&map, tick_ms, TICKS);
    begin_row("bare-crowd", tick_ms);
    puts("}");

    const census counts = time_siege(&map, options.seed, tick_ms);
    begin_row("foe", tick_ms);
    printf(", \"attacks\": %lld, \"state_changes\": %lld, \"moving\": %.4g}\n", counts.attacks,
           counts.state_changes, (double)counts.moves / TICKS / map.enemy_count);
    destroy_terrain(&map);
    if (counts.lapses > 0)
        (void)fputs("some enemies stopped hunting, so foe's row is not the whole work\n", stderr);
    return counts.lapses == 0;
}
