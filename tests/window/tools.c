/* Building in the sandbox, and saving what was built. */
#include "desk.h"

#include "sim/tiles.h"

static void open_room(void)
{
    desk_lay();
    desk_write("room.yaml", "name: room\nendless: true\nzoom: 0\nshow: [tools]\nplayer: [0, 0]\n"
                            "walls: |\n  ........\n  ........\n  ........\n  ........\n");
    desk_open("room.yaml");
    desk_tap(SDL_SCANCODE_P);
    desk_wait(1);
}

TestSuite(tools, .init = open_room, .fini = desk_clear, .timeout = TEST_TIMEOUT);
DESK_SUITE(sliders);

static const foe_body *body_in(uint32_t slot)
{
    return foe_get_body(desk_game()->world, foe_id_in_slot(desk_game()->world, slot));
}

static void assert_on_tile(uint32_t slot, int column, int row)
{
    cr_assert_lt(foe_distance(body_in(slot)->position, map_middle(column, row)), 2);
}

static void sweep(foe_vec2 from, foe_vec2 to)
{
    desk_move(from);
    desk_button(SDL_BUTTON_LEFT, true);
    desk_move(to);
    desk_button(SDL_BUTTON_LEFT, false);
}

Test(tools, every_archetype_can_be_picked_and_spawned_on_any_team)
{
    const foe_world *world = desk_game()->world;
    uint32_t slot = 0;
    for (foe_archetype_id id = FOE_NO_ARCHETYPE;
         slot < 18 && (id = foe_next_archetype(world, id));) {
        const uint32_t row = slot / 9;
        desk_click(foe_xy(60 + 137 * (float)(slot % 9), 668 + 32 * (float)row));
        desk_tap(SDL_SCANCODE_T);

        desk_click(desk_tile(5, 2));

        const foe_body *body = body_in(++slot);
        cr_assert_eq(foe_archetype_of(foe_find(desk_game()->world, body->id)), id);
        cr_assert_eq(body->team, (slot + 1) % 4);
        assert_on_tile(slot, 5, 2);
    }
    cr_assert(slot >= 16 && desk_game()->state->player.uses[PLAYER_SWING] == 0);
}

Test(tools, the_mouse_drags_kills_and_paints_and_then_fights_again)
{
    desk_move(desk_tile(3, 1));
    desk_tap(SDL_SCANCODE_1);
    desk_tap(SDL_SCANCODE_G);
    sweep(desk_tile(3, 1), desk_tile(6, 2));
    assert_on_tile(1, 6, 2);

    desk_tap(SDL_SCANCODE_X);
    desk_click(desk_tile(6, 2));
    cr_assert_not(body_in(1)->is_alive);

    desk_tap(SDL_SCANCODE_C);
    sweep(desk_tile(1, 3), desk_tile(7, 3));
    sweep(desk_tile(4, 3), desk_tile(5, 3));
    for (int column = 0; column < 8; column++)
        cr_assert_eq(foe_is_wall(desk_game()->world, column, 3), column > 0 && column / 2 != 2);

    desk_button(SDL_BUTTON_RIGHT, true);
    desk_tap(SDL_SCANCODE_P);
    desk_click(desk_tile(2, 2));
    const uint32_t *uses = desk_game()->state->player.uses;
    cr_assert(uses[PLAYER_SWING] == 1 && uses[PLAYER_SHOOT] == 0);
}

Test(tools, time_stops_steps_and_slows)
{
    const foe_world *world = desk_game()->world;
    const uint32_t start = foe_world_tick(world);
    desk_tap(SDL_SCANCODE_PERIOD);
    desk_wait(0.5f);
    cr_assert_eq(foe_world_tick(world), start + 1);

    desk_tap(SDL_SCANCODE_O);
    desk_tap(SDL_SCANCODE_O);
    desk_key(SDL_SCANCODE_P, true);
    desk_wait(1);
    cr_assert_eq(foe_world_tick(world), start + 1 + FIGHT_TICK_RATE / 4);
}

Test(tools, the_player_can_be_invulnerable_and_invisible)
{
    desk_tap(SDL_SCANCODE_I);
    desk_tap(SDL_SCANCODE_P);
    desk_move(desk_tile(1, 0));
    desk_tap(SDL_SCANCODE_1);
    desk_wait(2);
    const foe_facts *facts = foe_facts_of(foe_find(desk_game()->world, body_in(1)->id));
    cr_assert(facts->target_visible &&
              foe_get_health(desk_game()->world, body_in(0)->id).current == 100);

    desk_tap(SDL_SCANCODE_V);
    desk_wait(1);

    cr_assert_not(facts->target_visible);
}

static void save_as(const char *name)
{
    desk_tap(SDL_SCANCODE_F5);
    while (arena->scene_name[0] != '\0')
        desk_tap(SDL_SCANCODE_BACKSPACE);
    desk_type("../");
    desk_type(name);
    desk_tap(SDL_SCANCODE_RETURN);
}

Test(tools, a_scene_is_saved_and_opened_again_and_never_replaced_without_asking)
{
    desk_move(desk_tile(3, 1));
    desk_tap(SDL_SCANCODE_2);
    save_as("café m");
    assert_screen("playing");
    cr_assert(strstr(desk_read("scenes/café m.yaml"), "archetype: ranged"));

    desk_tap(SDL_SCANCODE_3);
    save_as("café m");
    assert_screen("replace");
    desk_choose(0);
    assert_screen("save");
    cr_assert_not(strstr(desk_read("scenes/café m.yaml"), "boss"));
    desk_tap(SDL_SCANCODE_RETURN);
    desk_choose(1);
    assert_screen("playing");

    desk_tap(SDL_SCANCODE_F9);
    desk_choose(8);
    cr_assert_str_eq(desk_game()->scene.name, "café m");
    cr_assert_eq(fight_level(desk_game())->spawn_count, 2);
    cr_assert_str_eq(complaints, "");
}

Test(sliders, dragging_the_ranges_together_makes_the_count_of_flips_climb)
{
    desk_open("flicker");
    desk_wait(3);
    cr_assert_eq(arena->view->effects.flip_count, 1);

    sweep(foe_xy(260, 115), foe_xy(26 + 280 * 60 / 140.0f, 300));
    desk_wait(3);

    const foe_enemy *doorman = foe_find(desk_game()->world, body_in(1)->id);
    cr_assert_eq(fight_sense_of(doorman, "lose_range"), 120);
    cr_assert_gt(arena->view->effects.flip_count, 8);
}
