/*
 * Swapping a controller moves one enemy to a variant: a shallow copy of its archetype with a
 * binding changed, shared by all that have the same swaps. So a record needs only an archetype's
 * index.
 */
#ifndef FOE_CORE_VARIANTS_H
#define FOE_CORE_VARIANTS_H

#include "archetypes.h"
#include "tape.h"

/* Find or make the variant that differs from `from` in one binding, and give its id. */
foe_result foe_variants_with_movement(foe_world *world, const foe_archetype *from,
                                      const foe_state *state, const foe_controller *controller,
                                      const foe_value *values, uint16_t *id);
foe_result foe_variants_with_attack(foe_world *world, const foe_archetype *from, int attack,
                                    const foe_controller *controller, const foe_value *values,
                                    uint16_t *id);

/* Writes a variant's bindings; and from them finds or makes its like in that family of any world.
 */
void foe_variants_write(const foe_world *world, const foe_archetype *variant, foe_tape *tape);
foe_result foe_variants_read(foe_world *world, uint16_t family, foe_tape *tape, uint16_t *id);

#endif
