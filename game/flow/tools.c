#include "../sim/tiles.h"
#include "../view/figure.h"
#include "app.h"

enum { ROW_LENGTH = 9, ROWS_SHOWN = 2, TEAM_COUNT = 4 };

static const float BAR_HEIGHT = 104;
static const float BUTTON_HEIGHT = 27;
static const float GAP = 5;

tools tools_create(void)
{
    return (tools){.team = 1};
}

static foe_archetype_id archetype_at(const app *self, int index)
{
    const foe_world *world = self->match->game->world;
    foe_archetype_id id = foe_next_archetype(world, FOE_NO_ARCHETYPE);
    for (; id && index > 0; index--)
        id = foe_next_archetype(world, id);
    return id;
}

static foe_vec2 cursor_place(const app *self)
{
    return camera_to_arena(&self->view->camera, self->controls.cursor);
}

static void spawn(app *self, foe_archetype_id archetype)
{
    const poke bare = {.kind = POKE_SPAWN, .place = cursor_place(self), .number = self->tools.team};
    if (archetype)
        match_poke(self->match,
                   poke_named(bare, foe_archetype_name(self->match->game->world, archetype), ""));
}

static void turn_row(app *self)
{
    const int next = self->tools.row + 1;
    self->tools.row = archetype_at(self, next * ROW_LENGTH) ? next : 0;
}

/* What each of the bar's commands does, whether by its key or its button. */
static void carry_out(app *self, action command)
{
    match *playing = self->match;
    const player *hero = &playing->game->state->player;
    if (command >= ACTION_FIGHT_TOOL && command <= ACTION_WALL_TOOL) {
        self->tools.held = (tool)(command - ACTION_FIGHT_TOOL);
        self->view->overlays |= command == ACTION_FIGHT_TOOL ? 0 : 1U << OVERLAY_TOOLS;
    } else if (command == ACTION_TOOLS) {
        self->view->overlays ^= 1U << OVERLAY_TOOLS;
        self->tools.held = TOOL_FIGHT;
    } else if (command == ACTION_TEAM) {
        self->tools.team = (foe_team)((self->tools.team + 1) % TEAM_COUNT);
    } else if (command == ACTION_INVULNERABLE) {
        match_poke(playing, (poke){POKE_INVULNERABLE, .number = hero->is_invulnerable ? 0 : 1});
    } else if (command == ACTION_INVISIBLE) {
        match_poke(playing, (poke){POKE_INVISIBLE, .number = hero->is_invisible ? 0 : 1});
    } else if (command == ACTION_FREEZE) {
        playing->is_frozen = !playing->is_frozen;
    } else if (command == ACTION_STEP) {
        playing->is_frozen = true;
        app_step(self, &(player_input){.aim = playing->game->input.aim});
    } else if (command == ACTION_SLOW) {
        match_slow_down(playing);
    } else {
        flow_push(self, command == ACTION_SAVE ? &save_screen : &scenes_screen);
    }
}

/* Along the cursor's way since the last frame, so that a quick stroke leaves no gaps. */
static void paint(app *self, foe_vec2 from, foe_vec2 to)
{
    const int steps =
        1 + (int)foe_min(2 * foe_distance(from, to) / MAP_TILE_SIZE, FOE_MAX_GRID_SIDE);
    const fight *game = self->match->game;
    for (int i = 1; i <= steps; i++) {
        const foe_vec2 place = foe_between(from, to, (float)i / (float)steps);
        const int column = map_index(place.x);
        const int row = map_index(place.y);
        const bool is_inside =
            column >= 0 && row >= 0 && column < game->scene.columns && row < game->scene.rows;
        if (is_inside && (tiles_at(game, column, row) == TILE_WALL) != self->tools.paints_walls)
            match_poke(self->match,
                       (poke){POKE_WALL, .place = place, .number = self->tools.paints_walls});
    }
}

static void use_tool(app *self)
{
    tools *kit = &self->tools;
    const foe_vec2 place = cursor_place(self);
    const bool is_fresh = controls_pressed(&self->controls, ACTION_CLICK);
    const foe_id under = view_actor_at(self->view, self->controls.cursor);
    if (is_fresh) {
        kit->dragged = under;
        kit->last_place = place;
        kit->paints_walls =
            tiles_at(self->match->game, map_index(place.x), map_index(place.y)) != TILE_WALL;
    }

    if (kit->held == TOOL_SPAWN && is_fresh)
        spawn(self, kit->archetype);
    else if (kit->held == TOOL_DRAG && kit->dragged)
        match_poke(self->match, (poke){POKE_MOVE, .subject = kit->dragged, .place = place});
    else if (kit->held == TOOL_KILL && foe_find(self->match->game->world, under) &&
             (is_fresh || self->controls.has_cursor_moved))
        match_poke(self->match, (poke){POKE_KILL, .subject = under});
    else if (kit->held == TOOL_WALL)
        paint(self, kit->last_place, place);
    kit->last_place = place;
}

bool tools_are_at_hand(const app *self)
{
    return self->match->game->scene.endless || view_shows(self->view, OVERLAY_TOOLS);
}

void tools_work(app *self)
{
    if (controls_pressed(&self->controls, ACTION_TOOLS))
        carry_out(self, ACTION_TOOLS);
    if (!tools_are_at_hand(self))
        return;

    const int digit = controls_digit(&self->controls);
    if (digit == 0)
        turn_row(self);
    else if (digit > 0)
        spawn(self, archetype_at(self, self->tools.row * ROW_LENGTH + digit - 1));

    for (action command = ACTION_FIGHT_TOOL; command < ACTION_STEP; command++)
        if (controls_pressed(&self->controls, command))
            carry_out(self, command);

    if (self->tools.held == TOOL_FIGHT)
        return;
    if (controls_pressed(&self->controls, ACTION_RIGHT_CLICK)) {
        self->tools.held = TOOL_FIGHT;
        controls_drop_moves(&self->controls);
    } else if (self->widgets.is_gripping && !widgets_have_mouse(&self->widgets)) {
        use_tool(self);
    }
}

void tools_make_room(app *self)
{
    if (view_shows(self->view, OVERLAY_TOOLS))
        self->view->camera.stage.height -= BAR_HEIGHT;
}

static void present_commands(app *self, box row)
{
    const player *hero = &self->match->game->state->player;
    const tool held = self->tools.held;
    char team[FOE_NAME_SIZE] = "Team: yours";
    if (self->tools.team > 0)
        SDL_snprintf(team, sizeof team, "Team: %d", self->tools.team);

    const struct {
        const char *label;
        float width;
        action command;
        bool is_on, ends_group;
    } buttons[] = {
        {"Fight", 1, ACTION_FIGHT_TOOL, held == TOOL_FIGHT, false},
        {"Drag", 1, ACTION_DRAG_TOOL, held == TOOL_DRAG, false},
        {"Kill", 1, ACTION_KILL_TOOL, held == TOOL_KILL, false},
        {"Walls", 1, ACTION_WALL_TOOL, held == TOOL_WALL, true},
        {team, 1.4f, ACTION_TEAM, self->tools.team != 1, true},
        {"Invulnerable", 1.4f, ACTION_INVULNERABLE, hero->is_invulnerable, false},
        {"Invisible", 1.2f, ACTION_INVISIBLE, hero->is_invisible, true},
        {"Stop", 1, ACTION_FREEZE, self->match->is_frozen, false},
        {"Step", 1, ACTION_STEP, false, false},
        {"Slow", 1, ACTION_SLOW, self->match->speed < 1, true},
        {"Save", 1, ACTION_SAVE, false, false},
        {"Open", 1, ACTION_OPEN, false, true},
        {"Hide", 1, ACTION_TOOLS, false, false},
    };
    const float unit = (row.width - 27 * GAP) / 14;
    for (size_t i = 0; i < SDL_arraysize(buttons); i++) {
        const box area = {row.x, row.y, unit * buttons[i].width, row.height};
        row.x += area.width + (buttons[i].ends_group ? 4 * GAP : GAP);
        if (widgets_button(&self->widgets, area, buttons[i].label,
                           controls_name(buttons[i].command, false), buttons[i].is_on))
            carry_out(self, buttons[i].command);
    }
}

static void draw_sample(app *self, foe_archetype_id archetype, foe_vec2 place, float radius)
{
    const livery *look = &self->match->game->roster.liveries[archetype];
    figure_draw(&self->view->canvas, &(figure){look->shape, look->color, place, foe_xy(0, -1),
                                               foe_xy(0, -1), .radius = radius});
}

static void present_archetype(app *self, int index, box area)
{
    const foe_archetype_id archetype = archetype_at(self, index);
    if (!archetype)
        return;
    tools *kit = &self->tools;
    const float middle = box_middle(area).y;
    if (widgets_button(&self->widgets, area, "", "",
                       kit->held == TOOL_SPAWN && kit->archetype == archetype)) {
        kit->held = TOOL_SPAWN;
        kit->archetype = archetype;
    }

    char name[sizeof "ghost_ambusher"];
    SDL_utf8strlcpy(name, foe_archetype_name(self->match->game->world, archetype), sizeof name);
    draw_sample(self, archetype, foe_xy(area.x + 15, middle), 7);
    const float width = canvas_text(&self->view->canvas, foe_xy(area.x + 29, middle), 0, TEXT_SMALL,
                                    solid(COLOR_TEXT), "%s", name);
    if (index / ROW_LENGTH == kit->row && width < area.width - 40)
        canvas_text(&self->view->canvas, foe_xy(area.x + area.width - 4, middle), 1, TEXT_SMALL,
                    solid(COLOR_FAINT), "%d", index % ROW_LENGTH + 1);
}

/* Two rows of nine. */
static void present_roster(app *self, box first_row)
{
    const float more_width = 24;
    const float width = (first_row.width - more_width) / ROW_LENGTH;
    const int first = self->tools.row / ROWS_SHOWN * ROWS_SHOWN * ROW_LENGTH;
    for (int row = 0; row < ROWS_SHOWN; row++)
        for (int column = 0; column < ROW_LENGTH; column++)
            present_archetype(self, first + row * ROW_LENGTH + column,
                              (box){first_row.x + width * (float)column,
                                    first_row.y + (BUTTON_HEIGHT + GAP) * (float)row, width - GAP,
                                    BUTTON_HEIGHT});

    const box more = {first_row.x + first_row.width - more_width, first_row.y, more_width,
                      2 * BUTTON_HEIGHT + GAP};
    if (widgets_button(&self->widgets, more, "0", "", false))
        turn_row(self);
}

static void draw_held_tool(app *self)
{
    const camera *lens = &self->view->camera;
    const foe_vec2 cursor = self->controls.cursor;
    const foe_vec2 place = cursor_place(self);
    const tool held = self->tools.held;
    if (held == TOOL_SPAWN) {
        draw_sample(self, self->tools.archetype, cursor, 9);
    } else if (held == TOOL_WALL) {
        const foe_vec2 middle =
            camera_to_screen(lens, map_middle(map_index(place.x), map_index(place.y)));
        canvas_box(&self->view->canvas,
                   box_inset((box){middle.x, middle.y, 0, 0}, -lens->zoom * MAP_TILE_SIZE / 2),
                   tint(COLOR_PLAYER, 0.25f));
    } else if (held != TOOL_FIGHT) {
        canvas_ring(&self->view->canvas, cursor, 14, 2,
                    solid(held == TOOL_KILL ? COLOR_DANGER : COLOR_PLAYER));
    }
}

static void present_sliders(app *self)
{
    const fight *game = self->match->game;
    const float spacing = BUTTON_HEIGHT + GAP;
    const box panel = {16, self->view->camera.stage.y + 16, 300,
                       spacing * (float)game->scene.slider_count + 3 * GAP};
    if (game->scene.slider_count > 0)
        widgets_panel(&self->widgets, panel);

    for (size_t i = 0; i < game->scene.slider_count; i++) {
        const scene_slider *slider = &game->scene.sliders[i];
        const char *archetype = slider->archetype->text;
        const outline_entry now = outline_find(
            game->world, foe_find_archetype(game->world, archetype), slider->setting->text);
        const box area = {panel.x + 2 * GAP, panel.y + 2 * GAP + spacing * (float)i,
                          panel.width - 4 * GAP, BUTTON_HEIGHT};
        poke change = {.kind = POKE_TUNE, .number = now.value.number};
        if (!now.row || !widgets_slider(&self->widgets, area, slider->label, &change.number,
                                        slider->from, slider->to))
            continue;
        change.number = now.row->unit == FOE_UNIT_COUNT ? roundf(change.number) : change.number;
        match_poke(self->match, poke_named(change, archetype, slider->setting->text));
    }
}

void tools_present(app *self)
{
    const foe_vec2 size = self->view->canvas.size;
    draw_held_tool(self);
    present_sliders(self);
    if (!view_shows(self->view, OVERLAY_TOOLS))
        return;

    const box bar = {-1, size.y - BAR_HEIGHT, size.x + 2, BAR_HEIGHT + 1};
    box row = {2 * GAP, bar.y + GAP + 2, size.x - 4 * GAP, BUTTON_HEIGHT};
    widgets_panel(&self->widgets, bar);
    present_commands(self, row);
    row.y += BUTTON_HEIGHT + GAP;
    present_roster(self, row);
}
