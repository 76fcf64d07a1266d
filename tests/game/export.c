/* A fight becomes a test. tests/game/replay.sh compiles and runs what is written. */
#include "sim/export.h"
#include "support/bout.h"

#include <foe/diary.h>

#include <unistd.h>

BOUT_SUITE(export);

static const char *exported(foe_id id)
{
    (void)unlink(bout_path("test.c"));
    const uint64_t before = foe_world_hash(game->world);
    const export_result result = export_test(bout, id, bout_path("test.c"));
    cr_assert(result.is_written && !strstr(result.message, "another way"), "%s", result.message);
    cr_assert_eq(foe_world_hash(game->world), before);
    return bout_read("test.c");
}

static void open_with(const char *spawns)
{
    char text[STAGE_LOG_SIZE] = "";
    log_text(text, "{name: yard, endless: true, player: [1, 0], walls: ............, spawns: [%s]}",
             spawns);
    bout_open(text);
}

static void apply(poke_kind kind, uint32_t slot, float number, const char *name, const char *detail)
{
    match_poke(bout, poke_named((poke){kind, .subject = bout_actor(slot), .number = number}, name,
                                detail));
}

Test(export, follows_every_enemy_of_a_mixed_brawl_to_its_end)
{
    static const fight_extra crowd[] = {{"grunt", 4},  {"ranged", 1}, {"guard", 2},   {"knight", 1},
                                        {"shaman", 1}, {"bomber", 1}, {"charger", 1}, {"ghost", 1}};
    bout_open_named("boss", (fight_def){.extras = crowd, .extra_count = 8, .is_traced = true});
    apply(POKE_INVULNERABLE, 0, 1, "", "");
    foe_id ids[13];
    for (uint32_t slot = 1; slot <= 13; slot++)
        ids[slot - 1] = bout_actor(slot);

    bout_let_bot_play(20);

    for (int i = 0; i < 13; i++)
        assert_contains(exported(ids[i]), "foe_assert_next(rig, \"idle");
}

Test(export, leaves_out_what_made_no_difference)
{
    open_with("{archetype: sentinel, at: [11, 0]}");
    apply(POKE_SEND, 1, 0, "noise_heard", "");
    apply(POKE_SEND, 1, 3, "damaged", "");
    apply(POKE_TUNE, 1, 7, "sentinel", "body.mass");
    bout_wait(0.5f);
    apply(POKE_SEND, 1, 0, "staggered", "");

    const char *test = exported(bout_actor(1));

    assert_contains(test, "    foe_rig_spawn(rig, \"sentinel\");\n"
                          "    foe_assert_next(rig, \"idle\");\n\n"
                          "    foe_rig_step(rig, 30);\n"
                          "    foe_rig_send(rig, FOE_EVENT_STAGGERED);\n"
                          "    foe_assert_next(rig, \"stunned\");\n");
    cr_assert_null(strstr(test, "foe_rig_tune"));
}

Test(export, keeps_what_was_done_by_hand)
{
    open_with("{archetype: grunt, at: [4, 0]}");
    apply(POKE_TUNE, 1, 1.25f, "grunt", "attacks.swing.windup");
    apply(POKE_FORCE, 1, 0, "flee", "");
    apply(POKE_FORCE, 1, 0, "chase", "");
    bout_wait(4);
    apply(POKE_KILL, 0, 0, "", "");
    bout_wait(4);
    apply(POKE_KILL, 1, 0, "", "");
    apply(POKE_SEND, 1, 0, "revived", "");
    bout_wait(1);

    const char *test = exported(bout_actor(1));

    assert_contains(test, "foe_rig_tune(rig, \"grunt\", \"attacks.swing.windup\", 1.25f);");
    assert_contains(test, "foe_rig_force(rig, \"flee\", NULL);");
    assert_contains(test, "foe_rig_send(rig, FOE_EVENT_TARGET_LOST);");
    assert_contains(test, "foe_rig_revive(rig);");
}

Test(export, never_replaces_a_file)
{
    open_with("{archetype: grunt, at: [4, 0]}");
    bout_write("mine.c", "mine");

    const export_result result = export_test(bout, bout_actor(1), bout_path("mine.c"));

    cr_assert_not(result.is_written);
    assert_contains(result.message, "mine.c: File exists");
    assert_text(bout_read("mine.c"), "mine");
}

Test(export, follows_a_tuning_that_cuts_an_attack_short)
{
    open_with("{archetype: boss, at: [9, 0], aware: true}");
    bout_wait(0.3f);
    cr_assert_str_eq(foe_attack_of(enemy(bout_actor(1))).def->name, "charge");

    apply(POKE_TUNE, 1, 1.5f, "boss", "attacks.charge.windup");
    bout_wait(3);

    assert_contains(exported(bout_actor(1)), "\"attacks.charge.windup\", 1.5f");
}

Test(export, saves_a_tuning_as_a_new_archetype_that_extends_the_old_one)
{
    open_with("{archetype: boss, at: [9, 0]}");
    cr_assert_eq(chdir(bout_path("")), 0);
    bout_write("boss_tuned.yaml", "mine");
    apply(POKE_TUNE, 1, 3, "boss", "attacks.slam.windup");
    apply(POKE_TUNE, 1, 2, "boss", "attacks.slam.windup");
    apply(POKE_TUNE, 1, 77, "boss", "health");
    apply(POKE_TUNE, 1, 5, "grunt", "poise");

    const export_result result = export_tuning(bout, foe_find_archetype(game->world, "boss"));

    assert_text(bout_read("boss_tuned.yaml"), "mine");
    assert_text(
        bout_read(result.path),
        "name: \"boss_tuned_2\"\nextends: boss\nhealth: 77\nattacks:\n  slam:\n    windup: 2\n");
    bout_open_named("boss",
                    (fight_def){.enemies = {(const char *[]){result.path}, .path_count = 1}});
}

/* A brain that looks at the world itself, which no rig can follow. */
static void peek(foe_enemy *self, const foe_event *event)
{
    if (event->type == FOE_EVENT_NOISE_HEARD && foe_find(stage.world, foe_id_of(self)) == self)
        foe_change_state(self, FOE_STATE_FLEE);
    else if (event->type == FOE_EVENT_ALLY_CALLED && event->data[1] == 9 && event->point.y == 2.5f)
        foe_change_state(self, FOE_STATE_ALERT);
}

Test(export, has_all_of_an_event_that_mattered_and_stops_where_a_rig_goes_another_way)
{
    stage_open();
    stage.script = peek;
    const foe_id id = spawn_brain(&puppet_brain);
    foe_diary *diary = foe_diary_create(stage.world, id);
    for (int tick = 1; tick <= 20; tick++) {
        if (tick == 5)
            foe_post(stage.world, id,
                     (foe_event){FOE_EVENT_ALLY_CALLED, .point = {0, 2.5f, 0}, .data = {0, 9}});
        if (tick == 10)
            foe_send(stage.world, id, FOE_EVENT_NOISE_HEARD);
        run(1);
        foe_diary_note(diary);
    }

    const foe_diary_test test = foe_diary_write(diary, stage.world, "load(rig);");

    cr_assert(!test.is_whole && test.last_tick == 9 && test.changes == 2);
    assert_contains(test.text, ".point = {0, 2.5f, 0}, .data = {0, 9, 0");
    free(test.text);
    foe_diary_destroy(diary);
    stage_close();
}
