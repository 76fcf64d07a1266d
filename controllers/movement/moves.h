/* What several movement controllers have in common. */
#ifndef FOE_MOVEMENT_MOVES_H
#define FOE_MOVEMENT_MOVES_H

#include <foe/controllers.h>

#define FOE_SPEED_SETTING(type, initial)                                                           \
    FOE_SETTING(type, speed, FOE_UNIT_SPEED, 0, 10000, initial, "How fast it moves.")

void foe_move_to(const foe_control *control, foe_vec2 point, float speed, float pause);

/* Goes to a random place within the radius, and in sight of the centre. */
void foe_move_about(const foe_control *control, foe_vec2 centre, float radius, float speed,
                    float pause);

/* 1 or -1, at random. */
float foe_pick_side(const foe_control *control);

#endif
