#include "widgets.h"

static const float PADDING = 12;

static bool is_on_panel(const widgets *self)
{
    for (int i = 0; i < self->panel_count; i++)
        if (widgets_hover(self, self->panels[i]))
            return true;
    return false;
}

void widgets_take_input(widgets *self)
{
    const bool is_fresh = controls_pressed(self->controls, ACTION_CLICK);
    self->is_gripping = is_fresh || controls_held(self->controls, ACTION_CLICK);
    if (is_fresh) {
        self->grip = self->controls->cursor;
        self->has_gripped_panel = is_on_panel(self);
    }
}

void widgets_begin(widgets *self)
{
    self->panel_count = 0;
    self->has_moved_focus = self->has_chosen = false;
}

bool widgets_have_mouse(const widgets *self)
{
    return self->is_gripping ? self->has_gripped_panel : is_on_panel(self);
}

bool widgets_hover(const widgets *self, box area)
{
    return box_holds(area, self->controls->cursor);
}

static bool is_clicked(widgets *self, box area)
{
    const bool is_clicked =
        widgets_hover(self, area) && controls_pressed(self->controls, ACTION_CLICK);
    self->has_chosen |= is_clicked;
    return is_clicked;
}

bool widgets_dragged(const widgets *self, box area, float *share)
{
    *share = SDL_clamp((self->controls->cursor.x - area.x) / area.width, 0.0f, 1.0f);
    return self->is_gripping && box_holds(box_inset(area, -1), self->grip);
}

void widgets_panel(widgets *self, box area)
{
    if (self->panel_count < WIDGETS_MAX_PANELS)
        self->panels[self->panel_count++] = area;
    canvas_box(self->canvas, area, solid(COLOR_EDGE));
    canvas_box(self->canvas, box_inset(area, 1), solid(COLOR_PANEL));
}

bool widgets_button(widgets *self, box area, const char *label, const char *key, bool is_on)
{
    const uint32_t face = is_on ? blend(COLOR_RAISED, COLOR_PLAYER, 0.35f) : COLOR_RAISED;
    const foe_vec2 middle = box_middle(area);
    canvas_box(self->canvas, area,
               solid(blend(face, COLOR_WHITE, widgets_hover(self, area) ? 0.1f : 0)));
    if (key[0] == '\0') {
        canvas_text_within(self->canvas, middle, 0.5f, area.width - 2, TEXT_SMALL,
                           solid(COLOR_TEXT), label);
    } else {
        canvas_text(self->canvas, foe_xy(area.x + 8, middle.y), 0, TEXT_SMALL, solid(COLOR_TEXT),
                    "%s", label);
        canvas_text(self->canvas, foe_xy(area.x + area.width - 7, middle.y), 1, TEXT_SMALL,
                    solid(is_on ? COLOR_TEXT : COLOR_FAINT), "%s", key);
    }
    return is_clicked(self, area);
}

/* One, two or five times a power of ten, and such that there are about fifty. */
static float step_for(float range)
{
    const float power = powf(10, floorf(log10f(range / 50)));
    const float steps = range / power;
    if (steps > 250)
        return 5 * power;
    return steps > 120 ? 2 * power : power;
}

bool widgets_slider(widgets *self, box area, const char *label, float *value, float from, float to)
{
    const float before = *value;
    const float step = step_for(to - from);
    float share = 0;
    const bool is_dragged =
        widgets_dragged(self, area, &share) &&
        (self->controls->has_cursor_moved || controls_pressed(self->controls, ACTION_CLICK));
    if (is_dragged)
        *value = SDL_clamp(roundf((from + share * (to - from)) / step) * step, from, to);

    const float middle = area.y + area.height / 2;
    const float filled = area.width * SDL_clamp((*value - from) / (to - from), 0.0f, 1.0f);
    const bool is_lit = is_dragged || widgets_hover(self, area);
    canvas_box(self->canvas, area, solid(COLOR_RAISED));
    canvas_box(self->canvas, (box){area.x, area.y, filled, area.height},
               solid(blend(COLOR_RAISED, COLOR_PLAYER, is_lit ? 0.35f : 0.22f)));
    canvas_box(self->canvas,
               (box){area.x + foe_min(filled, area.width - 2), area.y, 2, area.height},
               solid(COLOR_PLAYER));
    canvas_text_within(self->canvas, foe_xy(area.x + 8, middle), 0, area.width - 70, TEXT_SMALL,
                       solid(COLOR_TEXT), label);
    canvas_text(self->canvas, foe_xy(area.x + area.width - 8, middle), 1, TEXT_SMALL,
                solid(COLOR_TEXT), "%g", (double)*value);
    return *value != before;
}

static void set_focus(menu *self, int index)
{
    self->ui->has_moved_focus |= *self->focus != index;
    *self->focus = index;
}

/* Draws the next row, and says whether it has the focus. */
static bool add_row(menu *self, const char *label, box *area)
{
    widgets *ui = self->ui;
    *area = self->row;
    self->row.y += area->height + 4;
    if (widgets_hover(ui, *area) &&
        (ui->controls->has_cursor_moved || controls_pressed(ui->controls, ACTION_CLICK)))
        set_focus(self, self->count);

    const bool has_focus = *self->focus == self->count++;
    if (has_focus) {
        canvas_box(ui->canvas, *area, solid(blend(COLOR_PANEL, COLOR_PLAYER, 0.18f)));
        canvas_box(ui->canvas, (box){area->x, area->y, 3, area->height}, solid(COLOR_PLAYER));
    }
    canvas_text(ui->canvas, foe_xy(area->x + PADDING + 4, box_middle(*area).y), 0, TEXT_BOLD,
                solid(has_focus ? COLOR_WHITE : COLOR_FAINT), "%s", label);
    return has_focus;
}

static bool is_chosen(menu *self, box area, bool has_focus)
{
    const bool is_confirmed = has_focus && controls_pressed(self->ui->controls, ACTION_CONFIRM);
    self->ui->has_chosen |= is_confirmed;
    return is_clicked(self->ui, area) || is_confirmed;
}

bool menu_item(menu *self, const char *label)
{
    box area;
    const bool has_focus = add_row(self, label, &area);
    return is_chosen(self, area, has_focus);
}

int menu_option(menu *self, const char *label, const char *value)
{
    const controls *keys = self->ui->controls;
    box area;
    const bool has_focus = add_row(self, label, &area);
    const foe_vec2 middle = {area.x + area.width - 80, box_middle(area).y};
    const SDL_Color color = solid(has_focus ? COLOR_WHITE : COLOR_FAINT);
    canvas_text_within(self->ui->canvas, middle, 0.5f, 108, TEXT_BODY, color, value);
    canvas_text(self->ui->canvas, foe_xy(middle.x - 62, middle.y), 0.5f, TEXT_BODY, color, "‹");
    canvas_text(self->ui->canvas, foe_xy(middle.x + 62, middle.y), 0.5f, TEXT_BODY, color, "›");

    if (is_clicked(self->ui, (box){middle.x - 84, area.y, 54, area.height}))
        return -1;
    if (is_chosen(self, area, has_focus))
        return 1;
    const int turn = controls_nudged(keys, ACTION_RIGHT) - controls_nudged(keys, ACTION_LEFT);
    self->ui->has_chosen |= has_focus && turn != 0;
    return has_focus ? turn : 0;
}

void menu_end(menu *self)
{
    const controls *keys = self->ui->controls;
    const int move = controls_nudged(keys, ACTION_DOWN) - controls_nudged(keys, ACTION_UP);
    if (self->count > 0 && move != 0)
        set_focus(self, (*self->focus + self->count + move) % self->count);
}
