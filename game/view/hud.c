/* What a player needs to know: health, lives, score, the hint, the boss, and where the rest are. */
#include "figure.h"
#include "view.h"

#include "../sim/tiles.h"

static const float MARGIN = 16;
static const float LINE = 22; /* the middle of the top strip */

/* Arrows point to enemies that are out of sight, once there are no more than this. */
enum { MAX_ARROWS = 12 };

static void draw_bar(canvas *onto, box area, float share, uint32_t color)
{
    canvas_box(onto, area, solid(COLOR_RAISED));
    area.width *= share;
    canvas_box(onto, area, solid(color));
}

static void draw_vitals(view *self)
{
    const fight_state *state = self->game->state;
    const foe_health health = foe_get_health(self->game->world, state->player.id);
    const float share = health.current / health.max;
    const float dash_wait = (float)state->player.cooldowns[PLAYER_DASH] / FIGHT_TICK_RATE;
    const float width = 150;
    draw_bar(&self->canvas, (box){MARGIN, LINE - 10, width, 13}, share,
             blend(share > 0.3f ? COLOR_HEALTH : COLOR_DANGER, COLOR_WHITE, self->effects.wound));
    draw_bar(&self->canvas, (box){MARGIN, LINE + 6, width, 4},
             1 - dash_wait / player_feel.cooldowns[PLAYER_DASH],
             dash_wait > 0 ? COLOR_FAINT : COLOR_PLAYER);
    if (self->game->scene.lives == 1 || self->game->scene.endless)
        return;

    const foe_vec2 place = {MARGIN + width + 20, LINE};
    figure_draw(&self->canvas, &(figure){&silhouettes[0], COLOR_PLAYER, place, foe_xy(0, 1),
                                         foe_xy(0, 1), .radius = 8});
    canvas_text(&self->canvas, foe_xy(place.x + 13, LINE), 0, TEXT_BOLD, solid(COLOR_TEXT), "%u",
                (unsigned)state->lives);
}

static void draw_standing(view *self)
{
    const fight *game = self->game;
    const fight_state *state = game->state;
    const int waves = fight_level(game)->last_wave;
    char goal[LETTERING_LONGEST] = "";
    if (state->all_prizes > 0)
        SDL_snprintf(goal, sizeof goal, "%u left", (unsigned)state->prizes);
    else if (game->scene.level_count > 1)
        SDL_snprintf(goal, sizeof goal, "level %u, wave %u of %d", (unsigned)state->level + 1,
                     (unsigned)SDL_max(state->wave + (state->wave_due > 0), 1U), SDL_max(waves, 1));
    else
        SDL_snprintf(goal, sizeof goal, "%u %s", (unsigned)state->opponents,
                     state->opponents == 1 ? "enemy" : "enemies");

    const float right = self->canvas.size.x - MARGIN;
    if (game->scene.endless) {
        canvas_text(&self->canvas, foe_xy(right, LINE), 1, TEXT_BOLD, solid(COLOR_FAINT), "%s",
                    goal);
        return;
    }
    canvas_text(&self->canvas, foe_xy(right, LINE - 7), 1, TEXT_HEADING, solid(COLOR_GOLD), "%u",
                (unsigned)state->score);
    canvas_text(&self->canvas, foe_xy(right, LINE + 12), 1, TEXT_SMALL, solid(COLOR_FAINT), "%s",
                goal);
}

static void draw_hint(view *self)
{
    const char *hint = fight_level(self->game)->hint;
    const float room = self->canvas.size.x - 460;
    const bool fits = canvas_text_size(&self->canvas, 0, TEXT_BODY, hint).x <= room;
    if (fits)
        canvas_text(&self->canvas, foe_xy(self->canvas.size.x / 2, LINE), 0.5f, TEXT_BODY,
                    solid(COLOR_TEXT), "%s", hint);
    else
        canvas_paragraph(&self->canvas, foe_xy(230, 7), room, TEXT_SMALL, solid(COLOR_TEXT), hint);
}

/* The notch is where its health turns low. */
static void draw_boss_bar(view *self, const foe_enemy *boss)
{
    const livery *look = effects_livery_of(&self->effects, foe_id_of(boss));
    const box stage = self->camera.stage;
    const box bar = {stage.x + stage.width / 2 - 260, stage.y + 2, 520, 18};
    const float low = foe_archetype_def_of(self->game->world, foe_archetype_of(boss))->low_health;
    canvas_box(&self->canvas, box_inset(bar, -2), solid(COLOR_VOID));
    draw_bar(&self->canvas, bar, foe_health_share_of(boss), blend(look->color, COLOR_VOID, 0.25f));
    canvas_box(&self->canvas, (box){bar.x + bar.width * low - 1, bar.y, 2, bar.height},
               solid(COLOR_VOID));
    canvas_text_within(&self->canvas, foe_xy(bar.x + 8, box_middle(bar).y), 0, bar.width - 16,
                       TEXT_SMALL, solid(COLOR_WHITE), look->title);
}

static void point_to(view *self, foe_vec2 place, uint32_t color)
{
    const box edge = box_inset(self->camera.stage, 14);
    const foe_vec2 point = camera_to_screen(&self->camera, place);
    if (box_holds(self->camera.stage, point))
        return;

    const foe_vec2 tip = {SDL_clamp(point.x, edge.x, edge.x + edge.width),
                          SDL_clamp(point.y, edge.y, edge.y + edge.height)};
    const foe_vec2 way = foe_normalize(foe_subtract(point, box_middle(edge)), foe_xy(1, 0));
    const foe_vec2 back = foe_along(tip, way, -14);
    const foe_vec2 arrow[] = {tip, foe_along(back, foe_across(way), 7),
                              foe_along(back, foe_across(way), -7)};
    canvas_fill(&self->canvas, foe_along(tip, way, -9), arrow, 3, solid(color));
}

static void draw_enemies(view *self)
{
    const fight *game = self->game;
    const foe_body *hero = fight_player(game);
    const foe_enemy *boss = NULL;
    for (foe_id id = FOE_NO_ID; (id = foe_next_actor(game->world, id));) {
        const foe_enemy *enemy = foe_find(game->world, id);
        if (!foe_facts_of(enemy)->target_visible || !foe_is_alive(game->world, id))
            continue;
        const livery *look = effects_livery_of(&self->effects, id);
        boss = !boss && look->title[0] != '\0' ? enemy : boss;
        if (game->state->opponents <= MAX_ARROWS && foe_facts_of(enemy)->target == hero->id)
            point_to(self, foe_get_body(game->world, id)->position, look->color);
    }
    if (boss)
        draw_boss_bar(self, boss);
}

static void point_to_last_prizes(view *self)
{
    const fight *game = self->game;
    uint32_t left = game->state->prizes <= MAX_ARROWS ? game->state->prizes : 0;
    for (int row = 0; left > 0 && row < game->scene.rows; row++) {
        for (int column = 0; column < game->scene.columns; column++) {
            if (tiles_is_prize(tiles_at(game, column, row))) {
                point_to(self, map_middle(column, row), COLOR_GOLD);
                left--;
            }
        }
    }
}

/* A tick for each time that a target was found or lost in the last ten seconds. */
static void draw_flips(view *self)
{
    const float span = 10;
    const effects *fx = &self->effects;
    const box panel = {self->canvas.size.x - 280 - MARGIN, self->camera.stage.y + MARGIN, 280, 92};
    const box strip = {panel.x + 14, panel.y + 58, panel.width - 28, 22};
    canvas_box(&self->canvas, panel, tint(COLOR_PANEL, 0.94f));
    canvas_box(&self->canvas, strip, solid(COLOR_VOID));

    unsigned recent = 0;
    for (size_t i = 0; i < SDL_min(fx->flip_count, (size_t)EFFECTS_FLIPS); i++) {
        const float age = fight_seconds_since(self->game, fx->flips[i]);
        if (age >= span)
            continue;
        canvas_box(&self->canvas,
                   (box){strip.x + (strip.width - 2) * (1 - age / span), strip.y, 2, strip.height},
                   solid(COLOR_GOLD));
        recent++;
    }
    canvas_text(&self->canvas, foe_xy(strip.x, panel.y + 21), 0, TEXT_HEADING,
                solid(recent > 8 ? COLOR_DANGER : COLOR_TEXT), "%u %s", (unsigned)fx->flip_count,
                fx->flip_count == 1 ? "flip" : "flips");
    canvas_text(&self->canvas, foe_xy(strip.x, panel.y + 44), 0, TEXT_SMALL, solid(COLOR_FAINT),
                "%u in the last ten seconds", recent);
}

/* The edges of the screen redden when the player is hurt. */
static void draw_wound(view *self)
{
    const foe_vec2 size = self->canvas.size;
    const SDL_Color color = tint(COLOR_DANGER, 0.13f * self->effects.wound);
    for (int band = 1; band <= 3 && color.a > 0; band++) {
        const float depth = 9 * (float)band;
        canvas_box(&self->canvas, (box){0, 0, depth, size.y}, color);
        canvas_box(&self->canvas, (box){size.x - depth, 0, depth, size.y}, color);
        canvas_box(&self->canvas, (box){0, view_whole_stage(self).y, size.x, depth}, color);
        canvas_box(&self->canvas, (box){0, size.y - depth, size.x, depth}, color);
    }
}

void view_draw_hud(view *self)
{
    draw_wound(self);
    draw_enemies(self);
    point_to_last_prizes(self);
    canvas_box(&self->canvas, (box){0, 0, self->canvas.size.x, view_whole_stage(self).y},
               solid(COLOR_VOID));
    draw_vitals(self);
    draw_standing(self);
    draw_hint(self);
    if (view_shows(self, OVERLAY_FLIPS))
        draw_flips(self);
}
