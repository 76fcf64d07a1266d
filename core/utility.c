#include "utility.h"

#include "raise.h"

#include <float.h>

/* Each number is one more than what it stands for, so that zeroed memory means "none". */
typedef struct choice_memory {
    uint32_t choice;
    uint32_t chosen_at;
    uint32_t used_at[]; /* when its attack last ended; or, for the others, when last given up */
} choice_memory;

enum { NO_OPTION = -1 };

const foe_setting foe_option_settings[] = {
    FOE_SETTING(foe_option, weight, FOE_UNIT_NUMBER, 0, 1000, 1, "Multiplies the option's score."),
    {0},
};

size_t foe_utility_memory_size(size_t option_count)
{
    return sizeof(choice_memory) + option_count * sizeof(uint32_t);
}

static choice_memory *choices_of(const foe_enemy *enemy)
{
    return foe_memories_at(&foe_world_of(enemy)->memories, FOE_MEMORY_CHOICE, foe_slot(enemy));
}

/* Null unless the enemy has options. */
static const foe_archetype *chooser(const foe_enemy *enemy)
{
    const foe_archetype *archetype =
        foe_is_enemy(enemy) ? foe_archetype_for(foe_world_of(enemy), enemy) : NULL;
    return archetype && archetype->option_count > 0 ? archetype : NULL;
}

int foe_utility_find(const foe_archetype *archetype, const char *name)
{
    for (int i = 0; i < archetype->option_count; i++)
        if (foe_same_name(archetype->options[i].name, name))
            return i;
    return NO_OPTION;
}

int foe_utility_count_considerations(const foe_option *option)
{
    int count = 0;
    while (count < FOE_MAX_CONSIDERATIONS && option->considerations[count].input)
        count++;
    return count;
}

FOE_APART void foe_utility_note_attack(foe_world *world, const foe_enemy *enemy, const char *attack)
{
    const foe_archetype *archetype = foe_archetype_for(world, enemy);
    for (int i = 0; i < archetype->option_count; i++)
        if (archetype->options[i].attack == attack)
            choices_of(enemy)->used_at[i] = world->tick + 1;
}

float foe_utility_seconds_since_use(const foe_enemy *enemy, const foe_option *option)
{
    const foe_archetype *archetype = chooser(enemy);
    for (int i = 0; archetype && i < archetype->option_count; i++)
        if (&archetype->options[i] == option && choices_of(enemy)->used_at[i])
            return foe_seconds_since(foe_world_of(enemy), choices_of(enemy)->used_at[i] - 1);
    return FLT_MAX;
}

/* Unless it is to be `whole`, it stops reading as soon as the score is sure to be 0. */
static foe_scoring score_option(const foe_enemy *enemy, const foe_option *option, bool whole)
{
    foe_scoring scoring = {
        .option = option,
        .is_ready = !option->attack || foe_is_attack_ready(enemy, option->attack),
        .count = foe_utility_count_considerations(option),
    };
    const int count = scoring.count;
    scoring.score = scoring.is_ready ? option->weight : 0;
    for (int i = 0; i < count && (whole || scoring.score > 0); i++) {
        const foe_consideration *consideration = &option->considerations[i];
        scoring.inputs[i] = consideration->input->read(enemy, option);
        const float value = foe_evaluate_curve(&consideration->curve, scoring.inputs[i]);
        scoring.values[i] = value;
        scoring.score *= value + value * (1 - value) * (1 - 1 / (float)count);
    }
    return scoring;
}

static void trace_option(foe_world *world, const foe_enemy *enemy, const foe_option *option)
{
    const foe_scoring scoring = score_option(enemy, option, true);
    foe_trace_record *record = foe_trace_add(world, enemy->id, FOE_TRACE_OPTION);
    record->name = option->name;
    record->note = scoring.is_ready ? NULL : "its attack is not ready";
    record->score = scoring.score;
    for (int i = 0; i < scoring.count; i++) {
        record = foe_trace_add(world, enemy->id, FOE_TRACE_CONSIDERATION);
        record->name = option->considerations[i].input->name;
        record->amount = scoring.inputs[i];
        record->score = scoring.values[i];
    }
}

/* The choice becomes the cause of what the brain does next. */
static void trace_choice(foe_world *world, const foe_enemy *enemy, const foe_option *chosen,
                         const char *verb)
{
    const foe_archetype *archetype = foe_archetype_for(world, enemy);
    const float score = chosen ? score_option(enemy, chosen, false).score : 0;
    foe_trace_record *record = foe_trace_add(world, enemy->id, FOE_TRACE_CHOICE);
    record->name = chosen ? chosen->name : NULL;
    record->note = verb;
    record->score = score;
    foe_trace_blame_latest(world);
    for (int i = 0; i < archetype->option_count; i++)
        trace_option(world, enemy, &archetype->options[i]);
    world->trace.chooser = FOE_NO_ID;
}

void foe_utility_trace_kept_choice(foe_world *world, const foe_enemy *enemy)
{
    trace_choice(world, enemy, foe_choice_of(enemy), "keeps");
}

static int find_best(const float *scores, int count, int current)
{
    int best = current != NO_OPTION && scores[current] > 0 ? current : NO_OPTION;
    for (int i = 0; i < count; i++)
        if (scores[i] > (best == NO_OPTION ? 0 : scores[best]))
            best = i;
    return best;
}

/* Whether a choice that still scores keeps its place against a better one. */
static bool holds_off(foe_enemy *self, const foe_archetype *archetype, float lead)
{
    if (lead < archetype->choice_margin)
        return true;
    foe_world *world = foe_world_of(self);
    const uint32_t stayed = world->tick - (choices_of(self)->chosen_at - 1);
    if (stayed >= archetype->stay_ticks)
        return false;
    foe_timers_arm(world, self, FOE_TIMER_STAY, archetype->stay_ticks - stayed);
    return true;
}

static void switch_choice(foe_enemy *self, const foe_archetype *archetype, int next)
{
    foe_world *world = foe_world_of(self);
    if (foe_is_tracing(world))
        trace_choice(world, self, next == NO_OPTION ? NULL : &archetype->options[next], NULL);

    choice_memory *memory = choices_of(self);
    if (memory->choice && !archetype->options[memory->choice - 1].attack)
        memory->used_at[memory->choice - 1] = world->tick + 1;
    memory->choice = (uint32_t)(next + 1);
    memory->chosen_at = world->tick + 1;
    foe_timers_disarm(world, self, FOE_TIMER_STAY);
}

const foe_option *foe_choose(foe_enemy *self)
{
    const foe_archetype *archetype = chooser(self);
    if (!archetype)
        return NULL;
    float scores[FOE_MAX_OPTIONS] = {0};
    for (int i = 0; i < archetype->option_count; i++)
        scores[i] = score_option(self, &archetype->options[i], false).score;
    foe_world_of(self)->trace.chooser = self->id;

    const int current = (int)choices_of(self)->choice - 1;
    const int best = find_best(scores, archetype->option_count, current);
    const float best_score = best == NO_OPTION ? 0 : scores[best];
    const float current_score = current == NO_OPTION ? 0 : scores[current];
    if (best != current &&
        !(current_score > 0 && holds_off(self, archetype, best_score - current_score)))
        switch_choice(self, archetype, best);
    return foe_choice_of(self);
}

const foe_option *foe_choice_of(const foe_enemy *enemy)
{
    const foe_archetype *archetype = chooser(enemy);
    const uint32_t choice = archetype ? choices_of(enemy)->choice : 0;
    return choice ? &archetype->options[choice - 1] : NULL;
}

foe_scoring foe_scoring_of(const foe_enemy *enemy, const char *option)
{
    const foe_archetype *archetype = chooser(enemy);
    const int index = archetype ? foe_utility_find(archetype, option) : NO_OPTION;
    return index == NO_OPTION ? (foe_scoring){0}
                              : score_option(enemy, &archetype->options[index], true);
}
