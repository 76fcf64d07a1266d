/* What a rig has seen: the enemy's trace, and the texts that tests compare. */
#include "rig.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 128, STORY_RECORDS = 400, LINE_SIZE = 512 };

static bool make_room_for_record(foe_rig *rig)
{
    if (rig->progress.record_count < rig->record_capacity)
        return true;
    const size_t capacity = rig->record_capacity ? 2 * rig->record_capacity : FIRST_CAPACITY;
    foe_trace_record *records = realloc(rig->records, capacity * sizeof *records);
    if (!records) {
        foe_rig_check(
            rig, foe_report_error(rig->world, FOE_ERROR_MEMORY, "out of memory for the story"));
        return false;
    }
    rig->records = records;
    rig->record_capacity = capacity;
    return true;
}

/* The news of a change that no brain listens for would only say again what the change did. */
static bool is_echo(const foe_trace_record *record)
{
    return record->kind == FOE_TRACE_EVENT && !record->name &&
           (record->event == FOE_EVENT_STATE_ENTERED || record->event == FOE_EVENT_STATE_EXITED);
}

void foe_rig_catch_up(foe_rig *rig)
{
    while (make_room_for_record(rig)) {
        foe_trace_record *record = &rig->records[rig->progress.record_count];
        const uint64_t expected = rig->trace_cursor + 1;
        if (!foe_read_trace(rig->world, &rig->trace_cursor, record))
            return;
        if (rig->trace_cursor != expected)
            foe_rig_check(rig,
                          foe_report_error(rig->world, FOE_ERROR_LIMIT,
                                           "more happened at once than the rig can follow; turn "
                                           "the clock with foe_rig_step, and use fewer allies"));
        rig->progress.record_count += record->subject == rig->enemy && !is_echo(record);
    }
}

/* Joins a word or two from each record of one kind. */
static const char *list(foe_rig *rig, foe_text *text, foe_trace_kind kind, const char *separator)
{
    foe_rig_catch_up(rig);
    text->length = 0;
    for (size_t i = 0; i < rig->progress.record_count; i++) {
        const foe_trace_record *record = &rig->records[i];
        const char *gap = text->length > 0 ? separator : "";
        if (record->kind == kind && kind == FOE_TRACE_CALL)
            foe_text_add(text, "%s%s.%s", gap, record->name, record->note);
        else if (record->kind == kind)
            foe_text_add(text, "%s%s", gap,
                         record->event ? record->event->name : record->state->name);
    }
    return foe_text_read(text);
}

const char *foe_rig_path(foe_rig *rig)
{
    return rig ? list(rig, &rig->path, FOE_TRACE_ENTER, " > ") : "";
}

const char *foe_rig_calls(foe_rig *rig)
{
    return rig ? list(rig, &rig->calls, FOE_TRACE_CALL, " ") : "";
}

const char *foe_rig_sent(foe_rig *rig)
{
    return rig ? list(rig, &rig->sent, FOE_TRACE_POST, " ") : "";
}

const char *foe_rig_attack(const foe_rig *rig)
{
    const foe_attack_def *attack = foe_attack_of(foe_rig_enemy(rig)).def;
    return attack ? attack->name : "";
}

const char *foe_rig_choice(const foe_rig *rig)
{
    const foe_option *option = foe_choice_of(foe_rig_enemy(rig));
    return option ? option->name : "";
}

float foe_rig_score(const foe_rig *rig, const char *option)
{
    const foe_archetype_def *def = foe_rig_def(rig);
    for (int i = 0; def && i < FOE_MAX_OPTIONS && def->options[i].name; i++)
        if (foe_same_name(def->options[i].name, option))
            return foe_score_of(foe_rig_enemy(rig), option);
    return -1;
}

bool foe_rig_was_refused(foe_rig *rig, const foe_state *state, foe_result why)
{
    if (!rig)
        return false;
    foe_rig_catch_up(rig);
    for (size_t i = 0; i < rig->progress.record_count; i++) {
        const foe_trace_record *record = &rig->records[i];
        if (record->kind == FOE_TRACE_REQUEST && record->state == state && record->result == why)
            return why != FOE_OK;
    }
    return false;
}

const char *foe_rig_story(foe_rig *rig)
{
    if (!rig)
        return "error: the rig is null\n";
    foe_rig_catch_up(rig);
    const size_t count = rig->progress.record_count;
    const size_t first = count > STORY_RECORDS ? count - STORY_RECORDS : 0;
    rig->story.length = 0;
    if (first > 0)
        foe_text_add(&rig->story, "(%zu earlier lines)\n", first);
    for (const foe_trace_record *record = rig->records + first; record < rig->records + count;
         record++) {
        char line[LINE_SIZE];
        foe_format_trace(record, line, sizeof line);
        const bool is_event = record->kind == FOE_TRACE_EVENT || record->kind == FOE_TRACE_DROPPED;
        foe_text_add(&rig->story, "tick %4lu  %s%s\n", (unsigned long)record->tick,
                     is_event ? "" : "  ", line);
    }
    foe_text_add(&rig->story, "%s", foe_text_read(&rig->errors));
    if (foe_rig_error(rig) && rig->errors.length == 0)
        foe_text_add(&rig->story, "error: %s\n", foe_rig_error(rig));
    return foe_text_read(&rig->story);
}

uint64_t foe_rig_digest(foe_rig *rig)
{
    if (!rig)
        return 0;
    foe_rig_catch_up(rig);
    uint64_t digest = foe_world_hash(rig->world);
    for (size_t i = 0; i < rig->progress.record_count; i++) {
        const foe_trace_record *record = &rig->records[i];
        const uint64_t parts =
            (uint64_t)(uintptr_t)record->state + 3 * (uint64_t)(uintptr_t)record->event;
        const uint64_t numbers = (uint64_t)record->tick << 16 | record->kind << 8 | record->result;
        digest = (digest ^ digest >> 29) * UINT64_C(0x9E3779B97F4A7C15) + parts + numbers;
    }
    return digest;
}
