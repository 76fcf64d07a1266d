#include "studio.h"

#include <SDL_image.h>

static SDL_Surface *make_surface(int scale)
{
    return SDL_CreateRGBSurfaceWithFormat(0, scale * CANVAS_WIDTH, scale * CANVAS_HEIGHT, 32,
                                          SDL_PIXELFORMAT_RGB888);
}

bool studio_open(studio *self, const fight *game)
{
    *self = (studio){.large = make_surface(2)};
    self->renderer = self->large ? SDL_CreateSoftwareRenderer(self->large) : NULL;
    self->view = self->renderer ? view_create(self->renderer) : NULL;
    if (self->view)
        self->view->is_steady = true;
    return self->view && view_watch(self->view, game);
}

void studio_close(studio *self)
{
    view_destroy(self->view);
    if (self->renderer)
        SDL_DestroyRenderer(self->renderer);
    SDL_FreeSurface(self->large);
    *self = (studio){0};
}

void studio_step(studio *self, match *played, const player_input *input)
{
    const float seconds = 1.0f / FIGHT_TICK_RATE;
    effects_note_places(&self->view->effects);
    match_step(played, input);
    view_advance(self->view, seconds, seconds);
}

bool studio_save(studio *self, const char *path)
{
    view_draw(self->view);
    view_draw_hud(self->view);
    canvas_flush(&self->view->canvas);

    SDL_Surface *small = make_surface(1);
    const bool is_saved = small && SDL_RenderFlush(self->renderer) == 0 &&
                          SDL_SoftStretchLinear(self->large, NULL, small, NULL) == 0 &&
                          IMG_SavePNG(small, path) == 0;
    SDL_FreeSurface(small);
    return is_saved;
}
