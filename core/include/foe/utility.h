/*
 * Utility scoring, for a brain that weighs its options. An archetype lists the options; each reads
 * some inputs through curves, and the brain calls foe_choose whenever it wants an answer.
 *
 * A score is the option's weight times the product of its n considerations, each clamped to 0..1
 * and then lifted to s + s(1 - s)(1 - 1/n), so that having more of them is no handicap.
 */
#ifndef FOE_UTILITY_H
#define FOE_UTILITY_H

#include <foe/settings.h>
#include <foe/state.h>

FOE_BEGIN_C

#define FOE_MAX_OPTIONS 16
#define FOE_MAX_CONSIDERATIONS 6

typedef struct foe_option foe_option;

/* Something to measure. It is known by its address, and may read only what a brain may. */
typedef struct foe_input {
    const char *name;
    const char *help;
    foe_unit unit;
    float (*read)(const foe_enemy *self, const foe_option *option);
} foe_input;

extern const foe_input foe_input_distance, foe_input_health, foe_input_target_health,
    foe_input_time_since_use, foe_input_allies_near, foe_input_minions, foe_input_line_of_sight;

#define FOE_INPUT_DISTANCE (&foe_input_distance)
#define FOE_INPUT_HEALTH (&foe_input_health)
#define FOE_INPUT_TARGET_HEALTH (&foe_input_target_health)
#define FOE_INPUT_TIME_SINCE_USE (&foe_input_time_since_use)
#define FOE_INPUT_ALLIES_NEAR (&foe_input_allies_near)
#define FOE_INPUT_MINIONS (&foe_input_minions)
#define FOE_INPUT_LINE_OF_SIGHT (&foe_input_line_of_sight)

/* With x running from 0 at the curve's `from` to 1 at its `to`: */
typedef enum foe_curve_shape {
    FOE_CURVE_LINEAR,     /* x */
    FOE_CURVE_POLYNOMIAL, /* x to the power `exponent` */
    FOE_CURVE_LOGISTIC,   /* 1 / (1 + exp(-steepness (x - midpoint))) */
    FOE_CURVE_BELL,       /* exp(-((x - midpoint) / width)^2 / 2) */
    FOE_CURVE_STEP        /* 0 below the midpoint, and 1 from there on */
} foe_curve_shape;

/* Start from foe_default_curve. To make a curve fall, put `from` above `to`. */
typedef struct foe_curve {
    foe_curve_shape shape;
    float from, to;
    float exponent, steepness, midpoint, width;
    float low, high;
} foe_curve;

extern const foe_setting foe_curve_settings[];

foe_curve foe_default_curve(foe_curve_shape shape);

/* From 0 to 1, with the same bits on every platform. An input that is not finite gives 0. */
float foe_evaluate_curve(const foe_curve *curve, float input);

/* Null past the last shape. */
const char *foe_curve_name(foe_curve_shape shape);

typedef struct foe_consideration {
    const foe_input *input; /* the list ends at the first null */
    foe_curve curve;
} foe_consideration;

/* An option may name a state or an attack for the brain to act on; choosing it does neither. */
struct foe_option {
    const char *name;
    const foe_state *state;
    const char *attack; /* the option scores 0 unless this attack is ready */
    float weight;
    foe_consideration considerations[FOE_MAX_CONSIDERATIONS];
};

extern const foe_setting foe_option_settings[];

/*
 * Scores the archetype's options and returns the choice, or null if none scores above zero. Ties go
 * to the current choice, then to the first declared. A rival must win by the archetype's
 * choice_margin, after its choice_stay; but a choice that scores zero loses at once. The option is
 * borrowed for one step.
 */
const foe_option *foe_choose(foe_enemy *self);

/* What foe_choose last returned. */
const foe_option *foe_choice_of(const foe_enemy *enemy);

typedef struct foe_scoring {
    const foe_option *option; /* in the game's units; borrowed for one step */
    float score;
    bool is_ready; /* it names no attack, or one that is ready */
    int count;     /* of considerations */
    float inputs[FOE_MAX_CONSIDERATIONS];
    float values[FOE_MAX_CONSIDERATIONS]; /* what each curve makes of its input */
} foe_scoring;

/* How the option of that name scores now. All zero if there is none. */
foe_scoring foe_scoring_of(const foe_enemy *enemy, const char *option);

FOE_END_C

#endif
