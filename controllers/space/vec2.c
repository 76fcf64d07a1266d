#include <foe/vec2.h>

foe_vec2 foe_nearest_on_segment(foe_vec2 a, foe_vec2 b, foe_vec2 point)
{
    const foe_vec2 span = foe_subtract(b, a);
    const float reach = foe_dot(foe_subtract(point, a), span);
    if (reach <= 0)
        return a;
    return reach >= foe_dot(span, span) ? b : foe_along(a, span, reach / foe_dot(span, span));
}

/* Taylor series, since the C library's sine and cosine differ between platforms. */
foe_vec2 foe_direction(float degrees)
{
    enum { LAST_POWER = 18 };
    if (!isfinite(degrees))
        return foe_xy(1, 0);
    const double turns = (double)fmodf(degrees, 360) / 360;
    const double angle = (turns - floor(turns + 0.5)) * 6.283185307179586;

    double cosine = 1;
    double sine = 1;
    for (int power = LAST_POWER; power > 0; power -= 2) {
        cosine = 1 - cosine * angle * angle / (power * (power - 1));
        sine = 1 - sine * angle * angle / (power * (power + 1));
    }
    return foe_xy((float)cosine, (float)(sine * angle));
}
