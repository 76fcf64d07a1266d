/* What each stock event does to its subject as it is delivered, and when it no longer stands. */
#include "attacks.h"
#include "life.h"
#include "raise.h"
#include "states.h"

static const char nothing_new[] = "it tells nothing new";
const char foe_bus_carried_out[] = "it was carried out, and core raises what came of it";

static const char *take_target_acquired(foe_world *world, foe_enemy *enemy, foe_letter *letter,
                                        foe_event *event)
{
    if (event->source && (event->source == enemy->id || !foe_is_alive(world, event->source)))
        return "its source is dead, despawned or the enemy itself";

    const bool had_target = enemy->facts.target_visible;
    const bool is_news = !had_target || (event->source && event->source != enemy->facts.target);
    if (is_news)
        foe_targets_acquire(world, enemy, event);
    if (letter->detail == FOE_PINNED)
        enemy->pinned = true;

    letter->type = had_target ? FOE_ON_TARGET_CHANGED : FOE_ON_TARGET_ACQUIRED;
    event->type = had_target ? FOE_EVENT_TARGET_CHANGED : FOE_EVENT_TARGET_ACQUIRED;
    return is_news ? NULL : nothing_new;
}

static const char *take_target_lost(foe_world *world, foe_enemy *enemy, foe_event *event)
{
    const foe_id target = enemy->facts.target;
    if (!enemy->facts.target_visible || (event->source && target && event->source != target))
        return nothing_new;
    if (!event->source)
        event->source = target;
    foe_targets_lose(world, enemy);
    return NULL;
}

FOE_APART static const char *take_attack_ready(foe_world *world, foe_enemy *enemy, bool is_posted,
                                               foe_event *event)
{
    const foe_archetype *archetype = foe_archetype_for(world, enemy);
    const int named = event->attack ? foe_archetype_attack(archetype, event->attack) : -1;
    if (event->attack && named < 0)
        return "the enemy has no such attack";

    const unsigned meant = named < 0 ? UINT8_MAX : 1U << named;
    if (is_posted) {
        /* This event does the telling, so none is to be raised meanwhile. */
        const bool was_queued = enemy->ready_queued;
        enemy->ready_queued = true;
        foe_attacks_make_ready(world, enemy, (uint8_t)meant);
        enemy->ready_queued = was_queued;
    } else {
        enemy->ready_queued = false;
    }

    const unsigned ready = enemy->ready & meant;
    if (!ready)
        return "no attack is ready now";
    event->attack = archetype->attacks[foe_attacks_first(ready)].def.name;
    return NULL;
}

/* A posted STATE_FINISHED, ATTACK_PHASE or ATTACK_CANCELLED. */
FOE_APART FOE_APART static const char *take_progress(foe_world *world, foe_enemy *enemy,
                                                     foe_letter letter, const foe_event *event)
{
    if (letter.entry != 0 && letter.entry != enemy->entry)
        return "its state has been left";
    const bool is_attacking = enemy->phase != FOE_PHASE_NONE;
    if (enemy->finished || (!is_attacking && letter.type != FOE_ON_STATE_FINISHED))
        return nothing_new;

    if (!is_attacking)
        foe_states_finish(world, enemy, event->failed);
    else if (letter.type == FOE_ON_ATTACK_CANCELLED || event->failed)
        foe_attacks_fail(world, enemy);
    else if (letter.type == FOE_ON_STATE_FINISHED)
        foe_attacks_advance(foe_relay_for(world, enemy), FOE_PHASE_RECOVERY + 1);
    else if (event->phase > enemy->phase)
        foe_attacks_advance(foe_relay_for(world, enemy), (int)event->phase);
    else
        return nothing_new;
    return foe_bus_carried_out;
}

static const char *take_blow(foe_world *world, foe_enemy *actor, foe_event_code type)
{
    if (actor->dead || actor->newborn)
        return "that life is over";
    if (type == FOE_ON_STAGGERED) {
        const foe_state *state = foe_state_for(world, actor->state);
        return state && state->unstaggerable ? "its state is unstaggerable" : NULL;
    }
    actor->dying = false;
    foe_health_empty(world, actor);
    if (!actor->archetype) {
        foe_life_make_room(world, actor);
        foe_life_end(world, actor);
    }
    return NULL;
}

FOE_APART static const char *take_revival(foe_world *world, const foe_enemy *actor)
{
    return foe_revive(world, actor->id) == FOE_OK ? foe_bus_carried_out : "it could not be revived";
}

static void take_lead(foe_world *world, foe_enemy *enemy, const foe_event *event)
{
    if (!enemy->facts.target_visible)
        foe_targets_note_place(world, enemy, event->point);
    if (event->type != FOE_EVENT_SUSPICIOUS)
        enemy->facts.has_lead = true;
    else if (event->amount > enemy->facts.awareness)
        enemy->facts.awareness = event->amount < 1 ? event->amount : 1;
}

/* Any actor takes these, with a brain or without. */
static const char *take_post_to_actor(foe_world *world, foe_enemy *actor, foe_event_code type,
                                      foe_event *event)
{
    switch (type) {
    case FOE_ON_REVIVED:
        return take_revival(world, actor);
    case FOE_ON_DIED:
    case FOE_ON_STAGGERED:
        return take_blow(world, actor, type);
    case FOE_ON_DAMAGED:
    case FOE_ON_HEALED:
    case FOE_ON_HEALTH_LOW:
    case FOE_ON_HEALTH_RECOVERED:
        foe_health_take_report(world, actor, event);
        return NULL;
    default:
        return NULL;
    }
}

static const char *take_post_to_enemy(foe_world *world, foe_enemy *enemy, foe_letter *letter,
                                      foe_event *event)
{
    const foe_event_code type = (foe_event_code)letter->type;
    switch (type) {
    case FOE_ON_TARGET_ACQUIRED:
    case FOE_ON_TARGET_CHANGED:
        return take_target_acquired(world, enemy, letter, event);
    case FOE_ON_TARGET_LOST:
        return take_target_lost(world, enemy, event);
    case FOE_ON_STATE_FINISHED:
    case FOE_ON_ATTACK_PHASE:
    case FOE_ON_ATTACK_CANCELLED:
        return take_progress(world, enemy, *letter, event);
    case FOE_ON_ATTACK_READY:
        return take_attack_ready(world, enemy, true, event);
    case FOE_ON_SUSPICIOUS:
    case FOE_ON_NOISE_HEARD:
    case FOE_ON_ALLY_CALLED:
        take_lead(world, enemy, event);
        break;
    case FOE_ON_TARGET_IN_RANGE:
    case FOE_ON_TARGET_OUT_OF_RANGE:
        foe_attacks_set_range(world, enemy, type == FOE_ON_TARGET_IN_RANGE ? UINT8_MAX : 0);
        break;
    case FOE_ON_LINE_BLOCKED:
        enemy->facts.line_of_sight = false;
        foe_attacks_set_range(world, enemy, 0);
        break;
    case FOE_ON_LINE_CLEARED:
        enemy->facts.line_of_sight = true;
        break;
    case FOE_ON_TARGET_NEAR:
    case FOE_ON_TARGET_FAR:
        enemy->facts.target_near = type == FOE_ON_TARGET_NEAR;
        break;
    case FOE_ON_TARGET_HEALTH_LOW:
    case FOE_ON_TARGET_HEALTH_RECOVERED:
        enemy->facts.target_health_low = type == FOE_ON_TARGET_HEALTH_LOW;
        break;
    default:
        return take_post_to_actor(world, enemy, type, event);
    }
    return NULL;
}

/* Core applies its own news before it raises it, so little is left to do. */
static const char *take_news(foe_world *world, foe_enemy *actor, foe_event_code type,
                             foe_event *event)
{
    switch (type) {
    case FOE_ON_SPAWNED:
        actor->newborn = false;
        return NULL;
    case FOE_ON_DIED:
    case FOE_ON_STAGGERED:
        return take_blow(world, actor, type);
    case FOE_ON_TIMER:
        return foe_timers_claim(world, actor, event->tag) ? NULL : "it was stopped";
    case FOE_ON_ATTACK_READY:
        return take_attack_ready(world, actor, false, event);
    default:
        return NULL;
    }
}

const char *foe_bus_take_in(foe_world *world, foe_enemy *actor, foe_letter *letter,
                            foe_event *event)
{
    const foe_event_code type = (foe_event_code)letter->type;
    if (!(letter->marks & FOE_MARK_POSTED))
        return take_news(world, actor, type, event);
    return actor->archetype ? take_post_to_enemy(world, actor, letter, event)
                            : take_post_to_actor(world, actor, type, event);
}
