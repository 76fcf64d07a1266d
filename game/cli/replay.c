/* foe replay: a recording in the inspector; or, with no window, checked, traced or made a test. */
#include "../flow/app.h"
#include "../sim/export.h"
#include "commands.h"
#include "summary.h"
#include "verify.h"

#include <inttypes.h>
#include <string.h>

enum { LINE_SIZE = 512 };

/* By its archetype, or by its number with or without a #, or by its whole id. */
static bool answers_to(const char *who, foe_id id, const char *archetype)
{
    char *end = NULL;
    const char *digits = who + (who[0] == '#');
    const unsigned long long number = strtoull(digits, &end, 10);
    return foe_same_name(who, archetype) ||
           (end != digits && *end == '\0' && (number == id || number == foe_slot_of(id)));
}

/* The first that is there now, or else the last that was. */
static foe_id find_enemy(const match *played, const char *who)
{
    foe_world *world = played->game->world;
    for (foe_id id = FOE_NO_ID; (id = foe_next_actor(world, id));)
        if (foe_find(world, id) &&
            answers_to(who, id, foe_archetype_name(world, foe_archetype_of(foe_find(world, id)))))
            return id;

    const chronicle_entry *entry = NULL;
    for (uint64_t number = played->chronicle.last;
         (entry = chronicle_at(&played->chronicle, number)); number--)
        if (answers_to(who, entry->id, foe_archetype_name(world, entry->archetype)))
            return entry->id;
    (void)fprintf(stderr,
                  "--enemy: there has been no \"%s\" by tick %" PRIu32
                  "; give an archetype, or a number that --trace shows\n",
                  who, match_tick(played));
    return FOE_NO_ID;
}

typedef struct tracer {
    foe_world *world;
    foe_id only; /* or none, for all */
    uint64_t cursor;
} tracer;

static void print_trace(const poke *coming, void *context)
{
    tracer *self = context;
    (void)coming;
    for (foe_trace_record record; foe_read_trace(self->world, &self->cursor, &record);) {
        if (self->only && record.subject != self->only)
            continue;
        const char *kind = foe_archetype_name(
            self->world, foe_archetype_of(foe_find(self->world, record.subject)));
        char line[LINE_SIZE];
        foe_format_trace(&record, line, sizeof line);
        printf("%6" PRIu32 "  ", record.tick);
        if (record.subject)
            printf("%s #%" PRIu32 ": ", kind ? kind : "actor", foe_slot_of(record.subject));
        printf("%s\n", line);
    }
}

static void trace(match *played, foe_id only)
{
    const uint32_t end = match_tick(played);
    tracer self = {played->game->world, only, 0};
    match_rewind(played, 0);
    self.cursor = foe_trace_count(self.world);
    played->observer = print_trace;
    played->observer_context = &self;
    match_catch_up(played, end);
    played->observer = NULL;
}

static bool write_test(match *played, foe_id id, const char *path)
{
    const export_result result = export_test(played, id, path);
    (void)fprintf(result.is_written ? stdout : stderr, "%s\n", result.message);
    return result.is_written;
}

static bool work_on(const options *given, match *played, uint32_t tick)
{
    if (given->verify && !verify(played, tick))
        return false;
    match_seek(played, tick);
    const foe_id id = given->enemy ? find_enemy(played, given->enemy) : FOE_NO_ID;
    if (given->enemy && !id)
        return false;
    if (given->trace)
        trace(played, id);
    return (!given->test || write_test(played, id, given->test)) &&
           (!given->json || summary_print_json(played->game, NULL));
}

static bool watch_in_window(const options *given, recording *recorded, uint32_t tick)
{
    app *arena = app_create(&(app_def){options_match(given), NULL, recorded});
    if (!arena)
        return false;
    if (given->has_tick || given->enemy)
        match_seek(arena->match, tick);
    const foe_id id = given->enemy ? find_enemy(arena->match, given->enemy) : FOE_NO_ID;
    arena->inspector.selected = id;
    arena->match->is_frozen = given->has_tick;
    if (!given->has_tick)
        match_seek(arena->match, 0);
    if (id || !given->enemy)
        app_run(arena);
    return app_destroy(arena) && (id || !given->enemy);
}

static bool replay(const options *given, recording *recorded)
{
    const uint32_t length = recorded->journal.length;
    if (!recorded->is_whole)
        (void)fprintf(stderr, "%s: it was never finished, and plays up to tick %" PRIu32 "\n",
                      given->operand, length);
    if (given->has_tick && given->tick > length) {
        (void)fprintf(stderr, "--tick: the recording ends at tick %" PRIu32 "\n", length);
        recording_destroy(recorded);
        return false;
    }

    const uint32_t tick = given->has_tick ? (uint32_t)given->tick : length;
    if (!given->verify && !given->trace && !given->test && !given->json)
        return watch_in_window(given, recorded, tick);

    match_def def = options_match(given);
    def.can_rewind = def.fight.is_traced = true;
    match *played = match_replay(&def, recorded);
    if (!played && given->plugin_count == 0)
        (void)fputs("If a brain or a controller is missing: a recording holds no code, so give its "
                    "--plugin again.\n",
                    stderr);
    const bool succeeded = played && work_on(given, played, tick);
    match_destroy(played);
    return succeeded;
}

exit_status command_replay(const options *given)
{
    foe_report report = {.on_error = command_print_error};
    recording *recorded = recording_read(given->operand, &report);
    return recorded && replay(given, recorded) ? STATUS_SUCCESS : STATUS_BAD_INPUT;
}
