/*
 * The parts that files can name. Each world has a catalog of its own, which starts with the stock
 * states and inputs and the base brain. A definition written in C points at its parts, and needs
 * none of this.
 */
#ifndef FOE_CATALOG_H
#define FOE_CATALOG_H

#include <foe/archetype.h>

FOE_BEGIN_C

typedef enum foe_part_kind {
    FOE_PART_BRAIN,
    FOE_PART_CONTROLLER,
    FOE_PART_SYSTEM,
    FOE_PART_STATE,
    FOE_PART_INPUT
} foe_part_kind;

/* "brain", "controller" and so on. */
const char *foe_part_kind_name(foe_part_kind kind);

typedef struct foe_part {
    foe_part_kind kind;
    const char *name;
    const char *help;            /* may be null */
    const foe_setting *settings; /* may be null */
    union {
        const foe_brain *brain;
        const foe_controller *controller;
        const foe_system *system;
        const foe_state *state;
        const foe_input *input;
    } as;
} foe_part;

/*
 * Registering a part again does nothing; registering another under its name is an error. A brain
 * brings its bases and its states. A registered system's settings can be given in files, but it
 * runs only once it has been added.
 */
foe_result foe_register_brain(foe_world *world, const foe_brain *brain);
foe_result foe_register_controller(foe_world *world, const foe_controller *controller);
foe_result foe_register_system(foe_world *world, const foe_system *system);
foe_result foe_register_state(foe_world *world, const foe_state *state);
foe_result foe_register_input(foe_world *world, const foe_input *input);

/* Parts that go together, and the archetype files that use them. Each list ends with null. */
typedef struct foe_kit {
    const foe_brain *const *brains;
    const foe_controller *const *controllers;
    const foe_system *const *systems;
    const foe_input *const *inputs;
    const foe_file *files; /* for foe::yaml to load */
} foe_kit;

/* Registers each of its parts. */
foe_result foe_register_kit(foe_world *world, const foe_kit *kit);

/*
 * The same, between steps, but each part takes the place of any that has its name, as when a plugin
 * has been rebuilt. An enemy in a replaced state is then in the new one. Reload the archetypes
 * before the next step, and keep the old parts in memory.
 */
foe_result foe_replace_kit(foe_world *world, const foe_kit *kit);

/* Null if there is none, or past the last. Borrowed until the next part is registered. */
const foe_part *foe_find_part(const foe_world *world, foe_part_kind kind, const char *name);
const foe_part *foe_part_at(const foe_world *world, size_t index);

FOE_END_C

#endif
