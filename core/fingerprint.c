#include "fingerprint.h"

#include "mix.h"
#include "settings.h"
#include "utility.h"
#include "world.h"

/* Of a part's name, and of each of its settings. */
static uint64_t print_part(const char *name, const foe_setting *table, const void *settings)
{
    uint64_t print = foe_hash_name(name);
    for (const foe_setting *row = table; row && row->name; row++) {
        const foe_value value = foe_read_setting(row, settings);
        print = foe_fold(print, foe_hash_bytes(&value.number, sizeof value.number));
        print = foe_fold(print, foe_hash_name(value.text));
    }
    return foe_mix(print);
}

static uint64_t print_binding(const char *place, const foe_binding *binding)
{
    const foe_controller *controller = binding->controller;
    return controller ? foe_mix(foe_fold(
                            print_part(controller->name, controller->settings, binding->settings),
                            foe_hash_name(place)))
                      : 0;
}

/* A sum, since the order of states differs from world to world. */
uint64_t foe_fingerprint_bindings(const foe_world *world, const foe_archetype *archetype)
{
    uint64_t print = 0;
    for (int code = 1; code <= world->states.count; code++)
        print += print_binding(foe_state_for(world, (uint8_t)code)->name,
                               &archetype->states[archetype->state_index[code]].movement);
    for (int i = 0; i < archetype->attack_count; i++)
        print += print_binding(archetype->attacks[i].def.name, &archetype->attacks[i].binding);
    return print;
}

static uint64_t print_option(const foe_option *option)
{
    uint64_t print = print_part(option->name, foe_option_settings, option);
    print = foe_fold(print, foe_hash_name(option->state ? option->state->name : option->attack));
    for (int i = 0; i < foe_utility_count_considerations(option); i++) {
        const foe_consideration *each = &option->considerations[i];
        print = foe_fold(print, print_part(each->input->name, foe_curve_settings, &each->curve));
        print = foe_fold(print, each->curve.shape);
    }
    return print;
}

uint64_t foe_fingerprint_rest(const foe_world *world, const foe_archetype *archetype)
{
    const foe_archetype_def *def = archetype->def;
    uint64_t print =
        print_part(foe_names_text(&world->names, archetype->name), foe_archetype_settings, def);
    print += print_binding("defence", &archetype->defence);
    for (int i = 0; i < archetype->state_count; i++)
        print += print_part(def->states[i].state->name, foe_state_settings, &def->states[i]);
    for (const foe_bound_system *bound = archetype->systems;
         bound < archetype->systems + archetype->system_count; bound++)
        print += print_part(bound->system->name, bound->system->settings, bound->settings);

    for (const foe_bound_brain *bound = archetype->brains;
         bound < archetype->brains + archetype->brain_count; bound++)
        print = foe_fold(print,
                         print_part(bound->brain->name, bound->brain->settings, bound->settings) +
                             bound->brain->memory_size);
    for (int i = 0; i < archetype->attack_count; i++)
        print = foe_fold(print,
                         print_part(def->attacks[i].name, foe_attack_settings, &def->attacks[i]));
    for (int i = 0; i < archetype->option_count; i++)
        print = foe_fold(print, print_option(&archetype->options[i]));
    return print;
}
