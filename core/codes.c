#include "codes.h"

#include "variants.h"
#include "world.h"

/* On a tape, a variant's bindings follow. An id that a reload left empty has no family. */
typedef struct archetype_header {
    uint64_t rest_print, bindings_print;
    size_t bindings_size;
    uint16_t family, name;
} archetype_header;

static void write_descriptors(const foe_registry *registry, foe_tape *tape)
{
    foe_tape_write(tape, &registry->count, sizeof registry->count);
    foe_tape_write(tape, registry->descriptors + 1, registry->count * sizeof(void *));
}

static void write_archetype(const foe_world *world, size_t id, foe_tape *tape)
{
    const foe_archetype *archetype = world->archetypes.items[id];
    archetype_header header = {0};
    foe_tape bindings = {0};
    if (archetype && archetype->family != id)
        foe_variants_write(world, archetype, &bindings);
    if (archetype)
        header = (archetype_header){archetype->rest_print, archetype->bindings_print, bindings.at,
                                    archetype->family, archetype->name};
    foe_tape_write(tape, &header, sizeof header);
    if (header.bindings_size > 0)
        foe_variants_write(world, archetype, tape);
}

void foe_codes_write(const foe_world *world, foe_tape *tape)
{
    write_descriptors(&world->states, tape);
    write_descriptors(&world->event_types, tape);
    foe_tape_write(tape, &world->names.count, sizeof world->names.count);
    for (size_t i = 0; i < world->names.count; i++)
        foe_tape_write(tape, world->names.items[i]->text, FOE_NAME_SIZE);
    foe_tape_write(tape, &world->archetypes.count, sizeof world->archetypes.count);
    for (size_t id = 1; id < world->archetypes.count; id++)
        write_archetype(world, id, tape);
}

static foe_result read_descriptors(foe_world *world, foe_tape *tape, bool are_states,
                                   foe_codes *codes)
{
    uint8_t *table = are_states ? codes->states : codes->event_types;
    uint8_t count = 0;
    foe_tape_read(tape, &count, sizeof count);
    for (int code = 1; code <= count; code++) {
        const void *descriptor = NULL;
        foe_tape_read(tape, &descriptor, sizeof descriptor);
        table[code] = are_states ? foe_code_for_state(world, descriptor)
                                 : foe_code_for_event_type(world, descriptor);
        if (table[code] == FOE_NO_CODE)
            return FOE_ERROR_INVALID;
        codes->differ |= table[code] != code;
    }
    return FOE_OK;
}

/* Notes a code, making the table of `count` only when the first one differs. */
static foe_result note_code(foe_world *world, uint16_t **table, size_t count, size_t from,
                            uint16_t to)
{
    if (!*table && from != to) {
        *table = foe_heap_allocate(&world->heap, count, sizeof **table);
        if (!*table)
            return foe_errors_memory(world, "restoring a snapshot");
        for (size_t code = 0; code < count; code++)
            (*table)[code] = (uint16_t)code;
    }
    if (*table)
        (*table)[from] = to;
    return FOE_OK;
}

static uint16_t look_up_code(const uint16_t *table, uint16_t code)
{
    return table ? table[code] : code;
}

static foe_result read_names(foe_world *world, foe_tape *tape, foe_codes *codes)
{
    size_t count = 0;
    foe_tape_read(tape, &count, sizeof count);
    foe_result result = FOE_OK;
    for (size_t i = 0; result == FOE_OK && i < count; i++) {
        const char *text = (const char *)foe_tape_skip(tape, FOE_NAME_SIZE);
        if (i < world->names.count && memcmp(world->names.items[i]->text, text, FOE_NAME_SIZE) == 0)
            continue;
        const uint16_t code = foe_names_add(&world->names, &world->heap, text);
        result = code ? note_code(world, &codes->names, count + 1, i + 1, code)
                      : foe_errors_memory(world, "a name");
    }
    return result;
}

static foe_result read_archetype(foe_world *world, foe_tape *tape, size_t id, size_t count,
                                 foe_codes *codes)
{
    archetype_header header;
    foe_tape_read(tape, &header, sizeof header);
    foe_tape bindings = *tape;
    foe_tape_skip(tape, header.bindings_size);

    const foe_archetype *here = id < world->archetypes.count ? world->archetypes.items[id] : NULL;
    if (!header.family ||
        (here && here->family == header.family && here->rest_print == header.rest_print &&
         here->bindings_print == header.bindings_print))
        return FOE_OK;
    if (header.family == id)
        return foe_report_error(
            world, FOE_ERROR_INVALID,
            "foe_world_restore: archetype \"%s\" is missing or differs; add the "
            "same archetypes in the same order, and undo any reload",
            foe_names_text(&world->names, look_up_code(codes->names, header.name)));

    uint16_t variant = 0;
    const foe_result made = foe_variants_read(world, header.family, &bindings, &variant);
    return made == FOE_OK ? note_code(world, &codes->archetypes, count, id, variant) : made;
}

foe_result foe_codes_read(foe_world *world, foe_tape *tape, foe_codes *codes)
{
    foe_result result = read_descriptors(world, tape, true, codes);
    if (result == FOE_OK)
        result = read_descriptors(world, tape, false, codes);
    if (result == FOE_OK)
        result = read_names(world, tape, codes);
    size_t count = 0;
    if (result == FOE_OK)
        foe_tape_read(tape, &count, sizeof count);
    for (size_t id = 1; result == FOE_OK && id < count; id++)
        result = read_archetype(world, tape, id, count, codes);
    codes->differ |= codes->names || codes->archetypes;
    return result;
}

void foe_codes_translate(foe_world *world, const foe_codes *codes)
{
    if (!codes->differ)
        return;
    for (uint32_t slot = 0; slot < world->actors.used; slot++) {
        foe_enemy *actor = &world->actors.records[slot];
        actor->state = codes->states[actor->state];
        actor->previous_state = codes->states[actor->previous_state];
        actor->archetype = look_up_code(codes->archetypes, actor->archetype);
    }

    const foe_queue *queue = &world->bus.queue;
    for (foe_letter *letter = queue->letters; letter < queue->letters + queue->letter_count;
         letter++) {
        letter->type = codes->event_types[letter->type];
        if ((letter->marks & FOE_MARK_DETAIL) == FOE_DETAIL_STATE)
            letter->detail = codes->states[letter->detail];
        if ((letter->marks & FOE_MARK_DETAIL) == FOE_DETAIL_ATTACK)
            letter->detail = look_up_code(codes->names, letter->detail);
    }
    for (size_t i = 0; i < queue->parcel_count; i++)
        queue->parcels[i].attack = look_up_code(codes->names, queue->parcels[i].attack);
}

void foe_codes_free(const foe_world *world, foe_codes *codes)
{
    foe_heap_free(&world->heap, codes->names);
    foe_heap_free(&world->heap, codes->archetypes);
}
