/* What a rig has seen: the enemy's trace, and the texts that tests compare. */
#include "rig.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 128, STORY_RECORDS = 400, LINE_SIZE = 512 };

void *foe_rig_grow(void *items, size_t count, size_t *capacity, size_t item_size)
{
    if (count < *capacity)
        return items;
    const size_t larger = *capacity ? 2 * *capacity : FIRST_CAPACITY;
    void *grown = realloc(items, larger * item_size);
    *capacity = grown ? larger : *capacity;
    return grown;
}

static bool make_room_for_record(foe_rig *rig)
{
    foe_trace_record *records = foe_rig_grow(rig->records, rig->progress.record_count,
                                             &rig->record_capacity, sizeof *records);
    if (!records) {
        foe_rig_check(
            rig, foe_report_error(rig->world, FOE_ERROR_MEMORY, "out of memory for the story"));
        return false;
    }
    rig->records = records;
    return true;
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
        rig->progress.record_count += record->subject == rig->enemy;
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

const char *foe_rig_next_states(foe_rig *rig)
{
    if (!rig)
        return "";
    foe_rig_catch_up(rig);
    foe_text *text = &rig->next_states;
    text->length = 0;
    while (rig->progress.records_told < rig->progress.record_count) {
        const foe_trace_record *record = &rig->records[rig->progress.records_told++];
        if (record->kind == FOE_TRACE_ENTER)
            foe_text_add(text, "%s%s%s%s", text->length > 0 ? " > " : "", record->state->name,
                         record->attack ? " " : "", record->attack ? record->attack : "");
    }
    return foe_text_read(text);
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
            return foe_scoring_of(foe_rig_enemy(rig), option).score;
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
