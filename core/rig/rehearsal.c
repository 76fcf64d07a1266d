/* Running a script, and writing it out. */
#include "rehearsal.h"

#include <stdlib.h>

/* An assertion names about this many changes at most. */
enum { CHANGES_PER_LINE = 4 };

static uint32_t tick_of_change(const foe_rehearsal *self, size_t index)
{
    return self->diary->changes[index].tick - self->diary->changes[0].tick;
}

static bool check(foe_rehearsal *self)
{
    foe_standing *now = &self->standing;
    const foe_rig *rig = self->rig;
    now->has_strayed |= foe_rig_complaint(rig) != NULL;
    for (; !now->has_strayed && now->records < rig->progress.record_count; now->records++) {
        const foe_trace_record *record = &rig->records[now->records];
        if (record->kind != FOE_TRACE_ENTER)
            continue;
        const foe_change *wanted = &self->diary->changes[now->changes];
        now->has_strayed = now->changes == self->change_count || wanted->state != record->state ||
                           tick_of_change(self, now->changes) != record->tick ||
                           (wanted->attack && !foe_same_name(wanted->attack, record->attack));
        now->changes += !now->has_strayed;
    }
    now->has_strayed |= now->changes < self->change_count &&
                        tick_of_change(self, now->changes) < foe_world_tick(foe_rig_world(rig));
    return !now->has_strayed;
}

static void copy_archetypes(foe_world *world, const foe_world *untuned)
{
    const foe_part *part = NULL;
    for (size_t i = 0; (part = foe_part_at(untuned, i)); i++)
        if (part->kind == FOE_PART_STATE)
            foe_register_state(world, part->as.state);
    for (foe_archetype_id id = FOE_NO_ARCHETYPE; (id = foe_next_archetype(untuned, id));) {
        const foe_archetype_def def =
            foe_rig_without_controllers(foe_archetype_def_of(untuned, id));
        foe_add_archetype(world, &def);
    }
}

static void drop_rig(foe_rehearsal *self)
{
    self->is_cut_short |=
        self->rig && (self->rig->has_lacked_memory || self->rig->next_states.is_cut_short);
    foe_rig_destroy(self->rig);
}

void foe_rehearsal_begin(foe_rehearsal *self)
{
    drop_rig(self);
    self->rig = foe_rig_create_empty();
    self->standing = (foe_standing){.has_strayed = !self->rig};
    self->is_cut_short |= !self->rig;
    if (!self->rig)
        return;

    copy_archetypes(foe_rig_world(self->rig), self->untuned);
    for (size_t i = 0; i < self->prelude; i++)
        foe_cue_perform(&self->cues[i], self->rig, self->cast);
    if (self->is_seeded)
        foe_rig_seed(self->rig, self->diary->seed);
    foe_rig_spawn(self->rig, self->diary->archetype);
    foe_cast_spawn(self->rig, self->cast);
    check(self);
}

bool foe_rehearsal_wait(foe_rehearsal *self, uint32_t tick)
{
    while (!self->standing.has_strayed && foe_world_tick(foe_rig_world(self->rig)) < tick) {
        foe_rig_step(self->rig, 1);
        check(self);
    }
    return !self->standing.has_strayed;
}

bool foe_rehearsal_perform(foe_rehearsal *self, const foe_cue *cue)
{
    if (!foe_rehearsal_wait(self, cue->tick))
        return false;
    foe_cue_perform(cue, self->rig, self->cast);
    self->standing.tunings += cue->kind == FOE_CUE_TUNE;
    return check(self);
}

bool foe_rehearsal_finish(foe_rehearsal *self)
{
    return foe_rehearsal_wait(self, self->last_tick) &&
           self->standing.changes == self->change_count;
}

/* Asserts the changes that have been made since it last did. */
static void write_assertion(foe_rehearsal *self, foe_text *text)
{
    const char *states = foe_rig_next_states(self->rig);
    if (states[0] == '\0')
        return;
    foe_text_add(text, "    foe_assert_next(rig, ");
    foe_text_add_literal(text, states);
    foe_text_add(text, ");\n\n");
}

/* A long wait is broken up at changes, so that no assertion is long. */
static void write_wait(foe_rehearsal *self, uint32_t until, foe_text *text)
{
    for (uint32_t now = foe_world_tick(foe_rig_world(self->rig)); now < until;) {
        const size_t last = self->standing.changes + CHANGES_PER_LINE - 1;
        const uint32_t soon = last < self->change_count ? tick_of_change(self, last) : until;
        const uint32_t next = soon > now && soon < until ? soon : until;
        foe_text_add(text, "    foe_rig_step(rig, %lu);\n", (unsigned long)(next - now));
        foe_rehearsal_wait(self, next);
        write_assertion(self, text);
        now = next;
    }
}

static void write_opening(const foe_rehearsal *self, const char *load, foe_text *text)
{
    const foe_diary *diary = self->diary;
    const char *name = diary->archetype;
    foe_text_add(text, "Test(replayed, ");
    for (; *name; name++) {
        const bool is_letter = (*name | ' ') >= 'a' && (*name | ' ') <= 'z';
        const bool is_digit = *name >= '0' && *name <= '9' && name > diary->archetype;
        foe_text_add(text, "%c", is_letter || is_digit ? *name : '_');
    }
    foe_text_add(text,
                 "_%lu_up_to_tick_%lu)\n{\n    foe_rig *rig = foe_rig_create_empty();\n    %s\n"
                 "    foe_rig_drop_controllers(rig);\n",
                 (unsigned long)foe_slot_of(diary->id),
                 (unsigned long)diary->changes[0].tick + self->last_tick, load);
    for (size_t i = 0; i < self->prelude; i++)
        if (self->cues[i].kind != FOE_CUE_NONE)
            foe_cue_write(&self->cues[i], text);
    if (self->is_seeded)
        foe_text_add(text, "    foe_rig_seed(rig, %lu);\n", (unsigned long)diary->seed);
    foe_text_add(text, "    foe_rig_spawn(rig, ");
    foe_text_add_literal(text, diary->archetype);
    foe_text_add(text, ");\n");
    foe_cast_write(self->cues, self->count, text);
}

/* Returns how many calls it wrote. */
static size_t write_script(foe_rehearsal *self, const char *load, foe_text *text)
{
    size_t calls = 0;
    write_opening(self, load, text);
    foe_rehearsal_begin(self);
    write_assertion(self, text);
    for (const foe_cue *cue = self->cues + self->prelude; cue < self->cues + self->count; cue++) {
        if (cue->kind == FOE_CUE_NONE)
            continue;
        write_wait(self, cue->tick, text);
        foe_cue_write(cue, text);
        foe_rehearsal_perform(self, cue);
        write_assertion(self, text);
        calls++;
    }
    write_wait(self, self->last_tick, text);
    foe_text_add(text, "    foe_assert_next(rig, \"\");\n    foe_rig_destroy(rig);\n}\n");
    return calls;
}

foe_diary_test foe_diary_write(const foe_diary *diary, const foe_world *untuned, const char *load)
{
    if (!diary || !diary->archetype || diary->is_cut_short || !load ||
        !foe_find_archetype(untuned, diary->archetype))
        return (foe_diary_test){0};

    const uint32_t birth = diary->changes[0].tick;
    foe_rehearsal self = {diary, untuned, .is_seeded = true, .change_count = diary->change_count,
                          .last_tick = diary->last_tick > birth ? diary->last_tick - birth : 0};
    foe_rehearsal_compose(&self);
    foe_rehearsal_trim(&self);

    foe_text text = {0};
    foe_diary_test test = {
        .calls = write_script(&self, load, &text),
        .changes = self.change_count,
        .last_tick = birth + self.last_tick,
        .is_whole =
            self.change_count == diary->change_count && birth + self.last_tick >= diary->last_tick,
    };
    const bool holds = foe_rehearsal_finish(&self);
    drop_rig(&self);
    if (text.is_cut_short || self.is_cut_short || !holds)
        foe_text_free(&text);
    test.text = text.bytes;
    free(self.cues);
    return test;
}
