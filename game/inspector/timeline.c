/* Time: the buttons, a bar of the last minute, and a closer one of the enemy's states and phases.
 */
#include "panels.h"

enum { SCRUB_TICKS = 60 * FIGHT_TICK_RATE, STRIP_TICKS = 12 * FIGHT_TICK_RATE };

/* In points: a click this near the start of a state goes to that change. */
static const float SNAP = 4;

typedef struct bar {
    box area;
    uint32_t start, end;
} bar;

static float x_of(const bar *self, uint32_t tick)
{
    const uint32_t bounded = SDL_clamp(tick, self->start, self->end);
    return self->area.x +
           self->area.width * (float)(bounded - self->start) / (float)(self->end - self->start);
}

static uint32_t tick_at(const bar *self, float share)
{
    return self->start + (uint32_t)(share * (float)(self->end - self->start) + 0.5f);
}

static void draw_spell(inspector *self, const bar *line, const chronicle_entry *entry,
                       uint32_t until)
{
    static const uint32_t phase_colors[] = {0, COLOR_GOLD, COLOR_WHITE, COLOR_FAINT};
    canvas *onto = self->ui->canvas;
    const float left = x_of(line, entry->tick);
    const box spell = {left, line->area.y, foe_max(x_of(line, until) - left - 1, 1),
                       line->area.height};
    const bool has_room = line->area.height > 20;
    if (entry->phase != FOE_PHASE_NONE) {
        if (has_room)
            canvas_box(onto, (box){spell.x, spell.y + spell.height - 5, spell.width, 5},
                       solid(phase_colors[entry->phase]));
        return;
    }
    canvas_box(
        onto,
        (box){spell.x, spell.y, spell.width, spell.height - (has_room && entry->attack ? 6.0f : 0)},
        solid(panel_state_color(entry->state)));
    if (has_room && spell.width > 22)
        panel_text(self, foe_xy(spell.x + 4, spell.y + 13), spell.width - 5, COLOR_WHITE, "%s",
                   entry->attack ? entry->attack : entry->state);
}

/* From the last backward, each lasts until the one after it. */
static void draw_bar(inspector *self, const bar *line)
{
    const match *played = self->match;
    canvas *onto = self->ui->canvas;
    canvas_box(onto, line->area, solid(COLOR_VOID));
    canvas_box(onto,
               (box){line->area.x, line->area.y, x_of(line, played->journal.length) - line->area.x,
                     line->area.height},
               solid(COLOR_RAISED));

    uint32_t state_end = played->frontier;
    uint32_t phase_end = played->frontier;
    for (const chronicle_entry *entry = chronicle_last(&played->chronicle, self->selected);
         entry && state_end >= line->start; entry = chronicle_before(&played->chronicle, entry)) {
        if (entry->tick <= line->end &&
            (entry->phase == FOE_PHASE_NONE || phase_end >= line->start))
            draw_spell(self, line, entry, entry->phase == FOE_PHASE_NONE ? state_end : phase_end);
        phase_end = entry->tick;
        state_end = entry->phase == FOE_PHASE_NONE ? entry->tick : state_end;
    }
    canvas_box(
        onto, (box){x_of(line, match_tick(played)) - 1, line->area.y - 3, 2, line->area.height + 6},
        solid(COLOR_WHITE));
}

static void present_bar(inspector *self, const bar *line, bool snaps)
{
    float share = 0;
    if (widgets_dragged(self->ui, line->area, &share)) {
        const float slack = snaps ? SNAP / line->area.width : 0;
        const chronicle_entry *near = chronicle_decision_by(&self->match->chronicle, self->selected,
                                                            tick_at(line, share + slack));
        const bool is_near =
            snaps && near && near->tick >= tick_at(line, foe_max(share - slack, 0));
        inspector_seek(self, is_near ? near->tick : tick_at(line, share));
    }
    draw_bar(self, line);
}

/* The bars move to keep the present on them, but never under the hand that is dragging. */
static void slide_bars(inspector *self)
{
    const match *played = self->match;
    const uint32_t now = match_tick(played);
    const uint32_t length = played->journal.length;
    if (self->ui->is_gripping && self->scrub_end > 0)
        return;
    const uint32_t minute_ago =
        length > SCRUB_TICKS && !played->recording ? length - SCRUB_TICKS : 0;
    const uint32_t before_now = now > STRIP_TICKS ? now - STRIP_TICKS : 0;
    self->scrub_start = SDL_min(minute_ago, before_now);
    self->scrub_end = SDL_max(length, self->scrub_start + STRIP_TICKS);

    const uint32_t margin = STRIP_TICKS / 12;
    if (now + margin > self->strip_end)
        self->strip_end = now + margin;
    else if (now + STRIP_TICKS - margin < self->strip_end)
        self->strip_end = now + STRIP_TICKS - margin;
    self->strip_end = SDL_max(self->strip_end, (uint32_t)STRIP_TICKS);
}

static void present_buttons(inspector *self, box row)
{
    const match *played = self->match;
    const bool is_past = match_tick(played) < played->journal.length;
    const char *go_on = is_past ? "Replay" : "Run";
    const struct {
        const char *label;
        float width;
        action command;
        bool is_on;
    } buttons[] = {
        {"Last decision", 116, ACTION_LAST_DECISION, false},
        {"Back", 66, ACTION_STEP_BACK, false},
        {played->is_frozen ? go_on : "Stop", 80, ACTION_FREEZE, !played->is_frozen},
        {"Step", 66, ACTION_STEP, false},
        {"Next decision", 116, ACTION_NEXT_DECISION, false},
        {"Slow", 66, ACTION_SLOW, played->speed < 1},
        {"Write a test", 116, ACTION_EXPORT, false},
        {"Play on from here", 160, ACTION_INSPECT, false},
    };
    for (size_t i = 0; i < SDL_arraysize(buttons); i++) {
        if (widgets_button(self->ui, (box){row.x, row.y, buttons[i].width, row.height},
                           buttons[i].label, controls_name(buttons[i].command, false),
                           buttons[i].is_on))
            inspector_carry_out(self, buttons[i].command);
        row.x += buttons[i].width + 4;
    }
}

void panel_timeline(inspector *self, box area)
{
    present_buttons(self, (box){area.x, area.y, area.width, 26});
    slide_bars(self);
    present_bar(self,
                &(bar){{area.x, area.y + 36, area.width, 34},
                       self->strip_end - STRIP_TICKS,
                       self->strip_end},
                true);
    present_bar(self,
                &(bar){{area.x, area.y + 80, area.width, 12}, self->scrub_start, self->scrub_end},
                false);

    const uint32_t now = match_tick(self->match);
    const uint32_t length = self->match->journal.length;
    canvas_text(self->ui->canvas, foe_xy(area.x + area.width, area.y + 13), 1, TEXT_BOLD,
                solid(now < length ? COLOR_GOLD : COLOR_TEXT), "tick %u of %u  (%.2f s)",
                (unsigned)now, (unsigned)length, (double)now / FIGHT_TICK_RATE);
}
