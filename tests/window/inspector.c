/* The inspector, by keyboard and mouse. */
#include "desk.h"

#include <unistd.h>

DESK_SUITE(inspector);

/* Where things are in a window of 1280 by 720. */
enum { SIDE_X = 935, SIDE_COLUMN = 133, FIRST_ROW_Y = 150, ROW = 22, SCRUB_Y = 704 };

static void inspect_a_duel(const char *archetype, float seconds)
{
    char text[256];
    SDL_snprintf(text, sizeof text,
                 "{name: duel, endless: true, hunted: true, health: 9000, player: [1, 0],"
                 " walls: ............, spawns: [{archetype: %s, at: [6, 0]}]}",
                 archetype);
    desk_write("duel.yaml", text);
    desk_open("duel.yaml");
    cr_assert_eq(chdir(desk_path("")), 0);
    desk_wait(seconds);
    desk_tap(SDL_SCANCODE_TAB);
    assert_screen("inspector");
}

static foe_enemy *selected(void)
{
    return foe_find(desk_game()->world, arena->inspector.selected);
}

static uint32_t tick(void)
{
    return match_tick(arena->match);
}

static void click_cell(int column, int row)
{
    desk_click(foe_xy((float)(SIDE_X + SIDE_COLUMN * column), (float)(FIRST_ROW_Y + ROW * row)));
}

Test(inspector, stops_time_and_says_why_the_nearest_enemy_did_that)
{
    inspect_a_duel("grunt", 0.7f);
    const uint32_t stopped_at = tick();

    desk_wait(0.5f);

    cr_assert_eq(tick(), stopped_at);
    cr_assert(strstr(arena->inspector.notes.why, "enter chase\nbecause brains/grunt.c:"), "%s",
              arena->inspector.notes.why);
}

Test(inspector, steps_either_way_and_jumps_between_decisions)
{
    inspect_a_duel("grunt", 3);
    const uint32_t end = tick();
    const uint64_t hash = foe_world_hash(desk_game()->world);

    desk_tap(SDL_SCANCODE_COMMA);
    cr_assert_eq(tick(), end - 1);
    desk_tap(SDL_SCANCODE_PERIOD);
    cr_assert_eq(foe_world_hash(desk_game()->world), hash);

    desk_tap(SDL_SCANCODE_LEFTBRACKET);
    const uint32_t decided_at = tick();
    cr_assert(decided_at < end && foe_seconds_in_state(selected()) == 0);
    cr_assert_eq(arena->inspector.notes.why_tick, decided_at);
    desk_tap(SDL_SCANCODE_LEFTBRACKET);
    cr_assert_lt(tick(), decided_at);
    desk_tap(SDL_SCANCODE_RIGHTBRACKET);
    cr_assert_eq(tick(), decided_at);
}

Test(inspector, scrubs_back_and_plays_on_from_there)
{
    inspect_a_duel("grunt", 3);

    desk_click(foe_xy(10 + 1260.0f / 12, SCRUB_Y));
    cr_assert_eq(tick(), FIGHT_TICK_RATE);
    desk_tap(SDL_SCANCODE_TAB);

    assert_screen("playing");
    cr_assert(tick() > FIGHT_TICK_RATE && arena->match->journal.length == tick());
}

Test(inspector, selects_the_enemy_that_is_clicked)
{
    inspect_a_duel("sentinel", 0.1f);
    const foe_id first = arena->inspector.selected;
    match_poke(arena->match, poke_named((poke){POKE_SPAWN, .place = map_middle(9, 0), .number = 1},
                                        "knight", ""));

    desk_click(desk_tile(9, 0));

    cr_assert(arena->inspector.selected != first && selected());
    desk_tap(SDL_SCANCODE_N);
    cr_assert_eq(arena->inspector.selected, first);
}

Test(inspector, has_a_switch_for_each_overlay)
{
    inspect_a_duel("grunt", 1);

    for (int which = 0; which <= OVERLAY_TOKENS; which++) {
        const bool was_on = view_shows(arena->view, (overlay)which);
        desk_click(foe_xy(57 + 106.4f * (float)which, 60));
        cr_assert_neq(view_shows(arena->view, (overlay)which), was_on, "overlay %d", which);
    }
}

Test(inspector, sends_forces_wounds_and_swaps)
{
    inspect_a_duel("grunt", 0.7f);

    desk_tap(SDL_SCANCODE_7);
    click_cell(0, 2);
    cr_assert_str_eq(foe_controller_of(selected(), FOE_ROLE_MOVEMENT)->name, "flee");
    click_cell(2, 10);
    cr_assert_str_eq(foe_attack_controller_of(selected(), "swing")->name, "blast");

    desk_tap(SDL_SCANCODE_6);
    click_cell(0, 0);
    cr_assert_lt(foe_health_share_of(selected()), 0.3f);
    click_cell(0, 2);
    cr_assert_neq(foe_state_of(selected()), FOE_STATE_CHASE);

    desk_tap(SDL_SCANCODE_5);
    click_cell(1, 4);
    cr_assert_eq(foe_state_of(selected()), FOE_STATE_STUNNED);
}

Test(inspector, tunes_a_setting_and_saves_it_and_writes_a_test)
{
    inspect_a_duel("grunt", 2);

    desk_tap(SDL_SCANCODE_8);
    desk_click(foe_xy(870 + 398 * 0.75f, 187));
    desk_click(foe_xy(1060, 585));
    desk_tap(SDL_SCANCODE_E);

    cr_assert_str_eq(desk_read("grunt_tuned.yaml"),
                     "name: grunt_tuned\nextends: grunt\nhealth: 75\n");
    cr_assert(strstr(desk_read(arena->inspector.news.path), "Test(replayed, grunt_1_"));
}

Test(inspector, draws_the_bosses_scores_and_its_graph)
{
    inspect_a_duel("boss", 5);

    for (SDL_Scancode key = SDL_SCANCODE_2; key <= SDL_SCANCODE_4; key++) {
        const int before = desk_count_pixels(COLOR_GOLD);
        desk_tap(key);
        cr_assert_neq(desk_count_pixels(COLOR_GOLD), before);
    }
    cr_assert_str_eq(complaints, "");
}
