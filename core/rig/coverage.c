#include "coverage.h"

static void count_pair(foe_coverage *coverage, foe_count pair)
{
    const uintptr_t key = (uintptr_t)pair.state * 31 + (uintptr_t)pair.next + (uintptr_t)pair.event;
    size_t at = key / sizeof(void *) % FOE_COVERAGE_BUCKETS;
    for (; coverage->buckets[at]; at = (at + 1) % FOE_COVERAGE_BUCKETS) {
        foe_count *known = &coverage->counts[coverage->buckets[at] - 1];
        if (known->state == pair.state && known->next == pair.next && known->event == pair.event) {
            known->count++;
            return;
        }
    }
    if (coverage->length < FOE_COVERAGE_BUCKETS / 2) {
        coverage->counts[coverage->length++] = pair;
        coverage->buckets[at] = (uint16_t)coverage->length;
    }
}

void foe_coverage_add(foe_coverage *coverage, const foe_rig *rig, size_t first,
                      const foe_state *state)
{
    const foe_trace_record *last_event = NULL;
    for (size_t i = first; i < rig->progress.record_count; i++) {
        const foe_trace_record *record = &rig->records[i];
        if (record->kind == FOE_TRACE_ENTER) {
            count_pair(coverage, (foe_count){state, record->state, NULL, 1});
            state = record->state;
        } else if (record->kind == FOE_TRACE_EVENT) {
            const bool went_on_to_base = last_event && last_event->event == record->event &&
                                         last_event->name != record->name;
            if (!went_on_to_base)
                count_pair(coverage, (foe_count){state, NULL, record->event, 1});
            last_event = went_on_to_base ? NULL : record;
        }
    }
}

static bool is_first_of_its_state(const foe_coverage *coverage, size_t index)
{
    size_t first = 0;
    while (coverage->counts[first].state != coverage->counts[index].state)
        first++;
    return first == index;
}

static bool was_met(const foe_coverage *coverage, const foe_event_type *event)
{
    for (size_t i = 0; i < coverage->length; i++)
        if (coverage->counts[i].event == event)
            return true;
    return false;
}

static void write_row(const foe_coverage *coverage, const foe_state *state, foe_text *text)
{
    enum { WIDTH = 80 };
    size_t line_start = text->length;
    foe_text_add(text, "  %s:", state->name);
    const char *comma = "";
    for (const foe_count *pair = coverage->counts; pair < coverage->counts + coverage->length;
         pair++) {
        if (pair->state != state || !pair->event)
            continue;
        const bool wraps = text->length - line_start > WIDTH;
        line_start = wraps ? text->length : line_start;
        foe_text_add(text, "%s%s %s %llu", comma, wraps ? "\n     " : "", pair->event->name,
                     (unsigned long long)pair->count);
        comma = ",";
    }
    foe_text_add(text, "%s\n", comma[0] ? "" : " none");
}

void foe_coverage_write_table(const foe_coverage *coverage, const foe_brain *brain, foe_text *text)
{
    foe_text_add(text, "Events met in each state:\n");
    for (size_t i = 0; i < coverage->length; i++)
        if (is_first_of_its_state(coverage, i))
            write_row(coverage, coverage->counts[i].state, text);

    const size_t table_length = text->length;
    for (; brain; brain = brain->base)
        for (const foe_subscription *next = brain->subscriptions; next && next->type; next++)
            if (!was_met(coverage, next->type))
                foe_text_add(text, "%s%s",
                             text->length == table_length ? "Subscribed to but never met: " : ", ",
                             next->type->name);
    if (text->length > table_length)
        foe_text_add(text, "\n");
}

/* In DOT's quotes only a quote and a backslash are special. */
static void write_dot_string(const char *string, foe_text *text)
{
    foe_text_add(text, "\"");
    for (; *string; string++)
        foe_text_add(text, "%s%c", *string == '"' || *string == '\\' ? "\\" : "",
                     (unsigned char)*string < ' ' ? ' ' : *string);
    foe_text_add(text, "\"");
}

void foe_coverage_write_dot(const foe_coverage *coverage, const char *name, foe_text *text)
{
    foe_text_add(text, "digraph ");
    write_dot_string(name, text);
    foe_text_add(text, " {\n");
    for (const foe_count *pair = coverage->counts; pair < coverage->counts + coverage->length;
         pair++) {
        if (!pair->next)
            continue;
        foe_text_add(text, "    ");
        write_dot_string(pair->state->name, text);
        foe_text_add(text, " -> ");
        write_dot_string(pair->next->name, text);
        foe_text_add(text, " [label=%llu];\n", (unsigned long long)pair->count);
    }
    foe_text_add(text, "}\n");
}
