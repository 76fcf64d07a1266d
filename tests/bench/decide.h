/*
 * The decision workload: enemies run one seven-state brain for 600 ticks, on a random schedule of
 * stimuli that is made before timing starts. Each starts IDLE and not seeing, which is not tallied.
 *
 *     SEEN      sees = true in every state;  IDLE or SEARCH -> CHASE
 *     LOST      sees = false in every state; CHASE -> SEARCH
 *     IN_RANGE  CHASE -> WINDUP
 *     HIT       any state but STUNNED -> STUNNED
 *     timer     WINDUP -> ACTIVE -> RECOVER; SEARCH -> IDLE;
 *               RECOVER or STUNNED -> CHASE if sees, else SEARCH
 *
 * Any other input is ignored. Each tick delivers its stimuli first, then fires the timers due. A
 * state entered at tick t with duration d is due at t + d, and leaving a state cancels its timer,
 * even one due on that same tick.
 */
#ifndef FOE_BENCH_DECIDE_H
#define FOE_BENCH_DECIDE_H

#include "measure.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { DECIDE_TICKS = 600 };

typedef enum stage { IDLE, CHASE, WINDUP, ACTIVE, RECOVER, STUNNED, SEARCH, STAGE_COUNT } stage;

/* In ticks; 0 means for ever. */
static const uint8_t DURATIONS[STAGE_COUNT] = {0, 0, 12, 4, 20, 30, 90};

typedef enum stimulus_kind { SEEN, LOST, IN_RANGE, HIT } stimulus_kind;

/* The kind in the low two bits, and the enemy's number above them. */
typedef uint32_t stimulus;

static inline uint32_t enemy_of(stimulus given)
{
    return given >> 2;
}

static inline stimulus_kind kind_of(stimulus given)
{
    return (stimulus_kind)(given & 3);
}

/* One way to write the brain. Only `tick` is timed. A list of them ends with a null name. */
typedef struct contender {
    const char *name;
    void (*create)(uint32_t enemy_count);
    void (*tick)(uint32_t now, const stimulus *stimuli, size_t count);
    uint64_t (*finish)(void); /* frees the enemies, and returns the checksum of the tally */
} contender;

extern const contender by_hand_contenders[], msm_contenders[], foe_contenders[];

#ifdef __cplusplus
}
#endif

#endif
