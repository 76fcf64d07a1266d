/* What enemies sense and intend, each on a switch. In a crowd, only for those that are drawn in
 * full. */
#include "area.h"

enum { MAX_SENSING = 12, MAX_PATH_LEGS = 12 };

typedef void overlay_painter(const frame *self, const foe_body *body, const foe_enemy *enemy);

static uint32_t mood_color(const foe_enemy *enemy)
{
    const foe_facts *facts = foe_facts_of(enemy);
    if (facts->target_visible)
        return COLOR_DANGER;
    return facts->has_lead || facts->awareness > 0 ? COLOR_GOLD : COLOR_TEXT;
}

static void paint_cone(const frame *self, const foe_body *body, const foe_enemy *enemy)
{
    const area cone = area_of_arc(self->world, view_place_of(self->view, body),
                                  foe_scale(body->facing, fight_sense_of(enemy, "sight_range")),
                                  fight_sense_of(enemy, "view_angle"));
    area_fill(self->canvas, &cone, tint(mood_color(enemy), 0.075f));
    area_trace(self->canvas, &cone, 1, tint(mood_color(enemy), 0.22f));
}

/* Each has its label on a side of its own, so that equal ranges can still be read. */
static void paint_range(const frame *self, foe_vec2 centre, float radius, float side,
                        const char *label, SDL_Color color)
{
    canvas_ring(self->canvas, centre, radius, 1.3f, color);
    if (self->figure_count <= 4)
        canvas_text(self->canvas, foe_xy(centre.x, centre.y + side * (radius + 9)), 0.5f,
                    TEXT_SMALL, color, "%s %d", label, (int)radius);
}

/* The range that matters now is the bright one. */
static void paint_ranges(const frame *self, const foe_body *body, const foe_enemy *enemy)
{
    const foe_vec2 place = view_place_of(self->view, body);
    const bool has_target = foe_facts_of(enemy)->target_visible;
    const float sight = fight_sense_of(enemy, "sight_range");
    paint_range(self, place, sight, -1, "chases inside", tint(COLOR_GOLD, has_target ? 0.6f : 1));
    paint_range(self, place, foe_max(fight_sense_of(enemy, "lose_range"), sight), 1,
                "gives up beyond", tint(COLOR_PLAYER, has_target ? 1 : 0.6f));

    const foe_attack_def *attack =
        foe_archetype_def_of(self->world, foe_archetype_of(enemy))->attacks;
    if (attack->name)
        paint_range(self, place, attack->range, -1, "attacks inside", tint(COLOR_DANGER, 0.7f));
}

static void paint_route(const frame *self, const foe_body *body)
{
    size_t count = 0;
    const foe_vec2 *route = foe_get_route(self->world, body->id, &count);
    if (count > 1)
        canvas_stroke(self->canvas, route, (int)count, count > 2, 1, tint(COLOR_FAINT, 0.35f));
    for (size_t i = 0; i < count; i++)
        canvas_ring(self->canvas, route[i], 4, 1.5f, tint(COLOR_FAINT, 0.8f));
}

/* Its patrol route, and the way to whatever it is after. */
static void paint_path(const frame *self, const foe_body *body, const foe_enemy *enemy)
{
    const foe_facts *facts = foe_facts_of(enemy);
    paint_route(self, body);
    if (!facts->target_visible && !facts->has_lead)
        return;

    const foe_vec2 goal = foe_get_focus(self->world, body->id);
    foe_vec2 legs[MAX_PATH_LEGS + 1] = {view_place_of(self->view, body)};
    int count = 1;
    for (bool is_there = false; !is_there && count <= MAX_PATH_LEGS; count++) {
        const foe_vec2 from = legs[count - 1];
        const foe_way way = foe_find_way(self->world, from, goal, body->radius);
        is_there = !way.exists || way.length == 0 || foe_is_flying(self->world, body->id) ||
                   foe_cast_strip(self->world, from, goal, body->radius) == 1;
        legs[count] = is_there ? goal : way.waypoint;
    }
    canvas_stroke(self->canvas, legs, count, false, 1.2f, tint(COLOR_HEALTH, 0.5f));
}

static void paint_lead(const frame *self, const foe_body *body, const foe_enemy *enemy)
{
    const foe_facts *facts = foe_facts_of(enemy);
    const foe_vec2 lead = foe_to_vec2(foe_lead_of(enemy));
    if (!facts->has_lead || facts->target_visible)
        return;
    canvas_line(self->canvas, view_place_of(self->view, body), lead, 1, tint(COLOR_GOLD, 0.15f));
    canvas_ring(self->canvas, lead, 10, 1.5f, tint(COLOR_GOLD, 0.7f));
    canvas_text(self->canvas, lead, 0.5f, TEXT_SMALL, tint(COLOR_GOLD, 0.9f), "?");
}

static void paint_hitbox(const frame *self, const foe_body *body, const foe_enemy *enemy)
{
    const foe_strike *strike = foe_get_strike(self->world, body->id);
    (void)enemy;
    canvas_ring(self->canvas, body->position, body->radius, 1, solid(COLOR_HEALTH));
    if (strike && !strike->def.harmless) {
        const area whole = area_of_strike(self->world, strike, strike->origin, 1);
        area_trace(self->canvas, &whole, 1,
                   solid(foe_is_strike_open(self->world, body->id) ? COLOR_WHITE : COLOR_DANGER));
    }
}

/* A coin for one that holds a token, and an empty ring for one that waits in line. */
static void paint_token(const frame *self, const foe_body *body, const foe_enemy *enemy)
{
    const foe_attack_status attack = foe_attack_of(enemy);
    const foe_vec2 place = view_place_of(self->view, body);
    const foe_vec2 badge = foe_add(place, foe_xy(body->radius * 1.3f, -body->radius * 1.3f));
    if (attack.phase != FOE_PHASE_NONE && attack.def->tokens > 0) {
        canvas_line(self->canvas, place, foe_get_focus(self->world, body->id), 1,
                    tint(COLOR_GOLD, 0.6f));
        canvas_disc(self->canvas, badge, 5, solid(COLOR_GOLD));
    } else if (foe_facts_of(enemy)->waiting_for_token) {
        canvas_ring(self->canvas, badge, 4.5f, 1.5f, solid(COLOR_GOLD));
    }
}

/* The enemy that the camera follows always has its turn. */
static void paint_each(const frame *self, overlay which, size_t most, overlay_painter *paint)
{
    if (!view_shows(self->view, which))
        return;
    for (size_t i = 0; i < self->figure_count; i++) {
        const foe_body *body = self->bodies[i];
        const foe_enemy *enemy = foe_find(self->world, body->id);
        if (enemy && body->is_alive && (most > 0 || body->id == self->view->followed)) {
            paint(self, body, enemy);
            most -= most > 0;
        }
    }
}

void draw_senses(const frame *self)
{
    const size_t most = self->figure_count == self->body_count ? MAX_SENSING : 0;
    paint_each(self, OVERLAY_CONES, most, paint_cone);
    paint_each(self, OVERLAY_PATHS, MAX_SENSING, paint_path);
}

void draw_workings(const frame *self)
{
    const size_t most = self->figure_count == self->body_count ? MAX_SENSING : 0;
    paint_each(self, OVERLAY_RANGES, most, paint_ranges);
    paint_each(self, OVERLAY_LEADS, MAX_SENSING, paint_lead);
    paint_each(self, OVERLAY_HITBOXES, VIEW_MAX_FIGURES, paint_hitbox);
    paint_each(self, OVERLAY_TOKENS, VIEW_MAX_FIGURES, paint_token);
}
