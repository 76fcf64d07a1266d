#include <foe/controllers.h>

typedef struct shield_settings {
    float arc;
} shield_settings;

static const foe_setting settings_table[] = {
    FOE_SETTING(shield_settings, arc, FOE_UNIT_DEGREES, 0, 360, 140, "How wide a front it covers."),
    {0},
};

static bool is_lowered(const foe_enemy *enemy)
{
    return foe_state_of(enemy) == FOE_STATE_STUNNED ||
           foe_attack_of(enemy).phase > FOE_PHASE_WINDUP;
}

/* A hit with no direction, such as poison, comes from no side. */
static bool lets_through(const foe_control *control, foe_hit *hit)
{
    const shield_settings *settings = control->settings;
    const foe_body *body = foe_get_body(control->world, control->id);
    const foe_vec2 travel = foe_to_vec2(hit->direction);
    return !body || is_lowered(control->enemy) ||
           -foe_dot(travel, body->facing) <=
               foe_direction(settings->arc / 2).x * foe_length(travel);
}

const foe_controller foe_shield_controller = {
    .name = "shield",
    .help = "Blocks hits from the front, unless the enemy is stunned, striking or recovering.",
    .role = FOE_ROLE_DEFENCE,
    .settings = settings_table,
    .defend = lets_through,
};
