#include "layers.h"

#include <SDL_image.h>

static const foe_vec2 arena_size = {CANVAS_WIDTH, CANVAS_HEIGHT - VIEW_HUD_HEIGHT};

view *view_create(SDL_Renderer *renderer)
{
    view *self = SDL_calloc(1, sizeof *self);
    if (!self) {
        SDL_OutOfMemory();
        return NULL;
    }
    self->canvas.renderer = renderer;
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    if (lettering_open(&self->lettering))
        return self;
    view_destroy(self);
    return NULL;
}

void view_destroy(view *self)
{
    if (self)
        lettering_close(&self->lettering);
    SDL_free(self);
}

foe_vec2 frame_position(const frame *self, const foe_body *body)
{
    const fight_trail *trail = &self->game->trails[foe_slot_of(body->id)];
    return trail->id == body->id ? foe_between(trail->position, body->position, self->blend)
                                 : body->position;
}

bool frame_shows(const frame *self, foe_vec2 place, float radius)
{
    const foe_vec2 offset = foe_subtract(place, self->view->camera);
    return offset.x > -radius && offset.y > -radius && offset.x < arena_size.x + radius &&
           offset.y < arena_size.y + radius;
}

/* Along one axis: centres a scene that fits, and otherwise follows the player up to its edges. */
static float camera_start(float player_at, int tiles, float visible)
{
    const float spare = (float)(tiles * SCENE_TILE_SIZE) - visible;
    return SDL_floorf(spare <= 0 ? spare / 2 : SDL_clamp(player_at - visible / 2, 0, spare));
}

void view_draw(view *self, const fight *game, float blend)
{
    const frame now = {self, &self->canvas, game, game->world, blend};
    const foe_vec2 hero = frame_position(&now, fight_player(game));
    self->camera = foe_xy(camera_start(hero.x, game->scene.columns, arena_size.x),
                          camera_start(hero.y, game->scene.rows, arena_size.y));

    const SDL_Color background = canvas_color(COLOR_VOID, 1);
    SDL_SetRenderDrawColor(self->canvas.renderer, background.r, background.g, background.b, 255);
    SDL_RenderClear(self->canvas.renderer);
    self->canvas.origin = self->camera;
    draw_floor(&now);
    draw_strikes(&now);
    draw_walls(&now);
    draw_actors(&now);
    draw_shots(&now);
    draw_labels(&now);
    self->canvas.origin = foe_xy(0, 0);
    draw_hud(&now);
    canvas_flush(&self->canvas);
}

foe_archetype_id view_archetype_on_key(const view *self, const fight *game, int key)
{
    foe_archetype_id id = foe_next_archetype(game->world, FOE_NO_ARCHETYPE);
    for (int skipped = 0; id && skipped < self->spawn_page * VIEW_SPAWN_KEYS + key; skipped++)
        id = foe_next_archetype(game->world, id);
    return id;
}

bool view_save_screenshot(const fight *game, const char *path)
{
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, CANVAS_WIDTH, CANVAS_HEIGHT, 32, SDL_PIXELFORMAT_RGB888);
    SDL_Renderer *renderer = surface ? SDL_CreateSoftwareRenderer(surface) : NULL;
    view *self = renderer ? view_create(renderer) : NULL;
    if (self)
        view_draw(self, game, 1);
    const bool saved = self && SDL_RenderFlush(renderer) == 0 && IMG_SavePNG(surface, path) == 0;

    view_destroy(self);
    if (renderer)
        SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(surface);
    return saved;
}
