#include "variants.h"

#include "fingerprint.h"
#include "settings.h"
#include "world.h"

static foe_archetype *start_variant(foe_world *world, const foe_archetype *from)
{
    foe_archetype *variant = foe_heap_allocate(&world->heap, 1, sizeof *variant);
    if (!variant) {
        foe_errors_memory(world, "a swapped controller");
        return NULL;
    }
    *variant = *from;
    variant->holdings = NULL;
    return variant;
}

/* Takes the variant over, and finds the id of its like in the family, adding it if it is new. */
static foe_result file_variant(foe_world *world, foe_archetype *variant, foe_result bound,
                               uint16_t *id)
{
    foe_archetype *const *items = world->archetypes.items;
    foe_archetype *head = items[variant->family];
    if (bound == FOE_OK)
        variant->bindings_print = foe_fingerprint_bindings(world, variant);
    *id = variant->family;
    while (*id && items[*id]->bindings_print != variant->bindings_print)
        *id = items[*id]->next_variant;
    if (bound != FOE_OK || *id) {
        foe_archetype_free(&world->heap, variant);
        return bound;
    }

    variant->next_variant = head->next_variant;
    const foe_result stored = foe_archetypes_store(world, variant, id);
    if (stored == FOE_OK)
        head->next_variant = *id;
    return stored;
}

/* The state's binding in the variant, made if it has none yet. Null, reported, on failure. */
static foe_binding *open_state(foe_world *world, foe_archetype *variant, const foe_state *state)
{
    const uint8_t code = foe_code_for_state(world, state);
    if (code == FOE_NO_CODE)
        return NULL;
    if (!variant->state_index[code] && variant->state_count == FOE_MAX_STATE_DEFS) {
        foe_report_error(world, FOE_ERROR_LIMIT,
                         "foe_swap_movement: an archetype defines at most %d states",
                         FOE_MAX_STATE_DEFS);
        return NULL;
    }
    if (!variant->state_index[code]) {
        variant->state_index[code] = ++variant->state_count;
        variant->states[variant->state_count].ticks = foe_ticks(world, state->duration);
    }
    return &variant->states[variant->state_index[code]].movement;
}

foe_result foe_variants_with_movement(foe_world *world, const foe_archetype *from,
                                      const foe_state *state, const foe_controller *controller,
                                      const foe_value *values, uint16_t *id)
{
    foe_archetype *variant = start_variant(world, from);
    if (!variant)
        return FOE_ERROR_MEMORY;
    foe_binding *binding = open_state(world, variant, state);
    const foe_result result =
        binding ? foe_archetype_bind(world, variant, "foe_swap_movement", FOE_ROLE_MOVEMENT,
                                     controller, values, binding)
                : foe_last_result(world);
    return file_variant(world, variant, result, id);
}

foe_result foe_variants_with_attack(foe_world *world, const foe_archetype *from, int attack,
                                    const foe_controller *controller, const foe_value *values,
                                    uint16_t *id)
{
    foe_archetype *variant = start_variant(world, from);
    if (!variant)
        return FOE_ERROR_MEMORY;
    variant->attacks[attack].def.controller = controller;
    const foe_result bound =
        foe_archetype_bind(world, variant, "foe_swap_attack", FOE_ROLE_ATTACK, controller, values,
                           &variant->attacks[attack].binding);
    return file_variant(world, variant, bound, id);
}

/* On a tape, the controller's settings follow. */
typedef struct binding_header {
    const foe_state *state; /* null for an attack's */
    const foe_controller *controller;
} binding_header;

static void write_binding(foe_tape *tape, const foe_state *state, const foe_binding *binding)
{
    foe_tape_write(tape, &(binding_header){state, binding->controller}, sizeof(binding_header));
    if (binding->controller)
        foe_tape_write(tape, binding->settings, foe_settings_size(binding->controller->settings));
}

void foe_variants_write(const foe_world *world, const foe_archetype *variant, foe_tape *tape)
{
    foe_tape_write(tape, &variant->state_count, sizeof variant->state_count);
    for (int i = 0; i < variant->attack_count; i++)
        write_binding(tape, NULL, &variant->attacks[i].binding);
    for (int code = 1; code <= world->states.count; code++)
        if (variant->state_index[code])
            write_binding(tape, foe_state_for(world, (uint8_t)code),
                          &variant->states[variant->state_index[code]].movement);
}

/* Reads the binding of the attack with that index; or, past the last attack, of some state. */
static foe_result read_binding(foe_world *world, foe_archetype *variant, foe_tape *tape, int index)
{
    binding_header header;
    foe_tape_read(tape, &header, sizeof header);
    const bool is_attack = index < variant->attack_count;
    foe_binding *binding =
        is_attack ? &variant->attacks[index].binding : open_state(world, variant, header.state);
    if (!binding)
        return foe_last_result(world);
    if (is_attack)
        variant->attacks[index].def.controller = header.controller;

    *binding = (foe_binding){.controller = header.controller};
    if (!header.controller)
        return FOE_OK;
    const size_t size = foe_settings_size(header.controller->settings);
    void *settings = foe_archetype_hold(world, variant, size);
    if (!settings)
        return FOE_ERROR_MEMORY;
    foe_tape_read(tape, settings, size);
    binding->settings = settings;
    return FOE_OK;
}

foe_result foe_variants_read(foe_world *world, uint16_t family, foe_tape *tape, uint16_t *id)
{
    foe_archetype *variant = start_variant(world, world->archetypes.items[family]);
    if (!variant)
        return FOE_ERROR_MEMORY;
    uint8_t state_count = 0;
    foe_tape_read(tape, &state_count, sizeof state_count);
    foe_result result = FOE_OK;
    for (int i = 0; result == FOE_OK && i < variant->attack_count + state_count; i++)
        result = read_binding(world, variant, tape, i);
    return file_variant(world, variant, result, id);
}
