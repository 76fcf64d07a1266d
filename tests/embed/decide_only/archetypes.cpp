// Three stock brains and one of our own, on the game's controllers. Every length is in metres.
#include "game.hpp"

namespace
{

const foe_value close_in[] = {{"speed", 5, nullptr}, {}};
const foe_value hang_back[] = {{"stop_distance", 10, nullptr}, {}};
const foe_value back_off[] = {{"speed", -4, nullptr}, {}};

foe_attack_def attack(const char *name, float min_range, float range)
{
    foe_attack_def def = foe_default_attack_def();
    def.name = name;
    def.controller = &animate_controller;
    def.animated = true;
    def.min_range = min_range;
    def.range = range;
    def.cooldown = 1.5f;
    return def;
}

foe_archetype_def archetype(const char *name, const foe_brain &brain, foe_attack_def first_attack)
{
    foe_archetype_def def = foe_default_archetype_def();
    def.name = name;
    def.brain = &brain;
    def.near_range = 4;
    def.far_range = 7;
    def.states[0] = {FOE_STATE_CHASE, &walk_controller, close_in, 0};
    def.states[1] = {FOE_STATE_FLEE, &walk_controller, back_off, 1.5f};
    def.attacks[0] = first_attack;
    return def;
}

// It scores from 0 at one distance to 1 at another.
foe_option option(const char *attack, float from, float to)
{
    foe_curve curve = foe_default_curve(FOE_CURVE_LINEAR);
    curve.from = from;
    curve.to = to;
    return {attack, nullptr, attack, 1, {{FOE_INPUT_DISTANCE, curve}}};
}

} // namespace

void add_archetypes(foe_world *world)
{
    const foe_archetype_def grunt = archetype("grunt", foe_grunt_brain, attack("swing", 0, 1.8f));
    const foe_archetype_def wasp = archetype("wasp", wasp_brain, attack("sting", 0, 1.2f));

    foe_archetype_def ranged = archetype("ranged", foe_ranged_brain, attack("arrow", 0, 15));
    ranged.states[0].values = hang_back;

    foe_archetype_def boss = archetype("boss", foe_boss_brain, attack("slam", 0, 3));
    boss.health = 400;
    boss.low_health = 0.5f;
    boss.attacks[1] = attack("boulder", 6, 25);
    boss.options[0] = option("slam", 6, 1);
    boss.options[1] = option("boulder", 4, 20);

    for (const foe_archetype_def &def : {grunt, wasp, ranged, boss})
        foe_add_archetype(world, &def);
}
