/*
 * Two hand-written brains for the workload in decide.h.
 *
 *     polled  an enum and a switch, visited for every enemy on every tick
 *     floor   a switch that runs only on a stimulus or a timeout, with a timing wheel
 */
#include "wheel.h"

#include <stdlib.h>

/* ---- polled ---- */

typedef struct polled_enemy {
    int ticks_left;
    uint8_t state;
    bool sees;
    bool was_hit;  /* on this tick */
    bool in_range; /* on this tick */
} polled_enemy;

static polled_enemy *polled_enemies;
static uint32_t polled_count;

static void polled_create(uint32_t enemy_count)
{
    tally_clear();
    polled_count = enemy_count;
    polled_enemies = allocate(enemy_count, sizeof *polled_enemies);
    for (uint32_t id = 0; id < enemy_count; id++)
        polled_enemies[id] = (polled_enemy){.state = IDLE};
}

static uint64_t polled_finish(void)
{
    free(polled_enemies);
    return tally_checksum();
}

static void polled_sense(polled_enemy *enemy, stimulus_kind kind)
{
    switch (kind) {
    case SEEN:
        enemy->sees = true;
        break;
    case LOST:
        enemy->sees = false;
        break;
    case IN_RANGE:
        enemy->in_range = true;
        break;
    case HIT:
        enemy->was_hit = true;
        break;
    }
}

ALWAYS_INLINE void polled_change(polled_enemy *enemy, uint32_t id, stage next)
{
    tally_exit(enemy->state);
    enemy->state = (uint8_t)next;
    enemy->ticks_left = DURATIONS[next];
    tally_entry(id, next);
}

static void polled_think(polled_enemy *enemy, uint32_t id)
{
    switch (enemy->state) {
    case IDLE:
        if (enemy->sees)
            polled_change(enemy, id, CHASE);
        break;
    case CHASE:
        if (!enemy->sees)
            polled_change(enemy, id, SEARCH);
        else if (enemy->in_range)
            polled_change(enemy, id, WINDUP);
        break;
    case WINDUP:
        if (--enemy->ticks_left == 0)
            polled_change(enemy, id, ACTIVE);
        break;
    case ACTIVE:
        if (--enemy->ticks_left == 0)
            polled_change(enemy, id, RECOVER);
        break;
    case RECOVER:
    case STUNNED:
        if (--enemy->ticks_left == 0)
            polled_change(enemy, id, enemy->sees ? CHASE : SEARCH);
        break;
    case SEARCH:
        if (enemy->sees)
            polled_change(enemy, id, CHASE);
        else if (--enemy->ticks_left == 0)
            polled_change(enemy, id, IDLE);
        break;
    }
}

static void polled_tick(uint32_t now, const stimulus *stimuli, size_t count)
{
    current_tick = now;
    polled_enemy *enemies = polled_enemies;
    for (size_t i = 0; i < count; i++)
        polled_sense(&enemies[enemy_of(stimuli[i])], kind_of(stimuli[i]));
    for (uint32_t id = 0; id < polled_count; id++) {
        polled_enemy *enemy = &enemies[id];
        if (enemy->was_hit && enemy->state != STUNNED)
            polled_change(enemy, id, STUNNED);
        else
            polled_think(enemy, id);
        enemy->was_hit = false;
        enemy->in_range = false;
    }
}

/* ---- floor ---- */

typedef struct floor_enemy {
    uint32_t id;
    uint16_t deadline;
    bool sees;
    uint8_t state;
} floor_enemy;

static floor_enemy *floor_enemies;

static void floor_create(uint32_t enemy_count)
{
    tally_clear();
    wheel_clear();
    floor_enemies = allocate(enemy_count, sizeof *floor_enemies);
    for (uint32_t id = 0; id < enemy_count; id++)
        floor_enemies[id] = (floor_enemy){.id = id, .state = IDLE};
}

static uint64_t floor_finish(void)
{
    free(floor_enemies);
    return tally_checksum();
}

ALWAYS_INLINE void floor_change(floor_enemy *enemy, stage next)
{
    tally_exit(enemy->state);
    enemy->state = (uint8_t)next;
    tally_entry(enemy->id, next);
    enemy->deadline = wheel_start_timer(enemy->id, DURATIONS[next]);
}

static void floor_on_stimulus(floor_enemy *enemy, stimulus_kind kind)
{
    switch (kind) {
    case SEEN:
        enemy->sees = true;
        if (enemy->state == IDLE || enemy->state == SEARCH)
            floor_change(enemy, CHASE);
        break;
    case LOST:
        enemy->sees = false;
        if (enemy->state == CHASE)
            floor_change(enemy, SEARCH);
        break;
    case IN_RANGE:
        if (enemy->state == CHASE)
            floor_change(enemy, WINDUP);
        break;
    case HIT:
        if (enemy->state != STUNNED)
            floor_change(enemy, STUNNED);
        break;
    }
}

static void floor_on_timeout(floor_enemy *enemy)
{
    switch (enemy->state) {
    case WINDUP:
        floor_change(enemy, ACTIVE);
        break;
    case ACTIVE:
        floor_change(enemy, RECOVER);
        break;
    case RECOVER:
    case STUNNED:
        if (enemy->sees)
            floor_change(enemy, CHASE);
        else
            floor_change(enemy, SEARCH);
        break;
    case SEARCH:
        floor_change(enemy, IDLE);
        break;
    }
}

static void floor_tick(uint32_t now, const stimulus *stimuli, size_t count)
{
    current_tick = now;
    floor_enemy *enemies = floor_enemies;
    for (size_t i = 0; i < count; i++)
        floor_on_stimulus(&enemies[enemy_of(stimuli[i])], kind_of(stimuli[i]));
    wheel_slot *due = wheel_slot_at(current_tick);
    for (size_t i = 0; i < due->count; i++) {
        floor_enemy *enemy = &enemies[due->ids[i]];
        if (enemy->deadline == current_tick)
            floor_on_timeout(enemy);
    }
    due->count = 0;
}

const contender by_hand_contenders[] = {
    {"polled", polled_create, polled_tick, polled_finish},
    {"floor", floor_create, floor_tick, floor_finish},
    {0},
};
