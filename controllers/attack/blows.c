#include "blows.h"

void foe_blow_aim(const foe_control *control, foe_strike_def shape)
{
    const foe_blow *blow = control->settings;
    shape.damage = blow->damage;
    shape.knockback = blow->knockback;
    shape.staggers = blow->staggers;
    shape.hurts_allies = blow->hurts_allies;
    foe_aim_strike(control->world, control->id, &shape);
}

void foe_blow_open_while_active(const foe_control *control)
{
    if (control->phase == FOE_PHASE_ACTIVE)
        foe_open_strike(control->world, control->id);
    else if (control->phase == FOE_PHASE_RECOVERY)
        foe_close_strike(control->world, control->id);
}

void foe_blow_launch(const foe_control *control, float distance)
{
    const uint32_t ticks = foe_ticks(control->world, control->attack->active);
    const float tick_rate = (float)foe_world_def_of(control->world)->tick_rate;
    const float speed = distance * tick_rate / (float)(ticks > 0 ? ticks : 1);
    foe_launch_strike(control->world, control->id, foe_min(speed, FOE_MAX_COORDINATE));
}

void foe_blow_drop(const foe_control *control)
{
    foe_drop_strike(control->world, control->id);
}
