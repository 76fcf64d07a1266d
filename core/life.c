#include "life.h"

#include "raise.h"
#include "relay.h"
#include "settings.h"
#include "states.h"

#include <string.h>

/* What a life starts from, whether an archetype or an actor's definition says so. */
typedef struct constitution {
    uint16_t archetype;
    float health, low_health;
    int tokens;
} constitution;

foe_spawn_def foe_default_spawn_def(void)
{
    return (foe_spawn_def){.facing = {1, 0, 0}, .team = 1};
}

foe_actor_def foe_default_actor_def(void)
{
    foe_archetype_def numbers;
    foe_reset_settings(foe_archetype_settings, &numbers);
    foe_actor_def def = {foe_default_spawn_def(), numbers.health, numbers.low_health,
                         numbers.tokens};
    def.spawn.team = 0;
    return def;
}

FOE_APART foe_result foe_life_make_room(foe_world *world, const foe_enemy *actor)
{
    return foe_bus_make_room(world, foe_targets_count_followers(world, actor));
}

static foe_enemy *owner_of(const foe_world *world, const foe_enemy *actor)
{
    return foe_actor_at(world, world->actors.identities[foe_slot(actor)].owner);
}

static void leave_owner(foe_world *world, const foe_enemy *actor)
{
    foe_enemy *owner = owner_of(world, actor);
    if (!owner)
        return;
    owner->facts.minions--;
    foe_bus_push_parcel(world, (foe_letter){.to = owner->id, .type = FOE_ON_MINION_DIED},
                        &(foe_parcel){.source = actor->id});
}

static foe_result check_owner(foe_world *world, const foe_enemy *owner)
{
    if (owner && owner->facts.minions == UINT16_MAX)
        return foe_report_error(world, FOE_ERROR_LIMIT,
                                "an actor can own at most %d living minions", UINT16_MAX);
    return FOE_OK;
}

/* What a first life and a later one have in common, before the systems hear of it. */
static void prepare_life(foe_world *world, foe_enemy *actor, float health, float low_health)
{
    const uint16_t minions = actor->facts.minions;
    actor->facts = foe_targets_blank_facts();
    actor->facts.minions = minions;
    actor->dead = false;
    actor->newborn = true;
    foe_health_fill(world, actor, health, low_health);
    foe_memories_zero_all(&world->memories, foe_slot(actor));

    foe_enemy *owner = owner_of(world, actor);
    if (owner)
        owner->facts.minions++;
    foe_push(world, (foe_letter){.to = actor->id, .type = FOE_ON_SPAWNED});
    if (actor->archetype)
        foe_states_reset(world, actor);
}

static foe_result check_spawn(foe_world *world, const foe_spawn_def *def)
{
    if (!def || !foe_is_finite(def->position) || !foe_is_finite(def->facing) ||
        !foe_is_finite(def->home))
        return foe_errors_invalid(world, "spawning", "position, facing and home must be finite");
    if (world->bus.is_closed)
        return foe_report_error(world, FOE_ERROR_NESTED,
                                "nothing can spawn while the world is being cleared");
    const foe_result owned = check_owner(world, foe_actor_at(world, def->owner));
    return owned == FOE_OK ? foe_relay_check_depth(world) : owned;
}

static foe_id spawn(foe_world *world, const foe_spawn_def *def, constitution made_of)
{
    if (check_spawn(world, def) != FOE_OK || foe_reserve(world) != FOE_OK)
        return FOE_NO_ID;
    const foe_id owner = foe_exists(world, def->owner) ? def->owner : FOE_NO_ID;
    foe_enemy *actor = foe_actors_take(&world->actors, !world->bus.in_turn);
    if (!actor) {
        foe_report_error(world, FOE_ERROR_LIMIT,
                         "the world is full, at %lu actors; despawn some, or raise capacity",
                         (unsigned long)world->def.capacity);
        return FOE_NO_ID;
    }

    const foe_id id = actor->id;
    const uint32_t slot = foe_slot_of(id);
    foe_stores_zero_slot(&world->stores, slot);
    foe_actors_note_generation(&world->actors, id);
    actor->archetype = made_of.archetype;
    world->actors.identities[slot] = (foe_identity){owner, def->user};
    world->actors.teams[slot] = def->team;
    foe_reseed(actor, foe_seed_of(actor));
    foe_tokens_resize(world, actor, made_of.tokens);
    prepare_life(world, actor, made_of.health, made_of.low_health);
    foe_systems_spawned(world, id, def);
    if (actor->archetype)
        foe_states_start(world, actor);
    return id;
}

foe_id foe_spawn_with(foe_world *world, foe_archetype_id archetype, const foe_spawn_def *def)
{
    const foe_archetype *kind = world ? foe_archetypes_find(&world->archetypes, archetype) : NULL;
    if (!kind) {
        foe_report_error(
            world, FOE_ERROR_NOT_FOUND,
            "cannot spawn archetype %lu; check the name given to foe_find_archetype, or "
            "that foe_add_archetype succeeded",
            (unsigned long)archetype);
        return FOE_NO_ID;
    }
    return spawn(world, def,
                 (constitution){kind->family, kind->health, kind->low_health, kind->tokens});
}

foe_id foe_spawn(foe_world *world, foe_archetype_id archetype)
{
    const foe_spawn_def def = foe_default_spawn_def();
    return foe_spawn_with(world, archetype, &def);
}

foe_id foe_spawn_actor(foe_world *world, const foe_actor_def *def)
{
    if (!world || !def) {
        foe_errors_invalid(world, __func__, "the definition is null");
        return FOE_NO_ID;
    }
    foe_archetype_def numbers;
    foe_reset_settings(foe_archetype_settings, &numbers);
    numbers.health = def->health;
    numbers.low_health = def->low_health;
    numbers.tokens = def->tokens;
    if (foe_settings_check(world, __func__, foe_archetype_settings, &numbers) != FOE_OK)
        return FOE_NO_ID;
    return spawn(world, &def->spawn, (constitution){0, def->health, def->low_health, def->tokens});
}

FOE_APART void foe_life_end(foe_world *world, foe_enemy *actor)
{
    actor->dead = true;
    actor->dying = false;
    foe_health_empty(world, actor);
    if (actor->archetype)
        foe_targets_forget(world, actor);
    foe_targets_dismiss_followers(world, actor);
    leave_owner(world, actor);
    foe_systems_changed(world, actor->id);
}

foe_result foe_revive(foe_world *world, foe_id id)
{
    foe_enemy *actor = foe_actor_at(world, id);
    if (!actor)
        return foe_errors_stale(world, __func__);
    if (world->callback_depth > 0)
        return foe_relay_refuse(world, "revive an actor");
    if (!actor->dead)
        return FOE_UNCHANGED;
    foe_result result = check_owner(world, owner_of(world, actor));
    if (result == FOE_OK)
        result = foe_bus_admit_post(world);
    if (result != FOE_OK)
        return result;

    if (actor->archetype) {
        foe_states_stop(world, actor);
        foe_targets_forget(world, actor);
        foe_timers_stop_all(world, actor);
        actor->cooling = 0;
    }
    foe_raise(world, actor, FOE_ON_REVIVED);
    const foe_vitals vitals = world->vitals[foe_slot(actor)];
    prepare_life(world, actor, vitals.max, vitals.low_share);
    foe_systems_changed(world, id);
    if (actor->archetype)
        foe_states_start(world, actor);
    return FOE_OK;
}

/* Its slot may be taken again before the listeners hear, so the event carries its user value. */
static void raise_despawned(foe_world *world, const foe_enemy *actor)
{
    const uint64_t user = foe_get_user(world, actor->id);
    foe_parcel parcel = {0};
    memcpy(parcel.data, &user, sizeof user);
    if (user && world->bus.is_overheard)
        foe_bus_push_parcel(
            world,
            (foe_letter){actor->id, .type = FOE_ON_DESPAWNED, .marks = FOE_MARK_LISTENERS_ONLY},
            &parcel);
    else
        foe_raise(world, actor, FOE_ON_DESPAWNED);
}

foe_result foe_despawn(foe_world *world, foe_id id)
{
    foe_enemy *actor = foe_actor_at(world, id);
    if (!actor)
        return foe_errors_stale(world, __func__);
    if (world->callback_depth > 0)
        return foe_relay_refuse(world, "despawn an actor");
    const foe_result room = foe_life_make_room(world, actor);
    if (room != FOE_OK)
        return room;

    if (actor->archetype) {
        foe_states_stop(world, actor);
        foe_targets_forget(world, actor);
    }
    foe_targets_dismiss_followers(world, actor);
    if (!actor->dead)
        leave_owner(world, actor);
    foe_systems_despawned(world, id);
    raise_despawned(world, actor);
    foe_actors_vacate(&world->actors, actor);
    return FOE_OK;
}
