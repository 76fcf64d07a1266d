#include "app.h"

flow_layer *flow_top(app *self)
{
    return &self->flow.stack[self->flow.depth - 1];
}

void flow_switch(app *self, const screen *next)
{
    const bool was_play = self->flow.depth == 1 && flow_top(self)->screen->is_play;
    self->flow = (flow){.stack = {{.screen = next}}, .depth = 1};
    if (was_play && next->is_play)
        controls_end_frame(&self->controls);
    else
        controls_drop_moves(&self->controls);
    if (next->enter)
        next->enter(self);
}

void flow_push(app *self, const screen *next)
{
    if (self->flow.depth == FLOW_DEPTH)
        return;
    self->flow.stack[self->flow.depth++] = (flow_layer){.screen = next};
    controls_drop_moves(&self->controls);
    if (next->enter)
        next->enter(self);
}

void flow_pop(app *self)
{
    self->flow.depth -= self->flow.depth > 1;
    controls_drop_moves(&self->controls);
}

void flow_advance(app *self, float seconds)
{
    const screen *bottom = self->flow.stack[0].screen;
    flow_top(self)->age += seconds;
    if (bottom->advance && (self->flow.depth == 1 || bottom->runs_when_covered))
        bottom->advance(self, seconds);
    else
        view_advance(self->view, seconds, 0);
}

void flow_present(app *self)
{
    if (flow_top(self)->screen->present)
        flow_top(self)->screen->present(self);
}
