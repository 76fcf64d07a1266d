#include "world.h"

#define NEXT_GENERATION ((foe_id)1 << 32)

/* A slot whose generations have run out is never used again. */
#define LAST_GENERATION (UINT32_MAX - 1)

bool foe_actors_init(foe_world *world)
{
    foe_actors *actors = &world->actors;
    actors->capacity = world->def.capacity;

    /* Two lines more: one to align within, and one for the way back to the world. */
    unsigned char *block =
        foe_allocate_scratch(world, ((size_t)actors->capacity + 2) * sizeof(foe_enemy));
    if (!block)
        return false;
    void *first = block + 2 * sizeof(foe_enemy) - (uintptr_t)block % FOE_CACHE_LINE;
    ((foe_world **)first)[-1] = world;
    actors->records = first;

    actors->identities = foe_allocate_column(world, sizeof *actors->identities);
    actors->teams = foe_allocate_column(world, sizeof *actors->teams);
    actors->generations = foe_allocate_column(world, sizeof *actors->generations);
    actors->vacant = foe_allocate_scratch(world, actors->capacity * sizeof *actors->vacant);
    return actors->identities && actors->teams && actors->generations && actors->vacant;
}

foe_enemy *foe_actors_take(foe_actors *actors, bool may_take_cooling)
{
    const bool has_rested = actors->vacant_count > actors->cooling;
    foe_id id = FOE_NO_ID;
    if (!has_rested && actors->used < actors->capacity) {
        id = actors->used++;
    } else if (has_rested || (may_take_cooling && actors->cooling > 0)) {
        id = actors->records[actors->vacant[actors->first_vacant]].id;
        actors->first_vacant = (actors->first_vacant + 1) % actors->capacity;
        actors->vacant_count--;
        actors->cooling -= !has_rested;
    } else {
        return NULL;
    }
    foe_enemy *actor = &actors->records[foe_slot_of(id)];
    *actor = (foe_enemy){.id = id + NEXT_GENERATION, .attack = FOE_NO_ATTACK};
    return actor;
}

void foe_actors_vacate(foe_actors *actors, foe_enemy *actor)
{
    actor->id += NEXT_GENERATION;
    foe_actors_note_generation(actors, actor->id);
    if (actor->id >> 32 == LAST_GENERATION)
        return;
    *foe_actors_vacancy(actors, actors->vacant_count++) = foe_slot(actor);
    actors->cooling++;
}

bool foe_exists(const foe_world *world, foe_id id)
{
    return world && foe_actors_has(&world->actors, id);
}

foe_enemy *foe_find(foe_world *world, foe_id id)
{
    foe_enemy *actor = foe_actor_at(world, id);
    return actor && actor->archetype ? actor : NULL;
}

foe_id foe_id_of(const foe_enemy *enemy)
{
    return foe_is_present(enemy) ? enemy->id : FOE_NO_ID;
}

uint32_t foe_slots_used(const foe_world *world)
{
    return world ? world->actors.used : 0;
}

foe_id foe_id_in_slot(const foe_world *world, uint32_t slot)
{
    return slot < foe_slots_used(world) ? foe_id_of(&world->actors.records[slot]) : FOE_NO_ID;
}

foe_id foe_next_actor(const foe_world *world, foe_id after)
{
    for (uint32_t slot = after ? foe_slot_of(after) + 1 : 0; slot < foe_slots_used(world); slot++)
        if (foe_is_present(&world->actors.records[slot]))
            return world->actors.records[slot].id;
    return FOE_NO_ID;
}

foe_team foe_get_team(const foe_world *world, foe_id id)
{
    return foe_exists(world, id) ? world->actors.teams[foe_slot_of(id)] : 0;
}

foe_id foe_get_owner(const foe_world *world, foe_id id)
{
    return foe_exists(world, id) ? world->actors.identities[foe_slot_of(id)].owner : FOE_NO_ID;
}

uint64_t foe_get_user(const foe_world *world, foe_id id)
{
    return foe_exists(world, id) ? world->actors.identities[foe_slot_of(id)].user : 0;
}
