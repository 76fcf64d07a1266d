/* Every control, named as it is on this keyboard. */
#include "pages.h"

typedef struct help_line {
    const char *meaning;
    action action;
    const char *keys, *pad; /* in place of the action's own names */
} help_line;

static const help_line fighting[] = {
    {"Move", .action = ACTION_UP, .pad = "Left stick"},
    {"Aim", .keys = "Mouse", .pad = "Right stick"},
    {"Swing; at the last moment, it parries", .action = ACTION_SWING},
    {"Shoot, which is loud", .action = ACTION_SHOOT},
    {"Dash, during which nothing hurts", .action = ACTION_DASH},
    {"Sneak, which makes no footsteps", .action = ACTION_SNEAK},
    {"Throw a stone, to make a noise", .action = ACTION_THROW},
    {"Swing and shoot with no mouse", .keys = "J, K", .pad = ""},
    {"Zoom", .action = ACTION_ZOOM_IN},
    {"Pause, and the menu", .action = ACTION_MENU},
    {"Restart", .action = ACTION_RESTART},
    {"Mute", .action = ACTION_MUTE},
    {"Full screen", .action = ACTION_FULL_SCREEN},
    {"The inspector: why, and rewind", .action = ACTION_INSPECT},
    {0},
};

static const help_line building[] = {
    {"Show or hide the tools", .action = ACTION_TOOLS},
    {"Spawn at the cursor", .keys = "1 to 9"},
    {"The next nine enemies", .keys = "0"},
    {"Their team", .action = ACTION_TEAM},
    {"Clicks drag", .action = ACTION_DRAG_TOOL},
    {"Clicks kill", .action = ACTION_KILL_TOOL},
    {"Clicks paint walls", .action = ACTION_WALL_TOOL},
    {"Clicks fight again", .action = ACTION_FIGHT_TOOL},
    {"Be invulnerable", .action = ACTION_INVULNERABLE},
    {"Be invisible", .action = ACTION_INVISIBLE},
    {"Stop time", .action = ACTION_FREEZE},
    {"Step", .action = ACTION_STEP},
    {"Slow time", .action = ACTION_SLOW},
    {"Save the scene", .action = ACTION_SAVE},
    {"Open a scene", .action = ACTION_OPEN},
    {0},
};

static const float SPACING = 25;

static void name_keys(const help_line *line, char *text, size_t size)
{
    SDL_strlcpy(text, line->keys ? line->keys : controls_name(line->action, false), size);
    if (line->action != ACTION_UP)
        return;
    for (action way = ACTION_LEFT; way <= ACTION_RIGHT; way++)
        SDL_strlcat(text, controls_name(way, false), size);
    SDL_strlcat(text, ", arrows", size);
}

/* `keys` and `pad` are where those columns start; there is none for a gamepad at 0. */
static void draw_lines(canvas *onto, const char *heading, const help_line *lines, foe_vec2 place,
                       float keys, float pad)
{
    canvas_text(onto, place, 0, TEXT_BOLD, solid(COLOR_GOLD), "%s", heading);
    if (pad > 0)
        canvas_text(onto, foe_xy(place.x + pad, place.y), 0, TEXT_BOLD, solid(COLOR_GOLD),
                    "Gamepad");
    for (const help_line *line = lines; line->meaning; line++) {
        char text[LETTERING_LONGEST];
        name_keys(line, text, sizeof text);
        place.y += SPACING;
        canvas_text(onto, place, 0, TEXT_BODY, solid(COLOR_FAINT), "%s", line->meaning);
        canvas_text(onto, foe_xy(place.x + keys, place.y), 0, TEXT_BODY, solid(COLOR_TEXT), "%s",
                    text);
        if (pad > 0)
            canvas_text(onto, foe_xy(place.x + pad, place.y), 0, TEXT_BODY, solid(COLOR_TEXT), "%s",
                        line->pad ? line->pad : controls_name(line->action, true));
    }
}

static void present_help(app *self)
{
    canvas *onto = &self->view->canvas;
    menu rows = page_open(self, "Help", foe_xy(1000, 620));
    const foe_vec2 corner = {rows.row.x, rows.row.y + 12};
    draw_lines(onto, "Fighting", fighting, corner, 320, 460);
    draw_lines(onto, "Building", building, foe_xy(corner.x + 650, corner.y), 220, 0);
    canvas_paragraph(
        onto, foe_xy(corner.x, corner.y + 15.6f * SPACING), 580, TEXT_BODY, solid(COLOR_TEXT),
        "A red shape is exactly where an attack will hurt, and it lands when the shape "
        "is full. Its outline turns bold when it stops following you. An enemy with ? "
        "is looking into something, and one with ! has found you.");
    rows.row.y += 492;
    if (menu_item(&rows, "Back") || controls_pressed(&self->controls, ACTION_HELP))
        flow_pop(self);
    page_close(self, &rows);
}

const screen help_screen = {.name = "help", .present = present_help};
