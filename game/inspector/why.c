/* Why the enemy made its latest change, and all that it has met lately, heeded or not. */
#include "panels.h"

#include <string.h>

/* A reason is found by living through about this many actor-ticks again, within these bounds. */
enum { RUN_UP_BUDGET = 300000, SHORTEST_RUN_UP = 15, LONGEST_RUN_UP = 600 };

static uint32_t color_of(const foe_trace_record *record)
{
    if (record->kind == FOE_TRACE_ENTER)
        return COLOR_PLAYER;
    if (record->kind == FOE_TRACE_UNANSWERED ||
        (record->kind == FOE_TRACE_REQUEST && record->result > FOE_UNCHANGED))
        return COLOR_DANGER;
    return record->kind == FOE_TRACE_EVENT && record->name ? COLOR_TEXT : COLOR_FAINT;
}

/* What only repeats, or is told in the reason, is left out. */
static bool is_worth_a_line(const foe_trace_record *record)
{
    return record->kind != FOE_TRACE_EXIT && record->kind != FOE_TRACE_CALL &&
           record->kind < FOE_TRACE_OPTION;
}

/* Of several changes on one tick, the last comes first. */
static void note_why(inspector_notes *notes, const foe_world *world, const foe_trace_record *entry)
{
    char earlier[INSPECTOR_WHY_SIZE] = "";
    if (notes->has_why && notes->why_tick == entry->tick)
        SDL_snprintf(earlier, sizeof earlier, "\n\n%s", notes->why);
    foe_explain_trace(world, entry->number, notes->why, sizeof notes->why);
    SDL_strlcat(notes->why, earlier, sizeof notes->why);
    notes->why_tick = entry->tick;
    notes->has_why = true;
}

void notes_take(const poke *coming, void *context)
{
    inspector *self = context;
    inspector_notes *notes = &self->notes;
    (void)coming;
    for (foe_trace_record record; foe_read_trace(panel_world(self), &notes->cursor, &record);) {
        if (record.subject != self->selected || !is_worth_a_line(&record))
            continue;
        inspector_line *line = &notes->log[notes->log_count++ % INSPECTOR_LOG_LINES];
        *line = (inspector_line){record.tick, color_of(&record), ""};
        foe_format_trace(&record, line->text, sizeof line->text);
        if (record.kind == FOE_TRACE_ENTER)
            note_why(notes, panel_world(self), &record);
    }
}

void notes_clear(inspector *self)
{
    inspector_notes *notes = &self->notes;
    notes->cursor = foe_trace_count(panel_world(self));
    notes->log_count = 0;
    notes->has_why = notes->is_settled = false;
}

static void live_again(inspector *self, uint32_t tick, uint32_t run_up)
{
    match_rewind(self->match, tick > run_up ? tick - run_up : 0);
    self->notes.cursor = foe_trace_count(panel_world(self));
    self->notes.log_count = 0;
    match_catch_up(self->match, tick);
}

void notes_find_why(inspector *self)
{
    inspector_notes *notes = &self->notes;
    match *played = self->match;
    const uint32_t now = match_tick(played);
    const chronicle_entry *latest = chronicle_decision_by(&played->chronicle, self->selected, now);
    if (!latest || notes->is_settled)
        return;

    const uint32_t decided_at = latest->tick;
    const uint32_t run_up = SDL_clamp(RUN_UP_BUDGET / foe_slots_used(panel_world(self)),
                                      (uint32_t)SHORTEST_RUN_UP, (uint32_t)LONGEST_RUN_UP);
    notes->has_why = false;
    live_again(self, decided_at, run_up);
    if (now - decided_at <= run_up)
        match_catch_up(played, now);
    else
        live_again(self, now, run_up);
    if (!notes->has_why)
        SDL_snprintf(notes->why, sizeof notes->why, "tick %u: it was spawned",
                     (unsigned)decided_at);
    notes->has_why = notes->is_settled = true;
    notes->why_tick = decided_at;
    effects_clear(&self->view->effects);
}

static uint32_t color_of_reason(const char *line)
{
    if (SDL_strncmp(line, "tick", 4) == 0)
        return COLOR_PLAYER;
    return SDL_strncmp(line, "    ", 4) == 0 || SDL_strncmp(line, "because", 7) != 0 ? COLOR_FAINT
                                                                                     : COLOR_TEXT;
}

/* Draws the lines that fall in the area, breaking long ones at a space. Returns how many there are.
 */
static int lay_out_reason(inspector *self, box area, int first_row)
{
    enum { ROW_LETTERS = 60 };
    int row = -first_row;
    for (const char *line = self->notes.has_why ? self->notes.why : ""; *line;) {
        const char *end = line + strcspn(line, "\n");
        const uint32_t color = color_of_reason(line);
        const char *start = line;
        do {
            const char *cut = end - start > ROW_LETTERS ? start + ROW_LETTERS : end;
            while (cut < end && cut > start + ROW_LETTERS / 2 && *cut != ' ')
                cut--;
            const float indent = start > line ? 14 : 0;
            if (row >= 0 && PANEL_ROW * (float)(row + 1) <= area.height)
                panel_text(self, foe_xy(area.x + indent, area.y + PANEL_ROW * ((float)row + 0.5f)),
                           area.width - indent, color, "%.*s", (int)(cut - start), start);
            row++;
            start = cut;
        } while (start < end);
        line = end + (*end == '\n');
    }
    return row + first_row;
}

static void draw_log(inspector *self, box area)
{
    const inspector_notes *notes = &self->notes;
    const size_t room = (size_t)(area.height / PANEL_ROW) - 1;
    const size_t shown = SDL_min(SDL_min(notes->log_count, room), (size_t)INSPECTOR_LOG_LINES);
    canvas_box(self->ui->canvas, (box){area.x, area.y, area.width, 1}, solid(COLOR_EDGE));
    panel_text(self, foe_xy(area.x, area.y + 12), area.width, COLOR_GOLD,
               shown > 0 ? "All that it has met lately, and what was refused"
                         : "It has met nothing in the last few moments");
    for (size_t row = 0; row < shown; row++) {
        const inspector_line *line =
            &notes->log[(notes->log_count - shown + row) % INSPECTOR_LOG_LINES];
        const float y = area.y + 4 + PANEL_ROW * ((float)row + 1.5f);
        canvas_text(self->ui->canvas, foe_xy(area.x + 38, y), 1, TEXT_SMALL, solid(COLOR_FAINT),
                    "%u", (unsigned)line->tick);
        panel_text(self, foe_xy(area.x + 46, y), area.width - 46, line->color, "%s", line->text);
    }
}

void panel_why(inspector *self, const foe_enemy *enemy, box area)
{
    (void)enemy;
    const int rows = lay_out_reason(self, (box){0}, 0);
    const box reason = {area.x, area.y, area.width,
                        foe_min(PANEL_ROW * (float)SDL_max(rows, 6), area.height - 9 * PANEL_ROW)};
    lay_out_reason(self, reason, panel_scroll(self, reason, rows, PANEL_ROW));
    draw_log(self, (box){area.x, area.y + reason.height + 6, area.width,
                         area.height - reason.height - 6});
}
