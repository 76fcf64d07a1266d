/* The title, the main menu and the high scores, with the bot playing behind them. */
#include "../view/figure.h"
#include "pages.h"

static const float SHOWING_SECONDS = 40;
static const float AFTERMATH_SECONDS = 2;
static const float PANEL_WIDTH = 400;
static const float MARGIN = 44;

static const char *const showings[] = {"boss", "arcade", "maze"};

/* While a file has an error, the fight that is there goes on. */
static void show(app *self, const char *source)
{
    if (self->notice.seconds_left < INFINITY)
        app_open(self, source, false);
    self->demonstrator = bot_create(self->matches_begun);
    self->match->speed = 1;
    self->match->is_frozen = self->match->is_replaying = false;
    self->match->observer = NULL;
    self->view->followed = FOE_NO_ID;
    self->view->overlays = 1U << OVERLAY_STATES;
    self->sounds.is_deaf = true;
}

static void show_first(app *self)
{
    show(self, showings[0]);
}

static void show_next(app *self)
{
    size_t next = 0;
    for (size_t i = 0; i + 1 < SDL_arraysize(showings); i++)
        next = SDL_strcmp(self->match->source, showings[i]) == 0 ? i + 1 : next;
    show(self, showings[next]);
}

static player_input let_bot_play(app *self)
{
    return bot_play(&self->demonstrator, self->match->game);
}

static void demonstrate(app *self, float seconds)
{
    const fight *game = self->match->game;
    const bool has_ended = fight_is_over(game) &&
                           fight_seconds_since(game, game->state->phase_began) > AFTERMATH_SECONDS;
    if (has_ended || fight_seconds_since(game, 0) > SHOWING_SECONDS)
        show_next(self);
    app_run_fight(self, seconds, let_bot_play);
}

/* The middle letter is an enemy, which keeps an eye on the bot. */
static void draw_logo(app *self, foe_vec2 start)
{
    canvas *onto = &self->view->canvas;
    static const silhouette face = {.is_upright = true};
    const float radius = 37;
    const float first_width = canvas_text(onto, start, 0, TEXT_LOGO, solid(COLOR_TEXT), "f");
    const foe_vec2 place = {start.x + first_width + radius + 3, start.y + 10};
    const foe_vec2 watched =
        camera_to_screen(&self->view->camera, fight_player(self->match->game)->position);
    const foe_vec2 gaze = foe_normalize(foe_subtract(watched, place), foe_xy(1, 0));
    canvas_glow(onto, place, 3 * radius, tint(COLOR_DANGER, 0.35f));
    canvas_disc(onto, place, radius, solid(COLOR_DANGER));
    figure_draw_eyes(onto, &(figure){&face, .place = place, .gaze = gaze, .radius = 4 * radius});
    canvas_text(onto, foe_xy(place.x + radius + 2, start.y), 0, TEXT_LOGO, solid(COLOR_TEXT), "e");
}

static void present_menu(app *self, float top)
{
    menu rows = {
        &self->widgets, &flow_top(self)->focus, {MARGIN - 16, top, PANEL_WIDTH - 56, 36}, 0};
    if (menu_item(&rows, "Play"))
        app_play(self, "arcade");
    if (menu_item(&rows, "Scenes"))
        flow_push(self, &scenes_screen);
    if (menu_item(&rows, "High scores"))
        flow_push(self, &scores_screen);
    if (menu_item(&rows, "Options"))
        flow_push(self, &options_screen);
    if (menu_item(&rows, "Help"))
        flow_push(self, &help_screen);
    if (menu_item(&rows, "Quit"))
        self->has_quit = true;
    menu_end(&rows);

    if (controls_pressed(&self->controls, ACTION_BACK))
        *rows.focus = rows.count - 1;
    else if (controls_pressed(&self->controls, ACTION_MENU))
        app_play(self, "arcade");
}

static void present_title(app *self)
{
    canvas *onto = &self->view->canvas;
    const float top = (onto->size.y - CANVAS_HEIGHT) / 2;
    self->view->camera.stage = (box){PANEL_WIDTH, 0, onto->size.x - PANEL_WIDTH, onto->size.y};
    widgets_panel(&self->widgets, (box){-1, -1, PANEL_WIDTH, onto->size.y + 2});

    draw_logo(self, foe_xy(MARGIN, top + 105));
    canvas_text(onto, foe_xy(MARGIN, top + 192), 0, TEXT_BODY, solid(COLOR_FAINT),
                "Enemies with minds of their own");
    canvas_text(onto, foe_xy(MARGIN, top + 516), 0, TEXT_BOLD, solid(COLOR_GOLD),
                "The arcade's best");
    page_scores(self, "arcade", (box){MARGIN, top + 534, PANEL_WIDTH - 2 * MARGIN, 120}, 5, 0);
    canvas_text(onto, foe_xy(MARGIN, onto->size.y - 30), 0, TEXT_SMALL, solid(COLOR_FAINT),
                "Press %s to play", controls_name(ACTION_CONFIRM, self->controls.is_pad_in_use));
    present_menu(self, top + 236);
}

const screen attract_screen = {
    .name = "attract",
    .enter = show_first,
    .advance = demonstrate,
    .present = present_title,
    .runs_when_covered = true,
};
