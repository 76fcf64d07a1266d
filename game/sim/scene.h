/* A scene file: its rules, what it shows, and one level or several. */
#ifndef FOE_SIM_SCENE_H
#define FOE_SIM_SCENE_H

#include "level.h"

#include <foe/space.h>
#include <foe/yaml.h>

enum { SCENE_MAX_LEVELS = 100, SCENE_MAX_SLIDERS = 8 };

/* What can be switched on over the arena. A set of them has one bit for each. */
typedef enum overlay {
    OVERLAY_STATES,
    OVERLAY_CONES,
    OVERLAY_RANGES,
    OVERLAY_NOISES,
    OVERLAY_PATHS,
    OVERLAY_LEADS,
    OVERLAY_HITBOXES,
    OVERLAY_TOKENS,
    OVERLAY_FLIPS,
    OVERLAY_TOOLS,
    OVERLAY_COUNT
} overlay;

/* Its word in a file; null after the last. */
const char *overlay_name(int which);

/* One setting of one archetype, for the player to drag. */
typedef struct scene_slider {
    const char *label;
    const foe_node *archetype, *setting;
    float from, to;
} scene_slider;

/* Its texts are in the document that it was read from. */
typedef struct scene {
    const char *name, *about;
    bool endless, unarmed, hunted, lure;
    int lives;
    float health, zoom;
    unsigned overlays;
    scene_slider sliders[SCENE_MAX_SLIDERS];
    size_t slider_count;

    level *levels;
    size_t level_count;
    map shared_map;

    /* The most that any level has. */
    int columns, rows;
    size_t enemy_count;
} scene;

/* The keys that are plain numbers and flags. */
extern const foe_setting scene_settings[];

/* The scenes that are compiled in. */
extern const foe_file scene_files[];

/* The built-in scene of that name, or null. */
const foe_file *scene_built_in(const char *name);

/* Parses a built-in scene, or else a file. Null, with the errors reported, on failure. */
foe_document *scene_open(const char *name_or_path, foe_report *report);

/* Whether a document is meant as a scene, and not as an archetype. */
bool scene_is_one(const foe_document *document);

/* Reports every error that it finds. Free the scene either way, and before the document. */
bool scene_read(scene *self, const foe_document *document, foe_report *report);

/* Reports each archetype and each slider's setting that the world does not have. */
bool scene_check_archetypes(const scene *self, const foe_world *world, foe_report *report);

void scene_free(scene *self);

#endif
