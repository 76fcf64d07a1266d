/* Flat shapes with soft edges, gathered into as few calls to the renderer as possible. */
#ifndef FOE_VIEW_CANVAS_H
#define FOE_VIEW_CANVAS_H

#include <foe/vec2.h>

#include <SDL.h>

enum { CANVAS_WIDTH = 1280, CANVAS_HEIGHT = 720, CANVAS_BATCH = 6144 };

typedef struct canvas {
    SDL_Renderer *renderer;
    foe_vec2 origin; /* the place that is drawn at the top left */
    SDL_Vertex vertices[CANVAS_BATCH];
    int vertex_count;
} canvas;

/* From 0xRRGGBB, and an opacity from 0 to 1. */
SDL_Color canvas_color(uint32_t rgb, float opacity);

void canvas_rectangle(canvas *self, foe_vec2 corner, foe_vec2 size, SDL_Color color);

/* A strip `radius` to each side of a line, with square ends. */
void canvas_strip(canvas *self, foe_vec2 from, foe_vec2 to, float radius, SDL_Color color);

/* A regular polygon with one corner in the given direction. */
void canvas_polygon(canvas *self, foe_vec2 centre, float radius, int sides, foe_vec2 direction,
                    SDL_Color color);
void canvas_disc(canvas *self, foe_vec2 centre, float radius, SDL_Color color);

/* Draws what has been gathered. Call it before drawing in any other way. */
void canvas_flush(canvas *self);

/* A shape that every part of is in sight of `centre`, from its outline in order. */
void canvas_fan(canvas *self, foe_vec2 centre, const foe_vec2 *outline, int count, SDL_Color color);
void canvas_outline(canvas *self, const foe_vec2 *outline, int count, float width, SDL_Color color);

#endif
