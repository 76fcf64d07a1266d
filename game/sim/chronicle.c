#include "chronicle.h"

/* Room for a minute of a horde, and for the busiest tick of any fight. */
enum { LEAST_CAPACITY = 1 << 16, ENTRIES_PER_ACTOR = 32 };

static void note(foe_world *world, const foe_event *event, void *context)
{
    chronicle *self = context;
    if (self->is_paused)
        return;
    uint64_t *latest = &self->latest[foe_slot_of(event->subject)];
    self->entries[++self->last % self->capacity] = (chronicle_entry){
        .id = event->subject,
        .state = event->state->name,
        .attack = event->attack,
        .previous = *latest,
        .tick = foe_world_tick(world),
        .archetype = (uint16_t)foe_archetype_of(foe_find(world, event->subject)),
        .phase = (uint8_t)event->phase,
    };
    *latest = self->last;
    self->first += self->last - self->first == self->capacity;
}

bool chronicle_start(chronicle *self, foe_world *world)
{
    const size_t slots = foe_world_def_of(world)->capacity;
    const size_t capacity = LEAST_CAPACITY + ENTRIES_PER_ACTOR * slots;
    *self = (chronicle){
        .entries = foe_allocate_scratch(world, capacity * sizeof *self->entries),
        .capacity = capacity,
        .first = 1,
    };
    self->latest = foe_allocate_scratch(world, slots * sizeof *self->latest);
    return self->entries && self->latest &&
           foe_listen(world, FOE_EVENT_STATE_ENTERED, note, self) &&
           foe_listen(world, FOE_EVENT_ATTACK_PHASE, note, self);
}

const chronicle_entry *chronicle_at(const chronicle *self, uint64_t number)
{
    const bool is_kept = self->entries && number >= self->first && number <= self->last;
    return is_kept ? &self->entries[number % self->capacity] : NULL;
}

void chronicle_cut(chronicle *self, uint32_t tick)
{
    for (const chronicle_entry *last; (last = chronicle_at(self, self->last)) && last->tick > tick;
         self->last--)
        self->latest[foe_slot_of(last->id)] = last->previous;
}

const chronicle_entry *chronicle_last(const chronicle *self, foe_id id)
{
    const chronicle_entry *entry =
        id && self->latest ? chronicle_at(self, self->latest[foe_slot_of(id)]) : NULL;
    while (entry && entry->id != id)
        entry = chronicle_at(self, entry->previous);
    return entry;
}

const chronicle_entry *chronicle_before(const chronicle *self, const chronicle_entry *entry)
{
    const chronicle_entry *before = chronicle_at(self, entry->previous);
    return before && before->id == entry->id ? before : NULL;
}

const chronicle_entry *chronicle_decision_by(const chronicle *self, foe_id id, uint32_t tick)
{
    const chronicle_entry *entry = chronicle_last(self, id);
    while (entry && (entry->tick > tick || entry->phase != FOE_PHASE_NONE))
        entry = chronicle_before(self, entry);
    return entry;
}

const chronicle_entry *chronicle_decision_after(const chronicle *self, foe_id id, uint32_t tick)
{
    const chronicle_entry *first = NULL;
    for (const chronicle_entry *entry = chronicle_last(self, id); entry && entry->tick > tick;
         entry = chronicle_before(self, entry))
        first = entry->phase == FOE_PHASE_NONE ? entry : first;
    return first;
}
