#include "options.h"

#include "commands.h"

#include <errno.h>
#include <getopt.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_EVENTS = 1000000, MAX_RUNS = 1000000 };

static const char help_text[] =
    "usage: foe [play] [SCENE]   play in a window; with no SCENE, from the title screen\n"
    "       foe sim SCENE        a bot fights it, with no window\n"
    "       foe replay FILE      watch a recording in the inspector; or check it, or make a test\n"
    "       foe check PATH...    validate archetype and scene files, and print what they say\n"
    "       foe list             archetypes, brains, controllers, settings and scenes\n"
    "       foe shake NAME       throw random events at an archetype's brain, and report faults\n"
    "       foe new NAME         write a new enemy: its brain, its archetype file and its test\n"
    "\n"
    "SCENE is arcade, sandbox, patrol, flicker, stealth, maze, boss, horde or a file.\n"
    "\n"
    "  --enemies PATH       load an archetype file, or a folder of them; can be repeated\n"
    "  --plugin LIB         load brains and controllers from a library; can be repeated\n"
    "  --spawn NAME=COUNT   add enemies near the player and aware of it; can be repeated\n"
    "  --seed N             the same seed gives the same fight (default 1)\n"
    "  --record FILE        play, sim: record the fight; an older FILE becomes FILE.1\n"
    "  --json               print each fight's result as one line of JSON; or the list\n"
    "  --schema             list: print a JSON Schema of archetype files, for editors\n"
    "  --seconds S          sim: stop after this much game time (default 900; 60 if endless)\n"
    "  --runs N             sim: fight N times, with seeds counting up, and print tables\n"
    "  --still              sim: the player stands still, in place of the bot\n"
    "  --screenshot PNG     sim: save a picture of the last moment\n"
    "  --film FOLDER        sim: save 20 pictures a second, into a new folder\n"
    "  --verify             replay: fight it again with no window, and name the first difference\n"
    "  --enemy WHO          replay: the enemy to look at, by its number or its archetype\n"
    "  --tick N             replay: the moment to look at, or to stop at (default: the end)\n"
    "  --trace              replay: print all that happened and why, with no window\n"
    "  --test FILE.c        replay: write a Criterion test of that enemy, up to that moment\n"
    "  --events N           shake: throw about this many (default 1000000)\n"
    "  --dot                shake: print the changes of state that it saw, for Graphviz\n"
    "  --help, --version\n"
    "\n"
    "Exit status: 0 for success, a lost fight included; 1 for bad input or a fault that\n"
    "was found; 2 for bad usage.\n";

static const char *const command_names[] = {"play",  "sim", "check", "list",
                                            "shake", "new", "replay"};
enum { COMMAND_COUNT = sizeof command_names / sizeof *command_names };

enum {
    ENEMIES,
    PLUGIN,
    SPAWN,
    SEED,
    JSON,
    SECONDS,
    RUNS,
    STILL,
    SCREENSHOT,
    FILM,
    RECORD,
    VERIFY,
    ENEMY,
    TICK,
    TRACE,
    TEST,
    EVENTS,
    DOT,
    SCHEMA,
    HELP,
    VERSION,
    OPTION_COUNT
};

static const struct option long_options[OPTION_COUNT + 1] = {
    [ENEMIES] = {"enemies", required_argument, NULL, 0},
    [PLUGIN] = {"plugin", required_argument, NULL, 0},
    [SPAWN] = {"spawn", required_argument, NULL, 0},
    [SEED] = {"seed", required_argument, NULL, 0},
    [JSON] = {"json", no_argument, NULL, 0},
    [SECONDS] = {"seconds", required_argument, NULL, 0},
    [RUNS] = {"runs", required_argument, NULL, 0},
    [SCREENSHOT] = {"screenshot", required_argument, NULL, 0},
    [STILL] = {"still", no_argument, NULL, 0},
    [FILM] = {"film", required_argument, NULL, 0},
    [RECORD] = {"record", required_argument, NULL, 0},
    [VERIFY] = {"verify", no_argument, NULL, 0},
    [ENEMY] = {"enemy", required_argument, NULL, 0},
    [TICK] = {"tick", required_argument, NULL, 0},
    [TRACE] = {"trace", no_argument, NULL, 0},
    [TEST] = {"test", required_argument, NULL, 0},
    [EVENTS] = {"events", required_argument, NULL, 0},
    [DOT] = {"dot", no_argument, NULL, 0},
    [SCHEMA] = {"schema", no_argument, NULL, 0},
    [HELP] = {"help", no_argument, NULL, 0},
    [VERSION] = {"version", no_argument, NULL, 0},
};

/* The options that each command takes, one bit each. */
enum {
    SOURCE_OPTIONS = 1 << ENEMIES | 1 << PLUGIN,
    FIGHT_OPTIONS = SOURCE_OPTIONS | 1 << SPAWN | 1 << SEED | 1 << JSON | 1 << RECORD
};
static const unsigned options_of[COMMAND_COUNT] = {
    [COMMAND_PLAY] = FIGHT_OPTIONS,
    [COMMAND_SIM] =
        FIGHT_OPTIONS | 1 << SECONDS | 1 << RUNS | 1 << STILL | 1 << SCREENSHOT | 1 << FILM,
    [COMMAND_CHECK] = SOURCE_OPTIONS,
    [COMMAND_LIST] = SOURCE_OPTIONS | 1 << JSON | 1 << SCHEMA,
    [COMMAND_SHAKE] = SOURCE_OPTIONS | 1 << SEED | 1 << EVENTS | 1 << DOT,
    [COMMAND_NEW] = SOURCE_OPTIONS,
    [COMMAND_REPLAY] =
        SOURCE_OPTIONS | 1 << JSON | 1 << VERIFY | 1 << ENEMY | 1 << TICK | 1 << TRACE | 1 << TEST,
};

static exit_status point_to_help(void)
{
    (void)fputs("Try \"foe --help\".\n", stderr);
    return STATUS_BAD_USAGE;
}

static exit_status misuse(const char *format, ...) FOE_PRINTF(1, 2);

static exit_status misuse(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)fputs("foe: ", stderr);
    (void)vfprintf(stderr, format, arguments);
    (void)fputs("\n", stderr);
    va_end(arguments);
    return point_to_help();
}

static bool parse_whole(const char *text, uint64_t low, uint64_t high, uint64_t *value)
{
    char *end = NULL;
    errno = 0;
    *value = strtoull(text, &end, 10);
    return text[0] >= '0' && text[0] <= '9' && *end == '\0' && errno == 0 && *value >= low &&
           *value <= high;
}

static exit_status take_spawn(options *self, char *text)
{
    char *equals = strrchr(text, '=');
    uint64_t count = 0;
    if (!equals || equals == text || !parse_whole(equals + 1, 0, LEVEL_MAX_ENEMIES, &count))
        return misuse(
            "--spawn: got \"%s\"; write NAME=COUNT, such as grunt=3, with a count up to %d", text,
            LEVEL_MAX_ENEMIES);
    *equals = '\0';
    self->extras[self->extra_count++] = (fight_extra){text, (int)count};

    uint64_t total = 0;
    for (size_t i = 0; i < self->extra_count; i++)
        total += (uint64_t)self->extras[i].count;
    return total <= LEVEL_MAX_ENEMIES
               ? STATUS_SUCCESS
               : misuse("--spawn: the counts add up to more than %d", LEVEL_MAX_ENEMIES);
}

static exit_status take_seconds(options *self, const char *text)
{
    char *end = NULL;
    self->seconds = strtod(text, &end);
    if (end == text || *end != '\0' ||
        !(self->seconds >= 0 && self->seconds <= (double)FOE_MAX_SECONDS))
        return misuse("--seconds: got \"%s\"; write a number from 0 to %g, such as 1.5", text,
                      (double)FOE_MAX_SECONDS);
    return STATUS_SUCCESS;
}

static exit_status take_whole(int option, const char *text, uint64_t low, uint64_t high,
                              uint64_t *value)
{
    if (parse_whole(text, low, high, value))
        return STATUS_SUCCESS;
    return misuse("--%s: got \"%s\"; write a whole number from %llu to %llu",
                  long_options[option].name, text, (unsigned long long)low,
                  (unsigned long long)high);
}

/* Where an option that needs no checking goes; null for any other. */
static bool *flag_of(options *self, int option)
{
    bool *const flags[OPTION_COUNT] = {
        [JSON] = &self->json,     [DOT] = &self->dot,       [SCHEMA] = &self->schema,
        [STILL] = &self->still,   [VERIFY] = &self->verify, [TRACE] = &self->trace,
        [RUNS] = &self->has_runs, [TICK] = &self->has_tick,
    };
    return flags[option];
}

static const char **text_of(options *self, int option)
{
    const char **const texts[OPTION_COUNT] = {
        [SCREENSHOT] = &self->screenshot, [FILM] = &self->film, [RECORD] = &self->record,
        [ENEMY] = &self->enemy,           [TEST] = &self->test,
    };
    return texts[option];
}

static exit_status take_option(options *self, int option, char *text)
{
    if (flag_of(self, option))
        *flag_of(self, option) = true;
    if (text_of(self, option))
        *text_of(self, option) = text;

    switch (option) {
    case ENEMIES:
        self->paths[self->path_count++] = text;
        break;
    case PLUGIN:
        self->plugins[self->plugin_count++] = (plugin){.path = text};
        break;
    case SPAWN:
        return take_spawn(self, text);
    case SEED:
        /* The seed of the last run must still be a JSON integer. */
        return take_whole(option, text, 0, INT64_MAX - MAX_RUNS, &self->seed);
    case SECONDS:
        return take_seconds(self, text);
    case RUNS:
        return take_whole(option, text, 1, MAX_RUNS, &self->runs);
    case EVENTS:
        return take_whole(option, text, 1, INT64_MAX, &self->events);
    case TICK:
        return take_whole(option, text, 0, UINT32_MAX, &self->tick);
    case HELP:
    case VERSION:
        (void)fputs(option == HELP ? help_text : "foe " FOE_VERSION "\n", stdout);
        self->is_answered = true;
        break;
    default:
        break;
    }
    return STATUS_SUCCESS;
}

static exit_status take_operands(options *self, char **words, int count)
{
    bool is_named = false;
    for (int name = 0; count > 0 && name < COMMAND_COUNT && !is_named; name++) {
        is_named = strcmp(words[0], command_names[name]) == 0;
        self->command = is_named ? (command)name : COMMAND_PLAY;
    }
    words += is_named;
    count -= is_named;

    if (self->command == COMMAND_CHECK) {
        for (int i = 0; i < count; i++)
            self->paths[self->path_count++] = words[i];
        return count > 0 ? STATUS_SUCCESS : misuse("check needs a file or a folder to check");
    }
    const int most = self->command == COMMAND_LIST ? 0 : 1;
    if (count > most)
        return misuse(
            is_named ? "unexpected \"%s\""
                     : "\"%s\" is no command; use play, sim, replay, check, list, shake or new",
            words[is_named ? most : 0]);
    static const char *const needs[COMMAND_COUNT] = {
        [COMMAND_SIM] = "sim needs a scene, such as \"foe sim sandbox\"",
        [COMMAND_SHAKE] = "shake needs an archetype, such as \"foe shake grunt\"",
        [COMMAND_REPLAY] = "replay needs a file that --record has made",
        [COMMAND_NEW] = "new needs a name, such as \"foe new bull\"",
    };
    if (count == 0 && needs[self->command])
        return misuse("%s", needs[self->command]);
    if (self->command == COMMAND_REPLAY && self->test && !self->enemy)
        return misuse("--test needs to know of whom; add one such as \"--enemy grunt\"");
    self->operand = count > 0 ? words[0] : NULL;
    return STATUS_SUCCESS;
}

exit_status options_parse(options *self, int argc, char **argv)
{
    *self = (options){
        .paths = calloc((size_t)argc, sizeof *self->paths),
        .plugins = calloc((size_t)argc, sizeof *self->plugins),
        .extras = calloc((size_t)argc, sizeof *self->extras),
        .seed = 1,
        .seconds = -1,
        .runs = 1,
        .events = DEFAULT_EVENTS,
    };
    if (!self->paths || !self->plugins || !self->extras) {
        perror("foe");
        return STATUS_BAD_INPUT;
    }

    unsigned given = 0;
    for (int found = 0, option = 0;
         (found = getopt_long(argc, argv, "h", long_options, &option)) != -1;) {
        option = found == 'h' ? HELP : option;
        const exit_status status =
            found == '?' ? point_to_help() : take_option(self, option, optarg);
        if (status != STATUS_SUCCESS || self->is_answered)
            return status;
        given |= 1U << option;
    }

    const exit_status status = take_operands(self, argv + optind, argc - optind);
    for (int option = 0; status == STATUS_SUCCESS && option < OPTION_COUNT; option++)
        if ((given & ~options_of[self->command]) >> option & 1)
            return misuse("%s does not take --%s", command_names[self->command],
                          long_options[option].name);
    return status;
}

void options_free(options *self)
{
    free(self->paths);
    free(self->plugins);
    free(self->extras);
}

roster_sources options_sources(const options *self)
{
    return (roster_sources){.paths = self->paths,
                            .path_count = self->path_count,
                            .plugins = self->plugins,
                            .plugin_count = self->plugin_count};
}

match_def options_match(const options *self)
{
    const fight_def each = {
        .enemies = options_sources(self),
        .extras = self->extras,
        .extra_count = self->extra_count,
        .seed = self->seed,
        .on_error = command_print_error,
    };
    return (match_def){each, .record_path = self->record};
}
