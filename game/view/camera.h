/* Follows a place in the arena, and keeps to the map. */
#ifndef FOE_VIEW_CAMERA_H
#define FOE_VIEW_CAMERA_H

#include "canvas.h"

typedef struct camera {
    foe_vec2 centre;               /* the place at the middle of the stage */
    float zoom;                    /* points to the arena's pixel */
    float wanted_zoom, least_zoom; /* the least shows the whole map */
    box stage;                     /* the part of the screen that nothing covers */
    foe_vec2 shake;
} camera;

/* Eases toward the place and the wanted zoom, or jumps there if `seconds` is infinite. */
void camera_follow(camera *self, foe_vec2 place, foe_vec2 map_size, float seconds);

/* From a point on the screen to a place in the arena, and back. */
foe_vec2 camera_to_arena(const camera *self, foe_vec2 point);
foe_vec2 camera_to_screen(const camera *self, foe_vec2 place);

#endif
