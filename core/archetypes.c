/* The world's table of archetypes, and the defaults of a definition. */
#include "world.h"

struct foe_holding {
    foe_holding *next;
    max_align_t bytes[];
};

#define ARCHETYPE_SETTING(...) FOE_SETTING(foe_archetype_def, __VA_ARGS__)

const foe_setting foe_archetype_settings[] = {
    ARCHETYPE_SETTING(health, FOE_UNIT_HEALTH, 0.001f, FOE_MAX_HEALTH, 100,
                      "Its health at the start of a life."),
    ARCHETYPE_SETTING(low_health, FOE_UNIT_FRACTION, 0, 0.999f, 0.3f,
                      "Health is low at or below this share; 0 means never."),
    ARCHETYPE_SETTING(poise, FOE_UNIT_HEALTH, 0, FOE_MAX_HEALTH, 0,
                      "This much damage in quick succession staggers it; 0 means none does."),
    ARCHETYPE_SETTING(poise_recovery, FOE_UNIT_SECONDS, 0, FOE_MAX_SECONDS, 2,
                      "After this long unhurt, its poise is whole again."),
    ARCHETYPE_SETTING(tokens, FOE_UNIT_COUNT, 0, FOE_MAX_POOL, 2,
                      "The pool of tokens for those who attack it."),
    ARCHETYPE_SETTING(near_range, FOE_UNIT_LENGTH, 0, FOE_MAX_LENGTH, 0,
                      "A target inside this raises TARGET_NEAR."),
    ARCHETYPE_SETTING(far_range, FOE_UNIT_LENGTH, 0, FOE_MAX_LENGTH, 0,
                      "A near target is far again from here on; at least near_range counts."),
    ARCHETYPE_SETTING(choice_margin, FOE_UNIT_NUMBER, 0, 1000, 0.1f,
                      "An option must beat the current choice by this much."),
    ARCHETYPE_SETTING(choice_stay, FOE_UNIT_SECONDS, 0, FOE_MAX_SECONDS, 0.25f,
                      "A choice holds off its rivals for this long."),
    {0},
};

const foe_setting foe_state_settings[] = {
    FOE_SETTING(foe_state_def, duration, FOE_UNIT_SECONDS, 0, FOE_MAX_SECONDS, 0,
                "It finishes after this long; 0 means never. Each state has its own default."),
    {0},
};

foe_archetype_def foe_default_archetype_def(void)
{
    foe_archetype_def def = {.brain = &foe_base_brain, .attacks = {foe_default_attack_def()}};
    foe_reset_settings(foe_archetype_settings, &def);
    return def;
}

foe_state_def *foe_define_state(foe_archetype_def *def, const foe_state *state)
{
    for (int i = 0; def && state && i < FOE_MAX_STATE_DEFS; i++) {
        foe_state_def *state_def = &def->states[i];
        if (!state_def->state)
            *state_def = (foe_state_def){.state = state, .duration = state->duration};
        if (state_def->state == state)
            return state_def;
    }
    return NULL;
}

int foe_archetype_attack(const foe_archetype *archetype, const char *name)
{
    for (int i = 0; i < archetype->attack_count; i++)
        if (foe_same_name(archetype->attacks[i].def.name, name))
            return i;
    return -1;
}

void foe_archetype_free(const foe_heap *heap, foe_archetype *archetype)
{
    while (archetype && archetype->holdings) {
        foe_holding *holding = archetype->holdings;
        archetype->holdings = holding->next;
        foe_heap_free(heap, holding);
    }
    foe_heap_free(heap, archetype);
}

void *foe_archetype_hold(foe_world *world, foe_archetype *owner, size_t size)
{
    foe_holding *holding = foe_heap_allocate(&world->heap, 1, sizeof *holding + size);
    if (!holding) {
        foe_errors_memory(world, "an archetype");
        return NULL;
    }
    holding->next = owner->holdings;
    owner->holdings = holding;
    return holding->bytes;
}

bool foe_archetypes_init(foe_archetypes *archetypes, const foe_heap *heap)
{
    archetypes->items = foe_heap_allocate(heap, 1, sizeof(foe_archetype *));
    archetypes->count = archetypes->capacity = archetypes->items ? 1 : 0;
    return archetypes->items != NULL;
}

foe_result foe_archetypes_store(foe_world *world, foe_archetype *archetype, uint16_t *id)
{
    foe_archetypes *archetypes = &world->archetypes;
    if (archetypes->count > FOE_MAX_ARCHETYPES) {
        foe_archetype_free(&world->heap, archetype);
        return foe_report_error(world, FOE_ERROR_LIMIT,
                                "a world holds at most %d archetypes, counting each different set "
                                "of swapped controllers; swap between a fixed few",
                                FOE_MAX_ARCHETYPES);
    }
    foe_archetype **items = foe_heap_grow(&world->heap, archetypes->items, &archetypes->capacity,
                                          archetypes->count + 1, sizeof(foe_archetype *));
    if (!items) {
        foe_archetype_free(&world->heap, archetype);
        return foe_errors_memory(world, "an archetype");
    }
    archetypes->items = items;
    *id = (uint16_t)archetypes->count;
    items[archetypes->count++] = archetype;
    return FOE_OK;
}

const foe_archetype *foe_archetypes_find(const foe_archetypes *archetypes, foe_archetype_id id)
{
    const foe_archetype *archetype = id < archetypes->count ? archetypes->items[id] : NULL;
    return archetype && archetype->family == id ? archetype : NULL;
}

void foe_archetypes_free(foe_archetypes *archetypes, const foe_heap *heap)
{
    for (size_t i = 0; i < archetypes->count; i++)
        foe_archetype_free(heap, archetypes->items[i]);
    foe_heap_free(heap, archetypes->items);
}

foe_archetype_id foe_add_archetype(foe_world *world, const foe_archetype_def *def)
{
    if (foe_world_check_at_rest(world, __func__) != FOE_OK)
        return FOE_NO_ARCHETYPE;
    if (def && foe_find_archetype(world, def->name)) {
        foe_report_error(world, FOE_ERROR_INVALID,
                         "archetype \"%s\" exists already; rename it, or use foe_reload_archetype",
                         def->name);
        return FOE_NO_ARCHETYPE;
    }

    foe_archetype *archetype = NULL;
    uint16_t id = 0;
    if (foe_archetype_build(world, def, &archetype) != FOE_OK ||
        foe_archetypes_store(world, archetype, &id) != FOE_OK)
        return FOE_NO_ARCHETYPE;
    archetype->family = id;
    foe_names_at(&world->names, archetype->name)->archetype = id;
    return id;
}

foe_archetype_id foe_find_archetype(const foe_world *world, const char *name)
{
    const uint16_t code = world ? foe_names_find(&world->names, name) : FOE_NO_NAME;
    return code ? foe_names_at(&world->names, code)->archetype : FOE_NO_ARCHETYPE;
}

foe_archetype_id foe_next_archetype(const foe_world *world, foe_archetype_id after)
{
    for (size_t id = (size_t)after + 1; world && id < world->archetypes.count; id++)
        if (foe_archetypes_find(&world->archetypes, (foe_archetype_id)id))
            return (foe_archetype_id)id;
    return FOE_NO_ARCHETYPE;
}

const char *foe_archetype_name(const foe_world *world, foe_archetype_id archetype)
{
    const foe_archetype *found = world ? foe_archetypes_find(&world->archetypes, archetype) : NULL;
    return found ? foe_names_text(&world->names, found->name) : NULL;
}

foe_archetype_id foe_archetype_of(const foe_enemy *enemy)
{
    return foe_is_enemy(enemy) ? foe_archetype_for(foe_world_of(enemy), enemy)->family
                               : FOE_NO_ARCHETYPE;
}
