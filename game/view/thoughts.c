/* What is over each enemy's head: its health, what it makes of things, and its state. */
#include "layers.h"

enum { MAX_LABELS = 48 };

static void draw_health(const frame *self, foe_vec2 top, float width, float share)
{
    const box whole = {top.x - width / 2, top.y - 3, width, 3};
    canvas_box(self->canvas, box_inset(whole, -1), solid(COLOR_VOID));
    canvas_box(self->canvas, (box){whole.x, whole.y, width * share, whole.height},
               solid(blend(COLOR_DANGER, COLOR_HEALTH, 1.4f * share)));
}

static void draw_stars(const frame *self, foe_vec2 top, float radius)
{
    for (int star = 0; star < 3; star++) {
        const foe_vec2 round = foe_direction(500 * self->time + 120 * (float)star);
        canvas_disc(self->canvas, foe_xy(top.x + round.x * radius, top.y + round.y * radius / 3),
                    2.2f, solid(COLOR_GOLD));
    }
}

/* A ring round a question closes as suspicion grows. */
static void draw_sign(const frame *self, const foe_body *body, const foe_enemy *enemy, foe_vec2 at)
{
    const foe_facts *facts = foe_facts_of(enemy);
    const foe_state *state = foe_state_of(enemy);
    const float startle = effects_presence_of(&self->view->effects, body)->startle;
    const bool wonders = !facts->target_visible && (facts->has_lead || facts->awareness > 0);

    if (state == FOE_STATE_STUNNED) {
        draw_stars(self, foe_xy(at.x, at.y + 8), body->radius);
    } else if (state == FOE_STATE_FLEE && facts->health_low) {
        canvas_text(self->canvas, at, 0.5f, TEXT_BOLD, solid(COLOR_PLAYER), "!!");
    } else if (startle > 0 && facts->target_visible) {
        at.y -= 30 * foe_max(startle - 0.6f, 0);
        canvas_text(self->canvas, at, 0.5f, TEXT_HEADING, solid(COLOR_DANGER), "!");
    } else if (wonders) {
        at.y += 1.5f * frame_wave(self, 2, 0);
        canvas_text(self->canvas, at, 0.5f, TEXT_HEADING, solid(COLOR_GOLD), "?");
        if (facts->awareness > 0 && facts->awareness < 1)
            canvas_arc(self->canvas, at, foe_xy(0, -14 / self->view->camera.zoom),
                       360 * facts->awareness, 2, solid(COLOR_GOLD));
    }
}

typedef struct labels {
    box taken[MAX_LABELS];
    int count;
} labels;

static bool overlap(box a, box b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

/* A label that would cover another is left out. */
static void draw_state(const frame *self, labels *drawn, const foe_enemy *enemy, foe_vec2 at)
{
    const foe_attack_def *attack = foe_attack_of(enemy).def;
    const char *word = attack ? attack->name : foe_state_of(enemy)->name;
    const foe_vec2 size =
        foe_scale(canvas_text_size(self->canvas, 0, TEXT_SMALL, word), 1 / self->view->camera.zoom);
    const box area = {at.x - size.x / 2 - 2, at.y - size.y / 2, size.x + 4, size.y};
    for (int i = 0; i < drawn->count; i++)
        if (overlap(area, drawn->taken[i]))
            return;
    if (drawn->count == MAX_LABELS)
        return;

    drawn->taken[drawn->count++] = area;
    const uint32_t calm = foe_facts_of(enemy)->target_visible ? COLOR_TEXT : COLOR_FAINT;
    canvas_box(self->canvas, area, tint(COLOR_VOID, 0.6f));
    canvas_text(self->canvas, at, 0.5f, TEXT_SMALL, solid(attack ? COLOR_FLASH : calm), "%s", word);
}

void draw_thoughts(const frame *self)
{
    const float zoom = self->view->camera.zoom;
    labels drawn = {0};
    for (size_t i = 0; i < self->figure_count; i++) {
        const foe_body *body = self->bodies[i];
        const foe_enemy *enemy = foe_find(self->world, body->id);
        if (!enemy || !body->is_alive)
            continue;

        const foe_vec2 place = view_place_of(self->view, body);
        const foe_vec2 top = {place.x, place.y - 1.3f * body->radius - 3};
        const bool has_own_bar =
            effects_livery_of(&self->view->effects, body->id)->title[0] != '\0';
        if (foe_health_share_of(enemy) < 1 && !has_own_bar)
            draw_health(self, top, 2 * body->radius, foe_health_share_of(enemy));
        draw_sign(self, body, enemy, foe_xy(top.x, top.y - 3 - 13 / zoom));
        if (view_shows(self->view, OVERLAY_STATES))
            draw_state(self, &drawn, enemy,
                       foe_xy(place.x, place.y + 1.3f * body->radius + 11 / zoom));
    }
}
