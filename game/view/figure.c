#include "figure.h"

static int half_length(const silhouette *shape)
{
    int count = 0;
    while (count < SILHOUETTE_POINTS && (shape->half[count].x != 0 || shape->half[count].y != 0))
        count++;
    return count;
}

static foe_vec2 place_point(const figure *self, foe_vec2 point, float side)
{
    const foe_vec2 facing = self->shape->is_upright ? foe_xy(0, -1) : self->facing;
    const foe_vec2 bent = {point.x * (1 + self->stretch), side * point.y * (1 - self->stretch / 2)};
    return foe_along(self->place, foe_rotate(bent, facing), self->radius);
}

void figure_draw_shape(canvas *onto, const figure *self, SDL_Color color)
{
    const int half = half_length(self->shape);
    if (half == 0) {
        canvas_disc(onto, self->place, self->radius, color);
        return;
    }

    foe_vec2 outline[2 * SILHOUETTE_POINTS];
    int count = 0;
    for (int i = 0; i < half; i++)
        outline[count++] = place_point(self, self->shape->half[i], 1);
    for (int i = half - 2; i > 0; i--)
        outline[count++] = place_point(self, self->shape->half[i], -1);
    canvas_fill(onto, self->place, outline, count, color);
}

void figure_draw_eyes(canvas *onto, const figure *self)
{
    const float size = sqrtf(self->radius * 12);
    const bool is_upright = self->shape->is_upright;
    const foe_vec2 across = is_upright ? foe_xy(1, 0) : foe_across(self->gaze);
    const foe_vec2 face = is_upright
                              ? foe_along(foe_xy(self->place.x, self->place.y - 0.15f * size),
                                          self->gaze, 0.14f * size)
                              : foe_along(self->place, self->gaze, 0.26f * self->radius);

    for (int side = -1; side <= 1; side += 2) {
        const foe_vec2 eye = foe_along(face, across, 0.34f * size * (float)side);
        canvas_disc(onto, eye, 0.25f * size, solid(self->is_angry ? COLOR_GOLD : COLOR_WHITE));
        canvas_disc(onto, foe_along(eye, self->gaze, 0.1f * size), 0.12f * size, solid(COLOR_VOID));
    }
}

void figure_draw(canvas *onto, const figure *self)
{
    figure part = *self;
    part.radius = self->radius + 1;
    figure_draw_shape(onto, &part, solid(blend(self->color, COLOR_WHITE, 0.45f)));
    part.radius = self->radius - 1;
    figure_draw_shape(onto, &part, solid(self->color));
    part.radius = self->radius * 0.66f;
    figure_draw_shape(onto, &part, solid(blend(self->color, COLOR_VOID, 0.3f)));
    figure_draw_eyes(onto, self);
}

/* A shape of three corners keeps them, and any other is a square, which is the quickest. */
void figure_sketch(canvas *onto, const figure *self)
{
    const foe_vec2 *half = self->shape->half;
    if (half_length(self->shape) == 3) {
        canvas_triangle(onto,
                        (foe_vec2[]){place_point(self, half[0], 1), place_point(self, half[1], 1),
                                     place_point(self, half[1], -1)},
                        solid(self->color));
        return;
    }
    const float reach = 0.72f * self->radius;
    canvas_box(onto, (box){self->place.x - reach, self->place.y - reach, 2 * reach, 2 * reach},
               solid(self->color));
}
