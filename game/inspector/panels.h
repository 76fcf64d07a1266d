/* The parts of the inspector, and what they share. */
#ifndef FOE_INSPECTOR_PANELS_H
#define FOE_INSPECTOR_PANELS_H

#include "inspector.h"

static const float PANEL_ROW = 17;

/* Each draws one tab, for an enemy that is there. */
typedef void panel_painter(inspector *self, const foe_enemy *enemy, box area);
panel_painter panel_why, panel_facts, panel_utility, panel_graph, panel_send, panel_force,
    panel_swap, panel_tune;

/* The buttons that work time, and the two bars under them. */
void panel_timeline(inspector *self, box area);

/* Stops time, and goes to a tick. */
void inspector_seek(inspector *self, uint32_t tick);

/* What a key or a button of the inspector does. */
void inspector_carry_out(inspector *self, action command);

/* Notes what the trace has newly said. It is a match_observer. */
match_observer notes_take;

/* Starts them again from the end of the trace. */
void notes_clear(inspector *self);

/* Lives through the selected enemy's latest change again, if the notes lack its reason. */
void notes_find_why(inspector *self);

/* Scrolls the present tab by the wheel and its bar, and returns the first of its rows to show. */
int panel_scroll(inspector *self, box area, int rows, float row_height);

/* Small text that is cut to fit, with its middle level with `place`. */
void panel_text(inspector *self, foe_vec2 place, float width, uint32_t color, const char *format,
                ...) FOE_PRINTF(5, 6);

/* Each state has the same colour wherever it is shown. */
uint32_t panel_state_color(const char *name);

static inline foe_world *panel_world(const inspector *self)
{
    return self->match->game->world;
}

#endif
