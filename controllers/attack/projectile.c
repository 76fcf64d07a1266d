#include "blows.h"

#include <string.h>

typedef struct projectile_settings {
    float damage, knockback, speed, radius, overshoot, spread, scatter;
    int shots, burst;
    bool lead;
} projectile_settings;

typedef struct projectile_memory {
    int volleys_fired;
} projectile_memory;

#define SETTING(...) FOE_SETTING(projectile_settings, __VA_ARGS__)

static const foe_setting settings_table[] = {
    SETTING(damage, FOE_UNIT_HEALTH, 0, FOE_MAX_HEALTH, 8, "The health that each shot takes."),
    SETTING(knockback, FOE_UNIT_SPEED, 0, 10000, 90, "How hard a shot throws a victim of mass 1."),
    SETTING(speed, FOE_UNIT_SPEED, 1, FOE_MAX_LENGTH, 340, "How fast a shot flies."),
    SETTING(radius, FOE_UNIT_LENGTH, 0, 128, 4, "The size of a shot."),
    SETTING(overshoot, FOE_UNIT_LENGTH, 0, FOE_MAX_LENGTH, 200,
            "How far a shot flies past the attack's range."),
    SETTING(shots, FOE_UNIT_COUNT, 1, 64, 1, "Shots in each volley."),
    SETTING(spread, FOE_UNIT_DEGREES, 0, 360, 10, "The angle between the shots of a volley."),
    SETTING(scatter, FOE_UNIT_DEGREES, 0, 180, 0, "The most that a shot strays, at random."),
    SETTING(burst, FOE_UNIT_COUNT, 1, 64, 1, "Volleys, spaced evenly over the active phase."),
    SETTING(lead, FOE_UNIT_FLAG, 0, 1, 0, "It aims where a moving target is going to be."),
    {0},
};

static void aim(const foe_control *control)
{
    const projectile_settings *settings = control->settings;
    foe_aim_strike(control->world, control->id,
                   &(foe_strike_def){.shape = FOE_SHAPE_LANE,
                                     .reach = control->attack->range + settings->overshoot,
                                     .radius = settings->radius,
                                     .lead = settings->lead ? settings->speed : 0,
                                     .harmless = true});
}

static void fire_volley(const foe_control *control, const foe_strike *aimed)
{
    const projectile_settings *settings = control->settings;
    foe_shot shot = {
        .owner = control->id,
        .position = aimed->origin,
        .radius = settings->radius,
        .range = aimed->def.reach,
        .damage = settings->damage,
        .knockback = settings->knockback,
    };
    memcpy(shot.attack, control->attack->name, strlen(control->attack->name));
    for (int i = 0; i < settings->shots; i++) {
        const float fanned = settings->spread * ((float)i - (float)(settings->shots - 1) / 2);
        const float strayed = foe_random(control->enemy, -settings->scatter, settings->scatter);
        shot.velocity = foe_scale(foe_rotate(aimed->direction, foe_direction(fanned + strayed)),
                                  settings->speed);
        foe_fire_shot(control->world, &shot);
    }
}

/* Fires until that many volleys have gone. */
static void fire_up_to(const foe_control *control, int volleys)
{
    projectile_memory *memory = control->memory;
    const foe_strike *aimed = foe_get_strike(control->world, control->id);
    for (; aimed && memory->volleys_fired < volleys; memory->volleys_fired++)
        fire_volley(control, aimed);
}

static void fire_next(const foe_control *control)
{
    const projectile_settings *settings = control->settings;
    const projectile_memory *memory = control->memory;
    if (control->phase != FOE_PHASE_ACTIVE || memory->volleys_fired == settings->burst)
        return;
    fire_up_to(control, memory->volleys_fired + 1);
    foe_wake_controller(control->world, control->id, FOE_ROLE_ATTACK,
                        control->attack->active / (float)settings->burst);
}

/* An active phase that was too short, or was skipped, still fires the whole burst. */
static void follow_phase(const foe_control *control)
{
    const projectile_settings *settings = control->settings;
    fire_next(control);
    if (control->phase == FOE_PHASE_RECOVERY) {
        fire_up_to(control, settings->burst);
        foe_blow_drop(control);
    }
}

const foe_controller foe_projectile_controller = {
    .name = "projectile",
    .help = "Fires a burst of volleys along its aim.",
    .role = FOE_ROLE_ATTACK,
    .settings = settings_table,
    .memory_size = sizeof(projectile_memory),
    .enter = aim,
    .phase = follow_phase,
    .wake = fire_next,
    .cancel = foe_blow_drop,
    .exit = foe_blow_drop,
};
