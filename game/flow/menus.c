/* The pause menu, the options and the high scores. */
#include "pages.h"

static void present_pause(app *self)
{
    view_draw_hud(self->view);
    menu rows = page_open(self, "Paused", foe_xy(340, 368));
    if (menu_item(&rows, "Resume"))
        flow_pop(self);
    if (menu_item(&rows, "Restart"))
        app_restart(self);
    if (menu_item(&rows, "Scenes"))
        flow_push(self, &scenes_screen);
    if (menu_item(&rows, "Options"))
        flow_push(self, &options_screen);
    if (menu_item(&rows, "Help"))
        flow_push(self, &help_screen);
    if (menu_item(&rows, "Title"))
        flow_switch(self, &attract_screen);
    if (menu_item(&rows, "Quit"))
        self->has_quit = true;
    page_close(self, &rows);
}

const screen pause_screen = {.name = "pause", .present = present_pause};

static bool offer_switch(menu *rows, const char *label, bool *flag, bool is_inverse)
{
    const bool is_turned = menu_option(rows, label, *flag != is_inverse ? "on" : "off") != 0;
    *flag ^= is_turned;
    return is_turned;
}

static bool offer_volume(menu *rows, float *volume)
{
    enum { STEPS = 10 };
    const int step = (int)roundf(*volume * STEPS);
    char text[sizeof "-2147483648%"];
    SDL_snprintf(text, sizeof text, "%d%%", step * 100 / STEPS);
    const int turn = menu_option(rows, "Volume", text);
    if (turn != 0)
        *volume = (float)SDL_clamp(step + turn, 0, STEPS) / STEPS;
    return turn != 0;
}

static void present_options(app *self)
{
    player_options *options = &self->preferences.options;
    menu rows = page_open(self, "Options", foe_xy(400, 288));
    bool has_changed = offer_switch(&rows, "Sound", &options->mute, true);
    has_changed |= offer_volume(&rows, &options->volume);
    has_changed |= offer_switch(&rows, "Screen shake", &options->shake, false);
    has_changed |= offer_switch(&rows, "Full screen", &options->full_screen, false);
    if (has_changed)
        app_change_options(self);
    if (menu_item(&rows, "Back"))
        flow_pop(self);
    page_close(self, &rows);
}

const screen options_screen = {.name = "options", .present = present_options};

static void show_arcade_scores(app *self)
{
    SDL_strlcpy(self->scene_name, "arcade", sizeof self->scene_name);
}

/* Whether one name comes after another, going up the alphabet or, for a `turn` of -1, down it. */
static bool follows(const char *name, const char *other, int turn)
{
    return SDL_strcasecmp(name, other) * turn > 0;
}

/* Goes round the scenes that have scores. */
static void turn_scene(app *self, int turn)
{
    const preferences *kept = &self->preferences;
    const char *first = "arcade";
    const char *next = follows(first, self->scene_name, turn) ? first : NULL;
    for (const high_score *each = kept->scores; each < kept->scores + kept->score_count; each++) {
        first = follows(first, each->scene, turn) ? each->scene : first;
        if (follows(each->scene, self->scene_name, turn) &&
            (!next || follows(next, each->scene, turn)))
            next = each->scene;
    }
    SDL_strlcpy(self->scene_name, next ? next : first, sizeof self->scene_name);
}

static void present_scores(app *self)
{
    menu rows = page_open(self, "High scores", foe_xy(440, 448));
    const int turn = menu_option(&rows, "Scene", self->scene_name);
    if (turn != 0)
        turn_scene(self, turn);
    page_scores(self, self->scene_name,
                (box){rows.row.x + 16, rows.row.y + 8, rows.row.width - 32, 260}, SCORES_PER_SCENE,
                0);
    rows.row.y += 280;
    if (menu_item(&rows, "Back"))
        flow_pop(self);
    page_close(self, &rows);
}

const screen scores_screen = {
    .name = "high scores", .enter = show_arcade_scores, .present = present_scores};
