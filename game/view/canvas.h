/*
 * Smooth-edged shapes and text. The screen is measured in points: it is at least 1280 by 720 of
 * them, however many pixels it has. A canvas can also look at the arena, and then takes places in
 * that.
 */
#ifndef FOE_VIEW_CANVAS_H
#define FOE_VIEW_CANVAS_H

#include "lettering.h"
#include "palette.h"

#include <foe/vec2.h>

enum { CANVAS_WIDTH = 1280, CANVAS_HEIGHT = 720, CANVAS_MAX_POINTS = 66, CANVAS_BATCH = 3072 };

typedef struct box {
    float x, y, width, height;
} box;

typedef struct canvas {
    SDL_Renderer *renderer;
    lettering lettering;
    SDL_Texture *glow;
    foe_vec2 size;   /* of the screen, in points */
    float density;   /* pixels to the point */
    foe_vec2 origin; /* the place that is drawn at the top left */
    float scale;     /* pixels to the unit of places */

    SDL_Vertex batch[CANVAS_BATCH];
    int batch_length;
    bool is_batch_opaque;
} canvas;

/* On failure, SDL_GetError says why. Close it either way, and before the renderer. */
bool canvas_open(canvas *self, SDL_Renderer *renderer);
void canvas_close(canvas *self);

/* Takes up the screen's present size. */
void canvas_measure(canvas *self);

/* From now on, `origin` is at the top left and a unit is `zoom` points. */
void canvas_look(canvas *self, foe_vec2 origin, float zoom);
void canvas_look_at_screen(canvas *self);

/* Draws what has been gathered. */
void canvas_flush(canvas *self);

/* These two have hard edges, and are much the quickest. */
void canvas_box(canvas *self, box area, SDL_Color color);
void canvas_triangle(canvas *self, const foe_vec2 corners[3], SDL_Color color);

/* A shape that is all in sight of `centre`, from up to CANVAS_MAX_POINTS of its outline. */
void canvas_fill(canvas *self, foe_vec2 centre, const foe_vec2 *outline, int count,
                 SDL_Color color);
void canvas_disc(canvas *self, foe_vec2 centre, float radius, SDL_Color color);

/* Lines are never thinner than a pixel. */
void canvas_stroke(canvas *self, const foe_vec2 *points, int count, bool is_closed, float width,
                   SDL_Color color);
void canvas_line(canvas *self, foe_vec2 from, foe_vec2 to, float width, SDL_Color color);

/* An arc is `degrees` wide, about the end of `spoke`. */
void canvas_arc(canvas *self, foe_vec2 centre, foe_vec2 spoke, float degrees, float width,
                SDL_Color color);
void canvas_ring(canvas *self, foe_vec2 centre, float radius, float width, SDL_Color color);

/* Light, which adds to what is there. */
void canvas_glow(canvas *self, foe_vec2 centre, float radius, SDL_Color color);

/*
 * One line, with its middle level with `place` and the share `anchor` of its width to the left of
 * it. Text keeps its size in points at any zoom. Returns its width in points.
 */
float canvas_text(canvas *self, foe_vec2 place, float anchor, text_style style, SDL_Color color,
                  const char *format, ...) FOE_PRINTF(6, 7);

/* The same, but cut short with an ellipsis if it is wider than `width`. */
void canvas_text_within(canvas *self, foe_vec2 place, float anchor, float width, text_style style,
                        SDL_Color color, const char *text);

/* Lines that are broken to fit a width, from a top left corner. Returns their size in points. */
foe_vec2 canvas_paragraph(canvas *self, foe_vec2 corner, float width, text_style style,
                          SDL_Color color, const char *text);

/* The size that the same would take. A width of 0 breaks no line. */
foe_vec2 canvas_text_size(canvas *self, float width, text_style style, const char *text);

static inline bool box_holds(box area, foe_vec2 point)
{
    return point.x >= area.x && point.x < area.x + area.width && point.y >= area.y &&
           point.y < area.y + area.height;
}

static inline box box_inset(box area, float margin)
{
    return (box){area.x + margin, area.y + margin, area.width - 2 * margin,
                 area.height - 2 * margin};
}

static inline foe_vec2 box_middle(box area)
{
    return foe_xy(area.x + area.width / 2, area.y + area.height / 2);
}

#endif
