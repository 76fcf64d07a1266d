/* The trace as text. */
#include "world.h"

#include <float.h>
#include <stdarg.h>
#include <stdio.h>

enum { MAX_CAUSES = 8 };

/* Text that is cut short when it runs out of room, but still counted. */
typedef struct prose {
    char *text;
    size_t size, length;
} prose;

static void say(prose *out, const char *format, ...) FOE_PRINTF(2, 3);
static void say(prose *out, const char *format, ...)
{
    const bool has_room = out->length < out->size;
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(has_room ? out->text + out->length : NULL,
                                 has_room ? out->size - out->length : 0, format, arguments);
    va_end(arguments);
    out->length += length > 0 ? (size_t)length : 0;
}

static const char *text_or(const char *text, const char *otherwise)
{
    return text ? text : otherwise;
}

static void say_state(prose *out, const foe_trace_record *record)
{
    if (record->state)
        say(out, " %s", record->state->name);
    if (record->attack)
        say(out, " %s", record->attack);
}

static void say_event(prose *out, const foe_trace_record *record)
{
    say(out, "%s", record->event ? record->event->name : "");
    say_state(out, record);
    if (record->phase != FOE_PHASE_NONE)
        say(out, " %s", foe_phase_name((foe_phase)record->phase));
    if (record->amount != 0)
        say(out, " %.4g", (double)record->amount);
    if (record->event == FOE_EVENT_TIMER)
        say(out, " %ld", (long)record->tag);
    if (record->failed)
        say(out, " (failed)");
}

static void say_score(prose *out, const foe_trace_record *record)
{
    const char *name = text_or(record->name, "nothing");
    const double score = (double)record->score;
    if (record->kind == FOE_TRACE_CHOICE)
        say(out, "%s %s, scoring %.3f", text_or(record->note, "it chooses"), name, score);
    else if (record->kind == FOE_TRACE_OPTION)
        say(out, "  %s scores %.3f%s%s", name, score, record->note ? ": " : "",
            text_or(record->note, ""));
    else if (record->amount == FLT_MAX)
        say(out, "    %s (none yet) gives %.3f", name, score);
    else
        say(out, "    %s %.4g gives %.3f", name, (double)record->amount, score);
}

static void say_record(prose *out, const foe_trace_record *record)
{
    const char *note = text_or(record->note, "");
    switch (record->kind) {
    case FOE_TRACE_EVENT:
        say_event(out, record);
        say(out, " -> %s", text_or(record->name, "(no brain listens)"));
        break;
    case FOE_TRACE_DROPPED:
        say_event(out, record);
        say(out, " dropped: %s", note);
        break;
    case FOE_TRACE_POST:
        say(out, "%s posts ", text_or(record->name, "it"));
        say_event(out, record);
        say(out, " to %s", note);
        break;
    case FOE_TRACE_REQUEST:
        say(out, record->line ? "%s:%d" : "%s", text_or(record->file, "?"), record->line);
        say(out, " asks for");
        say_state(out, record);
        say(out, ": %s", foe_result_name(record->result));
        break;
    case FOE_TRACE_EXIT:
    case FOE_TRACE_ENTER:
        say(out, "%s", record->kind == FOE_TRACE_EXIT ? "exit" : "enter");
        say_state(out, record);
        break;
    case FOE_TRACE_CALL:
        say(out, "%s.%s", text_or(record->name, ""), note);
        break;
    case FOE_TRACE_UNANSWERED:
        say(out, "%s finished, and nobody asked for another state",
            record->state ? record->state->name : "");
        break;
    default:
        say_score(out, record);
        break;
    }
}

int foe_format_trace(const foe_trace_record *record, char *text, size_t size)
{
    if (!record || (!text && size > 0))
        return -1;
    prose out = {.size = size};
    out.text = text;
    say_record(&out, record);
    return (int)out.length;
}

/* It gives the tick and the subject where they differ from those of the effect. */
static void say_cause(prose *out, const foe_world *world, const foe_trace_record *cause,
                      const foe_trace_record *effect)
{
    say(out, "\nbecause ");
    if (cause->tick != effect->tick)
        say(out, "on tick %lu, ", (unsigned long)cause->tick);
    if (cause->subject != effect->subject && cause->subject) {
        const char *kind =
            foe_archetype_name(world, foe_archetype_of(foe_actor_at(world, cause->subject)));
        say(out, "%s #%lu: ", text_or(kind, "actor"), (unsigned long)foe_slot_of(cause->subject));
    }
    say_record(out, cause);
}

static void say_origin(prose *out, const foe_trace_record *root)
{
    if (root->cause)
        say(out, "\nand so on, further back");
    else if (root->origin)
        say(out, "\nwhich came from the %s system", root->origin);
    else
        say(out, "\nwhich came from the game");
}

/* Those of the chosen option, or else those of all the others. */
static void say_scores(prose *out, const foe_world *world, const foe_trace_record *choice,
                       bool of_chosen)
{
    bool is_chosen = false;
    for (const foe_trace_record *score = choice;
         (score = foe_find_trace(world, score->number + 1)) && score->kind >= FOE_TRACE_OPTION;) {
        if (score->kind == FOE_TRACE_OPTION)
            is_chosen = foe_same_name(score->name, choice->name);
        if (is_chosen == of_chosen) {
            say(out, "\n");
            say_score(out, score);
        }
    }
}

int foe_explain_trace(const foe_world *world, uint64_t number, char *text, size_t size)
{
    const foe_trace_record *effect = foe_find_trace(world, number);
    if (!effect || (!text && size > 0))
        return -1;

    prose out = {.size = size};
    out.text = text;
    say(&out, "tick %lu: ", (unsigned long)effect->tick);
    say_record(&out, effect);

    const uint32_t tick = effect->tick;
    const foe_trace_record *choice = effect->kind == FOE_TRACE_CHOICE ? effect : NULL;
    for (int links = 0; links < MAX_CAUSES && foe_find_trace(world, effect->cause); links++) {
        const foe_trace_record *cause = foe_find_trace(world, effect->cause);
        say_cause(&out, world, cause, effect);
        choice = !choice && cause->kind == FOE_TRACE_CHOICE && cause->tick == tick ? cause : choice;
        effect = cause;
    }
    say_origin(&out, effect);
    if (choice) {
        say(&out, "\nThe scores:");
        say_scores(&out, world, choice, true);
        say_scores(&out, world, choice, false);
    }
    return (int)out.length;
}
