/* Each attack's warning, which shows its true area and fills as its wind-up runs; and what flies.
 */
#include "area.h"
#include "figure.h"

#include "../sim/referee.h"
#include "../sim/spawning.h"

enum { COLOR_ENEMY_SHOT = 0xFFB347, MAX_STRIKES = 64, MAX_GLOWING_SHOTS = 48 };

static void draw_blow(const frame *self, const foe_strike *strike, const area *whole,
                      bool is_launched)
{
    area_fill(self->canvas, whole, tint(COLOR_FLASH, is_launched ? 0.15f : 0.5f));
    area_trace(self->canvas, whole, 1.5f, tint(COLOR_FLASH, is_launched ? 0.4f : 0.9f));
    if (strike->def.shape != FOE_SHAPE_LANE || strike->def.carries)
        return;

    const foe_vec2 end = foe_along(strike->origin, strike->direction, strike->length);
    canvas_line(self->canvas, strike->origin, end,
                strike->def.radius * (0.9f + 0.25f * frame_wave(self, 14, 0)), solid(COLOR_WHITE));
    canvas_glow(self->canvas, end, strike->def.radius * 5, tint(COLOR_FLASH, 0.8f));
}

/* The outline turns bold when the aim locks. An attack that only aims has a thin line. */
static void draw_warning(const frame *self, const foe_strike *strike, const area *whole,
                         foe_vec2 origin, foe_attack_status attack, uint32_t color)
{
    const float progress = attack.phase == FOE_PHASE_WINDUP ? attack.progress : 1;
    const float boldness = attack.aim_locked ? 1 : 0.55f;
    if (strike->def.harmless) {
        const foe_vec2 end = foe_along(origin, strike->direction, strike->length);
        canvas_line(self->canvas, origin, end, 1, tint(color, 0.25f * boldness));
        canvas_line(self->canvas, origin, foe_between(origin, end, progress), 1.5f,
                    tint(color, 0.6f * boldness));
        return;
    }
    const area filled = area_of_strike(self->world, strike, origin, progress);
    area_fill(self->canvas, whole, tint(color, 0.13f));
    area_fill(self->canvas, &filled, tint(color, 0.3f));
    area_trace(self->canvas, whole, 1 + boldness, tint(color, 0.9f * boldness));
}

static void draw_strike(const frame *self, const foe_body *body, const foe_strike *strike,
                        foe_attack_status attack)
{
    const bool is_launched = strike->def.carries && attack.phase == FOE_PHASE_ACTIVE;
    const foe_vec2 origin = is_launched ? strike->origin : view_place_of(self->view, body);
    const area whole = area_of_strike(self->world, strike, origin, 1);
    const bool is_friendly =
        body->team == fight_player(self->game)->team && !strike->def.hurts_allies;
    if (foe_is_strike_open(self->world, body->id))
        draw_blow(self, strike, &whole, is_launched);
    else
        draw_warning(self, strike, &whole, origin, attack,
                     is_friendly ? COLOR_PLAYER : COLOR_DANGER);
}

/* A ring that closes on a place, for what has no area to warn of. */
static void draw_closing_ring(const frame *self, foe_vec2 place, float radius, float progress)
{
    canvas_ring(self->canvas, place, radius * (2.8f - 1.5f * progress), 1 + progress,
                tint(COLOR_DANGER, 0.25f + 0.7f * progress));
}

void draw_strikes(const frame *self)
{
    foe_world *world = self->world;
    int drawn = 0;
    for (foe_id id = FOE_NO_ID; drawn < MAX_STRIKES && (id = foe_next_actor(world, id));) {
        const foe_enemy *enemy = foe_find(world, id);
        if (foe_state_of(enemy) != FOE_STATE_ATTACK)
            continue;
        const foe_body *body = foe_get_body(world, id);
        const foe_strike *strike = foe_get_strike(world, id);
        const foe_attack_status attack = foe_attack_of(enemy);
        const float reach = strike ? strike->def.reach + strike->def.radius : 3 * body->radius;
        if (!box_holds(box_inset(self->sight, -reach), body->position))
            continue;

        drawn++;
        if (strike)
            draw_strike(self, body, strike, attack);
        if (attack.phase == FOE_PHASE_WINDUP && (!strike || strike->def.harmless))
            draw_closing_ring(self, view_place_of(self->view, body), body->radius, attack.progress);
    }
}

void draw_portals(const frame *self)
{
    const fight_state *state = self->game->state;
    const level *stage = fight_level(self->game);
    if (state->wave_due <= foe_world_tick(self->world))
        return;

    const float left = (float)(state->wave_due - foe_world_tick(self->world)) / FIGHT_TICK_RATE;
    const float progress = 1 - left / referee_wave_seconds;
    for (const level_spawn *each = stage->spawns; each < stage->spawns + stage->spawn_count;
         each++) {
        const float radius = 16 + spawn_spread(each->count) / 2;
        if (each->wave != (int)state->wave + 1 ||
            !box_holds(box_inset(self->sight, -3 * radius), each->at))
            continue;
        const foe_archetype_id archetype = foe_find_archetype(self->world, each->archetype->text);
        const livery *look = &self->game->roster.liveries[archetype];
        figure_draw_shape(
            self->canvas,
            &(figure){look->shape, .place = each->at, .facing = {0, 1}, .radius = 12 * progress},
            tint(COLOR_WHITE, 0.45f));
        for (int part = 0; part < 3; part++)
            canvas_arc(self->canvas, each->at,
                       foe_scale(foe_direction(120 * (float)part + 400 * progress), radius + 6), 70,
                       2, tint(COLOR_TEXT, 0.3f + 0.6f * progress));
    }
}

static void draw_stone(const frame *self)
{
    const player *hero = &self->game->state->player;
    if (hero->stone_ticks == 0)
        return;
    const float left = ((float)hero->stone_ticks - self->view->blend) / FIGHT_TICK_RATE;
    const float share = 1 - left / player_feel.stone_time;
    const foe_vec2 below = foe_between(hero->stone_from, hero->stone_to, share);
    canvas_ring(self->canvas, hero->stone_to, 7, 1, tint(COLOR_FAINT, 0.7f));
    canvas_disc(self->canvas, below, 3, tint(COLOR_VOID, 0.5f));
    canvas_disc(self->canvas, foe_xy(below.x, below.y - 180 * share * (1 - share)), 3.5f,
                solid(COLOR_TEXT));
}

void draw_shots(const frame *self)
{
    const float tail_length = 22;
    const float lag = (1 - self->view->blend) / FIGHT_TICK_RATE;
    size_t count = 0;
    int drawn = 0;
    const foe_shot *shots = foe_get_shots(self->world, &count);
    for (const foe_shot *shot = shots; shot < shots + count; shot++) {
        const foe_vec2 place = foe_along(shot->position, shot->velocity, -lag);
        const float radius = foe_max(shot->radius, 2);
        if (!box_holds(box_inset(self->sight, -radius - tail_length), place))
            continue;

        const bool is_friendly = shot->team == fight_player(self->game)->team;
        const uint32_t color = is_friendly ? COLOR_PLAYER : COLOR_ENEMY_SHOT;
        if (drawn++ >= MAX_GLOWING_SHOTS) {
            canvas_box(self->canvas, box_inset((box){place.x, place.y, 0, 0}, -radius),
                       solid(color));
            continue;
        }
        const foe_vec2 heading = foe_normalize(shot->velocity, foe_xy(1, 0));
        canvas_glow(self->canvas, place, foe_min(radius * 5, 150), tint(color, 0.6f));
        canvas_line(self->canvas, foe_along(place, heading, -tail_length), place, radius,
                    tint(color, 0.4f));
        canvas_disc(self->canvas, place, radius, solid(color));
    }
    draw_stone(self);
}
