/* The calls that only look. */
#include "chaos.h"

void chaos_read_enemy(const chaos_arguments *given)
{
    foe_enemy *enemy = given->enemy;
    const foe_attack_status attack = foe_attack_of(enemy);
    REQUIRE(attack.progress >= 0 && attack.progress <= 1 && foe_seconds_in_state(enemy) >= 0);
    REQUIRE(foe_health_share_of(enemy) <= 1 && foe_target_health_share_of(enemy) <= 1);
    REQUIRE(foe_is_finite(foe_lead_of(enemy)) && foe_scoring_of(enemy, given->attack).score >= 0);
    REQUIRE(!foe_choice_of(enemy) || foe_archetype_of(enemy));
    REQUIRE(!foe_previous_state_of(enemy) || foe_state_of(enemy));
    REQUIRE(!foe_relation_to(enemy, given->other) || !given->world ||
            foe_is_alive(given->world, given->other));
    foe_spot_corpse(given->world, given->id, given->number);
    foe_spot_hurt_ally(given->world, given->id, given->number);
    foe_spot_shot(given->world, given->id, given->number);
    foe_is_flying(given->world, given->id);
    foe_is_target_pinned(enemy);
    foe_is_finished(enemy);
    foe_is_committed(enemy);
    foe_controller_of(enemy, (foe_role)chaos_roll(4));
    foe_attack_controller_of(enemy, given->attack);
    foe_reseed(enemy, foe_seed_of(enemy));
    foe_brain_memory(enemy, given->whole ? &foe_base_brain : NULL);
    foe_brain_settings(enemy, &foe_grunt_brain);
    foe_system_settings(enemy, given->whole ? &foe_senses_system : NULL);
}

void chaos_read_world(const chaos_arguments *given)
{
    foe_world *world = given->world;
    const foe_id id = given->id;
    const float share = foe_cast_strip(world, given->point, given->vector, given->number);
    REQUIRE(share >= 0 && share <= 1 && foe_world_blend(world) <= 1);
    REQUIRE(foe_exists(world, id) || (!foe_get_body(world, id) && !foe_get_strike(world, id) &&
                                      !foe_get_user(world, id) && !foe_has_hitbox(world, id)));
    const foe_way way = foe_find_way(world, given->point, given->vector, given->number);
    REQUIRE(way.exists || way.length == 0);
    foe_query query =
        foe_query_hostiles(world, (foe_team)given->whole, given->point, given->number);
    for (const foe_body *body; (body = foe_next_body(&query));)
        REQUIRE(foe_exists(world, body->id));

    foe_find_room(world, given->point, given->number);
    foe_get_focus(world, id);
    foe_get_home(world, id);
    foe_get_route(world, id, NULL);
    foe_get_shots(world, NULL);
    foe_is_cut_off(world, id);
    foe_is_wall(world, given->whole, given->whole);
    foe_ticks(world, given->number);
    foe_archetype_name(world, foe_next_archetype(world, (foe_archetype_id)given->whole));
}

void chaos_read_tables(const chaos_arguments *given)
{
    foe_curve curve = foe_default_curve((foe_curve_shape)chaos_roll(6));
    const foe_setting *row =
        foe_find_setting(foe_curve_settings, given->whole > 1 ? "width" : given->attack);
    foe_write_setting(row, given->whole ? &curve : NULL, (foe_value){.number = given->number});
    curve.from = given->second_number;
    const float score = foe_evaluate_curve(given->whole ? &curve : NULL, given->number);
    REQUIRE(score >= 0 && score <= 1 && isfinite(foe_read_setting(row, &curve).number));
    REQUIRE(foe_result_name((foe_result)chaos_roll(16)) && foe_phase_name(given->event.phase) &&
            foe_unit_name((foe_unit)chaos_roll(16)) && foe_role_name((foe_role)chaos_roll(4)));

    foe_trace_record record;
    char line[64];
    uint64_t cursor = chaos_roll(1000);
    const bool has_record = foe_read_trace(given->world, given->whole ? &cursor : NULL, &record);
    REQUIRE((foe_format_trace(has_record ? &record : NULL, line, sizeof line) > 0) == has_record);
    REQUIRE((foe_explain_trace(given->world, cursor, line, sizeof line) > 0) ==
            (foe_find_trace(given->world, cursor) != NULL));
    REQUIRE(!has_record ||
            (record.cause < record.number || !foe_find_trace(given->world, record.cause)));
    foe_event_type_at(given->world, cursor);
    foe_register_state(given->world, given->state);
    foe_register_controller(given->world, chaos_controller(FOE_ROLE_ATTACK));
    foe_register_kit(given->world, given->whole ? &foe_stock_brains : NULL);
    foe_replace_kit(given->world, given->whole ? &foe_stock_brains : NULL);
    foe_find_part(given->world, (foe_part_kind)chaos_roll(6), given->attack);
}
