#include "world.h"

/* The number of no record that will ever be kept. */
static const foe_cause FORGOTTEN = INT64_MAX;

bool foe_trace_init(foe_world *world)
{
    foe_trace *trace = &world->trace;
    const size_t capacity = world->def.trace_capacity;
    if (capacity == 0)
        return true;
    trace->runs = foe_allocate_scratch(world, capacity * sizeof *trace->runs);
    trace->timer_causes =
        foe_allocate_scratch(world, world->def.capacity * sizeof *trace->timer_causes);
    if (trace->runs && trace->timer_causes)
        trace->records = foe_allocate_scratch(world, capacity * sizeof *trace->records);
    return trace->records;
}

FOE_APART foe_trace_record *foe_trace_add(foe_world *world, foe_id subject, foe_trace_kind kind)
{
    static const foe_trace_record blank;
    foe_trace *trace = &world->trace;
    foe_trace_record *kept = &trace->records[trace->next];
    trace->next = trace->next + 1 == world->def.trace_capacity ? 0 : trace->next + 1;
    *kept = blank;
    kept->number = ++trace->count;
    kept->kind = kind;
    kept->tick = world->tick;
    kept->subject = subject;
    if (trace->cause >= 0)
        kept->cause = (uint64_t)trace->cause;
    else
        kept->origin = world->systems.items[-1 - trace->cause].system->name;
    return kept;
}

static foe_cause_run *run_at(const foe_world *world, uint64_t index)
{
    const uint32_t capacity = world->def.trace_capacity;
    assert(capacity > 0);
    return &world->trace.runs[index < capacity ? index : index % capacity];
}

/* With more runs waiting than there is room for, the last takes in the rest, and loses its cause.
 */
FOE_APART foe_cause foe_trace_blame(foe_world *world, foe_cause cause)
{
    foe_trace *trace = &world->trace;
    const foe_queue *queue = &world->bus.queue;
    const foe_cause before = trace->cause;
    const uint64_t waiting = trace->run_end - trace->first_run;
    const size_t covered =
        waiting > 0 ? run_at(world, trace->run_end - 1)->end : queue->next_letter;
    if (queue->letter_count > covered && waiting == world->def.trace_capacity)
        *run_at(world, trace->run_end - 1) = (foe_cause_run){queue->letter_count, FORGOTTEN};
    else if (queue->letter_count > covered)
        *run_at(world, trace->run_end++) = (foe_cause_run){queue->letter_count, before};
    trace->cause = cause;
    return before;
}

foe_cause foe_trace_blame_latest(foe_world *world)
{
    return foe_trace_blame(world, (foe_cause)world->trace.count);
}

/* A letter past the last run was pushed under the cause that still holds. */
FOE_APART void foe_trace_open_letter(foe_world *world)
{
    foe_trace *trace = &world->trace;
    trace->chooser = FOE_NO_ID;
    if (trace->first_run == trace->run_end)
        return;
    const foe_cause_run run = *run_at(world, trace->first_run);
    foe_trace_blame(world, run.cause);
    trace->first_run += run.end == world->bus.queue.next_letter;
}

void foe_trace_forget_letters(foe_world *world)
{
    world->trace.first_run = world->trace.run_end = 0;
    world->trace.cause = 0;
    world->trace.chooser = FOE_NO_ID;
}

void foe_trace_forget_causes(foe_world *world)
{
    foe_trace_forget_letters(world);
    for (uint32_t slot = 0; slot < world->actors.used; slot++)
        for (int timer = 0; timer <= FOE_TIMER_STATE; timer++)
            world->trace.timer_causes[slot][timer] = FORGOTTEN;
}

uint64_t foe_trace_count(const foe_world *world)
{
    return world ? world->trace.count : 0;
}

const foe_trace_record *foe_find_trace(const foe_world *world, uint64_t number)
{
    const bool is_kept = world && number > 0 && number <= world->trace.count &&
                         world->trace.count - number < world->def.trace_capacity;
    return is_kept ? &world->trace.records[(number - 1) % world->def.trace_capacity] : NULL;
}

bool foe_read_trace(const foe_world *world, uint64_t *cursor, foe_trace_record *record)
{
    if (!world || !cursor || !record || *cursor >= world->trace.count)
        return false;
    const uint32_t capacity = world->def.trace_capacity;
    if (world->trace.count - *cursor > capacity)
        *cursor = world->trace.count - capacity;
    *record = *foe_find_trace(world, ++*cursor);
    return true;
}
