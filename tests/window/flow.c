/* Every step of the game's flow, by keyboard, mouse and gamepad. */
#include "desk.h"

DESK_SUITE(flow);
DESK_SUITE(gamepad);

/* A step east takes the first level's gem, and the second level's knight ends two lives. */
static void open_short_game(void)
{
    desk_write("short.yaml", "name: short\nlives: 2\nhealth: 1\nhunted: true\nplayer: [0, 0]\n"
                             "levels:\n- walls: ..$\n"
                             "- {walls: ..., spawns: [{archetype: knight, at: [2, 0]}]}\n");
    desk_open("short.yaml");
}

static void wait_for(const char *name)
{
    for (int tenths = 0; tenths < 200 && strcmp(flow_top(arena)->screen->name, name) != 0; tenths++)
        desk_wait(0.1f);
    assert_screen(name);
}

static void play_short_game_to_its_end(void)
{
    desk_key(SDL_SCANCODE_D, true);
    wait_for("level over");
    desk_key(SDL_SCANCODE_D, false);
    wait_for("playing");
    cr_assert_eq(desk_game()->state->level, 1);
    wait_for("life lost");
    wait_for("playing");
    wait_for("game over");
}

static uint32_t tick(void)
{
    return foe_world_tick(desk_game()->world);
}

Test(flow, the_bot_plays_behind_the_title_and_its_menus_and_one_key_starts_a_fight)
{
    desk_open(NULL);
    assert_screen("attract");
    desk_choose(2);
    assert_screen("high scores");
    desk_wait(3);
    cr_assert_gt(desk_game()->state->player.uses[PLAYER_SWING], 0);
    desk_tap(SDL_SCANCODE_ESCAPE);
    desk_tap(SDL_SCANCODE_UP);
    desk_tap(SDL_SCANCODE_UP);

    desk_tap(SDL_SCANCODE_SPACE);

    assert_screen("playing");
    cr_assert_str_eq(desk_game()->scene.name, "arcade");
    cr_assert_eq(desk_game()->state->player.uses[PLAYER_DASH], 0);
}

Test(flow, the_title_moves_on_to_another_fight_when_one_ends)
{
    desk_open(NULL);
    cr_assert_str_eq(desk_game()->scene.name, "boss");

    match_poke(arena->match, (poke){POKE_KILL, .subject = desk_game()->state->player.id});
    desk_wait(3);

    assert_screen("attract");
    cr_assert_str_eq(desk_game()->scene.name, "arcade");
    cr_assert_str_eq(desk_read("scores.yaml"), "");
}

Test(flow, a_game_runs_through_a_level_and_its_lives_and_can_be_played_again_or_left)
{
    open_short_game();
    play_short_game_to_its_end();
    desk_tap(SDL_SCANCODE_RETURN);
    assert_screen("game over");
    cr_assert_eq(arena->last_place, 1);

    desk_wait(1.5f);
    desk_choose(0);
    assert_screen("playing");
    cr_assert(desk_game()->state->lives == 2 && desk_game()->state->score == 0);

    play_short_game_to_its_end();
    cr_assert_eq(arena->last_place, 2);
    desk_wait(1.5f);
    desk_choose(1);
    assert_screen("attract");
    desk_choose(5);
    cr_assert(arena->has_quit);
}

Test(flow, a_game_that_was_changed_by_hand_keeps_no_score)
{
    desk_write("gem.yaml", "{name: gem, walls: ..$, player: [0, 0]}");
    desk_open("gem.yaml");
    desk_tap(SDL_SCANCODE_B);
    desk_tap(SDL_SCANCODE_I);

    desk_key(SDL_SCANCODE_D, true);
    wait_for("game over");

    cr_assert(desk_game()->state->phase == FIGHT_WON && desk_game()->state->score > 0);
    cr_assert_str_eq(desk_read("scores.yaml"), "");
}

Test(flow, a_scored_fight_waits_for_the_first_move_and_a_stray_key_does_not_spoil_it)
{
    desk_open("boss");
    desk_wait(1);
    cr_assert_eq(tick(), 0);
    desk_tap(SDL_SCANCODE_D);

    desk_tap(SDL_SCANCODE_I);
    desk_tap(SDL_SCANCODE_1);
    desk_tap(SDL_SCANCODE_R);

    assert_screen("pause");
    cr_assert(tick() > 0 && desk_game()->state->pokes == 0);
    desk_choose(0);
    cr_assert_eq(tick(), 0);
}

Test(flow, menus_stack_over_a_fight_and_hold_it_still)
{
    desk_open("patrol");
    desk_tap(SDL_SCANCODE_ESCAPE);
    const uint32_t paused_at = tick();
    desk_choose(3);
    desk_tap(SDL_SCANCODE_F1);
    assert_screen("help");
    desk_wait(1);

    desk_tap(SDL_SCANCODE_F1);
    assert_screen("options");
    desk_tap(SDL_SCANCODE_ESCAPE);
    assert_screen("pause");
    cr_assert_eq(tick(), paused_at);
    desk_tap(SDL_SCANCODE_ESCAPE);
    desk_wait(0.1f);

    assert_screen("playing");
    cr_assert_gt(tick(), paused_at);
}

Test(flow, the_mouse_works_the_menus_and_its_click_is_no_swing)
{
    desk_open(NULL);
    desk_click(foe_xy(100, 294));
    assert_screen("scenes");

    desk_click(foe_xy(400, 222 + 40 * 6));

    assert_screen("playing");
    cr_assert_str_eq(desk_game()->scene.name, "boss");
    cr_assert_eq(desk_game()->state->player.uses[PLAYER_SWING], 0);
}

Test(flow, losing_focus_pauses_and_closing_the_window_quits)
{
    desk_open("boss");

    desk_push((SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    assert_screen("pause");

    desk_push((SDL_Event){.type = SDL_QUIT});
    cr_assert(arena->has_quit);
}

Test(flow, a_dropped_scene_is_played_and_a_bad_one_leaves_the_fight_as_it_was)
{
    desk_open("boss");
    desk_write("bad.yaml", "{name: bad, walls: .., player: [5, 0]}");
    desk_write("good.yaml", "{name: good, walls: .., player: [0, 0]}");

    desk_drop("bad.yaml");
    cr_assert_str_eq(desk_game()->scene.name, "boss");
    cr_assert(strstr(arena->notice.text, "bad.yaml:1: player: [5, 0] is outside"));

    desk_drop("good.yaml");
    cr_assert_str_eq(desk_game()->scene.name, "good");
}

Test(flow, a_fight_runs_at_the_same_speed_at_any_refresh_rate)
{
    static const int rates[] = {24, 60, 75, 144};
    for (size_t i = 0; i < SDL_arraysize(rates); i++) {
        desk_open("patrol");

        for (int frame = 0; frame < rates[i]; frame++)
            app_frame(arena, 1.005f / (float)rates[i]);

        cr_assert_eq(tick(), FIGHT_TICK_RATE, "at %d Hz", rates[i]);
    }
}

Test(flow, keys_go_by_position_whatever_letter_they_bear)
{
    desk_open("patrol");
    const foe_vec2 start = fight_player(desk_game())->position;

    desk_push((SDL_Event){
        .key = {SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = {SDL_SCANCODE_W, .sym = SDLK_z}}});
    desk_wait(0.3f);

    cr_assert_lt(fight_player(desk_game())->position.y, start.y - 40);
}

Test(flow, a_larger_window_draws_with_more_pixels_and_the_mouse_still_points_true)
{
    desk_open(NULL);
    const int before = desk_count_pixels(COLOR_DANGER);

    SDL_SetWindowSize(arena->window, 2560, 1440);
    desk_wait(0.05f);
    cr_assert_gt(desk_count_pixels(COLOR_DANGER), 3 * before);
    desk_click(foe_xy(200, 2 * 374));

    assert_screen("options");
}

Test(flow, what_is_seen_and_heard_never_changes_the_fight)
{
    desk_open("boss");
    match *unseen = match_create(&(match_def){.fight = arena->match->def}, "boss");
    bot fighter = bot_create(1);
    for (int step = 0; step < 10 * FIGHT_TICK_RATE; step++) {
        const player_input input = bot_play(&fighter, unseen->game);
        match_step(unseen, &input);
        app_step(arena, &input);
        if (step % 10 == 0)
            app_frame(arena, 0);
    }

    cr_assert_gt(arena->view->effects.next_mote, 100);
    cr_assert_eq(foe_world_hash(desk_game()->world), foe_world_hash(unseen->game->world));
    match_destroy(unseen);
}

static SDL_Joystick *plug_in(void)
{
    const int index = SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick *pad = SDL_JoystickOpen(index);
    cr_assert(pad, "%s", SDL_GetError());
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    desk_wait(0.05f);
    desk_wait(0.05f);
    return pad;
}

static void press(SDL_Joystick *pad, SDL_GameControllerButton button)
{
    SDL_JoystickSetVirtualButton(pad, button, SDL_PRESSED);
    desk_wait(0.02f);
    SDL_JoystickSetVirtualButton(pad, button, SDL_RELEASED);
    desk_wait(0.02f);
}

static void tilt(SDL_Joystick *pad, SDL_GameControllerAxis axis, float share)
{
    SDL_JoystickSetVirtualAxis(pad, axis, (Sint16)(share * SDL_JOYSTICK_AXIS_MAX));
    desk_wait(0.3f);
}

Test(gamepad, plugged_in_late_it_works_the_menus_and_every_move)
{
    desk_open(NULL);
    SDL_Joystick *pad = plug_in();
    tilt(pad, SDL_CONTROLLER_AXIS_LEFTY, 1);
    tilt(pad, SDL_CONTROLLER_AXIS_LEFTY, 0);
    press(pad, SDL_CONTROLLER_BUTTON_A);
    assert_screen("scenes");
    press(pad, SDL_CONTROLLER_BUTTON_B);
    press(pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    press(pad, SDL_CONTROLLER_BUTTON_A);
    assert_screen("playing");

    const foe_body *body = fight_player(desk_game());
    tilt(pad, SDL_CONTROLLER_AXIS_LEFTX, 0.1f);
    cr_assert_eq(body->velocity.x, 0);
    tilt(pad, SDL_CONTROLLER_AXIS_RIGHTY, -1);
    tilt(pad, SDL_CONTROLLER_AXIS_LEFTX, 1);
    cr_assert(body->velocity.x > 200 && body->facing.y < -0.99f);
    tilt(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1);
    cr_assert_lt(body->velocity.x, 110);

    press(pad, SDL_CONTROLLER_BUTTON_X);
    tilt(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    press(pad, SDL_CONTROLLER_BUTTON_Y);
    press(pad, SDL_CONTROLLER_BUTTON_A);
    for (int move = 0; move < PLAYER_MOVE_COUNT; move++)
        cr_assert_gt(desk_game()->state->player.uses[move], 0, "move %d", move);

    press(pad, SDL_CONTROLLER_BUTTON_START);
    assert_screen("pause");
    press(pad, SDL_CONTROLLER_BUTTON_START);
    assert_screen("playing");
}

Test(gamepad, pulled_out_it_pauses_and_lets_go_and_another_takes_its_place)
{
    desk_open("patrol");
    tilt(plug_in(), SDL_CONTROLLER_AXIS_LEFTX, 1);

    SDL_JoystickDetachVirtual(0);
    desk_wait(0.05f);
    assert_screen("pause");
    press(plug_in(), SDL_CONTROLLER_BUTTON_A);
    desk_wait(0.3f);

    assert_screen("playing");
    cr_assert_eq(fight_player(desk_game())->velocity.x, 0);
}
