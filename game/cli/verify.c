#include "verify.h"

#include "../sim/list.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { EXPLANATION_SIZE = 4096 };

/* The decisions of one tick, by enemy and then in their order. */
typedef struct ranked {
    recording_decision decision;
    size_t order;
} ranked;

typedef struct ranking {
    ranked *items;
    size_t count, capacity;
} ranking;

typedef struct verifier {
    match *played;
    size_t next_decision, next_hash;
    uint64_t entries_read;
    ranking then, now;
    const recording_hash *first_bad_hash;
    bool is_short_of_memory;
} verifier;

static void add(verifier *self, ranking *list, recording_decision decision)
{
    ranked *items = list_grow(list->items, list->count, &list->capacity, sizeof *items);
    self->is_short_of_memory |= !items;
    if (items) {
        list->items = items;
        items[list->count] = (ranked){decision, list->count};
        list->count++;
    }
}

static int compare(const void *first, const void *second)
{
    const ranked *a = first;
    const ranked *b = second;
    if (a->decision.id != b->decision.id)
        return a->decision.id < b->decision.id ? -1 : 1;
    return a->order < b->order ? -1 : 1;
}

static void gather(verifier *self)
{
    const recording *recorded = self->played->recording;
    const chronicle *events = &self->played->chronicle;
    self->then.count = self->now.count = 0;
    while (self->next_decision < recorded->decision_count &&
           recorded->decisions[self->next_decision].tick <= match_tick(self->played))
        add(self, &self->then, recorded->decisions[self->next_decision++]);
    while (self->entries_read < events->last) {
        const chronicle_entry *entry = chronicle_at(events, ++self->entries_read);
        const char *archetype =
            entry ? foe_archetype_name(self->played->game->world, entry->archetype) : NULL;
        if (entry && entry->phase == FOE_PHASE_NONE)
            add(self, &self->now,
                (recording_decision){entry->tick, entry->id, archetype ? archetype : "",
                                     entry->state, entry->attack});
    }
    if (self->then.count > 1)
        qsort(self->then.items, self->then.count, sizeof(ranked), compare);
    if (self->now.count > 1)
        qsort(self->now.items, self->now.count, sizeof(ranked), compare);
}

static bool is_same(const recording_decision *a, const recording_decision *b)
{
    return a->id == b->id && foe_same_name(a->state, b->state) &&
           (a->attack ? foe_same_name(a->attack, b->attack) : !b->attack);
}

/* Of the first enemy whose decisions differ; or null. */
static const recording_decision *find_difference(const verifier *self)
{
    for (size_t i = 0; i < self->then.count || i < self->now.count; i++) {
        const recording_decision *then =
            i < self->then.count ? &self->then.items[i].decision : NULL;
        const recording_decision *now = i < self->now.count ? &self->now.items[i].decision : NULL;
        if (!then || !now)
            return then ? then : now;
        if (!is_same(then, now))
            return then->id <= now->id ? then : now;
    }
    return NULL;
}

static void print_plainly(const char *text)
{
    for (; text && *text; text++)
        putchar((unsigned char)*text < ' ' && *text != '\n' ? ' ' : *text);
}

static void print_decisions(const char *label, const ranking *list, foe_id id, const char *state)
{
    bool has_any = false;
    printf("  %s ", label);
    for (size_t i = 0; i < list->count; i++) {
        const recording_decision *each = &list->items[i].decision;
        if (each->id != id)
            continue;
        printf("%s", has_any ? " > " : "entered ");
        print_plainly(each->state);
        printf("%s", each->attack ? " " : "");
        print_plainly(each->attack);
        has_any = true;
    }
    printf("%s", has_any ? "" : "made no change");
    if (!has_any && state) {
        printf(", and stayed in ");
        print_plainly(state);
    }
    printf("\n");
}

static void print_why(const match *played, foe_id id)
{
    uint64_t entry = 0;
    foe_trace_record record;
    for (uint64_t cursor = 0; foe_read_trace(played->game->world, &cursor, &record);)
        if (record.subject == id && record.kind == FOE_TRACE_ENTER &&
            record.tick == match_tick(played))
            entry = record.number;

    char text[EXPLANATION_SIZE];
    if (foe_explain_trace(played->game->world, entry, text, sizeof text) < 0)
        return;
    printf("\n");
    print_plainly(text);
    printf("\n");
}

static void print_difference(const verifier *self, const recording_decision *first)
{
    const uint32_t tick = match_tick(self->played);
    const foe_enemy *enemy = foe_find(self->played->game->world, first->id);
    const chronicle_entry *before =
        enemy && tick > 0 ? chronicle_decision_by(&self->played->chronicle, first->id, tick - 1)
                          : NULL;
    printf("The fight differs from tick %" PRIu32 " (%.2f s), with ", tick,
           (double)tick / FIGHT_TICK_RATE);
    print_plainly(first->archetype);
    printf(" #%" PRIu32 " (id %" PRIu64 ").\n", foe_slot_of(first->id), first->id);
    print_decisions("then:", &self->then, first->id, before ? before->state : NULL);
    print_decisions("now: ", &self->now, first->id, before ? before->state : NULL);
    print_why(self->played, first->id);
}

/* Another version lays its state out in another way, so its hashes say nothing. */
static void check_hash(verifier *self)
{
    const recording *recorded = self->played->recording;
    for (; self->next_hash < recorded->hash_count &&
           recorded->hashes[self->next_hash].tick <= match_tick(self->played);
         self->next_hash++)
        if (!self->first_bad_hash && strcmp(recorded->version, FOE_VERSION) == 0 &&
            recorded->hashes[self->next_hash].hash != foe_world_hash(self->played->game->world))
            self->first_bad_hash = &recorded->hashes[self->next_hash];
}

bool verify(match *played, uint32_t last_tick)
{
    verifier self = {.played = played};
    const recording_decision *difference = NULL;
    do {
        gather(&self);
        check_hash(&self);
        /* One that was never finished may lack some of its last tick's decisions. */
        const bool is_cut =
            !played->recording->is_whole && match_tick(played) == played->journal.length;
        difference = is_cut ? NULL : find_difference(&self);
    } while (!difference && match_tick(played) < last_tick && match_follow(played));

    if (self.is_short_of_memory)
        (void)fputs("out of memory for the comparison\n", stderr);
    else if (difference)
        print_difference(&self, difference);
    else if (self.first_bad_hash)
        printf("All %zu decisions are the same, but something else, such as a place or a health, "
               "differs by tick %" PRIu32 ".\n",
               self.next_decision, self.first_bad_hash->tick);
    else if (strcmp(played->recording->version, FOE_VERSION) != 0)
        printf("All %zu decisions are the same. Another version of foe made the recording, so "
               "places and health were not compared.\n",
               self.next_decision);
    else
        printf("The fight is the same: %" PRIu32 " ticks and %zu decisions.\n", match_tick(played),
               self.next_decision);
    free(self.then.items);
    free(self.now.items);
    return !self.is_short_of_memory && !difference && !self.first_bad_hash;
}
