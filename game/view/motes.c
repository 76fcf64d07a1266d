/* Draws the sparks, rings and trails that the effects have made. */
#include "layers.h"

/* Past this many of the newest, a frame has enough going on. */
enum { MAX_DRAWN = 220 };

/* A blade's sweep: a crescent that runs across the swing's true arc. */
static void draw_slash(const frame *self, const mote *slash, float progress)
{
    enum { STEPS = 10 };
    const foe_vec2 centre = view_place_of(self->view, fight_player(self->game));
    const float swept = player_feel.swing_arc * foe_min(0.45f + 2.5f * progress, 1);
    foe_vec2 outer[STEPS + 1];
    foe_vec2 inner[STEPS + 1];
    for (int i = 0; i <= STEPS; i++) {
        const float along = (float)i / STEPS;
        const foe_vec2 spoke =
            foe_rotate(slash->velocity, foe_direction(player_feel.swing_arc / 2 - swept * along));
        outer[i] = foe_along(centre, spoke, slash->size);
        inner[i] = foe_along(centre, spoke, slash->size * (1 - 0.55f * along * (1 - progress)));
    }
    for (int i = 0; i < STEPS; i++) {
        const SDL_Color color = tint(blend(slash->color, COLOR_WHITE, (float)i / STEPS),
                                     (1 - progress) * (0.3f + 0.06f * (float)i));
        canvas_triangle(self->canvas, (foe_vec2[]){outer[i], outer[i + 1], inner[i + 1]}, color);
        canvas_triangle(self->canvas, (foe_vec2[]){outer[i], inner[i + 1], inner[i]}, color);
    }
    canvas_stroke(self->canvas, outer, STEPS + 1, false, 2, tint(COLOR_WHITE, 1 - progress));
}

static void draw_mote(const frame *self, const mote *each)
{
    const float progress = each->age / each->life;
    const float left = 1 - progress;
    const float grown = each->size * (1 - left * left * left);
    switch (each->kind) {
    case MOTE_SPARK:
        canvas_line(self->canvas, each->place, foe_along(each->place, each->velocity, 0.035f),
                    each->size * (0.5f + left), tint(each->color, 2 * left));
        break;
    case MOTE_RING:
        canvas_ring(self->canvas, each->place, grown, 1 + 3 * left, tint(each->color, 0.8f * left));
        break;
    case MOTE_NOISE:
        if (view_shows(self->view, OVERLAY_NOISES))
            canvas_ring(self->canvas, each->place, grown, 1, tint(each->color, 0.6f * left));
        break;
    case MOTE_GLOW:
        canvas_glow(self->canvas, each->place, each->size, tint(each->color, left));
        break;
    case MOTE_ECHO:
        canvas_disc(self->canvas, each->place, each->size * (0.4f + 0.6f * left),
                    tint(each->color, 0.22f * left));
        break;
    case MOTE_SLASH:
        draw_slash(self, each, progress);
        break;
    case MOTE_NUMBER:
        canvas_text(self->canvas, each->place, 0.5f, TEXT_BOLD, tint(each->color, 3 * left), "+%d",
                    (int)each->size);
        break;
    }
}

void draw_motes(const frame *self)
{
    const effects *fx = &self->view->effects;
    int drawn = 0;
    for (size_t back = 1; back <= EFFECTS_MOTES && drawn < MAX_DRAWN; back++) {
        const mote *each = &fx->motes[(fx->next_mote + EFFECTS_MOTES - back) % EFFECTS_MOTES];
        if (each->age < each->life) {
            draw_mote(self, each);
            drawn++;
        }
    }
}
