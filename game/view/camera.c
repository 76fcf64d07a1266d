#include "camera.h"

static const float FOLLOWING_RATE = 7; /* a second */
static const float CLOSEST_ZOOM = 4;
static const float CLOSEST_FIT = 1.5f;

/* Along one axis: centres a map that fits, and otherwise follows up to its edges. */
static float keep_to_map(float wanted, float map_length, float seen_length)
{
    const float half = seen_length / 2;
    return map_length <= seen_length ? map_length / 2 : SDL_clamp(wanted, half, map_length - half);
}

void camera_follow(camera *self, foe_vec2 place, foe_vec2 map_size, float seconds)
{
    const float share = 1 - expf(-FOLLOWING_RATE * seconds);
    self->least_zoom = foe_min(
        foe_min(self->stage.width / map_size.x, self->stage.height / map_size.y), CLOSEST_FIT);
    self->wanted_zoom = foe_min(self->wanted_zoom, CLOSEST_ZOOM);
    self->zoom += (foe_max(self->wanted_zoom, self->least_zoom) - self->zoom) * share;

    const foe_vec2 goal = {keep_to_map(place.x, map_size.x, self->stage.width / self->zoom),
                           keep_to_map(place.y, map_size.y, self->stage.height / self->zoom)};
    self->centre = foe_between(self->centre, goal, share);
}

foe_vec2 camera_to_arena(const camera *self, foe_vec2 point)
{
    return foe_along(self->centre, foe_subtract(point, box_middle(self->stage)), 1 / self->zoom);
}

foe_vec2 camera_to_screen(const camera *self, foe_vec2 place)
{
    return foe_along(box_middle(self->stage), foe_subtract(place, self->centre), self->zoom);
}
