#include "panels.h"

#include "../sim/bot.h"
#include "../view/figure.h"

static const float SIDE_WIDTH = 420;
static const float TIMELINE_HEIGHT = 112;
static const float SWITCHES_HEIGHT = 32;
static const float MARGIN = 10;

void panel_text(inspector *self, foe_vec2 place, float width, uint32_t color, const char *format,
                ...)
{
    char text[LETTERING_LONGEST];
    va_list arguments;
    va_start(arguments, format);
    SDL_vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    canvas_text_within(self->ui->canvas, place, 0, width, TEXT_SMALL, solid(color), text);
}

uint32_t panel_state_color(const char *name)
{
    static const struct {
        const char *name;
        uint32_t color;
    } stock[] = {
        {"idle", 0x4A5368},    {"patrol", 0x3F6E8C}, {"alert", 0xA88A2E}, {"chase", 0xB5652F},
        {"attack", 0xC23B46},  {"search", 0x7F8A35}, {"flee", 0x2F9A8F},  {"return", 0x4A7F5A},
        {"stunned", 0x8257C4}, {"dead", 0x23283A},
    };
    static const uint32_t others[] = {0x3D62C9, 0xA8479B, 0x2E8F4E, 0x94603F, 0x2F86B5, 0x7A5F99};
    for (size_t i = 0; i < SDL_arraysize(stock); i++)
        if (SDL_strcmp(stock[i].name, name) == 0)
            return stock[i].color;
    return others[foe_hash_name(name) % SDL_arraysize(others)];
}

int panel_scroll(inspector *self, box area, int rows, float row_height)
{
    enum { ROWS_PER_NOTCH = 3 };
    const controls *keys = self->ui->controls;
    const int shown = (int)(area.height / row_height);
    const box bar = {area.x + area.width + 2, area.y, 6, area.height};
    int *first = &self->scroll[self->tab];
    if (widgets_hover(self->ui, area))
        *first += ROWS_PER_NOTCH *
                  (controls_nudged(keys, ACTION_ZOOM_OUT) - controls_nudged(keys, ACTION_ZOOM_IN));
    if (self->ui->is_gripping && box_holds(bar, self->ui->grip))
        *first = (int)((keys->cursor.y - bar.y) / bar.height * (float)rows) - shown / 2;
    *first = SDL_clamp(*first, 0, SDL_max(rows - shown, 0));

    if (rows > shown) {
        const float per_row = bar.height / (float)rows;
        canvas_box(self->ui->canvas, bar, solid(COLOR_RAISED));
        canvas_box(self->ui->canvas,
                   (box){bar.x, bar.y + per_row * (float)*first, bar.width, per_row * (float)shown},
                   solid(COLOR_FAINT));
    }
    return *first;
}

static void select_enemy(inspector *self, foe_id id)
{
    self->selected = self->view->followed = id;
    self->swapped_attack = 0;
    notes_clear(self);
}

static void select_nearest(inspector *self)
{
    const foe_body *nearest =
        bot_nearest_enemy(panel_world(self), fight_player(self->match->game), FOE_MAX_COORDINATE);
    select_enemy(self, nearest ? nearest->id : FOE_NO_ID);
}

void inspector_open(inspector *self, match *played, view *picture, widgets *ui)
{
    if (!self->match) {
        self->amount = 20;
        self->overlays =
            1U << OVERLAY_STATES | 1U << OVERLAY_PATHS | 1U << OVERLAY_LEADS | 1U << OVERLAY_TOKENS;
    }
    self->match = played;
    self->view = picture;
    self->ui = ui;
    self->wants_to_close = false;
    self->scenes_overlays = picture->overlays;
    picture->overlays = self->overlays;
    played->is_frozen |= !played->is_replaying;
    played->observer = notes_take;
    played->observer_context = self;
    if (self->selected && chronicle_last(&played->chronicle, self->selected))
        select_enemy(self, self->selected);
    else
        select_nearest(self);
}

void inspector_close(inspector *self)
{
    self->overlays = self->view->overlays;
    self->view->overlays = self->scenes_overlays;
    self->view->followed = FOE_NO_ID;
    self->match->observer = NULL;
    self->match->is_frozen = self->match->is_replaying = false;
}

void inspector_seek(inspector *self, uint32_t tick)
{
    match *played = self->match;
    played->is_frozen = true;
    tick = SDL_min(tick, played->journal.length);
    if (tick == match_tick(played))
        return;
    if (tick != match_tick(played) + 1)
        notes_clear(self);
    played->was_eased = true;
    match_seek(played, tick);
    effects_clear(&self->view->effects);
}

/* Enemies go in order of their distance from the player, and then of their ids. */
typedef struct rank {
    float distance;
    foe_id id;
} rank;

static rank rank_of(const inspector *self, foe_id id)
{
    const foe_body *body = foe_get_body(panel_world(self), id);
    return (rank){
        body ? foe_distance(body->position, fight_player(self->match->game)->position) : -1, id};
}

static bool is_before(rank a, rank b)
{
    return a.distance < b.distance || (a.distance == b.distance && a.id < b.id);
}

/* After the farthest comes the nearest. */
static void select_next(inspector *self)
{
    foe_world *world = panel_world(self);
    const rank present = rank_of(self, self->selected);
    rank first = {INFINITY, self->selected};
    rank next = {INFINITY, FOE_NO_ID};
    for (foe_id id = FOE_NO_ID; (id = foe_next_actor(world, id));) {
        if (!foe_find(world, id) || !foe_is_alive(world, id))
            continue;
        const rank each = rank_of(self, id);
        first = is_before(each, first) ? each : first;
        next = is_before(present, each) && is_before(each, next) ? each : next;
    }
    select_enemy(self, next.id ? next.id : first.id);
}

static void jump_to_decision(inspector *self, bool goes_back)
{
    const chronicle *events = &self->match->chronicle;
    const uint32_t now = match_tick(self->match);
    const chronicle_entry *decision =
        goes_back ? chronicle_decision_by(events, self->selected, now - (now > 0))
                  : chronicle_decision_after(events, self->selected, now);
    inspector_seek(self, decision ? decision->tick : now);

    /* What a recording has yet to show is in no chronicle. */
    while (!goes_back && !decision && self->selected && match_follow(self->match))
        decision = chronicle_decision_after(events, self->selected, now);
}

static void write_test(inspector *self)
{
    self->match->is_frozen = true;
    self->news = export_test(self->match, self->selected, NULL);
    self->has_news = true;
    notes_clear(self);
    effects_clear(&self->view->effects);
}

void inspector_carry_out(inspector *self, action command)
{
    match *played = self->match;
    const uint32_t now = match_tick(played);
    const bool is_past = now < played->journal.length;
    if (command == ACTION_STEP && !is_past) {
        played->is_frozen = true;
        match_step(played, &(player_input){.aim = journal_input_at(&played->journal, now).aim});
    } else if (command == ACTION_STEP || command == ACTION_STEP_BACK) {
        inspector_seek(self, command == ACTION_STEP ? now + 1 : now - (now > 0));
    } else if (command == ACTION_LAST_DECISION || command == ACTION_NEXT_DECISION) {
        jump_to_decision(self, command == ACTION_LAST_DECISION);
    } else if (command == ACTION_FREEZE) {
        played->is_frozen = !played->is_frozen;
        played->is_replaying = is_past;
    } else if (command == ACTION_SLOW) {
        match_slow_down(played);
    } else if (command == ACTION_NEXT_ENEMY) {
        select_next(self);
    } else if (command == ACTION_EXPORT && self->selected) {
        write_test(self);
    } else if (command == ACTION_INSPECT) {
        self->wants_to_close = true;
    }
}

void inspector_work(inspector *self)
{
    const controls *keys = self->ui->controls;
    for (action command = ACTION_FREEZE; command <= ACTION_INSPECT; command++) {
        const bool repeats = command == ACTION_STEP || command == ACTION_STEP_BACK;
        if (repeats ? controls_nudged(keys, command) : controls_pressed(keys, command))
            inspector_carry_out(self, command);
    }

    const int digit = controls_digit(keys);
    if (digit >= 1 && digit <= TAB_COUNT)
        self->tab = (inspector_tab)(digit - 1);
    if (controls_pressed(keys, ACTION_CLICK) && !widgets_have_mouse(self->ui)) {
        const foe_id clicked = view_actor_at(self->view, keys->cursor);
        if (foe_find(panel_world(self), clicked))
            select_enemy(self, clicked);
    }
    if (!self->selected && !self->match->is_frozen)
        select_nearest(self);
}

void inspector_make_room(inspector *self)
{
    box *stage = &self->view->camera.stage;
    stage->width -= SIDE_WIDTH;
    stage->y += SWITCHES_HEIGHT;
    stage->height -= SWITCHES_HEIGHT + TIMELINE_HEIGHT;
}

static void present_switches(inspector *self, box area)
{
    const float width = (area.width - MARGIN) / (OVERLAY_TOKENS + 1);
    widgets_panel(self->ui, area);
    for (int which = 0; which <= OVERLAY_TOKENS; which++)
        if (widgets_button(
                self->ui,
                (box){area.x + 7 + width * (float)which, area.y + 5, width - 4, area.height - 10},
                overlay_name(which), "", view_shows(self->view, (overlay)which)))
            self->view->overlays ^= 1U << which;
}

static void present_heading(inspector *self, const foe_enemy *enemy, box area)
{
    canvas *onto = self->ui->canvas;
    const livery *look = effects_livery_of(&self->view->effects, self->selected);
    const foe_attack_status attack = foe_attack_of(enemy);
    const foe_health health = foe_get_health(panel_world(self), self->selected);
    char text[LETTERING_LONGEST];
    figure_draw(onto, &(figure){look->shape, look->color, foe_xy(area.x + 16, area.y + 20),
                                foe_xy(0, -1), foe_xy(0, -1), .radius = 11});
    SDL_snprintf(text, sizeof text, "%s #%u",
                 foe_archetype_name(panel_world(self), foe_archetype_of(enemy)),
                 (unsigned)foe_slot_of(self->selected));
    canvas_text_within(onto, foe_xy(area.x + 42, area.y + 11), 0, area.width - 150, TEXT_BOLD,
                       solid(COLOR_TEXT), text);
    panel_text(self, foe_xy(area.x + 42, area.y + 30), area.width - 150, COLOR_FAINT,
               "health %.0f/%.0f; %.2f s in %s", (double)ceilf(health.current),
               (double)ceilf(health.max), (double)foe_seconds_in_state(enemy),
               attack.def ? attack.def->name : foe_state_of(enemy)->name);
}

static void present_side(inspector *self, box area)
{
    static const struct {
        const char *name;
        panel_painter *paint;
    } tabs[TAB_COUNT] = {
        {"Why", panel_why},     {"Facts", panel_facts}, {"Utility", panel_utility},
        {"Graph", panel_graph}, {"Send", panel_send},   {"Force", panel_force},
        {"Swap", panel_swap},   {"Tune", panel_tune},
    };
    widgets_panel(self->ui, area);
    area = box_inset(area, MARGIN);
    if (widgets_button(self->ui, (box){area.x + area.width - 100, area.y + 4, 100, 26}, "Next one",
                       controls_name(ACTION_NEXT_ENEMY, false), false))
        select_next(self);
    if (self->tab == TAB_WHY && !self->ui->is_gripping)
        notes_find_why(self);

    const foe_enemy *enemy = foe_find(panel_world(self), self->selected);
    if (!enemy) {
        canvas_paragraph(self->ui->canvas, foe_xy(area.x, area.y + 8), area.width - 110, TEXT_BODY,
                         solid(COLOR_FAINT),
                         self->selected ? "That enemy is not in the fight at this moment."
                                        : "Click an enemy.");
        return;
    }
    present_heading(self, enemy, area);
    const float width = area.width / TAB_COUNT;
    for (inspector_tab tab = 0; tab < TAB_COUNT; tab++)
        if (widgets_button(self->ui, (box){area.x + width * (float)tab, area.y + 48, width - 2, 24},
                           tabs[tab].name, "", tab == self->tab))
            self->tab = tab;
    tabs[self->tab].paint(self, enemy,
                          (box){area.x, area.y + 82, area.width - 2, area.height - 82});
}

static void mark_selected(inspector *self)
{
    const foe_body *body = foe_get_body(panel_world(self), self->selected);
    const camera *lens = &self->view->camera;
    if (!body)
        return;
    const foe_vec2 point = camera_to_screen(lens, view_place_of(self->view, body));
    for (int corner = 0; corner < 4; corner++)
        canvas_arc(
            self->ui->canvas, point,
            foe_scale(foe_direction(45 + 90 * (float)corner), 1.6f * body->radius * lens->zoom + 7),
            45, 2.5f, solid(COLOR_WHITE));
}

void inspector_present(inspector *self)
{
    const box stage = self->view->camera.stage;
    const float top = stage.y - SWITCHES_HEIGHT;
    const float bottom = stage.y + stage.height;
    mark_selected(self);
    present_switches(self, (box){-1, top, stage.width + 2, SWITCHES_HEIGHT});
    present_side(self, (box){stage.width, top, SIDE_WIDTH + 1, bottom - top + 1});

    const box timeline = {-1, bottom, stage.width + SIDE_WIDTH + 2, TIMELINE_HEIGHT + 1};
    widgets_panel(self->ui, timeline);
    panel_timeline(self, box_inset(timeline, MARGIN));
}
