#include "support/stage.h"

STAGE_SUITE(health);

static foe_result hurt(foe_id id, float amount)
{
    const foe_result result = foe_hurt(stage.world, id, (foe_hit){.amount = amount});
    foe_world_flush(stage.world);
    return result;
}

static float health_of(foe_id id)
{
    return foe_get_health(stage.world, id).current;
}

Test(health, two_fatal_hits_in_one_tick_kill_once)
{
    const foe_id id = spawn_brain(&puppet_brain);

    cr_assert_eq(foe_hurt(stage.world, id, (foe_hit){.amount = 100}), FOE_OK);
    cr_assert_eq(hurt(id, 100), FOE_REFUSED_DEAD);

    cr_assert(told(FOE_EVENT_DAMAGED) == 1 && told(FOE_EVENT_DIED) == 1);
    assert_in(id, FOE_STATE_DEAD);
    cr_assert_eq(foe_heal(stage.world, id, 5), FOE_REFUSED_DEAD);
}

Test(health, a_posted_damaged_reports_and_never_kills)
{
    const foe_id id = spawn_brain(&puppet_brain);

    foe_post(stage.world, id, (foe_event){.type = FOE_EVENT_DAMAGED, .amount = 1000});
    run(1);

    assert_in(id, FOE_STATE_IDLE);
    cr_assert(foe_is_alive(stage.world, id) && health_of(id) == 0 &&
              told(FOE_EVENT_HEALTH_LOW) == 1);
    foe_post(stage.world, id, (foe_event){.type = FOE_EVENT_HEALED, .amount = 60});
    run(1);
    cr_assert(health_of(id) == 60 && told(FOE_EVENT_HEALTH_RECOVERED) == 1);
}

Test(health, crossing_the_low_mark_tells_the_actor_and_those_who_target_it_once)
{
    const foe_id id = spawn_brain(&puppet_brain);
    const foe_id player = spawn_player(1);
    show(id, player);

    hurt(player, 69);
    cr_assert_eq(told(FOE_EVENT_TARGET_HEALTH_LOW), 0);
    hurt(player, 1);
    hurt(player, 1);
    cr_assert(told(FOE_EVENT_TARGET_HEALTH_LOW) == 1 && heard(FOE_EVENT_HEALTH_LOW) == 1);

    const foe_id latecomer = spawn_brain(&puppet_brain);
    show(latecomer, player);
    run(1);
    cr_assert(foe_facts_of(enemy(latecomer))->target_health_low);

    foe_heal(stage.world, player, 500);
    run(1);
    cr_assert(health_of(player) == 100 && told(FOE_EVENT_TARGET_HEALTH_RECOVERED) == 2);
    cr_assert_eq(foe_heal(stage.world, player, 1), FOE_UNCHANGED);
}

Test(health, quick_hits_add_up_to_break_poise_and_slow_ones_do_not)
{
    foe_archetype_def def = def_for(&puppet_brain);
    def.poise = 20;
    const foe_id id = spawn(&def);

    hurt(id, 10);
    run(121);
    hurt(id, 10);
    assert_in(id, FOE_STATE_IDLE);

    run(120);
    hurt(id, 10);
    assert_in(id, FOE_STATE_STUNNED);
}

Test(health, a_state_can_be_invulnerable_or_unstaggerable)
{
    static const foe_state shielded = {.name = "shielded", .invulnerable = true};
    static const foe_state braced = {.name = "braced", .unstaggerable = true};
    const foe_id id = spawn_brain(&puppet_brain);

    foe_change_state(enemy(id), &shielded);
    cr_assert_eq(hurt(id, 10), FOE_REFUSED_BLOCKED);
    foe_change_state(enemy(id), &braced);
    foe_hurt(stage.world, id, (foe_hit){.amount = 10, .staggers = true});
    run(1);

    cr_assert_eq(health_of(id), 90);
    assert_in(id, &braced);
}

static bool halve_or_block(const foe_control *control, foe_hit *hit)
{
    (void)control;
    hit->amount /= 2;
    return hit->tag == 0;
}

static void log_result(foe_enemy *self, const foe_event *event)
{
    (void)self;
    if (event->type == FOE_EVENT_ATTACK_HIT || event->type == FOE_EVENT_ATTACK_BLOCKED)
        log_text(stage.calls, "%s %s %g; ", event->type->name, event->attack,
                 (double)event->amount);
}

Test(health, a_defence_can_soften_or_block_a_hit_and_the_attacker_hears_which)
{
    static const foe_controller shield = {
        .name = "shield", .role = FOE_ROLE_DEFENCE, .defend = halve_or_block};
    foe_archetype_def def = def_for(&foe_base_brain);
    def.defence = &shield;
    const foe_id knight = spawn(&def);
    const foe_id attacker = spawn_brain(&puppet_brain);
    stage.script = log_result;

    for (int tag = 0; tag < 2; tag++)
        foe_hurt(stage.world, knight,
                 (foe_hit){.amount = 30, .source = attacker, .attack = "strike", .tag = tag});
    run(1);

    cr_assert_eq(health_of(knight), 85);
    assert_text(stage.calls, "attack_hit strike 15; attack_blocked strike 30; ");
}

static bool hit_back(const foe_control *control, foe_hit *hit)
{
    foe_hurt(control->world, hit->source, (foe_hit){.amount = 1, .source = control->id});
    return true;
}

Test(health, two_defences_that_hit_back_at_each_other_stop_with_an_error)
{
    static const foe_controller thorns = {
        .name = "thorns", .role = FOE_ROLE_DEFENCE, .defend = hit_back};
    foe_archetype_def def = def_for(&foe_base_brain);
    def.defence = &thorns;
    const foe_id first = spawn(&def);
    const foe_id second = foe_spawn(stage.world, foe_archetype_of(enemy(first)));

    foe_hurt(stage.world, first, (foe_hit){.amount = 1, .source = second});

    assert_contains(stage.errors, "defences that hit back at each other");
    cr_assert(health_of(first) == 92 && health_of(second) == 92);
}

Test(health, a_dead_player_is_lost_to_its_hunters_and_can_be_revived)
{
    const foe_id id = spawn_brain(&puppet_brain);
    const foe_id player = spawn_player(1);
    show(id, player);
    foe_set_invulnerable(stage.world, player, true);
    cr_assert_eq(hurt(player, 100), FOE_REFUSED_BLOCKED);
    foe_set_invulnerable(stage.world, player, false);

    hurt(player, 100);
    show(id, player);
    run(1);

    cr_assert(foe_is_dead(stage.world, player) && told(FOE_EVENT_TARGET_LOST) == 1);
    cr_assert_not(foe_facts_of(enemy(id))->target_visible, "the dead are not acquired");
    cr_assert(foe_revive(stage.world, player) == FOE_OK && health_of(player) == 100);
}

Test(health, an_owner_counts_its_minions_and_hears_once_of_each_ones_end)
{
    const foe_id owner = spawn_brain(&puppet_brain);
    foe_spawn_def def = foe_default_spawn_def();
    def.owner = owner;
    def.user = 42;
    const foe_id killed = foe_spawn_with(stage.world, foe_archetype_of(enemy(owner)), &def);
    const foe_id removed = foe_spawn_with(stage.world, foe_archetype_of(enemy(owner)), &def);
    cr_assert_eq(foe_facts_of(enemy(owner))->minions, 2);
    cr_assert(foe_get_owner(stage.world, killed) == owner &&
              foe_get_user(stage.world, killed) == 42);

    hurt(killed, 100);
    foe_despawn(stage.world, killed);
    foe_despawn(stage.world, removed);
    run(1);

    cr_assert_eq(foe_facts_of(enemy(owner))->minions, 0);
    cr_assert(told(FOE_EVENT_MINION_DIED) == 2 && heard(FOE_EVENT_DESPAWNED) == 2);
}
