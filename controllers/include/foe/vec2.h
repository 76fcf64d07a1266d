/*
 * The vectors of the 2D systems. The inline functions are compiled with your flags: for the same
 * bits on every platform, turn off floating-point contraction (-ffp-contract=off).
 */
#ifndef FOE_VEC2_H
#define FOE_VEC2_H

#include <foe/types.h>

#include <math.h>

FOE_BEGIN_C

typedef struct foe_vec2 {
    float x, y;
} foe_vec2;

/* Not fminf and fmaxf, whose choice between 0 and -0 differs between platforms. */
static inline float foe_min(float a, float b)
{
    return a < b ? a : b;
}

static inline float foe_max(float a, float b)
{
    return a > b ? a : b;
}

static inline foe_vec2 foe_xy(float x, float y)
{
    const foe_vec2 vector = {x, y};
    return vector;
}

/* To and from the points that events and spawn definitions carry. */
static inline foe_vec2 foe_to_vec2(foe_vec3 vector)
{
    return foe_xy(vector.x, vector.y);
}

static inline foe_vec3 foe_to_vec3(foe_vec2 vector)
{
    const foe_vec3 raised = {vector.x, vector.y, 0};
    return raised;
}

static inline foe_vec2 foe_add(foe_vec2 a, foe_vec2 b)
{
    return foe_xy(a.x + b.x, a.y + b.y);
}

static inline foe_vec2 foe_subtract(foe_vec2 a, foe_vec2 b)
{
    return foe_xy(a.x - b.x, a.y - b.y);
}

static inline foe_vec2 foe_scale(foe_vec2 vector, float factor)
{
    return foe_xy(vector.x * factor, vector.y * factor);
}

/* start + direction * amount */
static inline foe_vec2 foe_along(foe_vec2 start, foe_vec2 direction, float amount)
{
    return foe_add(start, foe_scale(direction, amount));
}

/* The point that is `share` of the way from a to b. */
static inline foe_vec2 foe_between(foe_vec2 a, foe_vec2 b, float share)
{
    return foe_along(a, foe_subtract(b, a), share);
}

static inline float foe_dot(foe_vec2 a, foe_vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

static inline float foe_length(foe_vec2 vector)
{
    return sqrtf(foe_dot(vector, vector));
}

static inline float foe_distance(foe_vec2 a, foe_vec2 b)
{
    return foe_length(foe_subtract(b, a));
}

/* A quarter turn, from x toward y. */
static inline foe_vec2 foe_across(foe_vec2 vector)
{
    return foe_xy(-vector.y, vector.x);
}

/* Turns a vector by the angle from the x axis to the unit vector `turn`. */
static inline foe_vec2 foe_rotate(foe_vec2 vector, foe_vec2 turn)
{
    return foe_along(foe_scale(vector, turn.x), foe_across(vector), turn.y);
}

/* The vector at length 1, or `otherwise` if it is too short to have a direction. */
static inline foe_vec2 foe_normalize(foe_vec2 vector, foe_vec2 otherwise)
{
    const float length = foe_length(vector);
    return length > 1e-12f ? foe_xy(vector.x / length, vector.y / length) : otherwise;
}

static inline foe_vec2 foe_limit(foe_vec2 vector, float longest)
{
    const float length = foe_length(vector);
    return length > longest ? foe_scale(vector, longest / length) : vector;
}

/* The point of the segment from a to b that is nearest to `point`. */
foe_vec2 foe_nearest_on_segment(foe_vec2 a, foe_vec2 b, foe_vec2 point);

/* The unit vector at an angle from x toward y, with the same bits on every platform. */
foe_vec2 foe_direction(float degrees);

FOE_END_C

#endif
