/* The inspector: why an enemy did that, a way back to the moment, and the means to change it. */
#ifndef FOE_INSPECTOR_INSPECTOR_H
#define FOE_INSPECTOR_INSPECTOR_H

#include "../sim/export.h"
#include "../view/view.h"
#include "../view/widgets.h"

enum { INSPECTOR_LOG_LINES = 96, INSPECTOR_LINE_SIZE = 128, INSPECTOR_WHY_SIZE = 8192 };

typedef enum inspector_tab {
    TAB_WHY,
    TAB_FACTS,
    TAB_UTILITY,
    TAB_GRAPH,
    TAB_SEND,
    TAB_FORCE,
    TAB_SWAP,
    TAB_TUNE,
    TAB_COUNT
} inspector_tab;

typedef struct inspector_line {
    uint32_t tick;
    uint32_t color;
    char text[INSPECTOR_LINE_SIZE];
} inspector_line;

/* What the trace has lately said of the selected enemy. */
typedef struct inspector_notes {
    uint64_t cursor;
    inspector_line log[INSPECTOR_LOG_LINES]; /* a ring */
    size_t log_count;
    char why[INSPECTOR_WHY_SIZE]; /* of each change on one tick */
    uint32_t why_tick;
    bool has_why;
    bool is_settled; /* they have followed the fight since before its latest change */
} inspector_notes;

typedef struct inspector {
    match *match;
    view *view;
    widgets *ui;
    foe_id selected;
    inspector_notes notes;

    inspector_tab tab;
    int scroll[TAB_COUNT];           /* rows */
    float amount;                    /* of the events that it sends */
    int swapped_attack;              /* whose controller the Swap tab shows */
    float held_range;                /* of the slider that is being dragged */
    uint32_t scrub_start, scrub_end; /* the ticks at the ends of the time bar */
    uint32_t strip_end;              /* and at the end of the enemy's own */
    unsigned overlays, scenes_overlays;

    bool has_news; /* in this frame, in `news` */
    export_result news;
    bool wants_to_close;
} inspector;

/* It stops time unless a recording is playing, and selects the nearest enemy if none is selected.
 */
void inspector_open(inspector *self, match *played, view *picture, widgets *ui);
void inspector_close(inspector *self);

/* Takes the frame's keys, and its clicks in the arena. */
void inspector_work(inspector *self);

/* Takes its panels out of the camera's stage; and draws them. */
void inspector_make_room(inspector *self);
void inspector_present(inspector *self);

#endif
