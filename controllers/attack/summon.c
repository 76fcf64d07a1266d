#include <foe/controllers.h>

typedef struct summon_settings {
    float distance;
    int count, limit;
    char archetype[FOE_NAME_SIZE];
} summon_settings;

#define SETTING(...) FOE_SETTING(summon_settings, __VA_ARGS__)

static const foe_setting settings_table[] = {
    SETTING(archetype, FOE_UNIT_NAME, 1, 0, 0, "What it summons."),
    SETTING(count, FOE_UNIT_COUNT, 1, 64, 2, "How many come at once."),
    SETTING(limit, FOE_UNIT_COUNT, 1, 10000, 4, "It never has more living minions than this."),
    SETTING(distance, FOE_UNIT_LENGTH, 0, FOE_MAX_LENGTH, 64, "How far off they appear."),
    {0},
};

/* On the summoner's side of any wall. */
static foe_vec2 place_in_ring(const foe_control *control, const foe_body *body, int index)
{
    const summon_settings *settings = control->settings;
    const float degrees = 90 + 360 * (float)index / (float)settings->count;
    const foe_vec2 direction = foe_rotate(body->facing, foe_direction(degrees));
    const foe_vec2 wanted = foe_along(body->position, direction, settings->distance);
    const float open = foe_cast_ray(control->world, body->position, wanted);
    return open == 1 ? wanted : foe_between(body->position, wanted, open / 2);
}

static void summon_one(const foe_control *control, foe_archetype_id archetype, const foe_body *body,
                       int index)
{
    foe_spawn_def def = foe_default_spawn_def();
    def.position = foe_to_vec3(place_in_ring(control, body, index));
    def.facing = foe_to_vec3(body->facing);
    def.team = body->team;
    def.owner = control->id;
    const foe_id minion = foe_spawn_with(control->world, archetype, &def);

    const foe_facts *facts = foe_facts_of(control->enemy);
    if (minion && facts->target_visible)
        foe_post(control->world, minion,
                 (foe_event){.type = FOE_EVENT_TARGET_ACQUIRED,
                             .source = facts->target,
                             .point = foe_lead_of(control->enemy)});
}

static void summon_when_active(const foe_control *control)
{
    const summon_settings *settings = control->settings;
    const foe_body *body = foe_get_body(control->world, control->id);
    if (control->phase != FOE_PHASE_ACTIVE || !body)
        return;
    const foe_archetype_id archetype = foe_find_archetype(control->world, settings->archetype);
    if (!archetype) {
        foe_report_error(control->world, FOE_ERROR_NOT_FOUND,
                         "summon: there is no archetype named \"%s\"; add it to the world",
                         settings->archetype);
        return;
    }
    const foe_facts *facts = foe_facts_of(control->enemy);
    for (int i = 0; i < settings->count && facts->minions < settings->limit; i++)
        summon_one(control, archetype, body, i);
}

const foe_controller foe_summon_controller = {
    .name = "summon",
    .help = "Calls minions up round itself, who know its target.",
    .role = FOE_ROLE_ATTACK,
    .settings = settings_table,
    .phase = summon_when_active,
};
