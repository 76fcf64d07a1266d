/*
 * Response curves. The C library's exp and pow differ between platforms in their last bits, so
 * these are built from arithmetic alone.
 */
#include <foe/utility.h>

#include <math.h>

#define CURVE_SETTING(...) FOE_SETTING(foe_curve, __VA_ARGS__)

const foe_setting foe_curve_settings[] = {
    CURVE_SETTING(from, FOE_UNIT_NUMBER, -1e9f, 1e9f, 0, "The input at which the curve starts."),
    CURVE_SETTING(to, FOE_UNIT_NUMBER, -1e9f, 1e9f, 1, "The input at which the curve ends."),
    CURVE_SETTING(exponent, FOE_UNIT_NUMBER, 0.01f, 100, 2, "A polynomial's power."),
    CURVE_SETTING(steepness, FOE_UNIT_NUMBER, 0.01f, 100, 10, "How sharply a logistic rises."),
    CURVE_SETTING(midpoint, FOE_UNIT_FRACTION, 0, 1, 0.5f,
                  "Where a logistic or a step rises, or a bell peaks."),
    CURVE_SETTING(width, FOE_UNIT_FRACTION, 0.001f, 1, 0.2f, "A bell's standard deviation."),
    CURVE_SETTING(low, FOE_UNIT_FRACTION, 0, 1, 0, "The score where the shape is at 0."),
    CURVE_SETTING(high, FOE_UNIT_FRACTION, 0, 1, 1, "The score where the shape is at 1."),
    {0},
};

static const double LN_2 = 0.6931471805599453;

foe_curve foe_default_curve(foe_curve_shape shape)
{
    foe_curve curve = {.shape = shape};
    foe_reset_settings(foe_curve_settings, &curve);
    return curve;
}

const char *foe_curve_name(foe_curve_shape shape)
{
    static const char *const names[] = {"linear", "polynomial", "logistic", "bell", "step"};
    return (unsigned)shape <= FOE_CURVE_STEP ? names[shape] : NULL;
}

/* A power of two, times a short Taylor series for what is left. */
static double exponential(double x)
{
    enum { TERMS = 9, LARGEST = 200 };
    if (!(x > -LARGEST))
        return 0;
    const double bounded = x < LARGEST ? x : LARGEST;
    const double doublings = floor(bounded / LN_2 + 0.5);
    const double rest = bounded - doublings * LN_2;
    double sum = 1;
    for (int term = TERMS; term > 0; term--)
        sum = 1 + sum * rest / term;
    return ldexp(sum, (int)doublings);
}

/* For x above 0: its binary exponent, plus the inverse hyperbolic tangent's series. */
static double logarithm(double x)
{
    enum { LAST_POWER = 19 };
    int doublings = 0;
    const double mantissa = frexp(x, &doublings);
    const double ratio = (mantissa - 1) / (mantissa + 1);
    double sum = 0;
    for (int power = LAST_POWER; power > 0; power -= 2)
        sum = 1.0 / power + sum * ratio * ratio;
    return doublings * LN_2 + 2 * ratio * sum;
}

static double shape_at(const foe_curve *curve, double x)
{
    const double offset = x - (double)curve->midpoint;
    const double deviations = offset / (double)curve->width;
    switch (curve->shape) {
    case FOE_CURVE_POLYNOMIAL:
        return x > 0 ? exponential((double)curve->exponent * logarithm(x)) : 0;
    case FOE_CURVE_LOGISTIC:
        return 1 / (1 + exponential(-(double)curve->steepness * offset));
    case FOE_CURVE_BELL:
        return exponential(-deviations * deviations / 2);
    case FOE_CURVE_STEP:
        return offset >= 0 ? 1 : 0;
    case FOE_CURVE_LINEAR:
        break;
    }
    return x;
}

/* Not a number gives 0. */
static float clamp_to_unit(float value)
{
    if (value > 1)
        return 1;
    return value > 0 ? value : 0;
}

float foe_evaluate_curve(const foe_curve *curve, float input)
{
    if (!curve || !isfinite(input))
        return 0;
    const float x = clamp_to_unit((input - curve->from) / (curve->to - curve->from));
    const float height = (float)shape_at(curve, (double)x);
    return clamp_to_unit(curve->low + (curve->high - curve->low) * height);
}
