#include "notice.h"

static const float NEWS_SECONDS = 6;
static const float ERROR_SECONDS = 12;
static const float PADDING = 8;

void notice_tell(notice *self, const char *message)
{
    *self = (notice){.seconds_left = NEWS_SECONDS};
    SDL_utf8strlcpy(self->text, message, sizeof self->text);
}

void notice_warn(notice *self, const char *message)
{
    if (self->is_error && self->seconds_left >= ERROR_SECONDS)
        return;
    *self = (notice){.is_error = true, .seconds_left = ERROR_SECONDS};
    SDL_utf8strlcpy(self->text, message, sizeof self->text);
}

void notice_clear(notice *self)
{
    *self = (notice){0};
}

void notice_present(notice *self, canvas *onto, box top, float seconds)
{
    if (self->seconds_left <= 0)
        return;
    self->seconds_left -= seconds;

    const float room = top.width - 4 * PADDING;
    const bool fits = canvas_text_size(onto, 0, TEXT_BODY, self->text).x <= room;
    const foe_vec2 size = canvas_text_size(onto, fits ? 0 : room, TEXT_BODY, self->text);
    const float width = self->is_error ? top.width : size.x + 4 * PADDING;
    const box strip = {top.x + (top.width - width) / 2, top.y, width, size.y + 2 * PADDING};
    canvas_box(onto, strip, solid(self->is_error ? COLOR_DANGER : COLOR_EDGE));
    canvas_paragraph(onto, foe_xy(strip.x + 2 * PADDING, strip.y + PADDING), fits ? 0 : room,
                     TEXT_BODY, solid(self->is_error ? COLOR_VOID : COLOR_TEXT), self->text);
}
