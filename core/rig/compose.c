/*
 * From a diary's moments to a script. The rig runs along as the script is made, so that a fact is
 * set only where the rig's own would differ.
 */
#include "rehearsal.h"

#include <float.h>

typedef struct composer {
    foe_rehearsal *rehearsal;
    foe_id played[FOE_CAST_SIZE]; /* the actor of the fight that each part stands for */
    foe_id target;                /* in the fight */
    uint32_t tick;                /* of the rig's clock */
    bool holds_token, was_waiting, was_hurt;
} composer;

static const foe_enemy *understudy(const composer *self)
{
    return foe_rig_enemy(self->rehearsal->rig);
}

static void append(foe_rehearsal *rehearsal, foe_cue cue)
{
    foe_cue *cues =
        foe_rig_grow(rehearsal->cues, rehearsal->count, &rehearsal->capacity, sizeof cue);
    rehearsal->is_cut_short |= !cues;
    if (cues) {
        rehearsal->cues = cues;
        cues[rehearsal->count++] = cue;
    }
}

static void give(composer *self, foe_cue cue)
{
    cue.tick = self->tick;
    append(self->rehearsal, cue);
    foe_rehearsal_perform(self->rehearsal, &cue);
}

static void set(composer *self, foe_cue_kind kind, foe_part_played who, float value, float now)
{
    const float tolerance = 1e-6f;
    if (value > now + tolerance || value < now - tolerance)
        give(self, (foe_cue){kind, .who = who, .event.amount = value});
}

/* A newcomer takes the first part on its side, unless the present target has that. */
static foe_part_played part_for(composer *self, foe_id id, foe_relation relation)
{
    for (foe_part_played part = FOE_AS_NOBODY; part < FOE_CAST_SIZE; part++)
        if (self->played[part] == id)
            return part;
    const foe_part_played first = relation == FOE_RELATION_ALLY ? FOE_AS_ALLY : FOE_AS_TARGET;
    const foe_part_played part = first + (self->target && self->played[first] == self->target);
    self->played[part] = id;
    return part;
}

static void set_health(composer *self, foe_part_played who, float share)
{
    const foe_health now =
        foe_get_health(foe_rig_world(self->rehearsal->rig), self->rehearsal->cast[who]);
    if (now.max > 0 &&
        foe_is_alive(foe_rig_world(self->rehearsal->rig), self->rehearsal->cast[who]))
        set(self, FOE_CUE_HEALTH, who, share, now.current / now.max);
}

/* Brings what the rig's enemy knows of others into line with the moment. */
static void set_surroundings(composer *self, const foe_moment *moment)
{
    const foe_facts *wanted = &moment->facts;
    const foe_facts *facts = foe_facts_of(understudy(self));
    set(self, FOE_CUE_ALLIES, FOE_AS_NOBODY, wanted->allies_near, facts->allies_near);
    set(self, FOE_CUE_MINIONS, FOE_AS_NOBODY, wanted->minions, facts->minions);
    if (!wanted->target_visible && !facts->target_visible)
        set(self, FOE_CUE_AWARENESS, FOE_AS_NOBODY, wanted->awareness, facts->awareness);
    if (wanted->target)
        set_health(self, part_for(self, wanted->target, moment->target_relation),
                   moment->target_health);

    const bool is_same_target = wanted->target == self->target && facts->target_visible;
    if (is_same_target && wanted->target_distance < FLT_MAX &&
        (wanted->target_distance != facts->target_distance ||
         wanted->line_of_sight != facts->line_of_sight))
        give(self, (foe_cue){FOE_CUE_SIGHTING, .flag = !wanted->line_of_sight,
                             .event.amount = wanted->target_distance});
}

static void hold_token(composer *self, bool holds)
{
    if (self->holds_token != holds)
        give(self, (foe_cue){.kind = holds ? FOE_CUE_HOLD_TOKEN : FOE_CUE_GRANT_TOKEN});
    self->holds_token = holds;
}

/* A setting that only a controller or a system has is no matter, though its reload still is. */
static foe_cue as_the_rig_can_tune(const foe_rehearsal *rehearsal, foe_cue cue)
{
    foe_rig *trial = foe_rig_create_empty();
    foe_world *world = foe_rig_world(trial);
    const foe_archetype_def *whole = foe_archetype_def_of(
        rehearsal->untuned, foe_find_archetype(rehearsal->untuned, cue.archetype));
    if (whole) {
        const foe_archetype_def def = foe_rig_without_controllers(whole);
        const foe_value value = {cue.setting, cue.event.amount, NULL};
        if (foe_tune_archetype(world, foe_add_archetype(world, &def), value) != FOE_OK) {
            cue.setting = "tokens";
            cue.event.amount = (float)def.tokens;
        }
    }
    cue.kind = whole ? cue.kind : FOE_CUE_NONE;
    foe_rig_destroy(trial);
    return cue;
}

static void play(composer *self, const foe_moment *moment)
{
    foe_cue cue = moment->cue;
    cue.who = part_for(self, cue.event.source, moment->relation);
    cue.event.source = cue.event.subject = FOE_NO_ID;
    if (cue.event.type == FOE_EVENT_TARGET_CHANGED)
        cue.event.type = FOE_EVENT_TARGET_ACQUIRED;
    self->was_hurt |= cue.kind == FOE_CUE_HURT;

    if (moment->ends_turn || (moment->tells_of_health && !self->was_hurt))
        set_health(self, FOE_AS_ITSELF, moment->health);
    set_surroundings(self, moment);
    if (moment->was_offered)
        hold_token(self, false);
    if (cue.kind != FOE_CUE_NONE)
        give(self, cue.kind == FOE_CUE_TUNE ? as_the_rig_can_tune(self->rehearsal, cue) : cue);
    if (moment->facts.waiting_for_token || (moment->ends_turn && !moment->facts.attack_ready))
        hold_token(self, true);

    self->target = moment->facts.target;
    self->was_waiting = moment->facts.waiting_for_token;
}

/* Whether, in the tick that starts with this moment, it gets a token without waiting in line. */
static bool is_served_at_once(const foe_moment *moment, const foe_moment *end)
{
    for (const uint32_t tick = moment->cue.tick; moment < end && moment->cue.tick == tick; moment++)
        if (moment->was_offered || moment->facts.waiting_for_token)
            return moment->was_offered;
    return false;
}

/* Keeps to the ticks before the one on which the rig went another way. */
static void cut_short(foe_rehearsal *rehearsal)
{
    const foe_change *changes = rehearsal->diary->changes;
    const size_t made = rehearsal->standing.changes;
    uint32_t strayed_at = foe_world_tick(foe_rig_world(rehearsal->rig));
    if (made < rehearsal->change_count && changes[made].tick - changes[0].tick < strayed_at)
        strayed_at = changes[made].tick - changes[0].tick;

    rehearsal->last_tick = strayed_at > 0 ? strayed_at - 1 : 0;
    while (rehearsal->count > rehearsal->prelude &&
           rehearsal->cues[rehearsal->count - 1].tick >= strayed_at)
        rehearsal->count--;
    while (rehearsal->change_count > 1 &&
           changes[rehearsal->change_count - 1].tick - changes[0].tick > rehearsal->last_tick)
        rehearsal->change_count--;
}

void foe_rehearsal_compose(foe_rehearsal *self)
{
    const foe_diary *diary = self->diary;
    const foe_moment *moment = diary->moments;
    const foe_moment *const end = moment + diary->moment_count;
    for (; moment < end && moment->cue.kind == FOE_CUE_TUNE; moment++)
        append(self, as_the_rig_can_tune(self, moment->cue));
    self->prelude = self->count;
    foe_rehearsal_begin(self);

    composer pen = {self, .played[FOE_AS_ITSELF] = diary->id};
    for (; moment < end && !self->standing.has_strayed; moment++) {
        const uint32_t tick = moment->cue.tick - diary->changes[0].tick;
        if (tick > pen.tick) {
            pen.tick = tick - 1;
            pen.was_hurt = false;
            if (!pen.was_waiting && is_served_at_once(moment, end))
                hold_token(&pen, false);
            pen.tick = tick;
            foe_rehearsal_wait(self, tick);
        }
        play(&pen, moment);
    }
    if (self->rig && !foe_rehearsal_finish(self))
        cut_short(self);
}
