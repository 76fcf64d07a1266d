/* The floor and the walls. */
#include "layers.h"

enum {
    COLOR_FLOOR = 0x171B24,
    COLOR_OTHER_FLOOR = 0x1A1F29,
    COLOR_WALL = 0x333C4F,
    COLOR_WALL_EDGE = 0x566380,
    COLOR_WALL_FACE = 0x252C3B,
    EDGE_WIDTH = 2,
    FACE_HEIGHT = 7
};

typedef void tile_painter(const frame *self, int column, int row, foe_vec2 corner);

static void paint_tiles(const frame *self, tile_painter *paint)
{
    const scene *stage = &self->game->scene;
    const int first_column = SDL_max((int)self->view->camera.x / SCENE_TILE_SIZE, 0);
    const int first_row = SDL_max((int)self->view->camera.y / SCENE_TILE_SIZE, 0);
    const int columns = SDL_min(first_column + CANVAS_WIDTH / SCENE_TILE_SIZE + 1, stage->columns);
    const int rows = SDL_min(first_row + CANVAS_HEIGHT / SCENE_TILE_SIZE + 1, stage->rows);
    for (int row = first_row; row < rows; row++)
        for (int column = first_column; column < columns; column++)
            paint(self, column, row, foe_scale(foe_xy((float)column, (float)row), SCENE_TILE_SIZE));
}

static void paint_floor(const frame *self, int column, int row, foe_vec2 corner)
{
    if (!foe_is_wall(self->world, column, row))
        canvas_rectangle(self->canvas, corner, foe_xy(SCENE_TILE_SIZE, SCENE_TILE_SIZE),
                         canvas_color((column + row) % 2 ? COLOR_FLOOR : COLOR_OTHER_FLOOR, 1));
}

/* Each side that meets the floor is lit, and the south one shows its face. */
static void paint_wall(const frame *self, int column, int row, foe_vec2 corner)
{
    if (!foe_is_wall(self->world, column, row))
        return;
    const float size = SCENE_TILE_SIZE;
    const SDL_Color edge = canvas_color(COLOR_WALL_EDGE, 1);
    canvas_rectangle(self->canvas, corner, foe_xy(size, size), canvas_color(COLOR_WALL, 1));
    if (!foe_is_wall(self->world, column, row - 1))
        canvas_rectangle(self->canvas, corner, foe_xy(size, EDGE_WIDTH), edge);
    if (!foe_is_wall(self->world, column - 1, row))
        canvas_rectangle(self->canvas, corner, foe_xy(EDGE_WIDTH, size), edge);
    if (!foe_is_wall(self->world, column + 1, row))
        canvas_rectangle(self->canvas, foe_xy(corner.x + size - EDGE_WIDTH, corner.y),
                         foe_xy(EDGE_WIDTH, size), edge);
    if (!foe_is_wall(self->world, column, row + 1)) {
        const foe_vec2 top = {corner.x, corner.y + size - FACE_HEIGHT};
        canvas_rectangle(self->canvas, top, foe_xy(size, FACE_HEIGHT),
                         canvas_color(COLOR_WALL_FACE, 1));
        canvas_rectangle(self->canvas, top, foe_xy(size, 1), edge);
    }
}

void draw_floor(const frame *self)
{
    paint_tiles(self, paint_floor);
}

void draw_walls(const frame *self)
{
    paint_tiles(self, paint_wall);
}
