/* A line of news, or an error, across the top of the arena. */
#ifndef FOE_FLOW_NOTICE_H
#define FOE_FLOW_NOTICE_H

#include "../view/canvas.h"

typedef struct notice {
    char text[LETTERING_LONGEST];
    bool is_error;
    float seconds_left; /* infinite until it is replaced or cleared */
} notice;

void notice_tell(notice *self, const char *message);

/* Of several in a row the first is shown, unless the notice is cleared in between. */
void notice_warn(notice *self, const char *message);
void notice_clear(notice *self);

/* `top` is the part of the screen that it may use. */
void notice_present(notice *self, canvas *onto, box top, float seconds);

#endif
