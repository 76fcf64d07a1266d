/*
 * A snapshot is a summary, then the codes, then each module's arrays. Restoring does all that can
 * fail before it changes anything that the simulation can see.
 */
#include "codes.h"
#include "mix.h"
#include "world.h"

#include <foe/snapshot.h>

typedef struct summary {
    foe_world_def def;
    uint64_t layout_print;
    uint32_t tick, posts;
    uint32_t slots_used, vacant_count, cooling;
    size_t letter_count, parcel_count;
    size_t chunk_count, far_count;
    size_t widths[FOE_MEMORY_KINDS];
} summary;

struct foe_snapshot {
    foe_heap heap;
    summary summary;
    unsigned char *bytes;
    size_t size, capacity;
};

/* Of the systems, and of the memory that they and core keep the simulation in. */
static uint64_t print_layout(const foe_world *world)
{
    uint64_t print = world->stores.configuration_print;
    for (int i = 0; i < world->systems.count; i++)
        print = foe_fold(print, (uintptr_t)world->systems.items[i].system);
    for (size_t i = 0; i < world->stores.count; i++)
        if (world->stores.items[i].kind != FOE_STORE_SCRATCH)
            print = foe_fold(print, FOE_STORE_SCRATCH * world->stores.items[i].size +
                                        world->stores.items[i].kind);
    return print;
}

static summary summarize(const foe_world *world)
{
    const foe_queue *queue = &world->bus.queue;
    summary now = {
        .def = world->def,
        .layout_print = print_layout(world),
        .tick = world->tick,
        .posts = world->bus.posts,
        .slots_used = world->actors.used,
        .vacant_count = world->actors.vacant_count,
        .cooling = world->actors.cooling,
        .letter_count = queue->letter_count - queue->next_letter,
        .parcel_count = queue->parcel_count - queue->next_parcel,
        .chunk_count = world->timers.wheel.state.chunks_made,
        .far_count = world->timers.wheel.state.far_count,
    };
    memcpy(now.widths, world->memories.width, sizeof now.widths);
    return now;
}

static void write_world(const foe_world *world, const summary *now, foe_tape *tape)
{
    const foe_queue *queue = &world->bus.queue;
    const foe_wheel *wheel = &world->timers.wheel;
    foe_codes_write(world, tape);
    foe_stores_write_lengths(&world->stores, tape);
    foe_tape_write(tape, world->actors.records, now->slots_used * sizeof(foe_enemy));
    for (uint32_t i = 0; i < now->vacant_count; i++)
        foe_tape_write(tape, foe_actors_vacancy(&world->actors, i), sizeof(uint32_t));

    foe_stores_write(&world->stores, now->slots_used, tape);
    for (foe_memory_kind kind = 0; kind < FOE_MEMORY_KINDS; kind++)
        foe_tape_write(tape, world->memories.bytes[kind], now->slots_used * now->widths[kind]);

    foe_tape_write(tape, queue->letters + queue->next_letter,
                   now->letter_count * sizeof(foe_letter));
    foe_tape_write(tape, queue->parcels + queue->next_parcel,
                   now->parcel_count * sizeof(foe_parcel));
    foe_tape_write(tape, &wheel->state, sizeof wheel->state);
    foe_tape_write(tape, wheel->chunks, now->chunk_count * sizeof *wheel->chunks);
    foe_tape_write(tape, wheel->far, now->far_count * sizeof *wheel->far);
}

/* The world's column is at least as wide as the snapshot's. */
static void read_memories(foe_world *world, const summary *then, foe_memory_kind kind,
                          foe_tape *tape)
{
    const size_t width = then->widths[kind];
    if (width == world->memories.width[kind]) {
        foe_tape_read(tape, world->memories.bytes[kind], then->slots_used * width);
        return;
    }
    for (uint32_t slot = 0; slot < then->slots_used; slot++) {
        foe_memories_zero(&world->memories, kind, slot);
        foe_tape_read(tape, foe_memories_at(&world->memories, kind, slot), width);
    }
}

static void read_world(foe_world *world, const summary *then, foe_tape *tape)
{
    foe_actors *actors = &world->actors;
    foe_queue *queue = &world->bus.queue;
    foe_wheel *wheel = &world->timers.wheel;
    world->def.seed = then->def.seed;
    world->tick = then->tick;
    world->bus.posts = then->posts;

    for (uint32_t slot = then->slots_used; slot < actors->used; slot++)
        actors->records[slot] = (foe_enemy){.id = slot};
    actors->used = then->slots_used;
    actors->first_vacant = 0;
    actors->vacant_count = then->vacant_count;
    actors->cooling = then->cooling;
    foe_stores_read_lengths(&world->stores, tape);
    foe_tape_read(tape, actors->records, then->slots_used * sizeof(foe_enemy));
    foe_tape_read(tape, actors->vacant, then->vacant_count * sizeof *actors->vacant);

    foe_stores_read(&world->stores, then->slots_used, tape);
    for (foe_memory_kind kind = 0; kind < FOE_MEMORY_KINDS; kind++)
        read_memories(world, then, kind, tape);

    foe_queue_clear(queue);
    queue->letter_count = then->letter_count;
    queue->parcel_count = then->parcel_count;
    foe_tape_read(tape, queue->letters, then->letter_count * sizeof(foe_letter));
    foe_tape_read(tape, queue->parcels, then->parcel_count * sizeof(foe_parcel));
    foe_tape_read(tape, &wheel->state, sizeof wheel->state);
    foe_tape_read(tape, wheel->chunks, then->chunk_count * sizeof *wheel->chunks);
    foe_tape_read(tape, wheel->far, then->far_count * sizeof *wheel->far);
}

foe_result foe_snapshot_update(foe_snapshot *snapshot, foe_world *world)
{
    const foe_result at_rest = foe_world_check_at_rest(world, "taking a snapshot");
    if (at_rest != FOE_OK)
        return at_rest;
    if (!snapshot)
        return foe_errors_invalid(world, __func__, "the snapshot is null");

    const summary now = summarize(world);
    foe_tape measure = {0};
    write_world(world, &now, &measure);
    if (measure.at > snapshot->capacity) {
        /* A little more, so that one which is taken on every tick seldom grows. */
        const size_t capacity = measure.at + measure.at / 8;
        unsigned char *bytes = foe_heap_resize(&snapshot->heap, snapshot->bytes, capacity);
        if (!bytes)
            return foe_errors_memory(world, "a snapshot");
        snapshot->bytes = bytes;
        snapshot->capacity = capacity;
    }
    snapshot->summary = now;
    snapshot->size = measure.at;
    write_world(world, &now, &(foe_tape){.bytes = snapshot->bytes});
    return FOE_OK;
}

foe_snapshot *foe_snapshot_create(foe_world *world)
{
    foe_snapshot *snapshot = world ? foe_heap_allocate(&world->heap, 1, sizeof *snapshot) : NULL;
    if (!snapshot) {
        foe_errors_memory(world, "a snapshot");
        return NULL;
    }
    snapshot->heap = world->heap;
    if (foe_snapshot_update(snapshot, world) == FOE_OK)
        return snapshot;
    foe_snapshot_destroy(snapshot);
    return NULL;
}

void foe_snapshot_destroy(foe_snapshot *snapshot)
{
    if (!snapshot)
        return;
    const foe_heap heap = snapshot->heap;
    foe_heap_free(&heap, snapshot->bytes);
    foe_heap_free(&heap, snapshot);
}

size_t foe_snapshot_size(const foe_snapshot *snapshot)
{
    return snapshot ? sizeof *snapshot + snapshot->size : 0;
}

static foe_result check_fit(foe_world *world, const foe_snapshot *snapshot)
{
    if (!snapshot)
        return foe_errors_invalid(world, "foe_world_restore", "the snapshot is null");
    const foe_world_def *then = &snapshot->summary.def;
    const foe_world_def *now = &world->def;
    if (then->capacity != now->capacity || then->tick_rate != now->tick_rate ||
        then->units_per_pixel != now->units_per_pixel || then->max_posts != now->max_posts ||
        then->max_actions != now->max_actions)
        return foe_errors_invalid(world, "foe_world_restore",
                                  "the snapshot's world had another capacity, tick_rate, "
                                  "units_per_pixel, max_posts or max_actions; use the same");
    if (snapshot->summary.layout_print != print_layout(world))
        return foe_errors_invalid(world, "foe_world_restore",
                                  "the snapshot's world had other systems, or configured them "
                                  "otherwise; add the same ones in the same order");
    return FOE_OK;
}

static foe_result make_room_to_restore(foe_world *world, const summary *then, foe_tape tape)
{
    bool has_room =
        foe_stores_make_room(&world->stores, &world->heap, tape) &&
        foe_queue_reserve(&world->bus.queue, &world->heap, then->letter_count,
                          then->parcel_count) &&
        foe_wheel_hold(&world->timers.wheel, &world->heap, then->chunk_count, then->far_count);
    for (foe_memory_kind kind = 0; has_room && kind < FOE_MEMORY_KINDS; kind++)
        has_room = foe_memories_widen(&world->memories, &world->heap, world->def.capacity, kind,
                                      then->widths[kind]);
    return has_room ? FOE_OK : foe_errors_memory(world, "restoring a snapshot");
}

foe_result foe_world_restore(foe_world *world, const foe_snapshot *snapshot)
{
    foe_result result = foe_world_check_at_rest(world, __func__);
    if (result == FOE_OK)
        result = check_fit(world, snapshot);
    if (result != FOE_OK)
        return result;

    foe_tape tape = {.bytes = snapshot->bytes};
    foe_codes codes = {0};
    result = foe_codes_read(world, &tape, &codes);
    if (result == FOE_OK)
        result = make_room_to_restore(world, &snapshot->summary, tape);
    if (result == FOE_OK) {
        read_world(world, &snapshot->summary, &tape);
        foe_codes_translate(world, &codes);
        foe_bus_doubt_room(&world->bus);
        world->restore_count++;
        if (foe_is_tracing(world))
            foe_trace_forget_causes(world);
    }
    foe_codes_free(world, &codes);
    return result;
}

uint64_t foe_restore_count(const foe_world *world)
{
    return world ? world->restore_count : 0;
}
