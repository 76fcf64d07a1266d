/* The floor and the walls, lit by the player. */
#include "layers.h"

#include "../sim/tiles.h"

enum { COLOR_FLOOR = 0x0E1119, COLOR_WALL = 0x1A2030 };

/* In pixels: how far the player's light reaches, and the parts of a tile. */
static const float LIGHT_RADIUS = 430;
static const float TILE = MAP_TILE_SIZE;
static const float RIM = 2;
static const float FACE = 8;

/* Zoomed out farther than this, tiles are too small to be told apart. */
static const float LEAST_TILED_ZOOM = 0.6f;

typedef struct spot {
    int column, row;
    box area;
    float light; /* from 0 to 1 */
    uint32_t accent;
} spot;

typedef void tile_painter(const frame *self, const spot *at);

static void paint_tiles(const frame *self, bool of_walls, tile_painter *paint)
{
    const map *floor = &fight_level(self->game)->map;
    const foe_vec2 lamp = view_place_of(self->view, fight_player(self->game));
    const int first_column = SDL_max(map_index(self->sight.x), 0);
    const int first_row = SDL_max(map_index(self->sight.y), 0);
    const int columns = SDL_min(map_index(self->sight.x + self->sight.width) + 1, floor->columns);
    const int rows = SDL_min(map_index(self->sight.y + self->sight.height) + 1, floor->rows);

    for (int row = first_row; row < rows; row++) {
        for (int column = first_column; column < columns; column++) {
            if ((tiles_at(self->game, column, row) == TILE_WALL) != of_walls)
                continue;
            const float near = 1 - foe_distance(lamp, map_middle(column, row)) / LIGHT_RADIUS;
            paint(self, &(spot){column,
                                row,
                                {(float)column * TILE, (float)row * TILE, TILE, TILE},
                                near > 0 ? near * near : 0,
                                fight_level(self->game)->color});
        }
    }
}

static bool is_open(const frame *self, const spot *at, int across, int down)
{
    return tiles_at(self->game, at->column + across, at->row + down) != TILE_WALL;
}

/* From 0 to 1, and always the same for a tile. */
static float grain_of(const spot *at)
{
    const uint32_t mixed = ((uint32_t)at->column * 73856093U ^ (uint32_t)at->row * 19349663U);
    return (float)((mixed * 2654435761U) >> 24) / 255;
}

static void paint_floor(const frame *self, const spot *at)
{
    const box area = at->area;
    const uint32_t color =
        blend(COLOR_FLOOR, at->accent, 0.045f + 0.022f * grain_of(at) + 0.15f * at->light);
    const float seam = ceilf(self->canvas->density) / self->canvas->scale;
    const uint32_t shadow = blend(color, COLOR_VOID, 0.55f);
    canvas_box(self->canvas, (box){area.x + seam, area.y + seam, TILE - seam, TILE - seam},
               solid(color));
    if (!is_open(self, at, 0, -1))
        canvas_box(self->canvas, (box){area.x, area.y, TILE, FACE}, solid(shadow));
    if (!is_open(self, at, -1, 0))
        canvas_box(self->canvas, (box){area.x, area.y, FACE / 2, TILE}, solid(shadow));
}

void draw_floor(const frame *self)
{
    const level *stage = fight_level(self->game);
    const box whole = {0, 0, (float)stage->map.columns * TILE, (float)stage->map.rows * TILE};
    const bool is_tiled = self->view->camera.zoom >= LEAST_TILED_ZOOM;
    canvas_box(self->canvas, whole,
               solid(blend(COLOR_FLOOR, stage->color, is_tiled ? 0.01f : 0.05f)));
    if (is_tiled)
        paint_tiles(self, false, paint_floor);
}

static bool touches_floor(const frame *self, const spot *at)
{
    for (int down = -1; down <= 1; down++)
        for (int across = -1; across <= 1; across++)
            if (is_open(self, at, across, down))
                return true;
    return false;
}

/* Each side that meets the floor has a lit rim, and the south one shows its face. */
static void paint_wall(const frame *self, const spot *at)
{
    const box area = at->area;
    if (!touches_floor(self, at)) {
        canvas_box(self->canvas, area, solid(COLOR_VOID));
        return;
    }

    const SDL_Color rim = solid(
        blend(blend(COLOR_WALL, at->accent, 0.55f + at->light), COLOR_WHITE, 0.45f * at->light));
    const float top = is_open(self, at, 0, 1) ? TILE - FACE : TILE;
    canvas_box(self->canvas, area, solid(blend(COLOR_WALL, at->accent, 0.1f + 0.22f * at->light)));
    if (top < TILE) {
        canvas_box(self->canvas, (box){area.x, area.y + top, TILE, FACE},
                   solid(blend(COLOR_VOID, at->accent, 0.2f + 0.35f * at->light)));
        canvas_box(self->canvas, (box){area.x, area.y + top - RIM, TILE, RIM}, rim);
    }
    if (is_open(self, at, 0, -1))
        canvas_box(self->canvas, (box){area.x, area.y, TILE, RIM}, rim);
    if (is_open(self, at, -1, 0))
        canvas_box(self->canvas, (box){area.x, area.y, RIM, top}, rim);
    if (is_open(self, at, 1, 0))
        canvas_box(self->canvas, (box){area.x + TILE - RIM, area.y, RIM, top}, rim);
}

void draw_walls(const frame *self)
{
    paint_tiles(self, true, paint_wall);
}

static void paint_cage(const frame *self, const spot *at)
{
    enum { BARS = 4, COLOR_BARS = 0x6B4A7A };
    for (int bar = 0; bar < BARS; bar++)
        canvas_box(self->canvas,
                   (box){at->area.x + ((float)bar + 0.4f) * TILE / BARS, at->area.y, RIM, TILE},
                   solid(blend(COLOR_FLOOR, COLOR_BARS, 0.6f)));
}

static void paint_gem(const frame *self, foe_vec2 middle)
{
    const foe_vec2 outline[] = {{middle.x, middle.y + 11},
                                {middle.x - 10, middle.y - 2},
                                {middle.x - 5, middle.y - 8},
                                {middle.x + 5, middle.y - 8},
                                {middle.x + 10, middle.y - 2}};
    if (!tiles_can_take(self->game, TILE_TREASURE)) {
        canvas_fill(self->canvas, middle, outline, SDL_arraysize(outline), solid(COLOR_EDGE));
        canvas_ring(self->canvas, middle, 16, 2, solid(COLOR_DANGER));
        return;
    }
    canvas_glow(self->canvas, middle, 40, tint(COLOR_GOLD, 0.5f));
    canvas_fill(self->canvas, middle, outline, SDL_arraysize(outline), solid(COLOR_GOLD));
    canvas_triangle(self->canvas, (foe_vec2[]){outline[1], outline[2], middle},
                    solid(blend(COLOR_GOLD, COLOR_WHITE, 0.7f)));
}

static void paint_pickup(const frame *self, const spot *at)
{
    const tile_kind kind = tiles_at(self->game, at->column, at->row);
    if (kind == TILE_FLOOR)
        return;
    const foe_vec2 middle = box_middle(at->area);
    const float pulse = frame_wave(self, 1.2f, (float)at->column);
    const foe_vec2 bobbing = {middle.x, middle.y + 2 * pulse};
    if (kind == TILE_CAGE) {
        paint_cage(self, at);
    } else if (kind == TILE_PELLET) {
        canvas_box(self->canvas, box_inset(at->area, TILE / 2 - 2), solid(COLOR_FLASH));
    } else if (kind == TILE_POWER) {
        canvas_glow(self->canvas, middle, 30, tint(COLOR_FLASH, 0.5f));
        canvas_disc(self->canvas, middle, 7 + pulse, solid(COLOR_FLASH));
    } else if (kind == TILE_HEALTH) {
        canvas_glow(self->canvas, bobbing, 32, tint(COLOR_HEALTH, 0.45f));
        canvas_box(self->canvas, (box){bobbing.x - 8, bobbing.y - 3, 16, 6}, solid(COLOR_HEALTH));
        canvas_box(self->canvas, (box){bobbing.x - 3, bobbing.y - 8, 6, 16}, solid(COLOR_HEALTH));
    } else {
        paint_gem(self, bobbing);
    }
}

void draw_pickups(const frame *self)
{
    if (self->view->camera.zoom >= LEAST_TILED_ZOOM / 2)
        paint_tiles(self, false, paint_pickup);
}
