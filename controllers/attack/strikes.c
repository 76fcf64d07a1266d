/* The strikes system: the life of each strike, and its hit tests. */
#include "strikes.h"

#include <assert.h>

static_assert(sizeof(foe_striker) == 112, "a striker has no padding, since core hashes it");

/* Few actors strike at once. One that has stopped keeps its place until the end of the next pass.
 */
typedef struct strikes {
    foe_array *strikers;
    uint32_t *places; /* by slot: the index of its striker plus one, or 0 */
} strikes;

/* A striker may move whenever a hit lands, since a defence can aim a strike of its own. */
static foe_striker *striker_at(const strikes *all, uint32_t index)
{
    return (foe_striker *)all->strikers->items + index;
}

static const char *attack_name(foe_world *world, foe_id id)
{
    const foe_attack_def *attack = foe_attack_of(foe_find(world, id)).def;
    return attack ? attack->name : NULL;
}

/* The entry of the attack that the actor is in, or 0. */
static foe_entry attack_entry(foe_world *world, foe_id id)
{
    const foe_enemy *enemy = foe_find(world, id);
    return foe_state_of(enemy) == FOE_STATE_ATTACK && !foe_is_finished(enemy) ? foe_entry_of(enemy)
                                                                              : 0;
}

static foe_sweep sweep_of(const foe_striker *striker, const foe_body *body)
{
    const foe_strike *strike = &striker->strike;
    if (strike->def.shape == FOE_SHAPE_ARC)
        return (foe_sweep){strike->origin, strike->origin, strike->def.reach};
    if (strike->def.shape == FOE_SHAPE_DISC)
        return (foe_sweep){foe_strike_end(strike), foe_strike_end(strike), strike->def.radius};
    if (strike->def.carries)
        return (foe_sweep){striker->tested_from, body->position, strike->def.radius};
    return (foe_sweep){strike->origin, foe_strike_end(strike), strike->def.radius};
}

/* Returns false for a victim that it has hurt already. */
static bool add_victim(foe_striker *striker, foe_id victim)
{
    for (int i = 0; i < striker->victim_count; i++)
        if (striker->victims[i] == foe_slot_of(victim))
            return false;
    if (striker->victim_count < FOE_REMEMBERED_VICTIMS)
        striker->victims[striker->victim_count++] = foe_slot_of(victim);
    return true;
}

static void land(foe_world *world, const foe_body *body, const foe_strike *strike,
                 const foe_sweep *sweep, const foe_body *victim)
{
    const foe_vec2 outward =
        foe_normalize(foe_subtract(victim->position, sweep->from), strike->direction);
    const foe_hit hit = {
        .amount = strike->def.damage,
        .source = body->id,
        .attack = attack_name(world, body->id),
        .point = foe_to_vec3(foe_along(victim->position, outward, -victim->radius)),
        .direction = foe_to_vec3(outward),
        .staggers = strike->def.staggers,
    };
    foe_hit_body(world, victim->id, hit, strike->def.knockback);
}

/* The ally that the actor has turned on, if any. */
static foe_id allied_target(foe_world *world, foe_id id)
{
    const foe_enemy *enemy = foe_find(world, id);
    const foe_facts *facts = foe_facts_of(enemy);
    return facts->target_visible && foe_relation_to(enemy, facts->target) == FOE_RELATION_ALLY
               ? facts->target
               : FOE_NO_ID;
}

static void test_hits(foe_world *world, const strikes *all, const foe_body *body)
{
    const uint32_t index = all->places[foe_slot_of(body->id)] - 1;
    foe_striker *striker = striker_at(all, index);
    const foe_strike *strike = &striker->strike;
    const uint32_t repeat = foe_ticks(world, strike->def.repeat);
    if (!striker->is_tested ||
        (repeat > 0 && foe_world_tick(world) - striker->tested_at >= repeat)) {
        striker->tested_at = foe_world_tick(world);
        striker->victim_count = 0;
    }
    striker->is_tested = true;
    if (striker->victim_count == FOE_REMEMBERED_VICTIMS || strike->def.harmless)
        return;

    const foe_sweep sweep = sweep_of(striker, body);
    const foe_vec2 middle = foe_between(sweep.from, sweep.to, 0.5f);
    const float reach = foe_distance(middle, sweep.to) + sweep.radius;
    const foe_id rival = allied_target(world, body->id);
    foe_query query = strike->def.hurts_allies || rival
                          ? foe_query_bodies(world, middle, reach)
                          : foe_query_hostiles(world, body->team, middle, reach);
    striker->tested_from = body->position;
    for (const foe_body *victim; (victim = foe_next_body(&query));) {
        const bool is_fair_game =
            strike->def.hurts_allies || victim->team != body->team || victim->id == rival;
        if (victim != body && is_fair_game && foe_strike_touches(world, strike, &sweep, victim) &&
            add_victim(striker, victim->id)) {
            striker->has_touched = true;
            land(world, body, strike, &sweep, victim);
            striker = striker_at(all, index);
            strike = &striker->strike;
        }
    }
}

static void carry(foe_world *world, const foe_body *body, const foe_striker *striker)
{
    const foe_vec2 left = foe_subtract(foe_strike_end(&striker->strike), body->position);
    const foe_vec2 in_one_tick = foe_scale(left, (float)foe_world_def_of(world)->tick_rate);
    foe_dash_body(world, body->id, foe_limit(in_one_tick, striker->speed));
}

static void update_striker(foe_world *world, const strikes *all, foe_striker *striker)
{
    const foe_id id = striker->owner;
    if (striker->entry && striker->entry != attack_entry(world, id)) {
        foe_drop_strike(world, id);
        return;
    }
    const foe_body *body = foe_get_body(world, id);
    if (striker->speed > 0) {
        carry(world, body, striker);
    } else {
        const foe_attack_status attack = foe_attack_of(foe_find(world, id));
        if (attack.def ? !attack.aim_locked : !striker->is_open)
            foe_strike_take_aim(world, body, &striker->strike);
        foe_strike_follow_body(world, body, &striker->strike);
    }
    if (striker->is_open)
        test_hits(world, all, body);
}

static void update_strikes(foe_world *world, void *context)
{
    const strikes *all = context;
    for (uint32_t index = 0; index < all->strikers->count; index++)
        if (striker_at(all, index)->strike.def.shape != FOE_SHAPE_NONE)
            update_striker(world, all, striker_at(all, index));

    uint32_t kept = 0;
    for (uint32_t index = 0; index < all->strikers->count; index++) {
        const foe_striker *striker = striker_at(all, index);
        uint32_t *place = &all->places[foe_slot_of(striker->owner)];
        if (striker->strike.def.shape != FOE_SHAPE_NONE) {
            *striker_at(all, kept) = *striker;
            *place = ++kept;
        } else if (*place == index + 1) {
            *place = 0;
        }
    }
    all->strikers->count = kept;
}

static void remove_striker(foe_world *world, void *context, foe_id id)
{
    (void)context;
    foe_drop_strike(world, id);
}

static void drop_if_dead(foe_world *world, void *context, foe_id id)
{
    if (foe_is_dead(world, id))
        remove_striker(world, context, id);
}

const foe_system foe_strikes_system = {
    .name = "strikes",
    .help = "Aims the attack controllers' strikes, and tests whom they hit.",
    .run = update_strikes,
    .changed = drop_if_dead,
    .despawned = remove_striker,
};

foe_result foe_strikes_add(foe_world *world)
{
    strikes *all = foe_allocate_scratch(world, sizeof *all);
    if (!all)
        return FOE_ERROR_MEMORY;
    all->strikers = foe_allocate_array(world, sizeof(foe_striker));
    all->places = foe_allocate_column(world, sizeof *all->places);
    return all->strikers && all->places ? foe_add_system(world, &foe_strikes_system, all)
                                        : FOE_ERROR_MEMORY;
}

/* Null unless the actor has a strike. */
static foe_striker *find_striker(const foe_world *world, foe_id id)
{
    const strikes *all = foe_system_context(world, &foe_strikes_system);
    const uint32_t place = all && foe_exists(world, id) ? all->places[foe_slot_of(id)] : 0;
    foe_striker *striker = place ? striker_at(all, place - 1) : NULL;
    return striker && striker->strike.def.shape != FOE_SHAPE_NONE ? striker : NULL;
}

static bool is_sound_strike(const foe_strike_def *def)
{
    const float numbers[] = {def->reach,     def->radius, def->angle, def->damage,
                             def->knockback, def->repeat, def->lead};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
        if (!(numbers[i] >= 0 && numbers[i] <= FOE_MAX_COORDINATE))
            return false;
    return def->shape >= FOE_SHAPE_ARC && def->shape <= FOE_SHAPE_DISC;
}

foe_result foe_aim_strike(foe_world *world, foe_id id, const foe_strike_def *def)
{
    const strikes *all = foe_system_context(world, &foe_strikes_system);
    const foe_body *body = foe_get_body(world, id);
    if (!all)
        return FOE_UNCHANGED;
    if (!body)
        return foe_report_error(
            world, FOE_ERROR_STALE,
            "foe_aim_strike: no such actor; check the id with foe_exists first");
    if (!def || !is_sound_strike(def))
        return foe_report_error(
            world, FOE_ERROR_INVALID,
            "foe_aim_strike: a strike needs a shape, and numbers from 0 to 1e9");

    const foe_striker fresh = {id, .strike.def = *def, .entry = attack_entry(world, id)};
    uint32_t *place = &all->places[foe_slot_of(id)];
    if (!*place && !foe_extend_array(world, all->strikers, 1))
        return FOE_ERROR_MEMORY;
    *place = *place ? *place : all->strikers->count;
    foe_drop_strike(world, id);
    foe_striker *striker = striker_at(all, *place - 1);
    *striker = fresh;
    foe_strike_take_aim(world, body, &striker->strike);
    foe_strike_follow_body(world, body, &striker->strike);
    return FOE_OK;
}

foe_result foe_launch_strike(foe_world *world, foe_id id, float speed)
{
    foe_striker *striker = find_striker(world, id);
    if (!striker)
        return FOE_UNCHANGED;
    if (!striker->strike.def.carries || !(speed >= 0 && speed <= FOE_MAX_COORDINATE))
        return foe_report_error(world, FOE_ERROR_INVALID,
                                "foe_launch_strike: the strike must be one that carries, and the "
                                "speed from 0 to 1e9");
    striker->speed = speed;
    carry(world, foe_get_body(world, id), striker);
    return FOE_OK;
}

foe_result foe_open_strike(foe_world *world, foe_id id)
{
    foe_striker *striker = find_striker(world, id);
    if (!striker || striker->is_open)
        return FOE_UNCHANGED;
    striker->is_open = true;
    striker->tested_from = foe_get_body(world, id)->position;
    return FOE_OK;
}

foe_result foe_close_strike(foe_world *world, foe_id id)
{
    foe_striker *striker = find_striker(world, id);
    if (!striker)
        return FOE_UNCHANGED;
    foe_open_strike(world, id);
    if (!striker->is_tested)
        test_hits(world, foe_system_context(world, &foe_strikes_system), foe_get_body(world, id));
    striker = find_striker(world, id);
    if (striker && !striker->has_touched && !striker->strike.def.harmless)
        foe_post(world, id,
                 (foe_event){.type = FOE_EVENT_ATTACK_MISSED,
                             .point = foe_to_vec3(foe_strike_end(&striker->strike)),
                             .attack = attack_name(world, id)});
    return foe_drop_strike(world, id);
}

foe_result foe_drop_strike(foe_world *world, foe_id id)
{
    foe_striker *striker = find_striker(world, id);
    if (!striker)
        return FOE_UNCHANGED;
    if (striker->speed > 0)
        foe_dash_body(world, id, foe_xy(0, 0));
    *striker = (foe_striker){.owner = id};
    return FOE_OK;
}

const foe_strike *foe_get_strike(const foe_world *world, foe_id id)
{
    const foe_striker *striker = find_striker(world, id);
    return striker ? &striker->strike : NULL;
}

bool foe_is_strike_open(const foe_world *world, foe_id id)
{
    const foe_striker *striker = find_striker(world, id);
    return striker && striker->is_open;
}
