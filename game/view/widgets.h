/*
 * Panels, buttons, sliders and menus. Each call draws one and says what was done to it in this
 * frame, so none has any state of its own.
 */
#ifndef FOE_VIEW_WIDGETS_H
#define FOE_VIEW_WIDGETS_H

#include "canvas.h"
#include "controls.h"

enum { WIDGETS_MAX_PANELS = 16 };

typedef struct widgets {
    canvas *canvas;
    const controls *controls;
    box panels[WIDGETS_MAX_PANELS]; /* of the latest frame */
    int panel_count;
    foe_vec2 grip; /* where the button went down, while it is down */
    bool is_gripping, has_gripped_panel;
    bool has_moved_focus, has_chosen; /* in this frame, for a sound to follow */
} widgets;

/* Call the first once the frame's events are in, and the second before drawing any widget. */
void widgets_take_input(widgets *self);
void widgets_begin(widgets *self);

/* Whether the mouse is over a panel, or is held down since it was. */
bool widgets_have_mouse(const widgets *self);

bool widgets_hover(const widgets *self, box area);

/* While the button is held since going down in the area, gives the share of its width left of the
 * cursor. */
bool widgets_dragged(const widgets *self, box area, float *share);

void widgets_panel(widgets *self, box area);

/* `key`, unless it is empty, is shown after the label. */
bool widgets_button(widgets *self, box area, const char *label, const char *key, bool is_on);

/* Returns true when it has changed the value, which it rounds to a step that suits the range. */
bool widgets_slider(widgets *self, box area, const char *label, float *value, float from, float to);

/* Rows from the top down, of which one has the focus. The keys, a gamepad and the mouse all work
 * it. */
typedef struct menu {
    widgets *ui;
    int *focus;
    box row; /* the next */
    int count;
} menu;

bool menu_item(menu *self, const char *label);

/* A row with a value. Returns -1 or 1 when it is turned down or up, and 1 when it is chosen. */
int menu_option(menu *self, const char *label, const char *value);

/* Moves the focus. */
void menu_end(menu *self);

#endif
