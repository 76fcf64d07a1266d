/* Text, in the system's font. Each string is rendered once and kept until another displaces it. */
#ifndef FOE_VIEW_LETTERING_H
#define FOE_VIEW_LETTERING_H

#include "canvas.h"

#include <SDL_ttf.h>

typedef enum lettering_size {
    LETTERING_SMALL,
    LETTERING_MEDIUM,
    LETTERING_LARGE,
    LETTERING_SIZES
} lettering_size;

enum { LETTERING_SLOTS = 256, LETTERING_LONGEST = 256 };

typedef struct lettering_slot {
    char text[LETTERING_LONGEST];
    lettering_size size;
    SDL_Texture *texture;
} lettering_slot;

typedef struct lettering {
    TTF_Font *fonts[LETTERING_SIZES];
    lettering_slot slots[LETTERING_SLOTS];
} lettering;

/* On failure, SDL_GetError says why. Close it either way, and before the renderer. */
bool lettering_open(lettering *self);
void lettering_close(lettering *self);

/* `anchor` is the share of the text's width that lies left of `place`, which is at its middle. */
void lettering_draw(lettering *self, canvas *onto, foe_vec2 place, float anchor,
                    lettering_size size, SDL_Color color, const char *text);

#endif
