/* Noting what an enemy meets: from the trace, and from a look at its facts after each event. */
#include "diary.h"

#include <stdio.h>
#include <stdlib.h>

static void add_moment(foe_diary *diary, const foe_moment *moment)
{
    foe_moment *moments =
        foe_rig_grow(diary->moments, diary->moment_count, &diary->moment_capacity, sizeof *moments);
    diary->is_cut_short |= !moments;
    if (moments) {
        diary->moments = moments;
        diary->latest = moments[diary->moment_count++] = *moment;
    }
}

static void add_change(foe_diary *diary, const foe_trace_record *record)
{
    foe_change *changes =
        foe_rig_grow(diary->changes, diary->change_count, &diary->change_capacity, sizeof *changes);
    diary->is_cut_short |= !changes;
    if (changes) {
        diary->changes = changes;
        changes[diary->change_count++] = (foe_change){record->tick, record->state, record->attack};
    }
}

static foe_moment look(const foe_diary *diary)
{
    const foe_enemy *enemy = foe_find(diary->world, diary->id);
    const foe_facts *facts = foe_facts_of(enemy);
    return (foe_moment){
        .cue.tick = foe_world_tick(diary->world),
        .target_relation = foe_relation_to(enemy, facts->target),
        .facts = *facts,
        .health = foe_health_share_of(enemy),
        .target_health = foe_target_health_share_of(enemy),
        .was_offered = facts->attack_ready,
    };
}

static void note_lost_target(foe_diary *diary)
{
    const foe_id before = diary->latest.facts.target;
    foe_moment moment = look(diary);
    if (!before || moment.facts.target == before || foe_is_alive(diary->world, before))
        return;
    moment.cue.kind = FOE_CUE_KILL;
    moment.cue.event.source = before;
    add_moment(diary, &moment);
}

static bool is_brains_own(const foe_diary *diary, const foe_trace_record *record)
{
    const foe_trace_record *cause = foe_find_trace(diary->world, record->cause);
    return cause && cause->kind == FOE_TRACE_POST && cause->subject == diary->id && !cause->name;
}

/* What core raises in a fight it will raise in a rig too, unless it comes of another's doing. */
static foe_cue_kind cue_for(const foe_diary *diary, const foe_trace_record *record)
{
    const foe_event_type *type = record->event;
    const bool is_games = !record->cause && !record->origin;
    if (record->kind == FOE_TRACE_REQUEST)
        return is_games && record->result == FOE_OK ? FOE_CUE_FORCE : FOE_CUE_NONE;
    if (record->result != FOE_OK)
        return FOE_CUE_NONE;
    if (record->is_posted)
        return is_brains_own(diary, record) ? FOE_CUE_NONE : FOE_CUE_POST;
    if (type == FOE_EVENT_DAMAGED)
        return FOE_CUE_HURT;
    if (type == FOE_EVENT_REVIVED)
        return FOE_CUE_REVIVE;
    const bool is_tunings = diary->latest.cue.kind == FOE_CUE_TUNE;
    const bool is_news = type == FOE_EVENT_HEALED || type == FOE_EVENT_ATTACK_HIT ||
                         type == FOE_EVENT_ATTACK_BLOCKED ||
                         (type == FOE_EVENT_ATTACK_CANCELLED && is_games && !is_tunings);
    return is_news ? FOE_CUE_POST : FOE_CUE_NONE;
}

static void mark_staggering_hit(foe_diary *diary)
{
    for (size_t i = diary->moment_count;
         i-- > 0 && diary->moments[i].cue.tick == diary->latest.cue.tick;) {
        if (diary->moments[i].cue.kind == FOE_CUE_HURT) {
            diary->moments[i].cue.flag = true;
            return;
        }
    }
}

/* `heard` is the event that listeners are being told, which has more than its record; or null. */
static void note_record(foe_diary *diary, const foe_trace_record *record, const foe_event *heard)
{
    foe_moment moment = look(diary);
    const bool is_heard = heard && heard->type == record->event;
    moment.cue.kind = cue_for(diary, record);
    moment.cue.event = is_heard ? *heard : (foe_event){.source = record->source};
    moment.cue.event.type = record->event;
    moment.cue.event.state = record->state;
    moment.cue.event.attack = record->attack;
    moment.cue.event.amount = record->amount;
    moment.cue.event.tag = record->tag;
    moment.cue.event.phase = (foe_phase)record->phase;
    moment.cue.event.failed = record->failed;
    moment.cue.event.entry = 0;
    moment.relation = foe_relation_to(foe_find(diary->world, diary->id), record->source);
    moment.tells_of_health =
        record->event == FOE_EVENT_HEALTH_LOW || record->event == FOE_EVENT_HEALTH_RECOVERED;
    if (record->event == FOE_EVENT_STAGGERED && !record->is_posted)
        mark_staggering_hit(diary);
    add_moment(diary, &moment);
}

static void note_entry(foe_diary *diary, const foe_trace_record *record)
{
    const foe_enemy *enemy = foe_find(diary->world, diary->id);
    if (!diary->archetype) {
        diary->archetype = foe_archetype_name(diary->world, foe_archetype_of(enemy));
        diary->seed = foe_seed_of(enemy);
    }
    if (record->attack && diary->moment_count > 0)
        diary->moments[diary->moment_count - 1].was_offered = true;
    add_change(diary, record);
}

/* An event has a record for each brain that it goes to, and the first stands for them all. */
static void catch_up(foe_diary *diary, const foe_event *heard)
{
    const foe_event_type *handled = NULL;
    for (foe_trace_record record; foe_read_trace(diary->world, &diary->cursor, &record);) {
        if (record.subject != diary->id)
            continue;
        note_lost_target(diary);
        if (record.kind == FOE_TRACE_ENTER)
            note_entry(diary, &record);
        else if (record.kind == FOE_TRACE_DROPPED ||
                 (record.kind == FOE_TRACE_EVENT && record.event != handled) ||
                 (record.kind == FOE_TRACE_REQUEST && cue_for(diary, &record) != FOE_CUE_NONE))
            note_record(diary, &record, heard);
        handled = record.kind == FOE_TRACE_EVENT ? record.event : handled;
    }
}

static void hear(foe_world *world, const foe_event *event, void *context)
{
    (void)world;
    catch_up(context, event);
}

foe_diary *foe_diary_create(foe_world *world, foe_id id)
{
    if (!world || foe_world_def_of(world)->trace_capacity == 0) {
        foe_report_error(world, FOE_ERROR_INVALID,
                         "foe_diary_create: give the world a trace_capacity");
        return NULL;
    }
    foe_diary *diary = calloc(1, sizeof *diary);
    if (!diary) {
        foe_report_error(world, FOE_ERROR_MEMORY, "out of memory for a diary");
        return NULL;
    }
    *diary = (foe_diary){world, id, .listener = foe_listen(world, NULL, hear, diary)};
    if (!diary->listener) {
        free(diary);
        return NULL;
    }
    diary->cursor = foe_trace_count(world);
    if (foe_find(world, id))
        note_entry(diary,
                   &(foe_trace_record){.tick = foe_world_tick(world), .state = FOE_STATE_IDLE});
    return diary;
}

const char *foe_diary_archetype(const foe_diary *diary)
{
    return diary ? diary->archetype : NULL;
}

void foe_diary_destroy(foe_diary *diary)
{
    if (!diary)
        return;
    foe_unlisten(diary->world, diary->listener);
    for (foe_tuning *next = NULL; diary->tunings; diary->tunings = next) {
        next = diary->tunings->next;
        free(diary->tunings);
    }
    free(diary->moments);
    free(diary->changes);
    free(diary);
}

static bool knows_the_same(const foe_moment *a, const foe_moment *b)
{
    const foe_facts *one = &a->facts;
    const foe_facts *other = &b->facts;
    return a->health == b->health && a->target_health == b->target_health &&
           one->target_distance == other->target_distance && one->awareness == other->awareness &&
           one->allies_near == other->allies_near && one->minions == other->minions &&
           one->line_of_sight == other->line_of_sight && one->attack_ready == other->attack_ready &&
           one->waiting_for_token == other->waiting_for_token;
}

void foe_diary_note(foe_diary *diary)
{
    if (!diary)
        return;
    catch_up(diary, NULL);
    if (!foe_find(diary->world, diary->id))
        return;
    note_lost_target(diary);
    foe_moment moment = look(diary);
    moment.ends_turn = true;
    diary->last_tick = moment.cue.tick;
    if (!diary->latest.ends_turn || !knows_the_same(&moment, &diary->latest))
        add_moment(diary, &moment);
}

void foe_diary_note_tuning(foe_diary *diary, foe_archetype_id archetype, foe_value value)
{
    if (!diary || !value.name || !foe_archetype_name(diary->world, archetype))
        return;
    foe_tuning *tuning = malloc(sizeof *tuning);
    diary->is_cut_short |= !tuning;
    if (!tuning)
        return;
    *tuning = (foe_tuning){.next = diary->tunings};
    (void)snprintf(tuning->setting, sizeof tuning->setting, "%s", value.name);
    diary->tunings = tuning;

    foe_moment moment = look(diary);
    moment.cue.kind = FOE_CUE_TUNE;
    moment.cue.archetype = foe_archetype_name(diary->world, archetype);
    moment.cue.setting = tuning->setting;
    moment.cue.event.amount = value.number;
    add_moment(diary, &moment);
}
