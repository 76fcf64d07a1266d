/* The screens on which the person's fight runs: playing, a life lost, a level over, and the end. */
#include "pages.h"

/* In pixels: with no mouse and no stick to aim by, the player aims at an enemy this near. */
static const float AIM_HELP_RANGE = 380;
static const float STICK_AIM_DISTANCE = 240;

static const float ZOOM_STEP = 1.15f;
static const float READY_SECONDS = 2.5f;
static const float LEVEL_BANNER_SECONDS = 1.8f;
static const float KEY_STRIP_SECONDS = 12;

/* The menu waits this long, and for the blows to stop, so that one struck in haste chooses nothing.
 */
static const float AFTERMATH_SECONDS = 1.2f;

enum { CROWD = 1000 };

static foe_vec2 aim_of(app *self, foe_vec2 move)
{
    const foe_body *hero = fight_player(self->match->game);
    const foe_vec2 stick = controls_aiming_stick(&self->controls);
    if (foe_length(stick) > 0)
        return foe_along(hero->position, stick, STICK_AIM_DISTANCE);
    if (self->controls.is_mouse_aiming)
        return camera_to_arena(&self->view->camera, self->controls.cursor);

    foe_world *world = self->match->game->world;
    const foe_body *enemy = bot_nearest_enemy(world, hero, AIM_HELP_RANGE);
    if (enemy && !self->match->game->scene.unarmed &&
        foe_cast_ray(world, hero->position, enemy->position) == 1)
        return enemy->position;
    return foe_along(hero->position, foe_normalize(move, hero->facing), STICK_AIM_DISTANCE);
}

static player_input read_person(app *self)
{
    const bool has_mouse = !widgets_have_mouse(&self->widgets) && self->tools.held == TOOL_FIGHT &&
                           self->flow.stack[0].screen != &inspect_screen;
    player_input input = controls_read(&self->controls, has_mouse);
    input.aim = aim_of(self, input.move);
    return input;
}

static void follow_phase(app *self)
{
    static const screen *const screens[] = {&playing_screen, &life_lost_screen, &level_over_screen,
                                            &game_over_screen, &game_over_screen};
    const screen *wanted = screens[self->match->game->state->phase];
    if (wanted != self->flow.stack[0].screen)
        flow_switch(self, wanted);
}

static void zoom(app *self)
{
    camera *lens = &self->view->camera;
    const int turn = controls_nudged(&self->controls, ACTION_ZOOM_IN) -
                     controls_nudged(&self->controls, ACTION_ZOOM_OUT);
    if (turn != 0 && !widgets_have_mouse(&self->widgets))
        lens->wanted_zoom =
            foe_max(lens->wanted_zoom, lens->least_zoom) * powf(ZOOM_STEP, (float)turn);
}

/* A fight with something at stake, and enemies from the start, waits a moment for the first move.
 */
static bool is_getting_ready(app *self)
{
    const fight *game = self->match->game;
    return match_tick(self->match) == 0 && !tools_are_at_hand(self) &&
           fight_level(game)->last_wave == 0 && flow_top(self)->age < READY_SECONDS;
}

/* A stray key must not end a game that keeps a score, so there it only opens the menu. */
static void take_commands(app *self)
{
    const controls *keys = &self->controls;
    const bool is_careful = !tools_are_at_hand(self);
    const bool restarts = controls_pressed(keys, ACTION_RESTART);
    if (controls_pressed(keys, ACTION_INSPECT)) {
        flow_switch(self, &inspect_screen);
    } else if (restarts && !is_careful) {
        app_restart(self);
    } else if (controls_pressed(keys, ACTION_MENU) || restarts ||
               (is_careful && controls_pressed(keys, ACTION_FREEZE))) {
        flow_push(self, &pause_screen);
        flow_top(self)->focus = restarts;
    }
}

static void play(app *self, float seconds)
{
    const player_input input = read_person(self);
    const bool is_idle = journal_same_input(&input, &(player_input){.aim = input.aim});
    self->sounds.is_deaf = false;
    zoom(self);
    tools_work(self);
    if (tools_are_at_hand(self) && controls_nudged(&self->controls, ACTION_STEP)) {
        self->match->is_frozen = true;
        app_step(self, &input);
    }
    if (is_idle && is_getting_ready(self))
        view_advance(self->view, seconds, seconds);
    else
        app_run_fight(self, seconds, read_person);
    follow_phase(self);
    if (self->flow.depth == 1)
        take_commands(self);
}

static float name_key(app *self, foe_vec2 place, const char *key, const char *meaning)
{
    canvas *onto = &self->view->canvas;
    const float width = canvas_text_size(onto, 0, TEXT_SMALL, key).x +
                        canvas_text_size(onto, 0, TEXT_SMALL, meaning).x;
    canvas_box(onto, (box){place.x - 6, place.y - 10, width + 18, 20}, tint(COLOR_VOID, 0.8f));
    place.x += canvas_text(onto, place, 0, TEXT_SMALL, solid(COLOR_TEXT), "%s", key) + 6;
    return place.x + canvas_text(onto, place, 0, TEXT_SMALL, solid(COLOR_FAINT), "%s", meaning) +
           18;
}

/* At first it names every move, and later only the way to the help. */
static void draw_keys(app *self, float bottom)
{
    static const char *const moves[] = {"swing", "shoot", "dash", "throw", "sneak"};
    const fight *game = self->match->game;
    const bool on_pad = self->controls.is_pad_in_use;
    foe_vec2 place = {16, bottom - 14};
    place.x = name_key(self, place, controls_name(ACTION_HELP, on_pad), "help");
    if (!on_pad)
        place.x = name_key(self, place, controls_name(ACTION_INSPECT, false), "inspect");
    if (fight_seconds_since(game, 0) > KEY_STRIP_SECONDS)
        return;

    char keys[LETTERING_LONGEST] = "";
    for (action way = ACTION_UP; way <= ACTION_RIGHT; way++)
        SDL_strlcat(keys, controls_name(way, false), sizeof keys);
    place.x = name_key(self, place, on_pad ? "Left stick" : keys, "move");
    for (action move = game->scene.unarmed ? ACTION_DASH : ACTION_SWING; move <= ACTION_SNEAK;
         move++)
        place.x = name_key(self, place, controls_name(move, on_pad), moves[move]);
}

/* A game that was changed by hand has no place among the high scores. */
static bool is_fair(const match *played)
{
    return played->game->state->pokes == 0 && played->def.extra_count == 0 && !played->was_eased;
}

static void draw_clock(app *self, box stage)
{
    const match *playing = self->match;
    const foe_vec2 place = {stage.x + stage.width - 16, stage.y + stage.height - 14};
    canvas *onto = &self->view->canvas;
    if (playing->is_frozen)
        canvas_text(onto, place, 1, TEXT_BOLD, solid(COLOR_GOLD), "time stopped");
    else if (playing->speed < 1)
        canvas_text(onto, place, 1, TEXT_BOLD, solid(COLOR_GOLD), "time × %g",
                    (double)playing->speed);
    else if (!is_fair(playing) && !playing->game->scene.endless)
        canvas_text(onto, place, 1, TEXT_SMALL, solid(COLOR_GOLD),
                    "changed by hand: this score will not be kept");
    else if (playing->game->state->opponents >= CROWD && self->frame_seconds > 0)
        canvas_text(onto, place, 1, TEXT_BOLD, solid(COLOR_TEXT), "%.0f frames a second",
                    1 / (double)self->frame_seconds);
}

static void present_fight(app *self)
{
    tools_make_room(self);
    const box stage = self->view->camera.stage;
    view_draw_hud(self->view);
    draw_keys(self, stage.y + stage.height);
    draw_clock(self, stage);
    tools_present(self);
}

static void present_playing(app *self)
{
    present_fight(self);
    const fight *game = self->match->game;
    char headline[LETTERING_LONGEST];
    SDL_snprintf(headline, sizeof headline, "Level %u", (unsigned)game->state->level + 1);
    if (is_getting_ready(self))
        page_banner(self, COLOR_TEXT, "Get ready", game->scene.about, flow_top(self)->age,
                    READY_SECONDS);
    else if (game->scene.level_count > 1)
        page_banner(self, COLOR_TEXT, headline, fight_level(game)->name,
                    fight_seconds_since(game, game->state->level_began), LEVEL_BANNER_SECONDS);
}

static void present_life_lost(app *self)
{
    present_fight(self);
    const fight *game = self->match->game;
    char detail[LETTERING_LONGEST] = "Back in a moment";
    if (!game->scene.endless)
        SDL_snprintf(detail, sizeof detail, "%u %s left", (unsigned)game->state->lives,
                     game->state->lives == 1 ? "life" : "lives");
    page_banner(self, COLOR_DANGER, "You fell", detail, flow_top(self)->age, INFINITY);
}

static void present_level_over(app *self)
{
    present_fight(self);
    const fight *game = self->match->game;
    char detail[LETTERING_LONGEST];
    SDL_snprintf(detail, sizeof detail, "%u points so far. Your wounds will heal.",
                 (unsigned)game->state->score);
    page_banner(self, COLOR_HEALTH, "Level clear", detail, flow_top(self)->age, INFINITY);
}

static void keep_score(app *self)
{
    const fight *game = self->match->game;
    self->last_place = 0;
    self->match->is_frozen = false;
    const bool was_scored = self->match->is_scored;
    self->match->is_scored = true;
    if (!was_scored && is_fair(self->match) && game->state->score > 0)
        self->last_place =
            preferences_add_score(&self->preferences, game->scene.name, (int)game->state->score,
                                  (int)game->state->level + 1);
}

static player_input stand_still(app *self)
{
    const foe_body *hero = fight_player(self->match->game);
    return (player_input){.aim = foe_add(hero->position, hero->facing)};
}

static void linger(app *self, float seconds)
{
    flow_layer *shown = flow_top(self);
    if (shown->age < AFTERMATH_SECONDS && (controls_pressed(&self->controls, ACTION_DASH) ||
                                           controls_pressed(&self->controls, ACTION_SWING)))
        shown->age = foe_min(shown->age, AFTERMATH_SECONDS / 3);
    self->match->is_frozen =
        fight_seconds_since(self->match->game, self->match->game->state->phase_began) >
        AFTERMATH_SECONDS;
    app_run_fight(self, seconds, stand_still);
    if (controls_pressed(&self->controls, ACTION_INSPECT))
        flow_switch(self, &inspect_screen);
}

static void present_result(app *self, box area)
{
    const fight *game = self->match->game;
    canvas *onto = &self->view->canvas;
    const char *remark = is_fair(self->match) ? "" : "Changed by hand, so not kept";
    canvas_text(onto, foe_xy(area.x, area.y + 22), 0, TEXT_BANNER, solid(COLOR_GOLD), "%u",
                (unsigned)game->state->score);
    canvas_text(onto, foe_xy(area.x + area.width, area.y + 14), 1, TEXT_BODY, solid(COLOR_FAINT),
                "%u %s in %.0f s", (unsigned)game->state->kills,
                game->state->kills == 1 ? "kill" : "kills",
                (double)game->state->phase_began / FIGHT_TICK_RATE);
    canvas_text(onto, foe_xy(area.x + area.width, area.y + 36), 1, TEXT_SMALL, solid(COLOR_GOLD),
                "%s", self->last_place == 1 ? "A new high score" : remark);
    page_scores(self, game->scene.name, (box){area.x, area.y + 64, area.width, 130}, 5,
                self->last_place);
}

static void present_game_over(app *self)
{
    view_draw_hud(self->view);
    if (flow_top(self)->age < AFTERMATH_SECONDS)
        return;

    const bool has_won = self->match->game->state->phase == FIGHT_WON;
    menu rows = page_open(self, has_won ? "You won" : "Game over", foe_xy(440, 416));
    present_result(self, rows.row);
    rows.row.y += 210;
    if (menu_item(&rows, "Play again") || controls_pressed(&self->controls, ACTION_RESTART))
        app_restart(self);
    if (menu_item(&rows, "Title") || controls_pressed(&self->controls, ACTION_BACK))
        flow_switch(self, &attract_screen);
    if (menu_item(&rows, "Quit"))
        self->has_quit = true;
    menu_end(&rows);
}

static void open_inspector(app *self)
{
    self->tools.held = TOOL_FIGHT;
    inspector_open(&self->inspector, self->match, self->view, &self->widgets);
}

/* Only time that runs is heard, and not a jump through it. */
static void inspect(app *self, float seconds)
{
    read_person(self);
    zoom(self);
    inspector_work(&self->inspector);
    self->sounds.is_deaf = false;
    app_run_fight(self, seconds, read_person);
    self->sounds.is_deaf = true;
    if (self->inspector.wants_to_close) {
        inspector_close(&self->inspector);
        follow_phase(self);
    } else if (controls_pressed(&self->controls, ACTION_MENU)) {
        flow_push(self, &pause_screen);
    }
}

static void present_inspector(app *self)
{
    inspector *lens = &self->inspector;
    inspector_make_room(lens);
    view_draw_hud(self->view);
    inspector_present(lens);
    if (lens->has_news)
        (lens->news.is_written ? notice_tell : notice_warn)(&self->notice, lens->news.message);
    lens->has_news = false;
}

const screen inspect_screen = {.name = "inspector",
                               .enter = open_inspector,
                               .advance = inspect,
                               .present = present_inspector,
                               .is_play = true};
const screen playing_screen = {
    .name = "playing", .advance = play, .present = present_playing, .is_play = true};
const screen life_lost_screen = {
    .name = "life lost", .advance = play, .present = present_life_lost, .is_play = true};
const screen level_over_screen = {
    .name = "level over", .advance = play, .present = present_level_over, .is_play = true};
const screen game_over_screen = {
    .name = "game over", .enter = keep_score, .advance = linger, .present = present_game_over};
