#include "moves.h"

void foe_move_to(const foe_control *control, foe_vec2 point, float speed, float pause)
{
    foe_steer(control->world, control->id,
              (foe_order){.kind = FOE_ORDER_GO, .point = point, .speed = speed, .pause = pause});
}

void foe_move_about(const foe_control *control, foe_vec2 centre, float radius, float speed,
                    float pause)
{
    const foe_body *body = foe_get_body(control->world, control->id);
    if (!body)
        return;
    const foe_vec2 start = foe_find_room(control->world, centre, body->radius);
    const foe_vec2 direction = foe_direction(foe_random(control->enemy, 0, 360));
    const float reach = foe_random(control->enemy, radius / 2, radius);
    const float open = reach * foe_cast_strip(control->world, start,
                                              foe_along(start, direction, reach), body->radius);
    const float distance = open < reach ? foe_max(open - body->radius, 0) : reach;
    foe_move_to(control, foe_along(start, direction, distance), speed, pause);
}

float foe_pick_side(const foe_control *control)
{
    return foe_random(control->enemy, -1, 1) < 0 ? -1 : 1;
}
