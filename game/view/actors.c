/* The bodies: corpses, then the crowd, then those that are drawn in full. */
#include "../sim/outline.h"
#include "figure.h"
#include "layers.h"

#include <foe/ghost.h>

static const float GAZE_RATE = 12; /* a second */

static figure figure_of(const frame *self, const foe_body *body)
{
    const presence *shown = effects_presence_of(&self->view->effects, body);
    const livery *look = effects_livery_of(&self->view->effects, body->id);
    return (figure){
        .shape = look->shape,
        .color = shown->flash > 0 ? COLOR_WHITE : look->color,
        .place = view_place_of(self->view, body),
        .facing = body->facing,
        .gaze = shown->gaze,
        .radius = body->radius * (1 - 3 * shown->arrival),
    };
}

static void draw_corpse(const frame *self, const foe_body *body, bool is_in_full)
{
    const float age = foe_seconds_in_state(foe_find(self->world, body->id));
    const float strength = 0.3f * foe_min(1, FIGHT_CORPSE_SECONDS - age);
    figure remains = figure_of(self, body);
    remains.color =
        blend(COLOR_PANEL, effects_livery_of(&self->view->effects, body->id)->color, strength);
    remains.radius *= 0.85f;
    if (is_in_full)
        figure_draw_shape(self->canvas, &remains, solid(remains.color));
    else
        figure_sketch(self->canvas, &remains);
}

/* The head turns before the body does: to the target, to a lead, or from side to side. */
static void turn_head(const frame *self, const foe_body *body, const foe_enemy *enemy)
{
    const foe_facts *facts = foe_facts_of(enemy);
    const foe_vec2 to_focus = foe_subtract(foe_get_focus(self->world, body->id), body->position);
    const bool is_at_lead = foe_length(to_focus) < 4 * body->radius;
    const float sweep = facts->has_lead ? 70 : 22;
    const foe_vec2 wanted =
        facts->target_visible || (facts->has_lead && !is_at_lead)
            ? foe_normalize(to_focus, body->facing)
            : foe_rotate(body->facing,
                         foe_direction(sweep * frame_wave(self, facts->has_lead ? 0.9f : 0.3f,
                                                          (float)foe_slot_of(body->id))));

    presence *shown = effects_presence_of(&self->view->effects, body);
    const float share = 1 - expf(-GAZE_RATE * self->view->undrawn_seconds);
    shown->gaze = foe_normalize(foe_between(shown->gaze, wanted, share), wanted);
}

/* It draws back through a wind-up, and lunges as it strikes. */
static void pose(const frame *self, figure *posed, const foe_body *body, const foe_enemy *enemy)
{
    const foe_attack_status attack = foe_attack_of(enemy);
    const float pace = foe_min(foe_length(body->velocity) / 200, 1);
    posed->stretch = 0.06f * pace * frame_wave(self, 4, (float)foe_slot_of(body->id));
    posed->is_angry = attack.phase == FOE_PHASE_WINDUP || attack.phase == FOE_PHASE_ACTIVE;
    if (attack.phase == FOE_PHASE_WINDUP) {
        posed->stretch = -0.22f * attack.progress;
        posed->color = blend(posed->color, COLOR_WHITE, 0.35f * attack.progress * attack.progress);
    } else if (attack.phase == FOE_PHASE_ACTIVE) {
        posed->stretch = 0.25f;
    }

    if (foe_state_of(enemy) == FOE_STATE_FRIGHTENED) {
        const bool blinks = foe_seconds_in_state(enemy) > FOE_STATE_FRIGHTENED->duration - 1.5f &&
                            frame_wave(self, 4, 0) > 0;
        posed->color = blinks ? COLOR_TEXT : COLOR_FRIGHT;
    }
}

/* It is dim while it lets hits through. */
static void draw_shield(const frame *self, const figure *bearer, const foe_enemy *enemy)
{
    const outline_entry arc = outline_find(self->world, foe_archetype_of(enemy), "defence.arc");
    const bool is_lowered =
        foe_state_of(enemy) == FOE_STATE_STUNNED || foe_attack_of(enemy).phase > FOE_PHASE_WINDUP;
    canvas_arc(self->canvas, bearer->place, foe_scale(bearer->facing, bearer->radius + 6),
               arc.value.number, is_lowered ? 1.5f : 4,
               is_lowered ? tint(COLOR_FAINT, 0.4f) : solid(COLOR_TEXT));
}

/* Enemies on any team but the usual one have a ring, in as many parts as the team's number. */
static void draw_team(const frame *self, const figure *member, int team)
{
    const int parts = SDL_clamp(team, 1, 8);
    for (int i = 0; i < parts; i++) {
        const foe_vec2 spoke = foe_direction(360 * (float)i / (float)parts);
        canvas_arc(self->canvas, member->place, foe_scale(spoke, member->radius * 1.65f),
                   parts == 1 ? 360 : 250 / (float)parts, 2, tint(team_color(team), 0.85f));
    }
}

static void draw_shadow(const frame *self, const figure *caster, float height)
{
    figure shadow = *caster;
    shadow.place = foe_add(caster->place, foe_xy(height / 2, height));
    figure_draw_shape(self->canvas, &shadow, tint(COLOR_VOID, 0.45f));
}

static void draw_enemy(const frame *self, const foe_body *body, const foe_enemy *enemy)
{
    turn_head(self, body, enemy);
    figure posed = figure_of(self, body);
    pose(self, &posed, body, enemy);
    if (foe_state_of(enemy) == FOE_STATE_EATEN) {
        figure_draw_eyes(self->canvas, &posed);
        return;
    }

    draw_shadow(self, &posed, foe_is_flying(self->world, body->id) ? 13 : 4);
    if (effects_livery_of(&self->view->effects, body->id)->title[0] != '\0')
        canvas_glow(self->canvas, posed.place, body->radius * 3, tint(posed.color, 0.45f));
    if (body->team != foe_default_spawn_def().team)
        draw_team(self, &posed, body->team);
    figure_draw(self->canvas, &posed);
    if (foe_state_of(enemy)->invulnerable)
        canvas_ring(self->canvas, posed.place, body->radius * 1.7f, 2, tint(COLOR_WHITE, 0.5f));
    if (foe_controller_of(enemy, FOE_ROLE_DEFENCE) == &foe_shield_controller)
        draw_shield(self, &posed, enemy);
}

static void draw_player(const frame *self, const foe_body *body)
{
    const player *hero = &self->game->state->player;
    figure posed = figure_of(self, body);
    posed.gaze = body->facing;
    posed.radius *= hero->is_sneaking ? 0.85f : 1;
    if (hero->is_invisible) {
        canvas_ring(self->canvas, posed.place, posed.radius, 1.5f, tint(COLOR_PLAYER, 0.7f));
        figure_draw_eyes(self->canvas, &posed);
        return;
    }

    const bool is_graced = hero->grace_ticks > 0 && self->game->state->phase == FIGHT_RUNNING;
    draw_shadow(self, &posed, 4);
    canvas_glow(self->canvas, posed.place, 44, tint(COLOR_PLAYER, hero->is_sneaking ? 0.1f : 0.3f));
    if (!hero->is_unarmed && hero->swing_ticks == 0) {
        const foe_vec2 hand =
            foe_along(posed.place, foe_across(body->facing), body->radius * 1.15f);
        canvas_line(self->canvas, hand, foe_along(hand, body->facing, 21), 3,
                    solid(hero->cooldowns[PLAYER_SWING] > 0 ? COLOR_FAINT : COLOR_WHITE));
    }
    figure_draw(self->canvas, &posed);
    if (hero->is_invulnerable || is_graced)
        canvas_ring(self->canvas, posed.place, body->radius * 1.7f, 2,
                    tint(COLOR_WHITE, 0.5f + 0.3f * frame_wave(self, 3, 0)));
}

static void draw_lure(const frame *self, const foe_body *body)
{
    const foe_vec2 place = view_place_of(self->view, body);
    const float span = body->radius * (0.8f + 0.3f * frame_wave(self, 9, 0));
    canvas_glow(self->canvas, place, 30, tint(COLOR_FLASH, 0.6f));
    canvas_disc(self->canvas, foe_xy(place.x - span * 0.7f, place.y), span * 0.7f,
                solid(COLOR_TEXT));
    canvas_disc(self->canvas, foe_xy(place.x + span * 0.7f, place.y), span * 0.7f,
                solid(COLOR_TEXT));
}

/* Each has a shade of its own, so that the crowd does not run together. */
static void draw_one_of_many(const frame *self, const foe_body *body)
{
    figure sketch = figure_of(self, body);
    sketch.color = blend(sketch.color, COLOR_VOID, 0.06f * (float)(foe_slot_of(body->id) % 7));
    figure_sketch(self->canvas, &sketch);
}

void draw_actors(const frame *self)
{
    for (size_t i = 0; i < self->body_count; i++)
        if (!self->bodies[i]->is_alive)
            draw_corpse(self, self->bodies[i], i < self->figure_count);
    for (size_t i = self->figure_count; i < self->body_count; i++)
        if (self->bodies[i]->is_alive)
            draw_one_of_many(self, self->bodies[i]);

    for (size_t i = 0; i < self->figure_count; i++) {
        const foe_body *body = self->bodies[i];
        const foe_enemy *enemy = foe_find(self->world, body->id);
        if (body->is_alive && enemy)
            draw_enemy(self, body, enemy);
        else if (body->id == self->game->state->lure)
            draw_lure(self, body);
    }
    if (fight_player(self->game)->is_alive)
        draw_player(self, fight_player(self->game));
}
