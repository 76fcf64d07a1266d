/*
 * Each episode starts from the rig as it was given, throws a random sequence at it, and then probes
 * where it has got to. It is played twice, to see that it goes the same way.
 */
#include "coverage.h"
#include "probes.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_EPISODE = 160,
    DEFAULT_EVENTS = 100000,
    REPLAYS = 16,        /* when asking whether a sequence always goes the same way */
    SLOW_PROBE_EVERY = 8 /* episodes; for the one that must wait long even when all is well */
};

typedef struct sequence {
    foe_stimulus stimuli[LONGEST_EPISODE];
    size_t length;
} sequence;

/* The report comes first, so that a pointer to it is a pointer to the whole. */
typedef struct shaking {
    foe_shake_report report;
    foe_text tests[FOE_FAULT_COUNT], verdict, table, dot;
    foe_coverage coverage;

    foe_shake_def def;
    foe_rig *rig;
    foe_thrower thrower;
    foe_checkpoint start, end;
    bool is_elusive;  /* two stories were told once, and never again */
    unsigned settled; /* faults that are allowed, or have been found */
} shaking;

foe_shake_def foe_default_shake_def(void)
{
    return (foe_shake_def){.seed = 1, .events = DEFAULT_EVENTS, .setup = "make_rig()"};
}

static void replay(shaking *self, const sequence *calls)
{
    foe_rig_rewind(self->rig, &self->start);
    for (size_t i = 0; i < calls->length; i++)
        foe_thrower_throw(&self->thrower, calls->stimuli[i]);
}

static bool shows_fault(shaking *self, const sequence *calls, foe_fault fault)
{
    replay(self, calls);
    if (fault != FOE_FAULT_OUTSIDE_STATE)
        return foe_probe(&self->thrower, fault, &self->thrower.events);
    const uint64_t first = foe_rig_digest(self->rig);
    for (int run = 1; run < REPLAYS; run++) {
        replay(self, calls);
        if (foe_rig_digest(self->rig) != first)
            return true;
    }
    return false;
}

static sequence without(const sequence *calls, size_t first, size_t count)
{
    sequence shorter = *calls;
    memmove(&shorter.stimuli[first], &calls->stimuli[first + count],
            (calls->length - first - count) * sizeof *calls->stimuli);
    shorter.length -= count;
    return shorter;
}

static bool try_instead(shaking *self, sequence *calls, const sequence *other, foe_fault fault)
{
    const bool still_shows = shows_fault(self, other, fault);
    if (still_shows)
        *calls = *other;
    return still_shows;
}

/* Leaves out runs of calls, halving their length down to one. Returns whether it found any. */
static bool drop_runs(shaking *self, sequence *calls, foe_fault fault)
{
    const size_t before = calls->length;
    for (size_t run = calls->length; run > 0; run /= 2) {
        for (size_t first = 0; first + run <= calls->length;) {
            const sequence shorter = without(calls, first, run);
            if (!try_instead(self, calls, &shorter, fault))
                first += run;
        }
    }
    return calls->length < before;
}

/* Some calls cancel out, as acquiring and losing do, and can go only together. */
static bool drop_a_pair(shaking *self, sequence *calls, foe_fault fault)
{
    enum { LONGEST_WORTH_TRYING = 24 };
    for (size_t second = 1; second < calls->length && calls->length <= LONGEST_WORTH_TRYING;
         second++) {
        const sequence less_one = without(calls, second, 1);
        for (size_t first = 0; first < second; first++) {
            const sequence less_two = without(&less_one, first, 1);
            if (try_instead(self, calls, &less_two, fault))
                return true;
        }
    }
    return false;
}

/* Tries one call's number at each rung of a ladder, up to what all the numbers add up to. */
static bool try_other_numbers(shaking *self, sequence *calls, sequence shorter, size_t index,
                              foe_fault fault)
{
    uint32_t most = 0;
    for (size_t i = 0; i < calls->length; i++)
        most += calls->stimuli[i].number;
    for (uint32_t number = 1; number < most + most / 8; number += 1 + number / 8) {
        shorter.stimuli[index].number = number;
        if (try_instead(self, calls, &shorter, fault))
            return true;
    }
    return false;
}

/* A call may be needed only because of another's number, as when two blows can do as one. */
static bool drop_and_adjust(shaking *self, sequence *calls, foe_fault fault)
{
    enum { LONGEST_WORTH_TRYING = 12 };
    for (size_t dropped = 0; dropped < calls->length && calls->length <= LONGEST_WORTH_TRYING;
         dropped++) {
        const sequence shorter = without(calls, dropped, 1);
        for (size_t i = 0; i < shorter.length; i++)
            if (shorter.stimuli[i].number > 0 && try_other_numbers(self, calls, shorter, i, fault))
                return true;
    }
    return false;
}

/* Brings each wait and amount down to where the fault starts. */
static void lower_numbers(shaking *self, sequence *calls, foe_fault fault)
{
    for (size_t i = 0; i < calls->length; i++) {
        sequence plain = *calls;
        plain.stimuli[i].tag = 0;
        if (plain.stimuli[i].kind == FOE_STIMULUS_EVENT &&
            try_instead(self, calls, &plain, fault)) {
            plain.stimuli[i].number = 0;
            try_instead(self, calls, &plain, fault);
        }
        for (uint32_t cut = calls->stimuli[i].number / 2; cut > 0;) {
            sequence lower = *calls;
            lower.stimuli[i].number -= cut;
            if (cut >= calls->stimuli[i].number || !try_instead(self, calls, &lower, fault))
                cut /= 2;
        }
    }
}

static void shrink(shaking *self, sequence *calls, foe_fault fault)
{
    while (drop_runs(self, calls, fault) || drop_a_pair(self, calls, fault) ||
           drop_and_adjust(self, calls, fault))
        continue;
    lower_numbers(self, calls, fault);
}

static void write_test(const shaking *self, const sequence *calls, foe_fault fault, foe_text *text)
{
    const bool repeats = fault == FOE_FAULT_OUTSIDE_STATE;
    const char *indent = repeats ? "        " : "    ";
    foe_text_add(text, "Test(shaken, %s)\n{\n", foe_fault_test_name(fault));
    if (repeats)
        foe_text_add(text, "    uint64_t first = 0;\n    for (int run = 0; run < %d; run++) {\n",
                     REPLAYS);
    foe_text_add(text, "%sfoe_rig *rig = %s;\n", indent, self->def.setup);
    for (size_t i = 0; i < calls->length; i++)
        foe_stimulus_write(calls->stimuli[i], indent, text);
    if (repeats)
        foe_text_add(
            text,
            "        first = run == 0 ? foe_rig_digest(rig) : first;\n"
            "        foe_assert(rig, foe_rig_digest(rig) == first, \"run %%d differs\", run);\n");
    else
        foe_text_add(text, "    foe_assert_no_fault(rig, FOE_FAULT_%s);\n",
                     foe_fault_constant(fault));
    foe_text_add(text, "%sfoe_rig_destroy(rig);\n%s}\n", indent, repeats ? "    }\n" : "");
}

static void note_finding(shaking *self, sequence calls, foe_fault fault)
{
    shrink(self, &calls, fault);
    self->is_elusive |= fault == FOE_FAULT_OUTSIDE_STATE && !shows_fault(self, &calls, fault);
    replay(self, &calls);
    write_test(self, &calls, fault, &self->tests[fault]);
    self->settled |= 1U << fault;
    self->report.findings[self->report.finding_count++] =
        (foe_finding){fault, foe_state_of(foe_rig_enemy(self->rig)), calls.length,
                      foe_text_read(&self->tests[fault])};
}

static bool is_open(const shaking *self, foe_fault fault)
{
    return !(self->settled >> fault & 1);
}

/* An episode ends early at what may be a fault; for a finished state, only half the time. */
static bool looks_wrong(shaking *self)
{
    const foe_enemy *enemy = foe_rig_enemy(self->rig);
    const foe_rig_progress *progress = &self->rig->progress;
    return (progress->has_looped && is_open(self, FOE_FAULT_LOOP)) ||
           (progress->has_erred && is_open(self, FOE_FAULT_ERROR)) ||
           (foe_is_finished(enemy) && !foe_is_committed(enemy) && is_open(self, FOE_FAULT_STUCK) &&
            foe_thrower_roll(&self->thrower, 2));
}

static void improvise(shaking *self, sequence *calls)
{
    foe_rig_rewind(self->rig, &self->start);
    const foe_state *first_state = foe_state_of(foe_rig_enemy(self->rig));
    const size_t length = 1 + foe_thrower_roll(&self->thrower, LONGEST_EPISODE);
    for (calls->length = 0; calls->length < length && (calls->length == 0 || !looks_wrong(self));) {
        calls->stimuli[calls->length] = foe_thrower_pick(&self->thrower);
        foe_thrower_throw(&self->thrower, calls->stimuli[calls->length++]);
    }
    foe_coverage_add(&self->coverage, self->rig, self->start.progress.record_count, first_state);
}

/* A loop leaves a brain stuck or flickering too, so the other faults are not tried after one. */
static void probe_the_end(shaking *self, const sequence *calls, uint64_t episode)
{
    foe_rig_save(self->rig, &self->end);
    const bool has_looped = self->rig->progress.has_looped;
    unsigned found = 0;
    for (foe_fault fault = 0; fault < FOE_FAULT_OUTSIDE_STATE; fault++) {
        const bool rests = (fault == FOE_FAULT_UNDEAD && episode % SLOW_PROBE_EVERY != 0) ||
                           (has_looped && fault != FOE_FAULT_LOOP);
        const size_t record_count = self->rig->progress.record_count;
        const uint32_t tick = foe_world_tick(self->rig->world);
        const uint64_t events = self->thrower.events;
        if (rests || !is_open(self, fault))
            continue;
        found |= (unsigned)foe_probe(&self->thrower, fault, &self->thrower.events) << fault;
        if (events != self->thrower.events || tick != foe_world_tick(self->rig->world) ||
            record_count != self->rig->progress.record_count)
            foe_rig_rewind(self->rig, &self->end);
    }
    for (foe_fault fault = 0; found >> fault; fault++)
        if (found >> fault & 1)
            note_finding(self, *calls, fault);
}

static void run_episode(shaking *self, uint64_t episode)
{
    sequence calls;
    improvise(self, &calls);
    const uint64_t digest = foe_rig_digest(self->rig);
    probe_the_end(self, &calls, episode);
    if (!is_open(self, FOE_FAULT_OUTSIDE_STATE))
        return;
    replay(self, &calls);
    if (foe_rig_digest(self->rig) != digest)
        note_finding(self, calls, FOE_FAULT_OUTSIDE_STATE);
}

static void write_finding(shaking *self, const char *name, const foe_finding *finding)
{
    const bool may_pass = finding->fault == FOE_FAULT_OUTSIDE_STATE && self->is_elusive;
    foe_text_add(
        &self->verdict, "%s %s. This test gets it to %s, %s%s:\n\n%s\n", name,
        foe_fault_name(finding->fault), finding->state->name, foe_fault_trial(finding->fault),
        may_pass ? ".\nIt happened only once, so look for a static variable; the test may well pass"
                 : ", and fails",
        finding->test);
}

static void write_report(shaking *self)
{
    foe_shake_report *report = &self->report;
    const foe_archetype_def *def = foe_rig_def(self->rig);
    report->events = self->thrower.events;
    for (const foe_finding *each = report->findings;
         each < report->findings + report->finding_count; each++)
        write_finding(self, def->name, each);
    if (report->finding_count == 0)
        foe_text_add(&self->verdict, "%s shows no fault in %llu events.\n", def->name,
                     (unsigned long long)report->events);
    foe_coverage_write_table(&self->coverage, def->brain, &self->table);
    foe_coverage_write_dot(&self->coverage, def->name, &self->dot);
    report->verdict = foe_text_read(&self->verdict);
    report->coverage = foe_text_read(&self->table);
    report->dot = foe_text_read(&self->dot);
}

static bool is_whole(const shaking *self)
{
    bool is_cut_short =
        self->verdict.is_cut_short || self->table.is_cut_short || self->dot.is_cut_short;
    for (foe_fault fault = 0; fault < FOE_FAULT_COUNT; fault++)
        is_cut_short |= self->tests[fault].is_cut_short;
    return !is_cut_short && !foe_rig_error(self->rig);
}

foe_shake_report *foe_shake(foe_rig *rig, const foe_shake_def *def)
{
    shaking *self = def && def->setup && !foe_rig_error(rig) ? calloc(1, sizeof *self) : NULL;
    if (!self)
        return NULL;
    self->def = *def;
    self->rig = rig;
    self->settled = def->allowed;
    self->thrower = foe_thrower_for(rig, def->seed);

    foe_rig_save(rig, &self->start);
    for (uint64_t episode = 0; self->thrower.events < def->events && !foe_rig_error(rig); episode++)
        run_episode(self, episode);
    foe_rig_rewind(rig, &self->start);
    foe_snapshot_destroy(self->start.snapshot);
    foe_snapshot_destroy(self->end.snapshot);

    if (!foe_rig_error(rig))
        write_report(self);
    if (is_whole(self))
        return &self->report;
    foe_shake_report_destroy(&self->report);
    return NULL;
}

void foe_shake_report_destroy(foe_shake_report *report)
{
    shaking *self = (shaking *)report;
    if (!self)
        return;
    for (foe_fault fault = 0; fault < FOE_FAULT_COUNT; fault++)
        foe_text_free(&self->tests[fault]);
    foe_text_free(&self->verdict);
    foe_text_free(&self->table);
    foe_text_free(&self->dot);
    free(self);
}
