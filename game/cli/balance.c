#include "balance.h"

#include <inttypes.h>
#include <stdio.h>

bool balance_add(balance *self, const fight *game, const umpire *judge)
{
    const uint64_t seed = foe_world_def_of(game->world)->seed;
    if (self->runs++ == 0) {
        (void)snprintf(self->scene, sizeof self->scene, "%s", game->scene.name);
        self->first_seed = seed;
        self->level_count = game->scene.level_count;
    }
    const fight_phase outcome = fight_is_over(game) ? game->state->phase : FIGHT_RUNNING;
    self->outcomes[outcome]++;
    self->seconds[outcome] += (double)fight_seconds_since(game, 0);
    for (uint32_t index = 0; index < fight_levels_cleared(game); index++)
        self->cleared[index]++;

    if (self->stuck + self->in_walls == 0)
        self->first_faulty_seed = seed;
    self->deaths += game->state->deaths;
    self->stuck += judge->stuck;
    self->in_walls += judge->in_walls;
    return tally_add(&self->tally, &game->tally);
}

static double per_run(const balance *self, double total)
{
    return total / (double)self->runs;
}

static void print_outcome(const balance *self, const char *label, fight_phase outcome)
{
    const unsigned long count = self->outcomes[outcome];
    printf("  %-20s %5.1f%%", label, 100 * per_run(self, (double)count));
    if (count > 0)
        printf("   after %.1f s on average", self->seconds[outcome] / (double)count);
    printf("\n");
}

static void print_outcomes(const balance *self)
{
    printf("%s: %lu %s, from seed %" PRIu64 "\n\n", self->scene, self->runs,
           self->runs == 1 ? "run" : "runs", self->first_seed);
    print_outcome(self, "win rate", FIGHT_WON);
    print_outcome(self, "lost", FIGHT_LOST);
    print_outcome(self, "unfinished", FIGHT_RUNNING);
    for (size_t index = 0; self->level_count > 1 && index < self->level_count; index++)
        printf("  cleared level %-6zu %5.1f%%\n", index + 1,
               100 * per_run(self, (double)self->cleared[index]));
    printf("  %-20s %6.2f\n", "deaths a run", per_run(self, (double)self->deaths));
    printf("  %-20s %6lu\n  %-20s %6lu\n", "stuck for 3 s", self->stuck, "in a wall",
           self->in_walls);
    if (self->stuck + self->in_walls > 0)
        printf("  first seen with --seed %" PRIu64 "\n", self->first_faulty_seed);
}

static void print_kills(const balance *self)
{
    printf("\n  %-20s %11s %14s\n", "archetype", "kills a run", "time to kill");
    for (const tally_row *row = self->tally.rows; row < self->tally.rows + self->tally.length;
         row++) {
        if (row->length == 0)
            continue;
        printf("  %-20s %11.2f ", row->archetype, per_run(self, (double)row->kills));
        if (row->kills > 0)
            printf("%12.1f s\n", (double)row->dying_ticks / (double)row->kills / FIGHT_TICK_RATE);
        else
            printf("%14s\n", "-");
    }
}

static void print_attacks(const balance *self)
{
    const tally_row *end = self->tally.rows + self->tally.length;
    double all_damage = 0;
    for (const tally_row *row = self->tally.rows; row < end; row++)
        for (size_t i = 0; i < row->length; i++)
            all_damage += row->counts[i].damage;

    printf("\n  %-20s %-12s %10s %10s %12s %7s\n", "archetype", "attack", "uses a run",
           "hits a run", "damage a run", "share");
    for (const tally_row *row = self->tally.rows; row < end; row++) {
        for (const tally_count *each = row->counts; each < row->counts + row->length; each++)
            if (each->is_attack)
                printf("  %-20s %-12s %10.2f %10.2f %12.1f %6.1f%%\n", row->archetype, each->name,
                       per_run(self, (double)each->count), per_run(self, (double)each->hits),
                       per_run(self, each->damage),
                       all_damage > 0 ? 100 * each->damage / all_damage : 0);
    }
}

void balance_print(const balance *self)
{
    print_outcomes(self);
    print_kills(self);
    print_attacks(self);
}

void balance_free(balance *self)
{
    tally_free(&self->tally);
}
