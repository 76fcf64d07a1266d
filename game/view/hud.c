/* The player's health, the keys, the scene's hint and the news that the fight is over. */
#include "layers.h"

enum { MARGIN = 16, BAR_WIDTH = 200, BAR_HEIGHT = 14, COLOR_EMPTY_BAR = 0x2A3040 };

static const float HUD_TOP = CANVAS_HEIGHT - VIEW_HUD_HEIGHT;
static const float HINT_LINE = 13;
static const float FIRST_LINE = CANVAS_HEIGHT - VIEW_HUD_HEIGHT + 15;
static const float SECOND_LINE = CANVAS_HEIGHT - VIEW_HUD_HEIGHT + 34;

static void say(const frame *self, foe_vec2 place, float anchor, uint32_t color, const char *text)
{
    lettering_draw(&self->view->lettering, self->canvas, place, anchor, LETTERING_MEDIUM,
                   canvas_color(color, 1), text);
}

static void draw_vitals(const frame *self)
{
    const foe_health health = foe_get_health(self->world, fight_player(self->game)->id);
    const float share = health.current / health.max;
    const foe_vec2 corner = {MARGIN, FIRST_LINE - BAR_HEIGHT / 2.0f};
    canvas_rectangle(self->canvas, corner, foe_xy(BAR_WIDTH, BAR_HEIGHT),
                     canvas_color(COLOR_EMPTY_BAR, 1));
    canvas_rectangle(self->canvas, corner, foe_xy(BAR_WIDTH * share, BAR_HEIGHT),
                     canvas_color(share > 0.3f ? COLOR_HEALTH : COLOR_DANGER, 1));

    char text[LETTERING_LONGEST];
    SDL_snprintf(text, sizeof text, "health %d    kills %u", (int)SDL_ceilf(health.current),
                 (unsigned)self->game->state->kills);
    say(self, foe_xy(MARGIN, SECOND_LINE), 0, COLOR_TEXT, text);
}

static void draw_keys(const frame *self)
{
    char text[LETTERING_LONGEST] = "spawn at the cursor:";
    foe_archetype_id archetype = FOE_NO_ARCHETYPE;
    for (int key = 0;
         key < VIEW_SPAWN_KEYS && (archetype = view_archetype_on_key(self->view, self->game, key));
         key++) {
        const size_t used = SDL_strlen(text);
        SDL_snprintf(text + used, sizeof text - used, "   %d %s", key + 1,
                     foe_archetype_name(self->world, archetype));
    }
    if (self->view->spawn_page > 0 ||
        view_archetype_on_key(self->view, self->game, VIEW_SPAWN_KEYS))
        SDL_strlcat(text, "   0 more", sizeof text);

    const float right = CANVAS_WIDTH - MARGIN;
    say(self, foe_xy(right, FIRST_LINE), 1, COLOR_FAINT_TEXT,
        "WASD or arrows move   mouse aims   left click swings   right click shoots   "
        "Space dashes   P pauses   R restarts   Esc quits");
    say(self, foe_xy(right, SECOND_LINE), 1, COLOR_FAINT_TEXT, text);
}

static void announce(const frame *self, const char *headline, const char *advice)
{
    const foe_vec2 middle = {CANVAS_WIDTH / 2.0f, HUD_TOP / 2};
    canvas_rectangle(self->canvas, foe_xy(0, middle.y - 56), foe_xy(CANVAS_WIDTH, 112),
                     canvas_color(COLOR_VOID, 0.75f));
    lettering_draw(&self->view->lettering, self->canvas, foe_xy(middle.x, middle.y - 14), 0.5f,
                   LETTERING_LARGE, canvas_color(COLOR_TEXT, 1), headline);
    say(self, foe_xy(middle.x, middle.y + 30), 0.5f, COLOR_FAINT_TEXT, advice);
}

void draw_hud(const frame *self)
{
    const fight_state *state = self->game->state;
    canvas_rectangle(self->canvas, foe_xy(0, HUD_TOP), foe_xy(CANVAS_WIDTH, VIEW_HUD_HEIGHT),
                     canvas_color(COLOR_VOID, 1));
    draw_vitals(self);
    draw_keys(self);
    if (self->view->notice[0] != '\0') {
        canvas_rectangle(self->canvas, foe_xy(0, 0), foe_xy(CANVAS_WIDTH, 2 * HINT_LINE),
                         canvas_color(COLOR_DANGER, 1));
        say(self, foe_xy(MARGIN, HINT_LINE), 0, COLOR_VOID, self->view->notice);
    } else {
        say(self, foe_xy(CANVAS_WIDTH / 2.0f, HINT_LINE), 0.5f, COLOR_TEXT, self->game->scene.hint);
    }

    if (self->view->is_paused)
        say(self, foe_xy(MARGIN + BAR_WIDTH + MARGIN, FIRST_LINE), 0, COLOR_TEXT, "PAUSED");
    else if (state->outcome == FIGHT_WON)
        announce(self, "You won", "R plays again");
    else if (state->outcome == FIGHT_LOST)
        announce(self, "You died", "R tries again");
    else if (state->player.ticks_dead > 0)
        announce(self, "You died", "back in a moment");
}
