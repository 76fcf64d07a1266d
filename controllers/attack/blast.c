#include "blows.h"

typedef struct blast_settings {
    float damage, self_damage, knockback, radius;
} blast_settings;

static const foe_setting settings_table[] = {
    FOE_SETTING(blast_settings, damage, FOE_UNIT_HEALTH, 0, FOE_MAX_HEALTH, 15,
                "The health that it takes from each victim."),
    FOE_SETTING(blast_settings, self_damage, FOE_UNIT_HEALTH, 0, FOE_MAX_HEALTH, 0,
                "The health that it takes from the enemy itself."),
    FOE_SETTING(blast_settings, knockback, FOE_UNIT_SPEED, 0, 10000, 420,
                "How hard it throws a victim of mass 1."),
    FOE_SETTING(blast_settings, radius, FOE_UNIT_LENGTH, 0, FOE_MAX_LENGTH, 80,
                "How far it reaches."),
    {0},
};

/* The strike is never opened: a blast can have more victims than a strike remembers. */
static void warn(const foe_control *control)
{
    const blast_settings *settings = control->settings;
    foe_aim_strike(
        control->world, control->id,
        &(foe_strike_def){
            .shape = FOE_SHAPE_ARC, .reach = settings->radius, .angle = 360, .hurts_allies = true});
}

/* An enemy with no health left blames its pinned target for what it does to the others. */
static foe_id culprit(const foe_control *control, foe_id victim)
{
    const foe_id target = foe_facts_of(control->enemy)->target;
    const bool blames =
        foe_health_share_of(control->enemy) == 0 && foe_is_target_pinned(control->enemy);
    return blames && target != victim ? target : control->id;
}

static void hit(const foe_control *control, const foe_body *body, const foe_body *victim)
{
    const blast_settings *settings = control->settings;
    const foe_vec2 outward =
        foe_normalize(foe_subtract(victim->position, body->position), body->facing);
    const foe_hit blow = {
        .amount = settings->damage,
        .source = culprit(control, victim->id),
        .attack = control->attack->name,
        .point = foe_to_vec3(foe_along(victim->position, outward, -victim->radius)),
        .direction = foe_to_vec3(outward),
    };
    foe_hit_body(control->world, victim->id, blow, settings->knockback);
}

static void explode(const foe_control *control, const foe_body *body)
{
    const blast_settings *settings = control->settings;
    bool has_touched = false;
    foe_query query = foe_query_bodies(control->world, body->position, settings->radius);
    for (const foe_body *victim; (victim = foe_next_body(&query));) {
        if (victim != body && foe_cast_ray(control->world, body->position, victim->position) == 1) {
            has_touched = true;
            hit(control, body, victim);
        }
    }
    if (!has_touched)
        foe_post(control->world, control->id,
                 (foe_event){.type = FOE_EVENT_ATTACK_MISSED,
                             .point = foe_to_vec3(body->position),
                             .attack = control->attack->name});
    if (settings->self_damage > 0)
        foe_hurt(control->world, control->id,
                 (foe_hit){.amount = settings->self_damage, .source = control->id});
}

static void follow_phase(const foe_control *control)
{
    const foe_body *body = foe_get_body(control->world, control->id);
    if (body && control->phase == FOE_PHASE_ACTIVE)
        explode(control, body);
    else if (control->phase == FOE_PHASE_RECOVERY)
        foe_blow_drop(control);
}

const foe_controller foe_blast_controller = {
    .name = "blast",
    .help = "Explodes, hurting everyone of any team within its radius.",
    .role = FOE_ROLE_ATTACK,
    .settings = settings_table,
    .enter = warn,
    .phase = follow_phase,
    .cancel = foe_blow_drop,
    .exit = foe_blow_drop,
};
