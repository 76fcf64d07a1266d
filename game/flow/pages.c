#include "pages.h"

static const float MARGIN = 24;
static const float ROW_HEIGHT = 36;

menu page_open(app *self, const char *heading, foe_vec2 size)
{
    canvas *onto = &self->view->canvas;
    const box panel = {(onto->size.x - size.x) / 2, (onto->size.y - size.y) / 2, size.x, size.y};
    canvas_box(onto, (box){0, 0, onto->size.x, onto->size.y}, tint(COLOR_VOID, 0.55f));
    widgets_panel(&self->widgets, panel);
    canvas_box(onto, (box){panel.x, panel.y, panel.width, 3}, solid(COLOR_PLAYER));
    canvas_text(onto, foe_xy(panel.x + MARGIN, panel.y + 38), 0, TEXT_HEADING, solid(COLOR_TEXT),
                "%s", heading);
    return (menu){&self->widgets,
                  &flow_top(self)->focus,
                  {panel.x + MARGIN, panel.y + 68, panel.width - 2 * MARGIN, ROW_HEIGHT},
                  0};
}

void page_close(app *self, menu *rows)
{
    menu_end(rows);
    if (controls_pressed(&self->controls, ACTION_BACK) ||
        controls_pressed(&self->controls, ACTION_MENU))
        flow_pop(self);
}

void page_banner(app *self, uint32_t color, const char *headline, const char *detail, float age,
                 float seconds)
{
    const float opacity = foe_min(foe_min(age, seconds - age) / 0.25f, 1);
    if (opacity <= 0)
        return;
    canvas *onto = &self->view->canvas;
    const foe_vec2 middle = {onto->size.x / 2, onto->size.y * 0.22f};
    canvas_box(onto, (box){0, middle.y - 52, onto->size.x, 108}, tint(COLOR_VOID, 0.7f * opacity));
    canvas_text(onto, foe_xy(middle.x, middle.y - 12), 0.5f, TEXT_BANNER, tint(color, opacity),
                "%s", headline);
    canvas_text(onto, foe_xy(middle.x, middle.y + 32), 0.5f, TEXT_BODY, tint(COLOR_TEXT, opacity),
                "%s", detail);
}

void page_scores(app *self, const char *scene_name, box area, int most, int marked)
{
    const preferences *kept = &self->preferences;
    canvas *onto = &self->view->canvas;
    const float spacing = area.height / (float)most;
    int place = 0;
    for (const high_score *each = kept->scores;
         each < kept->scores + kept->score_count && place < most; each++) {
        if (!foe_same_name(each->scene, scene_name))
            continue;
        const float y = area.y + spacing * ((float)place++ + 0.5f);
        const SDL_Color color = solid(place == marked ? COLOR_GOLD : COLOR_TEXT);
        const SDL_Color faint = solid(place == marked ? COLOR_GOLD : COLOR_FAINT);
        canvas_text(onto, foe_xy(area.x + 20, y), 1, TEXT_BODY, faint, "%d", place);
        canvas_text(onto, foe_xy(area.x + 112, y), 1, TEXT_BOLD, color, "%d", each->score);
        canvas_text(onto, foe_xy(area.x + 136, y), 0, TEXT_BODY, faint, "level %d", each->level);
        canvas_text(onto, foe_xy(area.x + area.width, y), 1, TEXT_BODY, faint, "%s", each->date);
    }
    if (place == 0)
        canvas_text(onto, foe_xy(area.x, area.y + spacing / 2), 0, TEXT_BODY, solid(COLOR_FAINT),
                    "No high scores yet.");
}
