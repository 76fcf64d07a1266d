/* Each function here makes one of a family of calls that change something. */
#include "chaos.h"
#include "invariants.h"

static void ask_for_state(const chaos_arguments *given)
{
    foe_enemy *enemy = given->enemy;
    const bool was_dead = foe_id_of(enemy) && foe_state_of(enemy) == FOE_STATE_DEAD;
    const bool was_ready = foe_is_attack_ready(enemy, given->attack);
    foe_result result = FOE_OK;
    switch (chaos_roll(6)) {
    case 0:
        result = foe_force_state(enemy, given->state);
        break;
    case 1:
        result = foe_restart_state(enemy);
        break;
    case 2:
        result = foe_force_attack(enemy, given->attack);
        break;
    case 3:
        result = foe_start_attack(enemy, given->attack);
        REQUIRE(!was_ready || result == FOE_OK || result == FOE_ERROR_NESTED ||
                result == FOE_ERROR_LOOP || result == FOE_ERROR_LIMIT);
        break;
    default:
        result = foe_change_state(enemy, given->state);
        break;
    }
    REQUIRE(!was_dead || (result != FOE_OK && foe_state_of(enemy) == FOE_STATE_DEAD));
}

static void post(const chaos_arguments *given)
{
    switch (chaos_roll(24)) {
    case 0:
        foe_post_to_all(given->world, given->event);
        break;
    case 1:
        foe_post_to_team(given->world, (foe_team)given->whole, given->event);
        break;
    case 2:
        foe_post_nearby(given->world, given->number, given->event);
        break;
    case 3:
        foe_tell_allies(given->enemy, given->number, given->event);
        break;
    case 4:
        foe_tell_self(given->enemy, given->event);
        break;
    case 5:
        foe_send(given->world, given->id, given->event.type);
        break;
    case 6:
        foe_finish_state(given->world, given->id, foe_entry_of(given->enemy));
        break;
    case 7:
        foe_fail_state(given->world, given->id, (foe_entry)given->whole);
        break;
    case 8:
        foe_advance_attack(given->world, given->id, 0, given->event.phase);
        break;
    case 9:
        foe_make_noise(given->world, given->id, given->point, given->number);
        break;
    default:
        foe_post(given->world, given->id, given->event);
        break;
    }
}

static void set_facts(const chaos_arguments *given)
{
    foe_facts facts = *foe_facts_of(given->enemy);
    facts.target = chaos_roll(2) ? facts.target : given->other;
    facts.target_distance = given->number;
    facts.target_visible = chaos_roll(2);
    facts.target_in_range = chaos_roll(2);
    facts.attack_ready = chaos_roll(2);
    if (foe_set_facts(given->world, given->id, chaos_roll(16) ? &facts : NULL) == FOE_OK)
        chaos.witnesses[foe_slot_of(given->id)].sees_target =
            foe_facts_of(foe_find(chaos.world, given->id))->target_visible;
}

static void inform(const chaos_arguments *given)
{
    switch (chaos_roll(10)) {
    case 0:
        foe_report_awareness(given->world, given->id, given->number);
        foe_report_allies(given->world, given->id, given->whole);
        break;
    case 1:
        if (chaos_roll(4) == 0)
            foe_drop_lead(given->enemy);
        else
            foe_set_lead(given->enemy, foe_to_vec3(given->point));
        break;
    case 2:
        foe_pin_target(given->enemy, given->other);
        break;
    case 3:
        set_facts(given);
        break;
    case 4:
        foe_set_tokens(given->world, given->id, given->whole);
        break;
    default:
        foe_report_sighting(given->world, given->id,
                            (foe_sighting){given->number, foe_to_vec3(given->point),
                                           given->whole == 0,
                                           given->whole == 1 ? given->other : FOE_NO_ID});
        break;
    }
}

static void change_health(const chaos_arguments *given)
{
    const foe_hit hit = {.amount = given->number / 4,
                         .source = given->other,
                         .attack = given->whole ? NULL : given->attack,
                         .direction = foe_to_vec3(given->vector),
                         .staggers = given->whole == 1};
    switch (chaos_roll(8)) {
    case 0:
        foe_heal(given->world, given->id, given->number);
        break;
    case 1:
        foe_set_health(given->world, given->id, given->number);
        break;
    case 2:
        foe_set_invulnerable(given->world, given->id, given->whole == 0);
        foe_set_hidden(given->world, given->id, given->whole == 1);
        break;
    case 3:
        foe_hurt(given->world, given->id, hit);
        break;
    case 4:
        foe_hit_body(given->world, given->id, hit, given->second_number);
        break;
    default:
        foe_revive(given->world, given->id);
        break;
    }
}

static void come_or_go(const chaos_arguments *given)
{
    foe_actor_def def = foe_default_actor_def();
    def.spawn.position = foe_to_vec3(given->point);
    def.spawn.facing = foe_to_vec3(given->vector);
    def.spawn.team = (foe_team)given->whole;
    def.spawn.owner = given->other;
    def.spawn.route = chaos_roll(4);
    def.health = given->number;
    def.tokens = given->whole;
    const uint32_t choice = chaos_roll(8);
    if (choice == 0)
        foe_spawn(given->world, given->archetype);
    else if (choice == 1)
        foe_spawn_actor(given->world, chaos_roll(16) ? &def : NULL);
    else if (choice < 6)
        foe_spawn_with(given->world, given->archetype, chaos_roll(16) ? &def.spawn : NULL);
    else
        foe_despawn(given->world, given->id);
}

static void use_brain(const chaos_arguments *given)
{
    const foe_value values[] = {{.name = "damage", .number = (float)given->whole}, {0}};
    switch (chaos_roll(12)) {
    case 0:
        foe_become(given->enemy, chaos_archetype_name(given->archetype));
        break;
    case 1:
        foe_swap_movement(given->enemy, given->state,
                          chaos_controller((foe_role)(given->whole == 0)), NULL);
        break;
    case 2:
        foe_swap_attack(given->enemy, given->attack, chaos_controller(FOE_ROLE_ATTACK),
                        given->whole > 2 ? values : NULL);
        break;
    case 3:
        foe_stop_timer(given->enemy, given->whole);
        break;
    case 4:
        foe_wake_controller(given->world, given->id, (foe_role)chaos_roll(4), given->number / 500);
        break;
    case 5:
        foe_mark_handled(given->enemy);
        foe_random(given->enemy, given->number, given->second_number);
        break;
    case 6:
    case 7:
        foe_choose(given->enemy);
        break;
    default:
        foe_start_timer(given->enemy, given->whole,
                        given->whole ? given->number / 500 : given->number);
        break;
    }
}

static void use_space(const chaos_arguments *given)
{
    foe_world *world = given->world;
    const foe_vec2 route[] = {given->point, given->vector};
    switch (chaos_roll(9)) {
    case 0:
        foe_set_wall(world, given->whole, (int)chaos_roll(9), chaos_roll(3) == 0);
        break;
    case 1:
        foe_place_body(world, given->id, given->point, given->vector);
        break;
    case 2:
        foe_face_body(world, given->id, given->vector);
        foe_size_body(world, given->id, given->number / 8, given->second_number);
        break;
    case 3:
        foe_drive_body(world, given->id, given->vector);
        break;
    case 4:
        foe_dash_body(world, given->id, given->vector);
        foe_shove_body(world, given->id, given->point);
        break;
    case 5:
        foe_steer(world, given->id,
                  (foe_order){(foe_order_kind)chaos_roll(6), given->number, given->point, 0.1f,
                              given->second_number, given->vector.x, given->vector.y});
        break;
    case 6:
        foe_add_route(world, given->whole ? route : NULL, chaos_roll(3));
        break;
    case 7:
        foe_fire_shot(world, &(foe_shot){.owner = given->id,
                                         .position = given->point,
                                         .velocity = given->vector,
                                         .radius = 4,
                                         .range = given->number,
                                         .damage = given->second_number});
        break;
    default:
        foe_halt(NULL);
        foe_fire_shot(world, NULL);
        break;
    }
}

static void use_strike(const chaos_arguments *given)
{
    const foe_strike_def def = {.shape = (foe_shape)(given->whole & 7),
                                .reach = given->number,
                                .radius = given->second_number,
                                .angle = given->point.x,
                                .damage = 3,
                                .knockback = given->point.y,
                                .lead = given->vector.x,
                                .hurts_allies = given->archetype == 1,
                                .carries = given->archetype > 2};
    const uint32_t choice = chaos_roll(6);
    if (choice < 2)
        foe_aim_strike(given->world, given->id, chaos_roll(16) ? &def : NULL);
    else if (choice == 2)
        foe_launch_strike(given->world, given->id, given->number);
    else if (choice == 3)
        foe_open_strike(given->world, given->id);
    else if (choice == 4)
        foe_close_strike(given->world, given->id);
    else
        foe_drop_strike(given->world, given->id);
}

static void listen(const chaos_arguments *given)
{
    foe_listener_id *kept = &chaos.listeners[chaos_roll(3)];
    foe_unlisten(chaos.world, *kept);
    if (chaos_roll(2))
        *kept = foe_listen(given->world, given->whole ? given->event.type : NULL,
                           chaos_roll(16) ? chaos_listen : NULL, NULL);
}

static void turn_clock(const chaos_arguments *given)
{
    const uint32_t choice = chaos_roll(8);
    foe_result result = FOE_UNCHANGED;
    if (choice == 0)
        result = foe_world_flush(given->world);
    else if (choice == 1)
        result = foe_world_advance(given->world, given->number / 1000) > 0 ? FOE_OK : result;
    else
        result = foe_world_step(given->world);
    REQUIRE(result != FOE_OK || chaos.depth == 0);
    if (result == FOE_OK) {
        check_invariants(chaos.world);
        chaos_check_witnesses();
    }
}

/* Rule 18. */
static void travel_in_time(const chaos_arguments *given)
{
    const uint64_t before = foe_world_hash(chaos.world);
    const bool takes = given->whole > 1;
    if (takes && !chaos.snapshot)
        chaos.snapshot = foe_snapshot_create(given->world);
    if (takes && foe_snapshot_update(chaos.snapshot, given->world) == FOE_OK)
        chaos.snapshot_hash = before;
    else if (foe_world_restore(given->world, chaos.snapshot) == FOE_OK)
        REQUIRE(foe_world_hash(chaos.world) == chaos.snapshot_hash);
    else
        REQUIRE(foe_world_hash(chaos.world) == before);
}

static void rebuild(const chaos_arguments *given)
{
    static const char *const paths[] = {"health",
                                        "attacks.jab.tokens",
                                        "states.chase.speed",
                                        "body.radius",
                                        "options.jab.considerations.health.to",
                                        "defence.x",
                                        "a.b.c.d.e.f",
                                        "..",
                                        NULL};
    const foe_archetype_def def = chaos_archetype(given->archetype);
    const uint32_t choice = chaos_roll(16);
    if (choice == 0)
        foe_world_clear(given->world);
    else if (choice == 1)
        foe_add_archetype(given->world, given->whole ? &def : NULL);
    else if (choice == 2)
        REQUIRE(foe_add_system(given->world, given->whole ? &chaos_system : NULL, NULL) != FOE_OK);
    else if (choice == 3 && (chaos.depth > 0 || !given->world))
        foe_world_destroy(given->world);
    else if (choice < 10)
        foe_reload_archetype(given->world, given->whole ? &def : NULL);
    else
        foe_tune_archetype(given->world, given->archetype,
                           (foe_value){.name = paths[chaos_roll(sizeof paths / sizeof *paths)],
                                       .number = (float)given->whole});
}

void chaos_call(void)
{
    static const struct {
        uint32_t weight;
        void (*call)(const chaos_arguments *given);
    } families[] = {
        {60, post},          {40, ask_for_state},   {30, inform},          {24, turn_clock},
        {20, change_health}, {20, use_brain},       {14, come_or_go},      {12, use_space},
        {8, use_strike},     {6, chaos_read_enemy}, {4, chaos_read_world}, {2, chaos_read_tables},
        {2, listen},         {1, travel_in_time},   {1, rebuild},
    };
    enum { FAMILY_COUNT = sizeof families / sizeof *families };
    uint32_t total = 0;
    for (int i = 0; i < FAMILY_COUNT; i++)
        total += families[i].weight;

    const chaos_arguments given = chaos_draw_arguments();
    int family = 0;
    for (uint32_t rolled = chaos_roll(total); rolled >= families[family].weight; family++)
        rolled -= families[family].weight;
    chaos.calls++;
    families[family].call(&given);
}

void chaos_meddle(void)
{
    if (chaos.calls_left == 0 || chaos_roll(3))
        return;
    chaos.calls_left--;
    chaos.depth++;
    chaos_call();
    chaos.depth--;
}
