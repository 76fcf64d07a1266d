#include <foe/controllers.h>
#include <foe/sight.h>

typedef struct heal_settings {
    float cast_time, range, amount;
} heal_settings;

#define SETTING(...) FOE_SETTING(heal_settings, __VA_ARGS__)

static const foe_setting settings_table[] = {
    SETTING(cast_time, FOE_UNIT_SECONDS, 0, FOE_MAX_SECONDS, 0.6f,
            "How long it stands first. Keep it below the state's duration."),
    SETTING(range, FOE_UNIT_LENGTH, 0, FOE_MAX_LENGTH, 260, "How far off it can heal."),
    SETTING(amount, FOE_UNIT_HEALTH, 0, FOE_MAX_HEALTH, 15, "How much health it gives back."),
    {0},
};

static void begin(const foe_control *control)
{
    const heal_settings *settings = control->settings;
    foe_wake_controller(control->world, control->id, FOE_ROLE_MOVEMENT, settings->cast_time);
}

static void heal(const foe_control *control)
{
    const heal_settings *settings = control->settings;
    const foe_body *ally = foe_spot_hurt_ally(control->world, control->id, settings->range);
    if (ally && foe_heal(control->world, ally->id, settings->amount) == FOE_OK)
        foe_finish_state(control->world, control->id, control->entry);
    else
        foe_fail_state(control->world, control->id, control->entry);
}

const foe_controller foe_heal_controller = {
    .name = "heal",
    .help = "Stands, heals the worst hurt ally in sight, and finishes the state; or fails it.",
    .role = FOE_ROLE_MOVEMENT,
    .settings = settings_table,
    .enter = begin,
    .wake = heal,
};
