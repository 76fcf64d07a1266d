/* Changing what a live enemy is made of: one controller, or its whole archetype. */
#include "rebind.h"

#include "attacks.h"
#include "life.h"
#include "raise.h"
#include "relay.h"
#include "states.h"
#include "variants.h"

#include <string.h>

/* Leaves Attack finished, with no attack and so no attack controller. */
static void unbind_attack(foe_world *world, foe_enemy *enemy)
{
    if (enemy->phase != FOE_PHASE_NONE)
        foe_attacks_fail(world, enemy);
    foe_relay_exit(foe_relay_for(world, enemy), FOE_ROLE_ATTACK);
    enemy->attack = FOE_NO_ATTACK;
}

static foe_result check_rebind(foe_enemy *enemy, const char *call)
{
    if (!foe_is_enemy(enemy))
        return foe_absent(enemy, call);
    foe_world *world = foe_world_of(enemy);
    return world->callback_depth > 0 ? foe_relay_refuse(world, "replace a controller")
                                     : foe_reserve(world);
}

foe_result foe_swap_movement(foe_enemy *enemy, const foe_state *state,
                             const foe_controller *controller, const foe_value *values)
{
    foe_result result = check_rebind(enemy, __func__);
    if (result != FOE_OK)
        return result;
    foe_world *world = foe_world_of(enemy);
    uint16_t id = 0;
    result = foe_variants_with_movement(world, foe_archetype_for(world, enemy), state, controller,
                                        values, &id);
    if (result != FOE_OK || id == enemy->archetype)
        return result == FOE_OK ? FOE_UNCHANGED : result;

    const bool is_running = foe_state_of(enemy) == state;
    if (is_running)
        foe_relay_exit(foe_relay_for(world, enemy), FOE_ROLE_MOVEMENT);
    enemy->archetype = id;
    if (is_running)
        foe_relay_enter(foe_relay_for(world, enemy), FOE_ROLE_MOVEMENT);
    return FOE_OK;
}

foe_result foe_swap_attack(foe_enemy *enemy, const char *attack, const foe_controller *controller,
                           const foe_value *values)
{
    int index = 0;
    foe_result result = check_rebind(enemy, __func__);
    if (result == FOE_OK)
        result = foe_attacks_look_up(enemy, attack, &index);
    if (result != FOE_OK)
        return result;
    foe_world *world = foe_world_of(enemy);
    uint16_t id = 0;
    result = foe_variants_with_attack(world, foe_archetype_for(world, enemy), index, controller,
                                      values, &id);
    if (result != FOE_OK || id == enemy->archetype)
        return result == FOE_OK ? FOE_UNCHANGED : result;

    if (enemy->attack == index)
        unbind_attack(world, enemy);
    enemy->archetype = id;
    return FOE_OK;
}

/* Cooldowns go with the attacks' names, which may be in another order now. */
static void carry_cooldowns(foe_world *world, foe_enemy *enemy, const foe_archetype *from,
                            const foe_archetype *to)
{
    uint32_t left[FOE_MAX_ATTACKS] = {0};
    for (int old = 0; old < from->attack_count; old++) {
        const foe_timer timer = (foe_timer)(FOE_TIMER_COOLDOWN + old);
        const int now = foe_archetype_attack(to, from->attacks[old].def.name);
        if (now >= 0 && (enemy->cooling >> old & 1))
            left[now] = foe_timers_left(world, enemy, timer);
        foe_timers_disarm(world, enemy, timer);
    }
    enemy->cooling = 0;
    for (int attack = 0; attack < to->attack_count; attack++)
        foe_attacks_start_cooldown(world, enemy, attack, left[attack]);
}

static void forget_old_ways(foe_world *world, foe_enemy *enemy, const foe_archetype *from,
                            const foe_archetype *to)
{
    const uint32_t slot = foe_slot(enemy);
    foe_memories_zero(&world->memories, FOE_MEMORY_CHOICE, slot);
    foe_timers_disarm(world, enemy, FOE_TIMER_STAY);
    if (from->defence.controller != to->defence.controller)
        foe_memories_zero(&world->memories, FOE_MEMORY_DEFENCE, slot);

    /* A rebuilt brain's memory may be laid out anew, but it still waits for its timers. */
    if (from->brains[0].brain != to->brains[0].brain)
        foe_memories_zero(&world->memories, FOE_MEMORY_BRAIN, slot);
    if (!foe_same_name(from->brains[0].brain->name, to->brains[0].brain->name))
        foe_timers_stop_brain(world, enemy);
}

/* After a tuning, a running attack goes on if it keeps its controller and its timing. */
static bool can_carry_on(const foe_enemy *enemy, const foe_archetype *from, const foe_archetype *to)
{
    if (enemy->phase == FOE_PHASE_NONE)
        return false;
    const foe_bound_attack *old = &from->attacks[enemy->attack];
    const foe_bound_attack *tuned = &to->attacks[enemy->attack];
    return old->binding.controller == tuned->binding.controller &&
           old->def.animated == tuned->def.animated &&
           memcmp(old->phase_ticks, tuned->phase_ticks, sizeof old->phase_ticks) == 0;
}

static void transform(foe_world *world, foe_enemy *enemy, uint16_t id, bool is_tuning)
{
    const foe_archetype *from = foe_archetype_for(world, enemy);
    const foe_archetype *to = world->archetypes.items[id];
    const bool carries_on = is_tuning && can_carry_on(enemy, from, to);
    const bool is_cut_short = enemy->phase != FOE_PHASE_NONE && !carries_on;
    if (is_cut_short)
        foe_attacks_cancel(world, enemy);
    if (!carries_on)
        unbind_attack(world, enemy);
    foe_relay_exit(foe_relay_for(world, enemy), FOE_ROLE_MOVEMENT);

    const bool was_in_range = enemy->facts.target_in_range;
    enemy->archetype = id;
    enemy->in_range = enemy->ready = 0;
    enemy->facts.attack_ready = false;
    carry_cooldowns(world, enemy, from, to);
    if (!is_tuning)
        forget_old_ways(world, enemy, from, to);
    foe_raise(world, enemy, FOE_ON_TRANSFORMED);
    if (is_cut_short)
        foe_states_finish(world, enemy, true);
    foe_targets_remeasure(world, enemy, was_in_range);
    foe_health_refit(world, enemy, to->health, to->low_health);
    foe_tokens_resize(world, enemy, to->tokens);
    foe_systems_changed(world, enemy->id);
    foe_relay_enter(foe_relay_for(world, enemy), FOE_ROLE_MOVEMENT);
}

foe_result foe_become(foe_enemy *self, const char *archetype)
{
    foe_result result = check_rebind(self, __func__);
    if (result != FOE_OK)
        return result;
    foe_world *world = foe_world_of(self);
    const foe_archetype_id id = foe_find_archetype(world, archetype);
    if (!id)
        return foe_report_error(world, FOE_ERROR_NOT_FOUND,
                                "foe_become: there is no archetype named \"%s\"; add it first",
                                archetype ? archetype : "");
    if (id == foe_archetype_of(self))
        return FOE_UNCHANGED;

    result = foe_admit_action(world, self, NULL);
    if (result == FOE_OK)
        result = foe_life_make_room(world, self);
    if (result != FOE_OK)
        return result;
    world->bus.answered = true;
    transform(world, self, (uint16_t)id, false);
    return FOE_OK;
}

static bool is_own_state(const foe_archetype *archetype, const foe_state *state)
{
    for (const foe_brain *brain = archetype->brains[0].brain; brain; brain = brain->base)
        for (const foe_state *const *own = brain->states; own && *own; own++)
            if (*own == state)
                return true;
    return false;
}

/* The running state follows the reload too: its duration may have changed, or it may be gone. */
static void move_over(foe_world *world, foe_enemy *enemy, uint16_t newcomer, bool is_tuning)
{
    const foe_state *state = foe_state_of(enemy);
    const bool is_gone = is_own_state(foe_archetype_for(world, enemy), state) &&
                         !is_own_state(world->archetypes.items[newcomer], state);
    transform(world, enemy, newcomer, is_tuning);
    if (is_gone && !enemy->finished)
        foe_states_finish(world, enemy, true);
    foe_states_retime(world, enemy);
}

static bool is_of_family(const foe_world *world, const foe_enemy *actor, uint16_t family)
{
    return foe_is_present(actor) && actor->archetype &&
           foe_archetype_for(world, actor)->family == family;
}

/* The newcomer is the table's last while its enemies move over, and then takes the old one's id. */
static void replace_family(foe_world *world, uint16_t family, uint16_t newcomer, bool is_tuning)
{
    foe_enemy *records = world->actors.records;
    for (bool has_more = true; has_more;) {
        /* Again until none is left, since an exit may have spawned another of the old kind. */
        has_more = false;
        for (uint32_t slot = 0; slot < world->actors.used; slot++) {
            if (is_of_family(world, &records[slot], family) &&
                records[slot].archetype != newcomer) {
                move_over(world, &records[slot], newcomer, is_tuning);
                has_more = true;
            }
        }
    }

    foe_archetype **items = world->archetypes.items;
    for (uint16_t id = family, next = 0; id; id = next) {
        next = items[id]->next_variant;
        foe_archetype_free(&world->heap, items[id]);
        items[id] = NULL;
    }
    items[family] = items[--world->archetypes.count];
    for (uint32_t slot = 0; slot < world->actors.used; slot++)
        if (records[slot].archetype == newcomer)
            records[slot].archetype = family;
}

static foe_result reload(foe_world *world, const foe_archetype_def *def, bool is_tuning)
{
    foe_result result =
        foe_world_check_at_rest(world, is_tuning ? "foe_tune_archetype" : "foe_reload_archetype");
    if (result != FOE_OK)
        return result;
    const uint16_t family = (uint16_t)foe_find_archetype(world, def ? def->name : NULL);
    if (!family)
        return foe_report_error(world, FOE_ERROR_NOT_FOUND,
                                "foe_reload_archetype: no archetype has the definition's name; use "
                                "foe_add_archetype");

    foe_archetype *archetype = NULL;
    uint16_t newcomer = 0;
    result = foe_bus_make_room(world, 2 * (size_t)world->actors.used);
    if (result == FOE_OK)
        result = foe_archetype_build(world, def, &archetype);
    if (result == FOE_OK)
        result = foe_archetypes_store(world, archetype, &newcomer);
    if (result != FOE_OK)
        return result;
    archetype->family = family;
    replace_family(world, family, newcomer, is_tuning);
    return FOE_OK;
}

foe_result foe_reload_archetype(foe_world *world, const foe_archetype_def *def)
{
    return reload(world, def, false);
}

foe_result foe_rebind_tuned(foe_world *world, const foe_archetype_def *def)
{
    return reload(world, def, true);
}
