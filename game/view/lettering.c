#include "lettering.h"

bool lettering_open(lettering *self)
{
    static const int points[LETTERING_SIZES] = {12, 14, 40};
    if (TTF_Init() != 0)
        return false;
    for (int size = 0; size < LETTERING_SIZES; size++) {
        self->fonts[size] = TTF_OpenFont(FOE_FONT, points[size]);
        if (!self->fonts[size]) {
            SDL_SetError("cannot open the font %s; install it, or build with -DFOE_FONT=FILE",
                         FOE_FONT);
            return false;
        }
    }
    return true;
}

void lettering_close(lettering *self)
{
    for (int i = 0; i < LETTERING_SLOTS; i++)
        if (self->slots[i].texture)
            SDL_DestroyTexture(self->slots[i].texture);
    for (int size = 0; size < LETTERING_SIZES; size++)
        TTF_CloseFont(self->fonts[size]);
    TTF_Quit();
}

/* In white, so that one texture serves for every colour. Null for empty text. */
static SDL_Texture *texture_for(lettering *self, SDL_Renderer *renderer, lettering_size size,
                                const char *whole_text)
{
    char text[LETTERING_LONGEST];
    SDL_utf8strlcpy(text, whole_text, sizeof text);
    lettering_slot *slot = &self->slots[(foe_hash_name(text) + size) % LETTERING_SLOTS];
    if (slot->size == size && SDL_strcmp(slot->text, text) == 0)
        return slot->texture;

    if (slot->texture)
        SDL_DestroyTexture(slot->texture);
    SDL_Surface *surface =
        TTF_RenderUTF8_Blended(self->fonts[size], text, canvas_color(0xFFFFFF, 1));
    slot->texture = surface ? SDL_CreateTextureFromSurface(renderer, surface) : NULL;
    slot->size = size;
    SDL_strlcpy(slot->text, text, sizeof slot->text);
    SDL_FreeSurface(surface);
    return slot->texture;
}

void lettering_draw(lettering *self, canvas *onto, foe_vec2 place, float anchor,
                    lettering_size size, SDL_Color color, const char *text)
{
    SDL_Texture *texture = texture_for(self, onto->renderer, size, text);
    SDL_Rect box = {0};
    if (!texture || SDL_QueryTexture(texture, NULL, NULL, &box.w, &box.h) != 0)
        return;
    box.x = (int)(place.x - onto->origin.x - anchor * (float)box.w);
    box.y = (int)(place.y - onto->origin.y) - box.h / 2;

    canvas_flush(onto);
    SDL_SetTextureColorMod(texture, color.r, color.g, color.b);
    SDL_SetTextureAlphaMod(texture, color.a);
    SDL_RenderCopy(onto->renderer, texture, NULL, &box);
}
