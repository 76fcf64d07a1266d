/* What the screens have in common. */
#ifndef FOE_FLOW_PAGES_H
#define FOE_FLOW_PAGES_H

#include "app.h"

/*
 * Dims the arena, and draws a panel of that size in the middle with a heading. Returns a menu whose
 * first row is under the heading.
 */
menu page_open(app *self, const char *heading, foe_vec2 size);

/* Ends the menu, and leaves the screen if the person asks to go back. */
void page_close(app *self, menu *rows);

/* Large words across the arena, which fade in and, unless `seconds` is infinite, out. */
void page_banner(app *self, uint32_t color, const char *headline, const char *detail, float age,
                 float seconds);

/* The best scores of a scene, in rows from a top left corner. `marked` counts from 1. */
void page_scores(app *self, const char *scene_name, box area, int most, int marked);

#endif
