/* Pictures of a fight, taken with no window. On a failure, SDL_GetError says why. */
#ifndef FOE_VIEW_STUDIO_H
#define FOE_VIEW_STUDIO_H

#include "../sim/match.h"
#include "view.h"

typedef struct studio {
    SDL_Surface *large; /* drawn at twice the size, for smooth edges */
    SDL_Renderer *renderer;
    view *view;
} studio;

/* Close it either way, and only once the fight will step no more. */
bool studio_open(studio *self, const fight *game);
void studio_close(studio *self);

/* Steps the fight, and the effects with it. */
void studio_step(studio *self, match *played, const player_input *input);

/* Saves a PNG of 1280 by 720. */
bool studio_save(studio *self, const char *path);

#endif
