#include "canvas.h"

/* In pixels: the width over which an edge fades out, and how far a chord may stray from its arc. */
static const float SOFTNESS = 1.1f;
static const float ROUNDNESS = 0.35f;

/* Farther off the screen than this, a software renderer's whole numbers would overflow. */
static const float FARTHEST = 12000;

enum { GLOW_SIDE = 64 };

static SDL_Texture *make_glow(SDL_Renderer *renderer)
{
    Uint32 pixels[GLOW_SIDE][GLOW_SIDE];
    const foe_vec2 middle = {(GLOW_SIDE - 1) / 2.0f, (GLOW_SIDE - 1) / 2.0f};
    for (int y = 0; y < GLOW_SIDE; y++) {
        for (int x = 0; x < GLOW_SIDE; x++) {
            const float near = 1 - foe_distance(foe_xy((float)x, (float)y), middle) / middle.x;
            pixels[y][x] = (Uint32)tint(0, near > 0 ? near * near : 0).a << 24 | COLOR_WHITE;
        }
    }
    SDL_Texture *glow = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                                          SDL_TEXTUREACCESS_STATIC, GLOW_SIDE, GLOW_SIDE);
    if (glow) {
        SDL_UpdateTexture(glow, NULL, pixels, sizeof pixels[0]);
        SDL_SetTextureScaleMode(glow, SDL_ScaleModeLinear);
        SDL_SetTextureBlendMode(glow, SDL_BLENDMODE_ADD);
    }
    return glow;
}

bool canvas_open(canvas *self, SDL_Renderer *renderer)
{
    self->renderer = renderer;
    self->density = 1;
    if (!lettering_open(&self->lettering, renderer))
        return false;
    canvas_measure(self);
    self->glow = make_glow(renderer);
    return self->glow;
}

void canvas_close(canvas *self)
{
    if (self->glow)
        SDL_DestroyTexture(self->glow);
    lettering_close(&self->lettering);
}

void canvas_measure(canvas *self)
{
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(self->renderer, &width, &height);
    const foe_vec2 pixels = {(float)SDL_max(width, 1), (float)SDL_max(height, 1)};
    const float density = foe_min(pixels.x / CANVAS_WIDTH, pixels.y / CANVAS_HEIGHT);
    if (density != self->density)
        lettering_rescale(&self->lettering, density);
    self->density = density;
    self->size = foe_scale(pixels, 1 / density);
    canvas_look_at_screen(self);
}

void canvas_look(canvas *self, foe_vec2 origin, float zoom)
{
    self->origin = origin;
    self->scale = zoom * self->density;
}

void canvas_look_at_screen(canvas *self)
{
    canvas_look(self, foe_xy(0, 0), 1);
}

static foe_vec2 to_pixels(const canvas *self, foe_vec2 place)
{
    const foe_vec2 pixel = foe_scale(foe_subtract(place, self->origin), self->scale);
    return foe_xy(SDL_clamp(pixel.x, -FARTHEST, FARTHEST), SDL_clamp(pixel.y, -FARTHEST, FARTHEST));
}

static void set_blending(canvas *self, bool is_opaque)
{
    SDL_SetRenderDrawBlendMode(self->renderer,
                               is_opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
}

void canvas_flush(canvas *self)
{
    if (self->batch_length == 0)
        return;
    set_blending(self, self->is_batch_opaque);
    SDL_RenderGeometry(self->renderer, NULL, self->batch, self->batch_length, NULL, 0);
    self->batch_length = 0;
}

static SDL_Vertex vertex(foe_vec2 pixel, SDL_Color color)
{
    return (SDL_Vertex){.position = {pixel.x, pixel.y}, .color = color};
}

/* Opaque ones go in batches of their own, since a software renderer blends many times slower. */
static void add_triangle(canvas *self, SDL_Vertex a, SDL_Vertex b, SDL_Vertex c)
{
    const bool is_opaque = (a.color.a & b.color.a & c.color.a) == SDL_ALPHA_OPAQUE;
    if (self->batch_length == CANVAS_BATCH || is_opaque != self->is_batch_opaque)
        canvas_flush(self);
    self->is_batch_opaque = is_opaque;
    self->batch[self->batch_length++] = a;
    self->batch[self->batch_length++] = b;
    self->batch[self->batch_length++] = c;
}

void canvas_box(canvas *self, box area, SDL_Color color)
{
    const foe_vec2 first = to_pixels(self, foe_xy(area.x, area.y));
    const foe_vec2 last = to_pixels(self, foe_xy(area.x + area.width, area.y + area.height));
    SDL_Rect pixels = {.x = (int)floorf(first.x + 0.5f), .y = (int)floorf(first.y + 0.5f)};
    pixels.w = SDL_max((int)floorf(last.x + 0.5f) - pixels.x, 1);
    pixels.h = SDL_max((int)floorf(last.y + 0.5f) - pixels.y, 1);
    if (area.width <= 0 || area.height <= 0)
        return;

    canvas_flush(self);
    set_blending(self, color.a == SDL_ALPHA_OPAQUE);
    SDL_SetRenderDrawColor(self->renderer, color.r, color.g, color.b, color.a);
    SDL_RenderFillRect(self->renderer, &pixels);
}

void canvas_triangle(canvas *self, const foe_vec2 corners[3], SDL_Color color)
{
    add_triangle(self, vertex(to_pixels(self, corners[0]), color),
                 vertex(to_pixels(self, corners[1]), color),
                 vertex(to_pixels(self, corners[2]), color));
}

/* A line in pixels, with the way that each point moves as the line widens by one. */
typedef struct contour {
    foe_vec2 points[CANVAS_MAX_POINTS], normals[CANVAS_MAX_POINTS];
    int count, segments;
} contour;

static void trace_contour(const canvas *self, contour *line, const foe_vec2 *points, int count,
                          bool is_closed)
{
    count = SDL_min(count, CANVAS_MAX_POINTS);
    line->count = count;
    line->segments = 0;
    if (count < 2)
        return;
    line->segments = is_closed ? count : count - 1;
    for (int i = 0; i < count; i++)
        line->points[i] = to_pixels(self, points[i]);

    for (int i = 0; i < count; i++) {
        const foe_vec2 here = line->points[i];
        const foe_vec2 before = line->points[i > 0 || is_closed ? (i + count - 1) % count : i];
        const foe_vec2 after = line->points[i + 1 < count || is_closed ? (i + 1) % count : i];
        const foe_vec2 out = foe_normalize(foe_subtract(after, here), foe_xy(0, 0));
        const foe_vec2 in = foe_normalize(foe_subtract(here, before), out);
        const foe_vec2 along = foe_normalize(foe_add(in, out), in);
        line->normals[i] = foe_scale(foe_across(along), 1 / foe_max(foe_dot(along, in), 0.5f));
    }
}

/*
 * The strip between two widths of a contour. A long side goes in pieces, since a software renderer
 * visits every pixel of the box round a slanting triangle.
 */
static void add_band(canvas *self, const contour *line, float from, SDL_Color first, float to,
                     SDL_Color last)
{
    const float piece_length = 56;
    for (int i = 0; i < line->segments; i++) {
        const int next = (i + 1) % line->count;
        const int pieces =
            1 + (int)(foe_distance(line->points[i], line->points[next]) / piece_length);
        SDL_Vertex a = vertex(foe_along(line->points[i], line->normals[i], from), first);
        SDL_Vertex d = vertex(foe_along(line->points[i], line->normals[i], to), last);
        for (int piece = 1; piece <= pieces; piece++) {
            const float share = (float)piece / (float)pieces;
            const foe_vec2 point = foe_between(line->points[i], line->points[next], share);
            const foe_vec2 normal = foe_between(line->normals[i], line->normals[next], share);
            const SDL_Vertex b = vertex(foe_along(point, normal, from), first);
            const SDL_Vertex c = vertex(foe_along(point, normal, to), last);
            add_triangle(self, a, b, c);
            add_triangle(self, a, c, d);
            a = b;
            d = c;
        }
    }
}

static SDL_Color clear(SDL_Color color)
{
    return (SDL_Color){color.r, color.g, color.b, 0};
}

void canvas_fill(canvas *self, foe_vec2 centre, const foe_vec2 *outline, int count, SDL_Color color)
{
    contour edge;
    trace_contour(self, &edge, outline, count, true);
    const foe_vec2 middle = to_pixels(self, centre);
    float winding = 0;
    for (int i = 0; i < edge.count; i++) {
        const foe_vec2 a = edge.points[i];
        const foe_vec2 b = edge.points[(i + 1) % edge.count];
        add_triangle(self, vertex(middle, color), vertex(a, color), vertex(b, color));
        winding += foe_dot(foe_across(foe_subtract(a, middle)), foe_subtract(b, middle));
    }

    /* The edge of a faint shape is too faint to look rough. */
    if (color.a > SDL_ALPHA_OPAQUE / 2)
        add_band(self, &edge, 0, color, winding > 0 ? -SOFTNESS : SOFTNESS, clear(color));
}

/* Returns how many points it takes to look round. A whole circle does not repeat its first. */
static int trace_arc(const canvas *self, foe_vec2 *points, foe_vec2 centre, foe_vec2 spoke,
                     float degrees)
{
    const float pi = 3.14159265f;
    const float sides = pi * sqrtf(foe_length(spoke) * self->scale / (2 * ROUNDNESS));
    const int steps = (int)SDL_clamp((sides + 2) * degrees / 360, 4, CANVAS_MAX_POINTS - 1);
    const foe_vec2 turn = foe_direction(degrees / (float)steps);
    spoke = foe_rotate(spoke, foe_direction(-degrees / 2));
    for (int i = 0; i <= steps; i++, spoke = foe_rotate(spoke, turn))
        points[i] = foe_add(centre, spoke);
    return degrees < 360 ? steps + 1 : steps;
}

void canvas_disc(canvas *self, foe_vec2 centre, float radius, SDL_Color color)
{
    foe_vec2 points[CANVAS_MAX_POINTS];
    canvas_fill(self, centre, points, trace_arc(self, points, centre, foe_xy(radius, 0), 360),
                color);
}

void canvas_stroke(canvas *self, const foe_vec2 *points, int count, bool is_closed, float width,
                   SDL_Color color)
{
    contour line;
    trace_contour(self, &line, points, count, is_closed);
    const float core = foe_max(width * self->scale - SOFTNESS, 0) / 2;
    if (core > 0)
        add_band(self, &line, -core, color, core, color);
    add_band(self, &line, core, color, core + SOFTNESS, clear(color));
    add_band(self, &line, -core, color, -core - SOFTNESS, clear(color));
}

void canvas_line(canvas *self, foe_vec2 from, foe_vec2 to, float width, SDL_Color color)
{
    canvas_stroke(self, (foe_vec2[]){from, to}, 2, false, width, color);
}

void canvas_arc(canvas *self, foe_vec2 centre, foe_vec2 spoke, float degrees, float width,
                SDL_Color color)
{
    foe_vec2 points[CANVAS_MAX_POINTS];
    const int count = trace_arc(self, points, centre, spoke, degrees);
    canvas_stroke(self, points, count, degrees >= 360, width, color);
}

void canvas_ring(canvas *self, foe_vec2 centre, float radius, float width, SDL_Color color)
{
    canvas_arc(self, centre, foe_xy(radius, 0), 360, width, color);
}

static void stamp(canvas *self, SDL_Texture *texture, SDL_Rect pixels, SDL_Color color)
{
    if (!texture)
        return;
    canvas_flush(self);
    SDL_SetTextureColorMod(texture, color.r, color.g, color.b);
    SDL_SetTextureAlphaMod(texture, color.a);
    SDL_RenderCopy(self->renderer, texture, NULL, &pixels);
}

void canvas_glow(canvas *self, foe_vec2 centre, float radius, SDL_Color color)
{
    const foe_vec2 corner = to_pixels(self, foe_subtract(centre, foe_xy(radius, radius)));
    const int side = (int)foe_min(2 * radius * self->scale, FARTHEST);
    stamp(self, self->glow, (SDL_Rect){(int)corner.x, (int)corner.y, side, side}, color);
}

float canvas_text(canvas *self, foe_vec2 place, float anchor, text_style style, SDL_Color color,
                  const char *format, ...)
{
    char text[2 * LETTERING_LONGEST];
    va_list arguments;
    va_start(arguments, format);
    SDL_vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    const lettering_line *line = lettering_render(&self->lettering, style, 0, text);
    const foe_vec2 pixel = to_pixels(self, place);
    stamp(self, line->texture,
          (SDL_Rect){(int)(pixel.x - anchor * (float)line->width), (int)pixel.y - line->height / 2,
                     line->width, line->height},
          color);
    return (float)line->width / self->density;
}

void canvas_text_within(canvas *self, foe_vec2 place, float anchor, float width, text_style style,
                        SDL_Color color, const char *text)
{
    const float whole = canvas_text_size(self, 0, style, text).x;
    const bool fits = whole <= width;
    const float bytes = (float)SDL_strlen(text) * (width - 10) / foe_max(whole, 1);
    char start[LETTERING_LONGEST];
    SDL_utf8strlcpy(start, text,
                    fits ? sizeof start : (size_t)SDL_clamp(bytes + 1, 1, sizeof start));
    canvas_text(self, place, anchor, style, color, "%s%s", start, fits ? "" : "…");
}

static const lettering_line *render_wrapped(canvas *self, float width, text_style style,
                                            const char *text)
{
    return lettering_render(&self->lettering, style, (int)(width * self->density), text);
}

foe_vec2 canvas_text_size(canvas *self, float width, text_style style, const char *text)
{
    const lettering_line *line = render_wrapped(self, width, style, text);
    return foe_scale(foe_xy((float)line->width, (float)line->height), 1 / self->density);
}

foe_vec2 canvas_paragraph(canvas *self, foe_vec2 corner, float width, text_style style,
                          SDL_Color color, const char *text)
{
    const lettering_line *line = render_wrapped(self, width, style, text);
    const foe_vec2 pixel = to_pixels(self, corner);
    stamp(self, line->texture, (SDL_Rect){(int)pixel.x, (int)pixel.y, line->width, line->height},
          color);
    return canvas_text_size(self, width, style, text);
}
