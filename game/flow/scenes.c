/* Picking a scene from the list, and saving the present one to it. */
#include "../sim/scene_save.h"
#include "pages.h"

#include <errno.h>
#include <string.h>

enum { ROWS_PER_PAGE = 11 };

static void list_scenes(app *self)
{
    shelf_fill(&self->shelf, &self->preferences);
}

/* A row that is not on the focus's page still counts, but lies off the screen. */
static void present_scenes(app *self)
{
    const shelf *list = &self->shelf;
    canvas *onto = &self->view->canvas;
    const int shown = SDL_min(list->count, ROWS_PER_PAGE);
    menu rows = page_open(self, "Scenes", foe_xy(820, 128 + 40 * (float)shown));
    const box first = rows.row;
    const int page = SDL_min(*rows.focus, list->count - 1) / ROWS_PER_PAGE;

    for (int i = 0; i < list->count; i++) {
        const bool is_shown = i / ROWS_PER_PAGE == page;
        rows.row.y = is_shown ? first.y + 40 * (float)(i % ROWS_PER_PAGE) : -CANVAS_HEIGHT;
        const foe_vec2 about = {first.x + first.width - 16, box_middle(rows.row).y};
        if (menu_item(&rows, list->items[i].name))
            app_play(self, list->items[i].source);
        canvas_text(onto, about, 1, TEXT_BODY, solid(COLOR_FAINT), "%s", list->items[i].about);
    }

    rows.row.y = first.y + 40 * (float)shown;
    if (menu_item(&rows, "Back"))
        flow_pop(self);
    if (list->count > ROWS_PER_PAGE) {
        const int pages = (list->count + ROWS_PER_PAGE - 1) / ROWS_PER_PAGE;
        char label[FOE_NAME_SIZE];
        SDL_snprintf(label, sizeof label, "Page %d of %d", page + 1, pages);
        if (widgets_button(&self->widgets,
                           (box){first.x + first.width - 120, first.y - 44, 120, 28}, label, "",
                           false))
            *rows.focus = (page + 1) % pages * ROWS_PER_PAGE;
    }
    page_close(self, &rows);
}

const screen scenes_screen = {.name = "scenes", .enter = list_scenes, .present = present_scenes};

static void leave_saving(app *self)
{
    SDL_StopTextInput();
    while (flow_top(self)->screen == &save_screen || flow_top(self)->screen == &replace_screen)
        flow_pop(self);
}

static void save(app *self, bool may_replace)
{
    char path[PATH_MAX] = "the scene";
    const int error = shelf_path_for(&self->preferences, self->scene_name, path)
                          ? scene_save(self->match->game, self->scene_name, path, may_replace)
                          : errno;
    if (error == EEXIST && !may_replace) {
        flow_push(self, &replace_screen);
        return;
    }
    leave_saving(self);
    char message[LETTERING_LONGEST];
    if (!error) {
        SDL_snprintf(message, sizeof message, "Saved as %s", path);
        notice_tell(&self->notice, message);
        return;
    }
    SDL_snprintf(message, sizeof message, "Cannot save %s: %s", path, strerror(error));
    self->match->def.on_error(FOE_ERROR_INVALID, message, self->match->def.context);
}

static void offer_name(app *self)
{
    const char *name = self->match->game->scene.name;
    const bool is_built_in = scene_built_in(self->match->source);
    SDL_strlcpy(self->scene_name, is_built_in || strpbrk(name, "/\\.") ? "my scene" : name,
                sizeof self->scene_name);
    self->is_name_offered = true;
    SDL_StartTextInput();
}

/* The name is also a file's, so it holds nothing that a path gives a meaning to. */
static void edit_name(app *self)
{
    char *name = self->scene_name;
    const char *typed = self->controls.typed;
    if (self->is_name_offered &&
        (typed[0] != '\0' || controls_nudged(&self->controls, ACTION_ERASE))) {
        self->is_name_offered = false;
        name[0] = '\0';
    }
    size_t length = strlen(name);
    const bool starts_with_blank = length == 0 && typed[0] == ' ';
    if (length + strlen(typed) < FOE_NAME_SIZE && !strpbrk(typed, "/\\.:*?\"<>|\t\n") &&
        !starts_with_blank)
        SDL_strlcat(name, typed, FOE_NAME_SIZE);

    if (!controls_nudged(&self->controls, ACTION_ERASE))
        return;
    const int utf8_tail = 2;
    while (length > 0 && (unsigned char)name[--length] >> 6 == utf8_tail) {
    }
    name[length] = '\0';
}

static void present_save(app *self)
{
    canvas *onto = &self->view->canvas;
    const box field = page_open(self, "Save the scene", foe_xy(440, 180)).row;
    const bool is_caret_lit = fmodf(flow_top(self)->age, 1) < 0.6f;
    edit_name(self);
    canvas_box(onto, field, solid(COLOR_VOID));
    if (self->is_name_offered)
        canvas_box(onto,
                   (box){field.x + 10, field.y + 7,
                         canvas_text_size(onto, 0, TEXT_BOLD, self->scene_name).x + 4,
                         field.height - 14},
                   solid(blend(COLOR_VOID, COLOR_PLAYER, 0.4f)));
    canvas_text(onto, foe_xy(field.x + 12, box_middle(field).y), 0, TEXT_BOLD, solid(COLOR_TEXT),
                "%s%s", self->scene_name, is_caret_lit ? "|" : "");

    const box left = {field.x, field.y + 54, field.width / 2 - 4, 32};
    const box right = {left.x + left.width + 8, left.y, left.width, left.height};
    const controls *keys = &self->controls;
    const bool is_entered =
        controls_pressed(keys, ACTION_CONFIRM) && !keys->was_pressed[SDL_SCANCODE_SPACE];
    if ((widgets_button(&self->widgets, left, "Save", "Enter", true) || is_entered) &&
        self->scene_name[0] != '\0')
        save(self, false);
    if (widgets_button(&self->widgets, right, "Cancel", "Esc", false) ||
        controls_pressed(keys, ACTION_BACK))
        leave_saving(self);
}

const screen save_screen = {.name = "save", .enter = offer_name, .present = present_save};

static void present_replace(app *self)
{
    menu rows = page_open(self, "Replace it?", foe_xy(560, 204));
    canvas_text(&self->view->canvas, foe_xy(rows.row.x, rows.row.y + 8), 0, TEXT_BODY,
                solid(COLOR_FAINT), "You have saved \"%s\" already.", self->scene_name);
    rows.row.y += 36;
    if (menu_item(&rows, "Keep it, and choose another name"))
        flow_pop(self);
    if (menu_item(&rows, "Replace it"))
        save(self, true);
    page_close(self, &rows);
}

const screen replace_screen = {.name = "replace", .present = present_replace};
