/* Each attack's warning, which shows its true area and fills as its wind-up runs; and shots. */
#include "layers.h"

enum { ARC_POINTS = 49, COLOR_FLASH = 0xFFD9A8, COLOR_ENEMY_SHOT = 0xFFB347 };

/* An outline, and a point that all of it is in sight of. */
typedef struct area {
    foe_vec2 centre;
    foe_vec2 outline[ARC_POINTS + 1];
    int count;
} area;

/* Walls cut it short, as they do the hit. */
static area arc_area(const frame *self, foe_vec2 centre, foe_vec2 direction, float radius,
                     float angle)
{
    area shape = {.centre = centre};
    const foe_vec2 turn = foe_direction(angle / (ARC_POINTS - 1));
    foe_vec2 ray = foe_rotate(direction, foe_direction(-angle / 2));
    for (; shape.count < ARC_POINTS; ray = foe_rotate(ray, turn)) {
        const foe_vec2 tip = foe_along(centre, ray, radius);
        shape.outline[shape.count++] =
            foe_between(centre, tip, foe_cast_ray(self->world, centre, tip));
    }
    if (angle < 360)
        shape.outline[shape.count++] = centre;
    return shape;
}

/* A lane's far end is round, since its hit test is a distance from its middle line. */
static area lane_area(foe_vec2 start, foe_vec2 direction, float length, float radius)
{
    enum { CAP_POINTS = 9 };
    const foe_vec2 end = foe_along(start, direction, length);
    const foe_vec2 side = foe_scale(foe_across(direction), radius);
    const foe_vec2 turn = foe_direction(-180.0f / (CAP_POINTS - 1));
    area shape = {.centre = foe_between(start, end, 0.5f)};
    shape.outline[shape.count++] = foe_add(start, side);
    for (foe_vec2 ray = side; shape.count <= CAP_POINTS; ray = foe_rotate(ray, turn))
        shape.outline[shape.count++] = foe_add(end, ray);
    shape.outline[shape.count++] = foe_subtract(start, side);
    return shape;
}

/* `share` of the strike, measured outward from where it starts. */
static area strike_area(const frame *self, const foe_strike *strike, foe_vec2 origin, float share)
{
    const foe_strike_def *def = &strike->def;
    if (def->shape == FOE_SHAPE_ARC)
        return arc_area(self, origin, strike->direction, def->reach * share, def->angle);
    if (def->shape == FOE_SHAPE_DISC)
        return arc_area(self, foe_along(strike->origin, strike->direction, strike->length),
                        foe_xy(1, 0), def->radius * share, 360);
    return lane_area(origin, strike->direction, strike->length * share,
                     def->is_harmless ? 0.5f : def->radius);
}

static void fill(const frame *self, const area *shape, uint32_t color, float opacity)
{
    canvas_fan(self->canvas, shape->centre, shape->outline, shape->count,
               canvas_color(color, opacity));
}

static void trace(const frame *self, const area *shape, uint32_t color, float opacity)
{
    canvas_outline(self->canvas, shape->outline, shape->count, 1, canvas_color(color, opacity));
}

static void draw_strike(const frame *self, const foe_body *body, const foe_strike *strike,
                        foe_attack_status attack)
{
    const bool is_launched = strike->def.carries && attack.phase == FOE_PHASE_ACTIVE;
    const foe_vec2 origin = is_launched ? strike->origin : frame_position(self, body);
    const area whole = strike_area(self, strike, origin, 1);
    if (foe_is_strike_open(self->world, body->id)) {
        const uint32_t color = attack.def ? COLOR_FLASH : COLOR_PLAYER;
        fill(self, &whole, color, is_launched ? 0.2f : 0.6f);
        trace(self, &whole, color, 0.9f);
        return;
    }

    const float progress = attack.phase == FOE_PHASE_WINDUP ? attack.progress : 1;
    const area filled = strike_area(self, strike, origin, progress);
    const float boldness = attack.aim_locked ? 1 : 0.5f;
    if (strike->def.is_harmless) {
        trace(self, &whole, COLOR_DANGER, 0.12f * boldness);
        trace(self, &filled, COLOR_DANGER, 0.35f * boldness);
        return;
    }
    fill(self, &whole, COLOR_DANGER, 0.12f);
    fill(self, &filled, COLOR_DANGER, 0.28f);
    trace(self, &whole, COLOR_DANGER, 0.8f * boldness);
}

/* A ring that closes on the attacker, so that an attack with no area has a warning too. */
static void draw_closing_ring(const frame *self, const foe_body *body, float progress)
{
    const float radius = body->radius * (2.6f - 1.4f * progress);
    const area ring = arc_area(self, frame_position(self, body), foe_xy(1, 0), radius, 360);
    fill(self, &ring, COLOR_DANGER, 0.2f * progress);
    trace(self, &ring, COLOR_DANGER, 0.3f + 0.6f * progress);
}

void draw_strikes(const frame *self)
{
    foe_world *world = self->world;
    for (foe_id id = foe_next_actor(world, FOE_NO_ID); id; id = foe_next_actor(world, id)) {
        const foe_body *body = foe_get_body(world, id);
        const foe_strike *strike = foe_get_strike(world, id);
        const foe_attack_status attack = foe_attack_of(foe_find(world, id));
        const float reach = strike ? strike->def.reach + strike->def.radius : 3 * body->radius;
        if (!frame_shows(self, body->position, reach))
            continue;
        if (strike)
            draw_strike(self, body, strike, attack);
        if (attack.phase == FOE_PHASE_WINDUP && (!strike || strike->def.is_harmless))
            draw_closing_ring(self, body, attack.progress);
    }
}

void draw_shots(const frame *self)
{
    const float tail_length = 14;
    const float lag = (1 - self->blend) / (float)foe_world_def_of(self->world)->tick_rate;
    size_t count = 0;
    const foe_shot *shots = foe_get_shots(self->world, &count);
    for (const foe_shot *shot = shots; shot < shots + count; shot++) {
        const foe_vec2 place = foe_along(shot->position, shot->velocity, -lag);
        if (!frame_shows(self, place, shot->radius + tail_length))
            continue;
        const uint32_t color =
            shot->team == fight_player(self->game)->team ? COLOR_PLAYER : COLOR_ENEMY_SHOT;
        const foe_vec2 heading = foe_normalize(shot->velocity, foe_xy(1, 0));
        canvas_strip(self->canvas, foe_along(place, heading, -tail_length), place, shot->radius / 2,
                     canvas_color(color, 0.35f));
        canvas_disc(self->canvas, place, SDL_max(shot->radius, 2), canvas_color(color, 1));
    }
}
