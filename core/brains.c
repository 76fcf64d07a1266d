/* The base brain, and what every brain has of its own: settings, memory and a random stream. */
#include "mix.h"
#include "world.h"

static void die(foe_enemy *self, const foe_event *event)
{
    (void)event;
    foe_force_state(self, FOE_STATE_DEAD);
}

static void stagger(foe_enemy *self, const foe_event *event)
{
    (void)event;
    foe_force_state(self, FOE_STATE_STUNNED);
}

static const foe_subscription base_subscriptions[] = {
    {FOE_EVENT_DIED, die},
    {FOE_EVENT_STAGGERED, stagger},
    {0},
};

const foe_brain foe_base_brain = {
    .name = "base",
    .help = "Dies when killed and is stunned when staggered; nothing else.",
    .subscriptions = base_subscriptions,
};

void foe_mark_handled(foe_enemy *self)
{
    if (self)
        foe_world_of(self)->bus.answered = true;
}

static const foe_bound_brain *bound_brain(const foe_enemy *self, const foe_brain *brain)
{
    if (!foe_is_enemy(self))
        return NULL;
    const foe_archetype *archetype = foe_archetype_for(foe_world_of(self), self);
    for (int i = 0; i < archetype->brain_count; i++)
        if (archetype->brains[i].brain == brain)
            return &archetype->brains[i];
    return NULL;
}

const void *foe_brain_settings(const foe_enemy *self, const foe_brain *brain)
{
    const foe_bound_brain *bound = bound_brain(self, brain);
    return bound ? bound->settings : NULL;
}

void *foe_brain_memory(foe_enemy *self, const foe_brain *brain)
{
    const foe_bound_brain *bound = bound_brain(self, brain);
    if (!bound || brain->memory_size == 0)
        return NULL;
    unsigned char *memory =
        foe_memories_at(&foe_world_of(self)->memories, FOE_MEMORY_BRAIN, foe_slot(self));
    return memory + bound->memory_offset;
}

uint32_t foe_seed_of(const foe_enemy *enemy)
{
    return foe_is_present(enemy)
               ? (uint32_t)foe_mix(foe_fold(foe_world_of(enemy)->def.seed, enemy->id))
               : 0;
}

foe_result foe_reseed(foe_enemy *enemy, uint32_t seed)
{
    if (!foe_is_present(enemy))
        return foe_absent(enemy, __func__);
    uint32_t *streams = foe_world_of(enemy)->random_streams[foe_slot(enemy)];
    streams[0] = seed;
    streams[1] = (uint32_t)foe_mix(seed);
    return FOE_OK;
}

float foe_random(foe_enemy *self, float low, float high)
{
    enum { FLOAT_BITS = 24 };
    if (!foe_is_enemy(self))
        return low;

    const foe_world *world = foe_world_of(self);
    uint32_t *stream = &world->random_streams[foe_slot(self)][world->callback_depth > 0];
    const float share =
        (float)(foe_mix(++*stream * FOE_MIX_STEP) >> (64 - FLOAT_BITS)) / (1 << FLOAT_BITS);
    const float value = low + (high - low) * share;

    /* Rounding can land on the end that the range leaves out. */
    return value == high ? low : value;
}
