/* What a test can do to a rig. */
#include "rig.h"

void foe_rig_deliver(foe_rig *rig)
{
    foe_rig_check(rig, foe_world_flush(rig->world));
    foe_rig_catch_up(rig);
}

static void conclude(foe_rig *rig, foe_result result)
{
    foe_rig_check(rig, result);
    foe_rig_deliver(rig);
}

static bool comes_from_target(const foe_event_type *type)
{
    return type == FOE_EVENT_TARGET_ACQUIRED || type == FOE_EVENT_SUSPICIOUS ||
           type == FOE_EVENT_NOISE_HEARD || type == FOE_EVENT_DAMAGED ||
           type == FOE_EVENT_STAGGERED || type == FOE_EVENT_DIED || type == FOE_EVENT_SHOT_INCOMING;
}

void foe_rig_post(foe_rig *rig, foe_event event)
{
    if (foe_rig_error(rig))
        return;
    if (!event.source && comes_from_target(event.type))
        event.source = rig->target;
    conclude(rig, foe_post(rig->world, rig->enemy, event));
}

void foe_rig_send(foe_rig *rig, const foe_event_type *type)
{
    foe_rig_post(rig, (foe_event){.type = type});
}

const foe_event_type *foe_rig_event_type(foe_rig *rig, const char *name)
{
    if (foe_rig_error(rig))
        return NULL;
    for (const foe_brain *brain = foe_rig_def(rig)->brain; brain; brain = brain->base)
        for (const foe_subscription *next = brain->subscriptions; next && next->type; next++)
            if (foe_same_name(next->type->name, name))
                return next->type;
    foe_rig_check(rig, foe_report_error(rig->world, FOE_ERROR_NOT_FOUND,
                                        "the brain subscribes to no event named \"%s\"",
                                        name ? name : ""));
    return NULL;
}

static void report_sighting(foe_rig *rig, float distance, bool is_blocked)
{
    const foe_sighting sighting = {distance, foe_lead_of(foe_rig_enemy(rig)),
                                   .blocked = is_blocked};
    if (!foe_rig_error(rig))
        conclude(rig, foe_report_sighting(rig->world, rig->enemy, sighting));
}

void foe_rig_set_distance(foe_rig *rig, float distance)
{
    report_sighting(rig, distance, false);
}

void foe_rig_set_blocked_distance(foe_rig *rig, float distance)
{
    report_sighting(rig, distance, true);
}

void foe_rig_hurt(foe_rig *rig, foe_hit hit)
{
    if (foe_rig_error(rig))
        return;
    hit.source = hit.source ? hit.source : rig->target;
    conclude(rig, foe_hurt(rig->world, rig->enemy, hit));
}

void foe_rig_kill(foe_rig *rig, foe_id id)
{
    if (foe_rig_error(rig))
        return;
    conclude(rig, foe_send(rig->world, id, FOE_EVENT_DIED));
    conclude(rig, foe_revive(rig->world, id));
}

void foe_rig_force(foe_rig *rig, const char *state, const char *attack)
{
    if (foe_rig_error(rig))
        return;
    const foe_part *part = foe_find_part(rig->world, FOE_PART_STATE, state);
    if (!part)
        conclude(rig, foe_report_error(rig->world, FOE_ERROR_NOT_FOUND,
                                       "the rig's world has no state named \"%s\"; register it",
                                       state ? state : ""));
    else
        conclude(rig, attack ? foe_force_attack(foe_rig_enemy(rig), attack)
                             : foe_force_state(foe_rig_enemy(rig), part->as.state));
}

static void set_minions(foe_rig *rig, int wanted)
{
    const foe_facts *facts = foe_facts_of(foe_rig_enemy(rig));
    foe_actor_def minion = foe_default_actor_def();
    minion.spawn.team = foe_get_team(rig->world, rig->enemy);
    minion.spawn.owner = rig->enemy;
    while (facts->minions < wanted && !foe_rig_error(rig))
        foe_rig_check(rig, foe_spawn_actor(rig->world, &minion) ? FOE_OK : FOE_ERROR_LIMIT);
    for (foe_id id = FOE_NO_ID; facts->minions > wanted && (id = foe_next_actor(rig->world, id));)
        if (foe_get_owner(rig->world, id) == rig->enemy)
            foe_despawn(rig->world, id);
}

void foe_rig_set_facts(foe_rig *rig, const foe_facts *facts)
{
    if (foe_rig_error(rig))
        return;
    if (!facts) {
        conclude(rig, foe_set_facts(rig->world, rig->enemy, NULL));
        return;
    }
    const foe_facts *now = foe_facts_of(foe_rig_enemy(rig));
    foe_facts wanted = *facts;
    const bool makes_waiting = wanted.waiting_for_token && !now->waiting_for_token;
    if (wanted.waiting_for_token != now->waiting_for_token)
        (makes_waiting ? foe_rig_hold_token : foe_rig_grant_token)(rig);
    wanted.attack_ready =
        makes_waiting || (now->waiting_for_token == facts->waiting_for_token ? wanted.attack_ready
                                                                             : now->attack_ready);
    if ((wanted.target_visible || wanted.attack_ready) && !now->target_visible) {
        wanted.target = wanted.target ? wanted.target : rig->target;
        wanted.line_of_sight = true;
    }
    set_minions(rig, wanted.minions);
    conclude(rig, foe_set_facts(rig->world, rig->enemy, &wanted));
}

/* Spoils the rig unless the condition holds, and returns the condition. */
static bool insist(foe_rig *rig, bool condition, const char *complaint)
{
    if (rig && !condition)
        foe_rig_check(rig, foe_report_error(rig->world, FOE_ERROR_INVALID, "%s", complaint));
    return condition;
}

void foe_rig_set_actor_health(foe_rig *rig, foe_id id, float share)
{
    if (!foe_rig_error(rig) &&
        insist(rig, share >= 0 && share <= 1, "the rig takes health as a share, from 0 to 1"))
        conclude(rig, foe_set_health(rig->world, id, share * foe_get_health(rig->world, id).max));
}

void foe_rig_set_health(foe_rig *rig, float share)
{
    foe_rig_set_actor_health(rig, foe_id_of(foe_rig_enemy(rig)), share);
}

void foe_rig_set_target_health(foe_rig *rig, float share)
{
    foe_rig_set_actor_health(rig, foe_rig_target(rig), share);
}

void foe_rig_tune(foe_rig *rig, const char *archetype, const char *setting, float number)
{
    if (rig && rig->error[0] == '\0')
        conclude(rig, foe_tune_archetype(rig->world, foe_find_archetype(rig->world, archetype),
                                         (foe_value){.name = setting, .number = number}));
}

void foe_rig_set(foe_rig *rig, const char *setting, float number)
{
    if (!foe_rig_error(rig))
        foe_rig_tune(rig, foe_rig_def(rig)->name, setting, number);
}

void foe_rig_step(foe_rig *rig, uint32_t ticks)
{
    for (uint32_t i = 0; rig && i < ticks; i++) {
        foe_rig_check(rig, foe_world_step(rig->world));
        foe_rig_catch_up(rig);
    }
}

void foe_rig_wait(foe_rig *rig, float seconds)
{
    if (insist(rig, seconds >= 0 && seconds <= FOE_MAX_SECONDS,
               "the rig waits from 0 to 86400 seconds"))
        foe_rig_step(rig, foe_ticks(foe_rig_world(rig), seconds));
}

void foe_rig_animate(foe_rig *rig)
{
    if (foe_rig_error(rig))
        return;
    foe_archetype_def def = *foe_rig_def(rig);
    for (int i = 0; i < FOE_MAX_ATTACKS; i++)
        def.attacks[i].animated = true;
    conclude(rig, foe_reload_archetype(rig->world, &def));
}

void foe_rig_advance(foe_rig *rig, foe_phase phase)
{
    if (insist(rig, foe_attack_of(foe_rig_enemy(rig)).def, "there is no attack to advance"))
        foe_rig_post(rig, (foe_event){.type = FOE_EVENT_ATTACK_PHASE, .phase = phase});
}

static void set_tokens(foe_rig *rig, int size)
{
    for (foe_id id = FOE_NO_ID; !foe_rig_error(rig) && (id = foe_next_actor(rig->world, id));)
        if (!foe_find(rig->world, id) && !foe_get_owner(rig->world, id))
            conclude(rig, foe_set_tokens(rig->world, id, size));
}

void foe_rig_hold_token(foe_rig *rig)
{
    set_tokens(rig, 0);
}

void foe_rig_grant_token(foe_rig *rig)
{
    set_tokens(rig, foe_default_actor_def().tokens);
}

foe_id foe_rig_add_actor(foe_rig *rig, foe_relation relation)
{
    if (foe_rig_error(rig))
        return FOE_NO_ID;
    foe_actor_def def = foe_default_actor_def();
    def.spawn.team =
        foe_get_team(rig->world, relation == FOE_RELATION_ALLY ? rig->enemy : rig->target);
    const foe_id id = foe_spawn_actor(rig->world, &def);
    conclude(rig, id ? FOE_OK : FOE_ERROR_LIMIT);
    return id;
}

foe_id foe_rig_add_ally(foe_rig *rig)
{
    if (foe_rig_error(rig))
        return FOE_NO_ID;
    const foe_enemy *enemy = foe_rig_enemy(rig);
    const foe_id ally = foe_spawn(rig->world, foe_archetype_of(enemy));
    conclude(rig,
             ally ? foe_report_allies(rig->world, rig->enemy, foe_facts_of(enemy)->allies_near + 1)
                  : FOE_ERROR_LIMIT);
    return ally;
}

void foe_rig_revive(foe_rig *rig)
{
    if (!foe_rig_error(rig))
        conclude(rig, foe_revive(rig->world, rig->enemy));
}
