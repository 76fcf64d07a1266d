/* The arena's colours, as 0xRRGGBB, and ways of mixing them. */
#ifndef FOE_VIEW_PALETTE_H
#define FOE_VIEW_PALETTE_H

#include <SDL.h>

enum {
    COLOR_VOID = 0x07080D,
    COLOR_PANEL = 0x10131C,
    COLOR_RAISED = 0x1E2433,
    COLOR_EDGE = 0x323B52,
    COLOR_TEXT = 0xE6EAF2,
    COLOR_FAINT = 0x8E98AB,
    COLOR_WHITE = 0xFFFFFF,
    COLOR_PLAYER = 0x5CD6FF,
    COLOR_DANGER = 0xFF4D4D,
    COLOR_FLASH = 0xFFD9A8,
    COLOR_HEALTH = 0x6FE08A,
    COLOR_GOLD = 0xFFD45E,
    COLOR_FRIGHT = 0x3F5BFF
};

/* With an opacity from 0 to 1. */
static inline SDL_Color tint(uint32_t rgb, float opacity)
{
    return (SDL_Color){(Uint8)(rgb >> 16), (Uint8)(rgb >> 8), (Uint8)rgb,
                       (Uint8)(SDL_clamp(opacity, 0.0f, 1.0f) * SDL_ALPHA_OPAQUE)};
}

static inline SDL_Color solid(uint32_t rgb)
{
    return tint(rgb, 1);
}

/* `share` of the way from one to the other. */
static inline uint32_t blend(uint32_t from, uint32_t to, float share)
{
    const uint32_t weight = (uint32_t)(SDL_clamp(share, 0.0f, 1.0f) * 256);
    const uint32_t outer = (from & 0xFF00FF) * (256 - weight) + (to & 0xFF00FF) * weight;
    const uint32_t inner = (from & 0x00FF00) * (256 - weight) + (to & 0x00FF00) * weight;
    return (outer >> 8 & 0xFF00FF) | (inner >> 8 & 0x00FF00);
}

static inline uint32_t team_color(int team)
{
    static const uint32_t colors[] = {COLOR_PLAYER, COLOR_DANGER, COLOR_GOLD, COLOR_HEALTH};
    return colors[(size_t)team % SDL_arraysize(colors)];
}

#endif
