#include "area.h"

/* Leaves out each point that lies on the line between its neighbours, as along a wall. */
static void add_point(area *self, foe_vec2 point)
{
    if (self->count >= 2) {
        const foe_vec2 last = self->outline[self->count - 1];
        const foe_vec2 on_line =
            foe_nearest_on_segment(self->outline[self->count - 2], point, last);
        self->count -= foe_distance(on_line, last) < 0.1f;
    }
    self->outline[self->count++] = point;
}

area area_of_arc(const foe_world *world, foe_vec2 centre, foe_vec2 spoke, float degrees)
{
    const float pixels_per_ray = 11;
    const float length = foe_length(spoke) * degrees / 57.3f;
    const int rays =
        (int)SDL_clamp(length / pixels_per_ray, degrees / 20 + 2, CANVAS_MAX_POINTS - 2);
    const foe_vec2 turn = foe_direction(degrees / (float)rays);

    area shape = {.centre = centre};
    spoke = foe_rotate(spoke, foe_direction(-degrees / 2));
    for (int ray = 0; ray < rays + (degrees < 360); ray++, spoke = foe_rotate(spoke, turn))
        add_point(&shape,
                  foe_along(centre, spoke, foe_cast_ray(world, centre, foe_add(centre, spoke))));
    if (degrees < 360)
        shape.outline[shape.count++] = centre;
    return shape;
}

/* A lane's far end is round, since its hit test is a distance from its middle line. */
static area area_of_lane(foe_vec2 start, foe_vec2 direction, float length, float radius)
{
    enum { CAP_POINTS = 9 };
    const foe_vec2 end = foe_along(start, direction, length);
    const foe_vec2 side = foe_scale(foe_across(direction), radius);
    const foe_vec2 turn = foe_direction(-180.0f / (CAP_POINTS - 1));

    area shape = {.centre = end};
    shape.outline[shape.count++] = foe_add(start, side);
    for (foe_vec2 ray = side; shape.count <= CAP_POINTS; ray = foe_rotate(ray, turn))
        shape.outline[shape.count++] = foe_add(end, ray);
    shape.outline[shape.count++] = foe_subtract(start, side);
    return shape;
}

area area_of_strike(const foe_world *world, const foe_strike *strike, foe_vec2 origin, float share)
{
    const foe_strike_def *def = &strike->def;
    if (def->shape == FOE_SHAPE_ARC)
        return area_of_arc(world, origin, foe_scale(strike->direction, def->reach * share),
                           def->angle);
    if (def->shape == FOE_SHAPE_DISC)
        return area_of_arc(world, foe_along(strike->origin, strike->direction, strike->length),
                           foe_xy(def->radius * share, 0), 360);
    return area_of_lane(origin, strike->direction, strike->length * share, def->radius);
}

void area_fill(canvas *onto, const area *self, SDL_Color color)
{
    canvas_fill(onto, self->centre, self->outline, self->count, color);
}

void area_trace(canvas *onto, const area *self, float width, SDL_Color color)
{
    canvas_stroke(onto, self->outline, self->count, true, width, color);
}
