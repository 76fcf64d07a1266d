#include "world.h"

#include <stdio.h>

bool foe_trace_init(foe_world *world)
{
    const size_t capacity = world->def.trace_capacity;
    if (capacity > 0)
        world->trace.records = foe_allocate_scratch(world, capacity * sizeof(foe_trace_record));
    return capacity == 0 || world->trace.records;
}

void foe_trace_add(foe_world *world, foe_id subject, const foe_trace_record *record)
{
    foe_trace *trace = &world->trace;
    foe_trace_record *kept = &trace->records[trace->count++ % world->def.trace_capacity];
    *kept = *record;
    kept->tick = world->tick;
    kept->subject = subject;
}

bool foe_read_trace(const foe_world *world, uint64_t *cursor, foe_trace_record *record)
{
    if (!world || !cursor || !record || *cursor >= world->trace.count)
        return false;
    const uint32_t capacity = world->def.trace_capacity;
    if (world->trace.count - *cursor > capacity)
        *cursor = world->trace.count - capacity;
    *record = world->trace.records[(*cursor)++ % capacity];
    return true;
}

static const char *text_or(const char *text, const char *otherwise)
{
    return text ? text : otherwise;
}

int foe_format_trace(const foe_trace_record *record, char *text, size_t size)
{
    if (!record || (!text && size > 0))
        return -1;
    const char *event = record->event ? record->event->name : "";
    const char *state = record->state ? record->state->name : "";
    const char *gap = record->state ? " " : "";
    const char *name = text_or(record->name, "");
    const char *note = text_or(record->note, "");
    switch (record->kind) {
    case FOE_TRACE_EVENT:
        return snprintf(text, size, "%s%s%s -> %s", event, gap, state,
                        text_or(record->name, "(no brain listens)"));
    case FOE_TRACE_DROPPED:
        return snprintf(text, size, "%s%s%s dropped: %s", event, gap, state, note);
    case FOE_TRACE_POST:
        return snprintf(text, size, "posts %s to %s", event, note);
    case FOE_TRACE_REQUEST:
        return snprintf(text, size, "%s:%d asks for %s: %s", text_or(record->file, "?"),
                        record->line, state, foe_result_name(record->result));
    case FOE_TRACE_EXIT:
        return snprintf(text, size, "exit %s", state);
    case FOE_TRACE_ENTER:
        return snprintf(text, size, "enter %s%s%s", state, record->name ? " " : "", name);
    case FOE_TRACE_CALL:
        return snprintf(text, size, "%s.%s", name, note);
    case FOE_TRACE_UNANSWERED:
        return snprintf(text, size, "%s finished, and nobody asked for another state", state);
    case FOE_TRACE_CHOICE:
        break;
    }
    return snprintf(text, size, "chooses %s, scoring %.3f", text_or(record->name, "nothing"),
                    (double)record->score);
}
