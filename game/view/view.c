#include "layers.h"

#include "../sim/dice.h"

/* In points: the most that the screen shakes, and the room that the heads-up display takes. */
static const float LARGEST_SHAKE = 9;
static const float HUD_HEIGHT = 44;

/* The camera looks this many pixels ahead of the player. */
static const float LOOK_AHEAD = 28;

box view_whole_stage(const view *self)
{
    return (box){0, HUD_HEIGHT, self->canvas.size.x, self->canvas.size.y - HUD_HEIGHT};
}

view *view_create(SDL_Renderer *renderer)
{
    view *self = SDL_calloc(1, sizeof *self);
    if (!self) {
        SDL_OutOfMemory();
        return NULL;
    }
    if (canvas_open(&self->canvas, renderer))
        return self;
    view_destroy(self);
    return NULL;
}

void view_destroy(view *self)
{
    if (self)
        canvas_close(&self->canvas);
    SDL_free(self);
}

foe_vec2 view_place_of(const view *self, const foe_body *body)
{
    const float longest_step = 48;
    const foe_vec2 before = effects_presence_of(&self->effects, body)->place;
    const foe_vec2 step = foe_subtract(body->position, before);
    return foe_dot(step, step) > longest_step * longest_step ? body->position
                                                             : foe_along(before, step, self->blend);
}

static void aim_camera(view *self, float seconds)
{
    const map *floor = &fight_level(self->game)->map;
    const foe_body *chosen = foe_get_body(self->game->world, self->followed);
    const foe_body *body = chosen ? chosen : fight_player(self->game);
    const foe_vec2 place =
        foe_along(view_place_of(self, body), body->facing, chosen ? 0 : LOOK_AHEAD);
    camera_follow(&self->camera, place,
                  foe_scale(foe_xy((float)floor->columns, (float)floor->rows), MAP_TILE_SIZE),
                  seconds);
}

bool view_watch(view *self, const fight *game)
{
    const size_t capacity = foe_world_def_of(game->world)->capacity;
    self->game = game;
    self->overlays = game->scene.overlays;
    self->followed = FOE_NO_ID;
    self->blend = 1;
    self->camera = (camera){.wanted_zoom = game->scene.zoom, .stage = view_whole_stage(self)};
    self->in_sight = foe_allocate_scratch(game->world, capacity * sizeof(const foe_body *));
    if (!self->in_sight || !effects_start(&self->effects, game, &self->camera))
        return false;
    aim_camera(self, INFINITY);
    return true;
}

void view_advance(view *self, float real_seconds, float fight_seconds)
{
    effects *fx = &self->effects;
    effects_advance(fx, fight_seconds);
    aim_camera(self, real_seconds);
    self->undrawn_seconds += fight_seconds;

    const bool shakes = !self->is_steady && fight_seconds > 0;
    self->camera.shake = foe_scale(foe_direction(dice_roll(&fx->dice, 0, 360)),
                                   shakes ? LARGEST_SHAKE * fx->trauma * fx->trauma : 0);
}

static void swap_bodies(const foe_body **bodies, size_t a, size_t b)
{
    const foe_body *kept = bodies[a];
    bodies[a] = bodies[b];
    bodies[b] = kept;
}

/* In a crowd, the figures are those nearest to what the camera follows, and any that is striking.
 */
static void pick_figures(frame *self)
{
    const foe_body *chosen = foe_get_body(self->world, self->view->followed);
    const foe_vec2 centre = (chosen ? chosen : fight_player(self->game))->position;
    const float least_zoom = 0.6f;
    const size_t most =
        self->view->camera.zoom < least_zoom ? VIEW_MAX_FIGURES / 8 : VIEW_MAX_FIGURES;

    size_t near_count = self->body_count;
    float reach = self->sight.width;
    while (near_count > most && reach > 1) {
        const size_t candidates = near_count;
        near_count = 0;
        for (size_t i = 0; i < candidates; i++) {
            const foe_vec2 offset = foe_subtract(self->bodies[i]->position, centre);
            if (foe_dot(offset, offset) <= reach * reach)
                swap_bodies(self->bodies, i, near_count++);
        }
        reach *= 0.8f;
    }
    self->figure_count =
        self->body_count <= VIEW_MAX_FIGURES ? self->body_count : SDL_min(near_count, most);
}

static frame compose(view *self)
{
    const foe_vec2 corner = camera_to_arena(&self->camera, self->camera.shake);
    const foe_vec2 size = foe_scale(self->canvas.size, 1 / self->camera.zoom);
    const double day = (double)FOE_MAX_SECONDS;
    frame now = {
        .view = self,
        .canvas = &self->canvas,
        .game = self->game,
        .world = self->game->world,
        .sight = {corner.x, corner.y, size.x, size.y},
        .time = (float)fmod(self->effects.clock, day),
        .bodies = self->in_sight,
    };
    for (foe_id id = FOE_NO_ID; (id = foe_next_actor(now.world, id));) {
        const foe_body *body = foe_get_body(now.world, id);
        if (box_holds(box_inset(now.sight, -3 * body->radius), body->position))
            now.bodies[now.body_count++] = body;
    }
    pick_figures(&now);
    return now;
}

void view_draw(view *self)
{
    static void (*const layers[])(const frame *) = {
        draw_floor,  draw_pickups, draw_portals, draw_senses,   draw_strikes,  draw_walls,
        draw_actors, draw_shots,   draw_motes,   draw_workings, draw_thoughts,
    };
    canvas *onto = &self->canvas;
    canvas_look_at_screen(onto);
    canvas_box(onto, (box){0, 0, onto->size.x, onto->size.y}, solid(COLOR_VOID));

    const frame now = compose(self);
    canvas_look(onto, foe_xy(now.sight.x, now.sight.y), self->camera.zoom);
    for (size_t i = 0; i < SDL_arraysize(layers); i++)
        layers[i](&now);
    self->undrawn_seconds = 0;
    canvas_look_at_screen(onto);
}

foe_id view_actor_at(const view *self, foe_vec2 point)
{
    const float slack = 8 / self->camera.zoom;
    const foe_vec2 place = camera_to_arena(&self->camera, point);
    const foe_body *nearest = NULL;
    foe_query query = foe_query_bodies(self->game->world, place, slack);
    for (const foe_body *body; (body = foe_next_body(&query));)
        if (!nearest ||
            foe_distance(place, body->position) < foe_distance(place, nearest->position))
            nearest = body;
    return nearest ? nearest->id : FOE_NO_ID;
}
