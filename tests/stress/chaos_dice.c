/* Every random value is drawn in a statement of its own, so that a seed means the same under every
 * compiler. */
#include "chaos.h"

#include <float.h>

chaos_state chaos;

uint32_t chaos_roll(uint32_t count)
{
    return stress_roll(&chaos.dice, count);
}

float chaos_number(void)
{
    static const float odd[] = {0,    -0.0f, -1,      1e-30f,   0.5f,      1,
                                1e9f, -1e9f, FLT_MAX, INFINITY, -INFINITY, NAN};
    return chaos_roll(6) ? (float)chaos_roll(2560) / 10 : odd[chaos_roll(sizeof odd / sizeof *odd)];
}

static foe_vec2 any_vector(void)
{
    const float x = chaos_number();
    return foe_xy(x, chaos_number());
}

static foe_id any_id(void)
{
    if (chaos_roll(8))
        return foe_id_in_slot(chaos.world, chaos_roll(foe_slots_used(chaos.world) + 1));
    const foe_id old = chaos.ids[chaos_roll(CHAOS_MEMORY)];
    return chaos_roll(4) ? old : old + ((foe_id)chaos_roll(3) << (chaos_roll(3) * 16));
}

static foe_event any_event(const chaos_arguments *given)
{
    foe_event event = {.type = chaos_event_type_or_null(), .source = given->other};
    if (chaos_roll(4) == 0) {
        event.amount = given->number;
        event.point = foe_to_vec3(given->point);
        event.tag = given->whole;
        event.attack = given->attack;
        event.entry = foe_entry_of(given->enemy);
        event.failed = chaos_roll(2);
    }
    event.phase = (foe_phase)chaos_roll(chaos_roll(16) ? 4 : 6);
    return event;
}

chaos_arguments chaos_draw_arguments(void)
{
    static const char *const attacks[] = {"jab", "HOOK", "kick", "jab", "bite", "", NULL};
    static const int odd[] = {-1, 16, 255, 256, 1000001, INT32_MAX, INT32_MIN};
    chaos_arguments given;
    given.world = chaos_roll(64) ? chaos.world : NULL;
    given.id = any_id();
    given.other = any_id();
    given.enemy =
        chaos_roll(4) ? foe_find(chaos.world, given.id) : chaos.enemies[chaos_roll(CHAOS_MEMORY)];
    given.state = chaos_state_or_null();
    given.attack = attacks[chaos_roll(sizeof attacks / sizeof *attacks)];
    given.archetype = chaos_roll(CHAOS_ARCHETYPES + 3);
    given.number = chaos_number();
    given.second_number = chaos_number();
    given.whole = chaos_roll(8) ? (int)chaos_roll(5) : odd[chaos_roll(sizeof odd / sizeof *odd)];
    given.point = any_vector();
    given.vector = any_vector();
    given.event = any_event(&given);
    return given;
}

/* Rules 5 and 12: no request leaves Dead, and a ready attack is refused only by rule 2 or 8. */
