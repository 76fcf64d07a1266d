/* What the attack controllers that strike have in common. */
#ifndef FOE_ATTACK_BLOWS_H
#define FOE_ATTACK_BLOWS_H

#include <foe/controllers.h>

/* The first member of each such controller's settings. */
typedef struct foe_blow {
    float damage, knockback;
    bool staggers, hurts_allies;
} foe_blow;

/* clang-format off */
#define FOE_BLOW_SETTINGS(initial_damage, initial_knockback)                                       \
    FOE_SETTING(foe_blow, damage, FOE_UNIT_HEALTH, 0, FOE_MAX_HEALTH, initial_damage,              \
                "The health that each hit takes."),                                                \
    FOE_SETTING(foe_blow, knockback, FOE_UNIT_SPEED, 0, 10000, initial_knockback,                  \
                "How hard a hit throws a victim of mass 1."),                                      \
    FOE_SETTING(foe_blow, staggers, FOE_UNIT_FLAG, 0, 1, 0,                                        \
                "A hit staggers its victim, whatever its poise."),                                 \
    FOE_SETTING(foe_blow, hurts_allies, FOE_UNIT_FLAG, 0, 1, 0, "It hits its own team too.")
/* clang-format on */

/* Aims a strike of that shape, with the blow of the controller's settings. */
void foe_blow_aim(const foe_control *control, foe_strike_def shape);

/* A phase callback: the strike is open for the active phase. */
void foe_blow_open_while_active(const foe_control *control);

/* Launches the body so that it would cover the distance in the active phase. */
void foe_blow_launch(const foe_control *control, float distance);

/* A cancel and exit callback. */
void foe_blow_drop(const foe_control *control);

#endif
