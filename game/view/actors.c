/* Bodies, and the health and state over each enemy's head. */
#include "layers.h"

enum { FLASH_TICKS = 6, BAR_HEIGHT = 3, BAR_GAP = 9, LABEL_GAP = 19, COLOR_BAR = 0x2A3040 };

/* In a crowd, labels hide more than they tell. */
enum { MAX_LABELS = 200 };

static livery livery_of(const frame *self, const foe_enemy *enemy)
{
    return enemy ? self->game->roster.liveries[foe_archetype_of(enemy)]
                 : (livery){COLOR_PLAYER, SILHOUETTE_CIRCLE};
}

static void draw_silhouette(const frame *self, silhouette shape, foe_vec2 place, float radius,
                            foe_vec2 facing, SDL_Color color)
{
    /* Each is scaled so as to look about as large as the circle that it collides as. */
    static const struct {
        int sides;
        float scale, turn;
    } shapes[SILHOUETTE_COUNT] = {
        [SILHOUETTE_CIRCLE] = {32, 1, 0},      [SILHOUETTE_TRIANGLE] = {3, 1.4f, 0},
        [SILHOUETTE_SQUARE] = {4, 1.2f, 45},   [SILHOUETTE_DIAMOND] = {4, 1.25f, 0},
        [SILHOUETTE_PENTAGON] = {5, 1.15f, 0}, [SILHOUETTE_HEXAGON] = {6, 1.1f, 0},
    };
    canvas_polygon(self->canvas, place, radius * shapes[shape].scale, shapes[shape].sides,
                   foe_rotate(facing, foe_direction(shapes[shape].turn)), color);
}

static float opacity_of(const frame *self, const foe_body *body, const foe_enemy *enemy)
{
    const player *hero = &self->game->state->player;
    if (!body->is_alive)
        return 0.35f * foe_min(1, FIGHT_CORPSE_SECONDS - foe_seconds_in_state(enemy));
    return !enemy && (hero->dash_ticks > 0 || hero->grace_ticks > 0) ? 0.55f : 1;
}

static void draw_actor(const frame *self, const foe_body *body)
{
    const foe_enemy *enemy = foe_find(self->world, body->id);
    const fight_trail *trail = &self->game->trails[foe_slot_of(body->id)];
    const bool is_flashing = trail->id == body->id && trail->hurt_at > 0 &&
                             foe_world_tick(self->world) - trail->hurt_at < FLASH_TICKS;
    const foe_vec2 place = frame_position(self, body);
    const livery look = livery_of(self, enemy);
    const float opacity = opacity_of(self, body, enemy);

    if (enemy && foe_state_of(enemy)->invulnerable)
        canvas_disc(self->canvas, place, body->radius * 1.6f, canvas_color(look.color, 0.25f));
    draw_silhouette(self, look.shape, place, body->radius, body->facing,
                    canvas_color(is_flashing ? COLOR_WHITE : look.color, opacity));
    if (body->is_alive)
        canvas_disc(self->canvas, foe_along(place, body->facing, body->radius * 0.45f),
                    body->radius * 0.22f, canvas_color(COLOR_VOID, 0.85f));
}

/* The next actor that is alive or dead, as asked, and in the frame; null after the last. */
static const foe_body *next_shown(const frame *self, const foe_body *after, bool is_alive)
{
    for (foe_id id = after ? after->id : FOE_NO_ID; (id = foe_next_actor(self->world, id));) {
        const foe_body *body = foe_get_body(self->world, id);
        if (body->is_alive == is_alive && frame_shows(self, body->position, 2 * body->radius))
            return body;
    }
    return NULL;
}

void draw_actors(const frame *self)
{
    for (const foe_body *body = NULL; (body = next_shown(self, body, false));)
        draw_actor(self, body);
    for (const foe_body *body = NULL; (body = next_shown(self, body, true));)
        draw_actor(self, body);
}

static void draw_health_bar(const frame *self, const foe_body *body, float share)
{
    const float width = 2 * body->radius;
    const foe_vec2 place = frame_position(self, body);
    const foe_vec2 corner = {place.x - body->radius, place.y - body->radius - BAR_GAP};
    canvas_rectangle(self->canvas, corner, foe_xy(width, BAR_HEIGHT), canvas_color(COLOR_BAR, 1));
    canvas_rectangle(self->canvas, corner, foe_xy(width * share, BAR_HEIGHT),
                     canvas_color(COLOR_HEALTH, 1));
}

static void draw_state(const frame *self, const foe_body *body, const foe_enemy *enemy)
{
    const foe_attack_def *attack = foe_attack_of(enemy).def;
    char text[LETTERING_LONGEST];
    SDL_snprintf(text, sizeof text, "%s%s%s", foe_state_of(enemy)->name, attack ? ": " : "",
                 attack ? attack->name : "");
    const foe_vec2 place = frame_position(self, body);
    const uint32_t color = foe_facts_of(enemy)->target_visible ? COLOR_TEXT : COLOR_FAINT_TEXT;
    lettering_draw(&self->view->lettering, self->canvas,
                   foe_xy(place.x, place.y - body->radius - LABEL_GAP), 0.5f, LETTERING_SMALL,
                   canvas_color(color, 1), text);
}

void draw_labels(const frame *self)
{
    const foe_body *body = NULL;
    for (int drawn = 0; drawn < MAX_LABELS && (body = next_shown(self, body, true)); drawn++) {
        const foe_enemy *enemy = foe_find(self->world, body->id);
        if (enemy) {
            draw_health_bar(self, body, foe_health_of(enemy));
            draw_state(self, body, enemy);
        }
    }
}
