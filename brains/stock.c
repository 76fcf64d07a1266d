#include <foe/brains.h>

/* The build compiles the archetype files into this. */
extern const foe_file foe_stock_archetypes[];

static const foe_brain *const brains[] = {&foe_grunt_brain, &foe_ranged_brain, &foe_boss_brain,
                                          NULL};

const foe_kit foe_stock_brains = {.brains = brains, .files = foe_stock_archetypes};
