/* Text, in the system's font. Each string is rendered once and kept until another displaces it. */
#ifndef FOE_VIEW_LETTERING_H
#define FOE_VIEW_LETTERING_H

#include <SDL_ttf.h>
#include <stdbool.h>

typedef enum text_style {
    TEXT_SMALL,
    TEXT_BODY,
    TEXT_BOLD,
    TEXT_HEADING,
    TEXT_BANNER,
    TEXT_LOGO,
    TEXT_STYLE_COUNT
} text_style;

/* Text past the longest is left off. */
enum { LETTERING_SLOTS = 1024, LETTERING_LONGEST = 512 };

/* In white, so that one texture serves for every colour. */
typedef struct lettering_line {
    char *text;
    text_style style;
    int wrap, width, height; /* in pixels */
    SDL_Texture *texture;    /* null for empty text */
} lettering_line;

typedef struct lettering {
    SDL_Renderer *renderer;
    TTF_Font *fonts[TEXT_STYLE_COUNT];
    lettering_line lines[LETTERING_SLOTS];
} lettering;

/* On failure, SDL_GetError says why. Close it either way, and before the renderer. */
bool lettering_open(lettering *self, SDL_Renderer *renderer);
void lettering_close(lettering *self);

/* Forgets what it has rendered, and renders from now on with that many pixels to the point. */
void lettering_rescale(lettering *self, float density);

/* Breaks lines at `wrap` pixels, unless that is 0. The result lasts until the next call. */
const lettering_line *lettering_render(lettering *self, text_style style, int wrap,
                                       const char *text);

#endif
