#include "canvas.h"

/* The width over which an edge fades out, in pixels. */
static const float SOFTNESS = 1.2f;

enum { MAX_SIDES = 48 };

SDL_Color canvas_color(uint32_t rgb, float opacity)
{
    return (SDL_Color){(Uint8)(rgb >> 16), (Uint8)(rgb >> 8), (Uint8)rgb,
                       (Uint8)(SDL_clamp(opacity, 0.0f, 1.0f) * 255)};
}

void canvas_flush(canvas *self)
{
    if (self->vertex_count > 0)
        SDL_RenderGeometry(self->renderer, NULL, self->vertices, self->vertex_count, NULL, 0);
    self->vertex_count = 0;
}

/* A batch holds whole triangles, so it is never full in the middle of one. */
static void add_vertex(canvas *self, foe_vec2 place, SDL_Color color)
{
    if (self->vertex_count == CANVAS_BATCH)
        canvas_flush(self);
    const foe_vec2 point = foe_subtract(place, self->origin);
    self->vertices[self->vertex_count++] =
        (SDL_Vertex){.position = {point.x, point.y}, .color = color};
}

/* The side from a to b has the first colour, and the side from c to d the second. */
static void add_quad(canvas *self, const foe_vec2 corners[4], SDL_Color first, SDL_Color second)
{
    static const int order[] = {0, 1, 2, 0, 2, 3};
    for (size_t i = 0; i < SDL_arraysize(order); i++)
        add_vertex(self, corners[order[i]], order[i] < 2 ? first : second);
}

void canvas_rectangle(canvas *self, foe_vec2 corner, foe_vec2 size, SDL_Color color)
{
    const foe_vec2 corners[] = {corner, foe_xy(corner.x + size.x, corner.y), foe_add(corner, size),
                                foe_xy(corner.x, corner.y + size.y)};
    add_quad(self, corners, color, color);
}

static void soften_edge(canvas *self, foe_vec2 a, foe_vec2 b, foe_vec2 inside, SDL_Color color)
{
    foe_vec2 outward = foe_across(foe_normalize(foe_subtract(b, a), foe_xy(0, 0)));
    outward =
        foe_scale(outward, foe_dot(outward, foe_subtract(a, inside)) < 0 ? -SOFTNESS : SOFTNESS);
    const foe_vec2 corners[] = {a, b, foe_add(b, outward), foe_add(a, outward)};
    add_quad(self, corners, color, (SDL_Color){color.r, color.g, color.b, 0});
}

void canvas_fan(canvas *self, foe_vec2 centre, const foe_vec2 *outline, int count, SDL_Color color)
{
    for (int i = 0; i < count; i++) {
        add_vertex(self, centre, color);
        add_vertex(self, outline[i], color);
        add_vertex(self, outline[(i + 1) % count], color);
    }
}

static void fill_softly(canvas *self, foe_vec2 centre, const foe_vec2 *outline, int count,
                        SDL_Color color)
{
    canvas_fan(self, centre, outline, count, color);
    for (int i = 0; i < count; i++)
        soften_edge(self, outline[i], outline[(i + 1) % count], centre, color);
}

void canvas_strip(canvas *self, foe_vec2 from, foe_vec2 to, float radius, SDL_Color color)
{
    const foe_vec2 side =
        foe_scale(foe_across(foe_normalize(foe_subtract(to, from), foe_xy(0, 0))), radius);
    const foe_vec2 corners[] = {foe_add(from, side), foe_add(to, side), foe_subtract(to, side),
                                foe_subtract(from, side)};
    add_quad(self, corners, color, color);
    soften_edge(self, corners[0], corners[1], from, color);
    soften_edge(self, corners[2], corners[3], from, color);
}

void canvas_outline(canvas *self, const foe_vec2 *outline, int count, float width, SDL_Color color)
{
    for (int i = 0; i < count; i++)
        canvas_strip(self, outline[i], outline[(i + 1) % count], width / 2, color);
}

void canvas_polygon(canvas *self, foe_vec2 centre, float radius, int sides, foe_vec2 direction,
                    SDL_Color color)
{
    foe_vec2 outline[MAX_SIDES];
    const int count = SDL_clamp(sides, 3, MAX_SIDES);
    const foe_vec2 turn = foe_direction(360 / (float)count);
    for (int i = 0; i < count; i++, direction = foe_rotate(direction, turn))
        outline[i] = foe_along(centre, direction, radius);
    fill_softly(self, centre, outline, count, color);
}

void canvas_disc(canvas *self, foe_vec2 centre, float radius, SDL_Color color)
{
    canvas_polygon(self, centre, radius, 8 + (int)radius, foe_xy(1, 0), color);
}
