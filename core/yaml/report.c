/* The wording of errors in files. */
#include "report.h"

#include <foe/archetype.h>

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MAX_REPORTED = 100, MESSAGE_SIZE = 1024, LONGEST_COMPARED = 63 };

static void deliver_error(foe_report *report, foe_result result, const char *file, int line,
                          const char *key, const char *cause)
{
    if (!report)
        return;
    report->last_result = result;
    if (++report->error_count > MAX_REPORTED || !report->on_error)
        return;
    char message[MESSAGE_SIZE];
    if (line == 0)
        (void)snprintf(message, sizeof message, "%.400s: %.512s", file, cause);
    else
        (void)snprintf(message, sizeof message, "%.400s:%d: %.64s%s%.512s", file, line,
                       key ? key : "", key ? ": " : "", cause);

    /* What a file said stays text, even on a terminal. */
    for (char *at = message; *at; at++)
        if ((unsigned char)*at < ' ' || *at == '\x7F')
            *at = '?';
    report->on_error(result, message, report->context);
}

static void report_va(foe_report *report, const char *file, int line, const char *key,
                      const char *format, va_list arguments) FOE_PRINTF(5, 0);

static void report_va(foe_report *report, const char *file, int line, const char *key,
                      const char *format, va_list arguments)
{
    char cause[MESSAGE_SIZE / 2];
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    deliver_error(report, FOE_ERROR_INVALID, file, line, key, cause);
}

void foe_report_no_memory(foe_report *report, const char *file)
{
    deliver_error(report, FOE_ERROR_MEMORY, file, 0, NULL, "out of memory");
}

void foe_report_at(foe_report *report, const char *file, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report_va(report, file, line, NULL, format, arguments);
    va_end(arguments);
}

void foe_node_error(const foe_node *node, foe_report *report, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report_va(report, node->file, node->line, node->key, format, arguments);
    va_end(arguments);
}

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

static bool same_letter(char a, char b)
{
    return foe_same_name((const char[]){a, '\0'}, (const char[]){b, '\0'});
}

/* The fewest insertions, deletions and replacements that turn one word into the other. */
static size_t edit_distance(const char *a, const char *b)
{
    const size_t length = least(strlen(b), LONGEST_COMPARED);
    size_t row[LONGEST_COMPARED + 1] = {0};
    for (size_t j = 0; j <= length; j++)
        row[j] = j;
    for (size_t i = 0; a[i] && i < LONGEST_COMPARED; i++) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= length; j++) {
            const size_t replaced = diagonal + !same_letter(a[i], b[j - 1]);
            diagonal = row[j];
            row[j] = least(replaced, 1 + least(row[j], row[j - 1]));
        }
    }
    return row[length];
}

void foe_suggest(foe_suggestions *suggestions, const char *word)
{
    const size_t distance = edit_distance(suggestions->found, word);
    if (!suggestions->nearest || distance < suggestions->distance) {
        suggestions->nearest = word;
        suggestions->distance = distance;
    }

    static const char more[] = ", ...";
    const size_t used = strlen(suggestions->all);
    const size_t room = sizeof suggestions->all - used;
    if (strstr(suggestions->all, more))
        return;
    if (strlen(word) + 2 * sizeof more <= room)
        (void)snprintf(suggestions->all + used, room, "%s%s", used ? ", " : "", word);
    else
        (void)snprintf(suggestions->all + used, room, "%s", more);
}

void foe_suggest_settings(foe_suggestions *suggestions, const foe_setting *table)
{
    for (const foe_setting *row = table; row && row->name; row++)
        foe_suggest(suggestions, row->name);
}

void foe_suggest_archetypes(foe_suggestions *suggestions, const foe_world *world)
{
    for (foe_archetype_id id = FOE_NO_ARCHETYPE; (id = foe_next_archetype(world, id));)
        foe_suggest(suggestions, foe_archetype_name(world, id));
}

void foe_node_unknown(const foe_node *node, const char *what, const foe_suggestions *suggestions,
                      foe_report *report)
{
    const char *found = suggestions->found;
    const bool is_near = suggestions->nearest && suggestions->distance <= 1 + strlen(found) / 4;
    const bool is_bare_key = found == node->key && node->kind == FOE_NODE_NULL;
    if (strstr(found, FOE_NO_BREAK_SPACE))
        foe_report_at(report, node->file, node->line,
                      "\"%.64s\" has a no-break space in it; type an ordinary one", found);
    else if (is_bare_key && found[0] >= '0' && found[0] <= '9')
        foe_report_at(report, node->file, node->line,
                      "a comma splits the number before \"%.64s\"; write decimals with a point",
                      found);
    else if (is_bare_key && strchr(found, ':'))
        foe_report_at(report, node->file, node->line,
                      "\"%.64s\" reads as one word; put a space after the colon", found);
    else if (is_near)
        foe_report_at(report, node->file, node->line, "unknown %s \"%.64s\"; did you mean \"%s\"?",
                      what, found, suggestions->nearest);
    else if (suggestions->nearest)
        foe_report_at(report, node->file, node->line, "unknown %s \"%.64s\"; use one of %s", what,
                      found, suggestions->all);
    else
        foe_report_at(
            report, node->file, node->line,
            "unknown %s \"%.64s\"; there are none here, so remove it or load the kit that has it",
            what, found);
}
