#include "desk.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

app *arena;
char complaints[8192];

static char home[] = "/tmp/foe-desk-XXXXXX";

static const float FRAME = 1.0f / FIGHT_TICK_RATE;

const char *desk_path(const char *name)
{
    static char path[PATH_MAX];
    (void)snprintf(path, sizeof path, "%s/foe/%s", home, name);
    return path;
}

void desk_lay(void)
{
    cr_assert(mkdtemp(home) && mkdir(desk_path(""), S_IRWXU) == 0);
    setenv("XDG_DATA_HOME", home, true);
    setenv("SDL_VIDEODRIVER", "dummy", true);
    setenv("SDL_AUDIODRIVER", "dummy", true);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", true);
}

static void remove_folder(const char *path)
{
    DIR *files = opendir(path);
    if (!files)
        return;
    for (const struct dirent *entry; (entry = readdir(files));)
        (void)unlinkat(dirfd(files), entry->d_name, 0);
    (void)closedir(files);
    (void)rmdir(path);
}

void desk_clear(void)
{
    app_destroy(arena);
    remove_folder(desk_path("scenes"));
    remove_folder(desk_path(""));
    remove_folder(home);
}

static void note_complaint(foe_result result, const char *message, void *context)
{
    (void)result;
    (void)context;
    SDL_strlcat(complaints, message, sizeof complaints);
    SDL_strlcat(complaints, "\n", sizeof complaints);
}

void desk_open(const char *source)
{
    static char path[PATH_MAX];
    SDL_strlcpy(path, !source || scene_built_in(source) ? "" : desk_path(source), sizeof path);
    app_destroy(arena);
    arena = app_create(&(app_def){.matches.fight = {.seed = 1, .on_error = note_complaint},
                                  .scene = path[0] != '\0' ? path : source});
    cr_assert(arena, "%s", complaints);
    assert_screen("initialize");
    app_frame(arena, 0);
    app_frame(arena, 0);
}

void desk_write(const char *name, const char *text)
{
    FILE *file = fopen(desk_path(name), "w");
    cr_assert(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

const char *desk_read(const char *name)
{
    static char text[1 << 16];
    FILE *file = fopen(desk_path(name), "r");
    text[file ? fread(text, 1, sizeof text - 1, file) : 0] = '\0';
    if (file)
        (void)fclose(file);
    return text;
}

void desk_wait(float seconds)
{
    const float longest = 7 * FRAME;
    const int frames = (int)ceilf(seconds / longest);
    for (int frame = 0; frame < frames; frame++)
        app_frame(arena, seconds / (float)frames);
}

void desk_push(SDL_Event event)
{
    cr_assert_eq(SDL_PushEvent(&event), 1);
    app_frame(arena, FRAME);
}

void desk_key(SDL_Scancode key, bool is_down)
{
    desk_push((SDL_Event){.key = {.type = is_down ? SDL_KEYDOWN : SDL_KEYUP,
                                  .state = is_down ? SDL_PRESSED : SDL_RELEASED,
                                  .keysym.scancode = key}});
}

void desk_tap(SDL_Scancode key)
{
    desk_key(key, true);
    desk_key(key, false);
}

void desk_type(const char *text)
{
    SDL_Event event = {.type = SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    desk_push(event);
}

void desk_drop(const char *name)
{
    /* The arena frees the path. */
    static SDL_Event event = {.type = SDL_DROPFILE};
    event.drop.file = SDL_strdup(desk_path(name));
    desk_push(event);
}

void desk_move(foe_vec2 point)
{
    desk_push(
        (SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = (int)point.x, .y = (int)point.y}});
}

void desk_button(Uint8 button, bool is_down)
{
    const foe_vec2 point = foe_scale(arena->controls.cursor, 1 / arena->controls.points_per_unit);
    desk_push((SDL_Event){.button = {.type = is_down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                     .state = is_down ? SDL_PRESSED : SDL_RELEASED,
                                     .button = button,
                                     .x = (int)roundf(point.x),
                                     .y = (int)roundf(point.y)}});
}

void desk_click(foe_vec2 point)
{
    desk_move(point);
    desk_button(SDL_BUTTON_LEFT, true);
    desk_button(SDL_BUTTON_LEFT, false);
}

void desk_choose(int downs)
{
    for (int i = 0; i < downs; i++)
        desk_tap(SDL_SCANCODE_DOWN);
    desk_tap(SDL_SCANCODE_RETURN);
}

fight *desk_game(void)
{
    return arena->match->game;
}

foe_vec2 desk_tile(int column, int row)
{
    return camera_to_screen(&arena->view->camera, map_middle(column, row));
}

int desk_count_pixels(uint32_t color)
{
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(arena->renderer, &width, &height);
    Uint32 *pixels = SDL_calloc((size_t)width * (size_t)height, sizeof *pixels);
    cr_assert_eq(SDL_RenderReadPixels(arena->renderer, NULL, SDL_PIXELFORMAT_RGB888, pixels,
                                      width * (int)sizeof *pixels),
                 0);
    int count = 0;
    for (int i = 0; i < width * height; i++)
        count += (pixels[i] & COLOR_WHITE) == color;
    SDL_free(pixels);
    return count;
}
