/* Each option's score as a bar, and each of its curves with the present input marked. */
#include "panels.h"

#include <float.h>

enum { CURVE_POINTS = 25, CURVES_PER_ROW = 3 };

static const float OPTION_HEIGHT = 64;

static void draw_curve(inspector *self, const foe_scoring *scoring, int index, box area)
{
    canvas *onto = self->ui->canvas;
    const foe_consideration *each = &scoring->option->considerations[index];
    const float low = foe_min(each->curve.from, each->curve.to);
    const float high = foe_max(each->curve.from, each->curve.to);
    const box plot = {area.x + 3, area.y + 3, foe_min(44, area.width / 2), area.height - 6};
    canvas_box(onto, box_inset(plot, -3), solid(COLOR_VOID));

    foe_vec2 points[CURVE_POINTS];
    for (int i = 0; i < CURVE_POINTS; i++) {
        const float share = (float)i / (CURVE_POINTS - 1);
        points[i] =
            foe_xy(plot.x + plot.width * share,
                   plot.y + plot.height *
                                (1 - foe_evaluate_curve(&each->curve, low + (high - low) * share)));
    }
    canvas_stroke(onto, points, CURVE_POINTS, false, 1.2f, solid(COLOR_PLAYER));

    const float input = scoring->inputs[index];
    const float share = high > low ? (SDL_clamp(input, low, high) - low) / (high - low) : 0;
    canvas_disc(
        onto,
        foe_xy(plot.x + plot.width * share, plot.y + plot.height * (1 - scoring->values[index])),
        2.5f, solid(COLOR_GOLD));

    const float left = plot.x + plot.width + 7;
    const float room = area.x + area.width - left;
    char reading[FOE_NAME_SIZE] = "none";
    if (input < FLT_MAX)
        SDL_snprintf(reading, sizeof reading, "%.3g", (double)input);
    panel_text(self, foe_xy(left, area.y + 9), room, COLOR_FAINT, "%s", each->input->name);
    panel_text(self, foe_xy(left, area.y + 25), room, COLOR_TEXT, "%s → %.2f", reading,
               (double)scoring->values[index]);
}

static void draw_option(inspector *self, const foe_scoring *scoring, bool is_chosen, float best,
                        box area)
{
    canvas *onto = self->ui->canvas;
    const box bar = {area.x, area.y, area.width, 20};
    canvas_box(onto, bar, solid(COLOR_RAISED));
    canvas_box(onto, (box){bar.x, bar.y, bar.width * scoring->score / best, bar.height},
               solid(blend(COLOR_RAISED, is_chosen ? COLOR_GOLD : COLOR_PLAYER, 0.45f)));
    panel_text(self, foe_xy(bar.x + 6, bar.y + 10), bar.width - 60,
               scoring->is_ready ? COLOR_WHITE : COLOR_FAINT, "%s%s%s", scoring->option->name,
               is_chosen ? ", its choice" : "", scoring->is_ready ? "" : " (not ready)");
    canvas_text(onto, foe_xy(bar.x + bar.width - 6, bar.y + 10), 1, TEXT_SMALL, solid(COLOR_WHITE),
                "%.3f", (double)scoring->score);

    const float width = area.width / (float)SDL_max(scoring->count, CURVES_PER_ROW);
    for (int i = 0; i < scoring->count; i++)
        draw_curve(self, scoring, i, (box){area.x + width * (float)i, area.y + 23, width - 2, 35});
}

void panel_utility(inspector *self, const foe_enemy *enemy, box area)
{
    const foe_option *options =
        foe_archetype_def_of(panel_world(self), foe_archetype_of(enemy))->options;
    foe_scoring scorings[FOE_MAX_OPTIONS];
    int count = 0;
    float best = 1;
    for (; count < FOE_MAX_OPTIONS && options[count].name; count++) {
        scorings[count] = foe_scoring_of(enemy, options[count].name);
        best = foe_max(best, scorings[count].score);
    }
    if (count == 0)
        panel_text(self, foe_xy(area.x, area.y + 10), area.width, COLOR_FAINT,
                   "Its archetype has no options to score. The boss has.");

    box row = {area.x, area.y, area.width, OPTION_HEIGHT};
    for (int i = panel_scroll(self, area, count, OPTION_HEIGHT);
         i < count && row.y + row.height <= area.y + area.height; i++) {
        draw_option(self, &scorings[i], scorings[i].option == foe_choice_of(enemy), best, row);
        row.y += row.height;
    }
}
