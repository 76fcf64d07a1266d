#include <foe/controllers.h>
#include <foe/sight.h>

typedef struct revive_settings {
    float cast_time, range;
} revive_settings;

#define SETTING(...) FOE_SETTING(revive_settings, __VA_ARGS__)

static const foe_setting settings_table[] = {
    SETTING(cast_time, FOE_UNIT_SECONDS, 0, FOE_MAX_SECONDS, 1.2f,
            "How long it stands first. Keep it below the state's duration."),
    SETTING(range, FOE_UNIT_LENGTH, 0, FOE_MAX_LENGTH, 260, "How far off it can revive."),
    {0},
};

static void begin(const foe_control *control)
{
    const revive_settings *settings = control->settings;
    foe_wake_controller(control->world, control->id, FOE_ROLE_MOVEMENT, settings->cast_time);
}

/* It posts, since a controller may not change a state, as foe_revive would. */
static void revive(const foe_control *control)
{
    const revive_settings *settings = control->settings;
    const foe_body *corpse = foe_spot_corpse(control->world, control->id, settings->range);
    if (corpse && foe_send(control->world, corpse->id, FOE_EVENT_REVIVED) == FOE_OK)
        foe_finish_state(control->world, control->id, control->entry);
    else
        foe_fail_state(control->world, control->id, control->entry);
}

const foe_controller foe_revive_controller = {
    .name = "revive",
    .help =
        "Stands, revives the ally in sight that died last, and finishes the state; or fails it.",
    .role = FOE_ROLE_MOVEMENT,
    .settings = settings_table,
    .enter = begin,
    .wake = revive,
};
