/* Plays one schedule of stimuli to every contender, and compares what they decided. */
#include "decide.h"

#include "commands.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { TIMED_EPISODES = 5 };

/* Tick t's stimuli are those from first[t] up to first[t + 1], at most one for each enemy. */
typedef struct schedule {
    uint32_t enemy_count;
    stimulus *stimuli;
    size_t first[DECIDE_TICKS + 1];
} schedule;

static stimulus_kind kind_for(uint32_t percent)
{
    if (percent < 45)
        return percent < 30 ? SEEN : LOST;
    return percent < 85 ? IN_RANGE : HIT;
}

static schedule make_schedule(bench_options options)
{
    size_t count = 0;
    size_t capacity = 0;
    uint64_t random = options.seed;
    schedule plan = {options.enemies, grow(NULL, &capacity, sizeof(stimulus)), {0}};
    for (int tick = 0; tick < DECIDE_TICKS; tick++) {
        for (uint32_t id = 0; id < options.enemies; id++) {
            const uint64_t roll = next_random(&random);
            if ((roll >> 32) % 1000 >= options.permille)
                continue;
            if (count == capacity)
                plan.stimuli = grow(plan.stimuli, &capacity, sizeof(stimulus));
            plan.stimuli[count++] = id << 2 | kind_for((uint32_t)roll % 100);
        }
        plan.first[tick + 1] = count;
    }
    return plan;
}

/* Plays the whole schedule to fresh enemies, and returns the seconds that it took. */
static double run_episode(const contender *row, const schedule *plan, uint64_t *checksum)
{
    row->create(plan->enemy_count);
    const double start = clock_seconds();
    for (uint32_t tick = 0; tick < DECIDE_TICKS; tick++)
        row->tick(tick, plan->stimuli + plan->first[tick],
                  plan->first[tick + 1] - plan->first[tick]);
    const double seconds = clock_seconds() - start;
    *checksum = row->finish();
    return seconds;
}

/* Prints the median episode after a warm-up, and returns the checksum. */
static uint64_t measure(const contender *row, const schedule *plan)
{
    uint64_t checksum = 0;
    double seconds[1 + TIMED_EPISODES];
    for (int i = 0; i <= TIMED_EPISODES; i++)
        seconds[i] = run_episode(row, plan, &checksum);
    const double median = percentile(seconds + 1, TIMED_EPISODES, 50);
    printf("{\"row\": \"%s\", \"ns_per_enemy_tick\": %.4g, \"checksum\": \"%016" PRIx64 "\"}\n",
           row->name, median * 1e9 / DECIDE_TICKS / plan->enemy_count, checksum);
    return checksum;
}

bool bench_decide(bench_options options)
{
    static const contender *const lists[] = {
        by_hand_contenders,
#ifdef HAS_MSM
        msm_contenders,
#endif
        foe_contenders,
    };
    const schedule plan = make_schedule(options);
    uint64_t wanted = 0;
    bool all_agree = true;
    for (size_t i = 0; i < sizeof lists / sizeof lists[0]; i++) {
        for (const contender *row = lists[i]; row->name; row++) {
            const uint64_t checksum = measure(row, &plan);
            wanted = row == lists[0] ? checksum : wanted;
            all_agree = all_agree && checksum == wanted;
        }
    }
    free(plan.stimuli);
    if (!all_agree)
        (void)fputs("the checksums differ, so some row decided wrongly\n", stderr);
    return all_agree;
}
