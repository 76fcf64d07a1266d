#include "lettering.h"

#include "palette.h"

#include <foe/types.h>

static const struct {
    float points;
    bool is_bold;
} styles[TEXT_STYLE_COUNT] = {
    [TEXT_SMALL] = {12, false},  [TEXT_BODY] = {15, false},  [TEXT_BOLD] = {15, true},
    [TEXT_HEADING] = {22, true}, [TEXT_BANNER] = {46, true}, [TEXT_LOGO] = {132, true},
};

bool lettering_open(lettering *self, SDL_Renderer *renderer)
{
    self->renderer = renderer;
    if (TTF_Init() != 0)
        return false;
    for (int style = 0; style < TEXT_STYLE_COUNT; style++) {
        const char *path = styles[style].is_bold ? FOE_BOLD_FONT : FOE_FONT;
        self->fonts[style] = TTF_OpenFont(path, (int)styles[style].points);
        if (!self->fonts[style]) {
            SDL_SetError("cannot open the font %s; install it, or build with -DFOE_FONT=FILE and "
                         "-DFOE_BOLD_FONT=FILE",
                         path);
            return false;
        }
    }
    return true;
}

static void forget(lettering_line *line)
{
    if (line->texture)
        SDL_DestroyTexture(line->texture);
    SDL_free(line->text);
    *line = (lettering_line){0};
}

void lettering_close(lettering *self)
{
    for (int i = 0; i < LETTERING_SLOTS; i++)
        forget(&self->lines[i]);
    for (int style = 0; style < TEXT_STYLE_COUNT; style++)
        TTF_CloseFont(self->fonts[style]);
    TTF_Quit();
}

void lettering_rescale(lettering *self, float density)
{
    for (int i = 0; i < LETTERING_SLOTS; i++)
        forget(&self->lines[i]);
    for (int style = 0; style < TEXT_STYLE_COUNT; style++)
        TTF_SetFontSize(self->fonts[style], SDL_max((int)(styles[style].points * density), 1));
}

const lettering_line *lettering_render(lettering *self, text_style style, int wrap,
                                       const char *text)
{
    char kept[LETTERING_LONGEST];
    SDL_utf8strlcpy(kept, text, sizeof kept);
    lettering_line *line = &self->lines[(foe_hash_name(kept) + style) % LETTERING_SLOTS];
    if (line->text && line->style == style && line->wrap == wrap &&
        SDL_strcmp(line->text, kept) == 0)
        return line;

    forget(line);
    TTF_Font *font = self->fonts[style];
    SDL_Surface *surface =
        wrap > 0 ? TTF_RenderUTF8_Blended_Wrapped(font, kept, solid(COLOR_WHITE), (Uint32)wrap)
                 : TTF_RenderUTF8_Blended(font, kept, solid(COLOR_WHITE));
    *line = (lettering_line){.text = SDL_strdup(kept), .style = style, .wrap = wrap};
    if (surface) {
        line->texture = SDL_CreateTextureFromSurface(self->renderer, surface);
        line->width = surface->w;
        line->height = surface->h;
    }
    SDL_FreeSurface(surface);
    return line;
}
