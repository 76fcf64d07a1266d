/* The arena in a window that nobody sees, worked through real SDL events, with a home of its own.
 */
#ifndef FOE_WINDOW_DESK_H
#define FOE_WINDOW_DESK_H

#include "flow/app.h"

#include <criterion/criterion.h>

extern app *arena;

/* What the arena has reported, one to a line. */
extern char complaints[8192];

#define DESK_SUITE(name)                                                                           \
    TestSuite(name, .init = desk_lay, .fini = desk_clear, .timeout = TEST_TIMEOUT)
void desk_lay(void);
void desk_clear(void);

/* A built-in scene, a file in the preference folder, or null for the title. Closes any earlier one.
 */
void desk_open(const char *source);

/* Files in the preference folder. The path and the text last until the next call; "" if missing. */
const char *desk_path(const char *name);
void desk_write(const char *name, const char *text);
const char *desk_read(const char *name);

/* In frames that are as long as they can be. */
void desk_wait(float seconds);

/* Each of these lets a frame pass after each event. */
void desk_push(SDL_Event event);
void desk_key(SDL_Scancode key, bool is_down);
void desk_tap(SDL_Scancode key);
void desk_type(const char *text);
void desk_drop(const char *name);
void desk_move(foe_vec2 point);
void desk_button(Uint8 button, bool is_down);
void desk_click(foe_vec2 point);

/* Goes that far down a menu, and chooses. */
void desk_choose(int downs);

fight *desk_game(void);

/* Where a tile's middle is on the screen. */
foe_vec2 desk_tile(int column, int row);

/* How many pixels of the latest frame have exactly that colour. */
int desk_count_pixels(uint32_t color);

#define assert_screen(wanted)                                                                      \
    cr_assert_str_eq(flow_top(arena)->screen->name, wanted, "expected %s, but this is %s", wanted, \
                     flow_top(arena)->screen->name)

#endif
