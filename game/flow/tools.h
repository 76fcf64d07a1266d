/* Changing a fight by hand: the bar of tools under the arena, and the scene's own sliders. */
#ifndef FOE_FLOW_TOOLS_H
#define FOE_FLOW_TOOLS_H

#include "flow.h"

#include <foe/vec2.h>

typedef enum tool { TOOL_FIGHT, TOOL_DRAG, TOOL_KILL, TOOL_WALL, TOOL_SPAWN } tool;

typedef struct tools {
    tool held; /* what a click in the arena does */
    foe_archetype_id archetype;
    foe_team team;
    int row; /* of nine archetypes, which the digits spawn */
    foe_id dragged;
    foe_vec2 last_place; /* of the cursor, in the arena */
    bool paints_walls;   /* or floor, for as long as the button is down */
} tools;

tools tools_create(void);

/* Where there is a score to spoil, their keys work only while the bar is shown. */
bool tools_are_at_hand(const app *self);

/* Takes the frame's keys, and its clicks in the arena. */
void tools_work(app *self);

/* Takes the bar's place out of the camera's stage. */
void tools_make_room(app *self);
void tools_present(app *self);

#endif
