/*
 * Leaving out of a script what makes no difference. Each cue is tried without, and then in plainer
 * forms. A trial ends early once the rig is just as it was without the edit, as it is when a later
 * cue has set the same fact again.
 */
#include "rehearsal.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct trimmer {
    foe_rehearsal *rehearsal;
    uint64_t *hashes, *trial_hashes; /* of the rig after each cue */
    foe_checkpoint checkpoint;       /* before the cue that is being edited */
    foe_standing standing;
} trimmer;

/* A hash leaves the archetypes out, so after a tuning has been edited none can be trusted. */
static bool run_from(trimmer *self, size_t first, bool may_end_early)
{
    foe_rehearsal *rehearsal = self->rehearsal;
    size_t next = first;
    bool has_rejoined = false;
    for (; next < rehearsal->count && !has_rejoined; next++) {
        if (next > first && rehearsal->cues[next].kind == FOE_CUE_NONE)
            continue;
        if (!foe_rehearsal_perform(rehearsal, &rehearsal->cues[next]))
            return false;
        self->trial_hashes[next] = foe_world_hash(foe_rig_world(rehearsal->rig));
        has_rejoined = may_end_early && self->trial_hashes[next] == self->hashes[next];
    }
    if (!has_rejoined && !foe_rehearsal_finish(rehearsal))
        return false;
    memcpy(&self->hashes[first], &self->trial_hashes[first], (next - first) * sizeof *self->hashes);
    return true;
}

/* A snapshot does not fit across a tuning, and a spoiled rig stays so: then it starts afresh. */
static void go_back_to(trimmer *self, size_t index)
{
    foe_rehearsal *rehearsal = self->rehearsal;
    if (rehearsal->standing.tunings == self->standing.tunings && !foe_rig_error(rehearsal->rig)) {
        foe_rig_rewind(rehearsal->rig, &self->checkpoint);
        rehearsal->standing = self->standing;
        return;
    }
    foe_rehearsal_begin(rehearsal);
    for (size_t i = rehearsal->prelude; i < index; i++)
        foe_rehearsal_perform(rehearsal, &rehearsal->cues[i]);
}

static bool try_as(trimmer *self, size_t index, foe_cue edited)
{
    foe_cue *cue = &self->rehearsal->cues[index];
    const foe_cue before = *cue;
    *cue = edited;
    const bool holds = run_from(self, index, before.kind != FOE_CUE_TUNE);
    *cue = holds ? edited : before;
    go_back_to(self, index);
    return holds;
}

/* The cue with one thing made plainer, or with no kind if there is no such thing in it. */
static foe_cue plainer(foe_cue cue, int what)
{
    const foe_event was = cue.event;
    const foe_event bare = {.type = was.type, .state = was.state, .phase = was.phase};
    const bool is_event = cue.kind == FOE_CUE_POST || cue.kind == FOE_CUE_HURT;
    const float step = cue.kind == FOE_CUE_HEALTH || cue.kind == FOE_CUE_AWARENESS ? 100 : 1;
    bool applies = is_event;
    if (what == 0) {
        cue.event = bare;
        cue.event.amount = was.amount;
        cue.event.tag = was.tag;
        cue.event.failed = was.failed;
        cue.event.attack = was.attack;
    } else if (what == 1) {
        applies = is_event && was.attack;
        cue.event.attack = NULL;
    } else if (what == 2) {
        applies = is_event && (was.tag != 0 || was.failed || cue.flag);
        cue.event.tag = cue.event.failed = cue.flag = false;
    } else if (what == 3) {
        applies = is_event && cue.who != FOE_AS_NOBODY;
        cue.who = FOE_AS_NOBODY;
    } else if (what == 4) {
        applies = cue.kind == FOE_CUE_POST && was.amount != 0;
        cue.event.amount = 0;
    } else {
        cue.event.amount =
            (what == 5 ? floorf(was.amount * step) : ceilf(was.amount * step)) / step;
        applies = cue.kind != FOE_CUE_TUNE && cue.event.amount != was.amount;
    }
    cue.kind = applies ? cue.kind : FOE_CUE_NONE;
    return cue;
}

/* Returns whether it took any cue out. */
static bool trim_once(trimmer *self, bool makes_plain)
{
    enum { WAYS = 7 };
    foe_rehearsal *rehearsal = self->rehearsal;
    bool has_trimmed = false;
    foe_rehearsal_begin(rehearsal);
    run_from(self, rehearsal->prelude, false);
    foe_rehearsal_begin(rehearsal);

    for (size_t i = rehearsal->prelude; i < rehearsal->count && rehearsal->rig; i++) {
        const foe_cue *cue = &rehearsal->cues[i];
        if (cue->kind == FOE_CUE_NONE)
            continue;
        foe_rehearsal_wait(rehearsal, cue->tick);
        foe_rig_save(rehearsal->rig, &self->checkpoint);
        self->standing = rehearsal->standing;
        has_trimmed |= try_as(self, i, (foe_cue){.tick = cue->tick});
        for (int what = 0; makes_plain && what < WAYS; what++)
            if (plainer(*cue, what).kind != FOE_CUE_NONE)
                try_as(self, i, plainer(*cue, what));
        foe_rehearsal_perform(rehearsal, cue);
    }
    return has_trimmed;
}

static bool holds_from_birth(trimmer *self)
{
    foe_rehearsal_begin(self->rehearsal);
    return run_from(self, self->rehearsal->prelude, false);
}

static void trim_prelude(trimmer *self)
{
    foe_rehearsal *rehearsal = self->rehearsal;
    rehearsal->is_seeded = false;
    rehearsal->is_seeded = !holds_from_birth(self);
    for (foe_cue *cue = rehearsal->cues; cue < rehearsal->cues + rehearsal->prelude; cue++) {
        const foe_cue_kind kind = cue->kind;
        cue->kind = FOE_CUE_NONE;
        cue->kind = holds_from_birth(self) ? FOE_CUE_NONE : kind;
    }
}

void foe_rehearsal_trim(foe_rehearsal *self)
{
    uint64_t *hashes = calloc(2 * self->count + 1, sizeof *hashes);
    self->is_cut_short |= !hashes;
    if (!hashes)
        return;

    trimmer shears = {self, hashes, .trial_hashes = hashes + self->count};
    trim_prelude(&shears);
    trim_once(&shears, false);
    while (trim_once(&shears, true))
        continue;
    foe_snapshot_destroy(shears.checkpoint.snapshot);
    free(hashes);
}
